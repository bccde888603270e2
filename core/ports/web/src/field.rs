//! The fields of a reply: texts and arrays of any length, sent in chunks.

use core::fmt::{self, Display, Write};

use crate::boundary;

/// What the worker makes of a field's bytes. Its `KINDS` has the same order.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Text,
    Number,
    Tick,
    Bytes,
    Numbers,
    Ticks,
}

/// A field that is being written. A later one of the same name adds to it.
pub(crate) struct Field {
    kind: Kind,
    name: &'static str,
    chunk: heapless::Vec<u8, 16_384>,
}

impl Field {
    pub(crate) fn new(kind: Kind, name: &'static str) -> Self {
        Self { kind, name, chunk: heapless::Vec::new() }
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) {
        if self.chunk.extend_from_slice(bytes).is_err() {
            self.flush();
            boundary::send(self.kind as u32, self.name, bytes);
        }
    }

    pub(crate) fn push_numbers(&mut self, numbers: &[f64]) {
        for number in numbers {
            self.push(&number.to_le_bytes());
        }
    }

    pub(crate) fn push_text(&mut self, text: impl Display) {
        // Only a writer can fail, and this one never does.
        let _ = write!(self, "{text}");
    }

    fn flush(&mut self) {
        boundary::send(self.kind as u32, self.name, &self.chunk);
        self.chunk.clear();
    }
}

impl Write for Field {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes());
        Ok(())
    }
}

impl Drop for Field {
    fn drop(&mut self) {
        self.flush();
    }
}

pub(crate) fn text(name: &'static str, text: impl Display) {
    Field::new(Kind::Text, name).push_text(text);
}

pub(crate) fn number(name: &'static str, number: usize) {
    boundary::send(Kind::Number as u32, name, &(number as f64).to_le_bytes());
}

pub(crate) fn tick(name: &'static str, tick: headon_core::Tick) {
    boundary::send(Kind::Tick as u32, name, &tick.to_le_bytes());
}
