//! Checks that a table's header names its columns in the order in which they will be read.

use super::lex::{Word, axis_of, vector_of};
use crate::Position;
use crate::bounds::Bounded;

/// The order in which a line's words name vectors and axes: `px`, `x_pos`, `Position X`.
#[derive(Default)]
pub(super) struct Header {
    words: usize,
    /// How many words have named an axis, and a bit for each vector that was named.
    axes: usize,
    vectors: u8,
    /// The first word that is out of order, if there are nine columns, and if there are three.
    wrong_of_nine: Option<Position>,
    wrong_of_three: Option<Position>,
}

impl Header {
    pub(super) fn push(&mut self, word: Word, at: Position) {
        let (vector, axis) = match axis_of(word.first) {
            Some(axis) => (vector_of(word.second), Some(axis)),
            None => (vector_of(word.first), axis_of(word.last).filter(|_| !word.is_velocity())),
        };
        let mut is_wrong = axis.is_some_and(|axis| axis != self.axes % 3);
        self.axes = self.axes.saturating_add(axis.is_some().into());
        if let Some(vector) = vector {
            // A vector may be named before its first axis, or behind its last.
            is_wrong |= !(vector.times(3)..=vector.times(3).plus(3)).contains(&self.axes);
            self.vectors |= 1 << vector;
            self.wrong_of_three = self.wrong_of_three.or((vector != self.words).then_some(at));
        }
        self.wrong_of_nine = self.wrong_of_nine.or(is_wrong.then_some(at));
        self.words = self.words.saturating_add(1);
    }

    pub(super) fn has_words(&self) -> bool {
        self.words > 0
    }

    /// Where a header names its columns in another order than p, v, a and x, y, z.
    pub(super) fn disorder(&self) -> Option<Position> {
        match (self.axes, self.words, self.vectors) {
            (9, ..) => self.wrong_of_nine,
            (0, 3, 0b111) => self.wrong_of_three,
            _ => None,
        }
    }
}
