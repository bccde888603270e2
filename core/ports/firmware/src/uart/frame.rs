//! What a PL011's data register says: a byte, and above it four bits for what befell it on the line.
//!
//! QEMU can raise only a break, so `.ci/firmware` also tests this file alone, on the host.

use core::fmt;

/// Damage on the serial line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineError {
    Framing = 1 << 8,
    Parity = 1 << 9,
    Break = 1 << 10,
    Overrun = 1 << 11,
}

/// The byte in a value of the data register, unless it or one before it was damaged.
pub(crate) fn byte(data: u32) -> Result<u8, LineError> {
    // A break also lacks its stop bit, so it is looked for before a framing error.
    let errors = [LineError::Overrun, LineError::Break, LineError::Framing, LineError::Parity];
    let error = errors.into_iter().find(|&error| data & error as u32 != 0);
    error.map_or(Ok(data.to_le_bytes()[0]), Err)
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Framing => "a framing error on the serial line: a byte has no stop bit",
            Self::Parity => "a parity error on the serial line",
            Self::Break => "a break on the serial line",
            Self::Overrun => "an overrun on the serial line: a byte was lost",
        })
    }
}

impl core::error::Error for LineError {}

#[cfg(test)]
mod tests {
    use super::{LineError, byte};

    #[test]
    fn a_byte_passes_only_with_no_error_bit() {
        for data in 0..0x1000 {
            assert_eq!(byte(data).ok(), u8::try_from(data).ok(), "{data:#x}");
        }
    }

    #[test]
    fn each_error_is_named() {
        let errors = [LineError::Framing, LineError::Parity, LineError::Break, LineError::Overrun];
        assert_eq!([0x131, 0x231, 0x500, 0x831].map(byte), errors.map(Err));
    }
}
