//! The receiver of a PL011 UART. QEMU needs no clock, pins or baud rate set up; a real chip does.

#![expect(unsafe_code, reason = "memory-mapped registers")]

mod frame;

use crate::board::UART;
pub(crate) use frame::LineError;

const DATA: *const u32 = UART as _;
const FLAGS: *const u32 = (UART + 0x18) as _;
const LINE_CONTROL: *mut u32 = (UART + 0x2c) as _;
const CONTROL: *mut u32 = (UART + 0x30) as _;

const RECEIVER_EMPTY: u32 = 1 << 4;
/// A PL011 resets to words of five bits.
const EIGHT_BITS: u32 = 3 << 5;
const ENABLE: u32 = 1;
const RECEIVE: u32 = 1 << 9;

pub(crate) struct Uart(());

impl Uart {
    /// Leaves the FIFO off: turning it on would drop a byte that has already come.
    pub(crate) fn open() -> Self {
        // SAFETY: `boards.tsv` says that a PL011 is at this address, and nothing else uses it.
        unsafe {
            LINE_CONTROL.write_volatile(EIGHT_BITS);
            CONTROL.write_volatile(ENABLE | RECEIVE);
        }
        Self(())
    }
}

impl embedded_io::Error for LineError {
    fn kind(&self) -> embedded_io::ErrorKind {
        embedded_io::ErrorKind::InvalidData
    }
}

impl embedded_io::ErrorType for Uart {
    type Error = LineError;
}

impl embedded_io::Read for Uart {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineError> {
        let Some(byte) = buffer.first_mut() else { return Ok(0) };
        // SAFETY: as in `open`.
        unsafe {
            while FLAGS.read_volatile() & RECEIVER_EMPTY != 0 {}
            *byte = frame::byte(DATA.read_volatile())?;
        }
        Ok(1)
    }
}
