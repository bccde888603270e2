//! The input over a serial line, parsed as it comes. The text is never stored.

use embedded_io::Read;
use headon_core::{Puzzle, Reader, Word};

use crate::report::{self, Status};
use crate::uart::Uart;

/// The flash that the input takes.
pub(crate) const FLASH_BYTES: usize = 0;

/// Ctrl-D. A serial line has no end of its own.
const END: u8 = 0x04;

/// The puzzle, which lies in `memory`, and the rest of that as its scratch. A refusal has been told.
// Not inlined, so that the reader has left the stack when the solver runs.
#[inline(never)]
pub(crate) fn load(memory: &mut [Word]) -> Result<(Puzzle<'_>, &mut [Word]), Status> {
    let lent = size_of_val(memory);
    let refuse = |error| report::error(error, lent);
    let mut port = Uart::open();
    let mut reader = Reader::new(memory);
    let mut buffer = [0; 16];
    loop {
        // The text with a byte missing may well be another puzzle.
        let count = port.read(&mut buffer).map_err(|damage| {
            report::refusal(&damage, "send it again, more slowly, and check the line's settings")
        })?;
        let text = buffer[..count].split(|&byte| byte == END).next().unwrap_or_default();
        reader.feed(text).map_err(refuse)?;
        if text.len() < count {
            break;
        }
    }
    let input = reader.finish().map_err(refuse)?;
    for note in &input.notes {
        report::note(note);
    }
    Ok((input.puzzle, input.spare))
}
