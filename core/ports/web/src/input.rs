//! From text to a puzzle, or to the reason why not.

use headon_core::{Error, Fault, Input, Position};

use crate::boundary;
use crate::field::{self, Field, Kind};

/// Characters shown on each side of a fault.
const CONTEXT: usize = 40;

/// Why an input, or one of its parts, gets no answer.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    Core(Error),
    /// A JSON array, which only the command line reads.
    Json,
    Memory,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

pub(crate) fn read(text: &[u8]) -> Result<Input<'static>, Refusal> {
    let unmarked = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    if unmarked.iter().filter(|byte| !byte.is_ascii_whitespace()).take(3).eq(b"[{\"") {
        return Err(Refusal::Json);
    }
    // With no memory, the reader counts how much it needs.
    let mut words = 0;
    loop {
        match headon_core::read(text, boundary::filled(words, 0)?) {
            Err(Error { fault: Fault::Memory(needed), .. }) if needed > words => words = needed,
            result => return Ok(result?),
        }
    }
}

impl Refusal {
    /// Replies with the cause, the remedy, and the place in `text` if there is one.
    pub(crate) fn report(self, text: &[u8]) {
        match self {
            Self::Core(Error { fault, at }) => {
                field::text("cause", fault);
                field::text("help", fault.help());
                if let Some(at) = at {
                    excerpt(text, at);
                }
            }
            Self::Json => {
                field::text("cause", "this page does not read JSON");
                field::text("help", "give the puzzle's own text, or use the command line");
            }
            Self::Memory => {
                field::text("cause", "the browser has too little memory for this input");
                field::text("help", "use the command line, or a smaller input");
            }
        }
    }
}

fn excerpt(text: &[u8], at: Position) {
    field::text("place", format_args!("line {}, column {}", at.line, at.column));
    let column = at.column as usize - 1;
    let skipped = column.saturating_sub(CONTEXT);
    let mut line = headon_core::line_of(text, at.line).skip(skipped);
    if skipped > 0 {
        field::text("before", '…');
    }
    for (name, count) in [("before", column - skipped), ("culprit", 1), ("after", CONTEXT)] {
        let mut field = Field::new(Kind::Text, name);
        for c in line.by_ref().take(count) {
            field.push_text(if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
        }
    }
    if line.next().is_some() {
        field::text("after", '…');
    }
}
