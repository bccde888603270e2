//! The input over a serial line, parsed as it comes. The text is never stored.

use embedded_io::Read;
use headon_core::{Error, Puzzle, Reader, Word};

use crate::report;
use crate::uart::Uart;

/// The flash that the input takes.
pub(crate) const FLASH_BYTES: usize = 0;

/// Ctrl-D. A serial line has no end of its own.
const END: u8 = 0x04;

/// The puzzle, which lies in `memory`, and the rest of that as its scratch.
// Not inlined, so that the reader has left the stack when the solver runs.
#[inline(never)]
pub(crate) fn load(memory: &mut [Word]) -> Result<(Puzzle<'_>, &mut [Word]), Error> {
    let mut port = Uart::open();
    let mut reader = Reader::new(memory);
    let mut buffer = [0; 16];
    loop {
        let Ok(count) = port.read(&mut buffer);
        let text = buffer[..count].split(|&byte| byte == END).next().unwrap_or_default();
        reader.feed(text)?;
        if text.len() < count {
            break;
        }
    }
    let input = reader.finish()?;
    for note in &input.notes {
        report::note(note);
    }
    Ok((input.puzzle, input.spare))
}
