//! What a line that is no particle may still be: a title, a header, or a damaged particle.

use super::lex::{Lexeme, Token, axis_of, vector_of};
use crate::Position;

#[derive(Default)]
pub(super) struct Clues {
    /// A lone `p`, while only spaces have followed it.
    p: Option<Position>,
    has_label: bool,
    /// Numbers that are not the end of a word, as they are in the header `x1,y1,z1`.
    numbers: u8,
    in_word: bool,
    /// Brackets that are open, and whether the last token closed one that was not.
    depth: u8,
    ends_unopened: bool,
    pub(super) header: Header,
}

impl Clues {
    /// Returns the start of a `p=` label.
    #[inline(always)]
    pub(super) fn push(&mut self, &Lexeme { token, at, .. }: &Lexeme) -> Option<Position> {
        let after_word = core::mem::replace(&mut self.in_word, matches!(token, Token::Word { .. }));
        let p = self.p.take();
        if !matches!(token, Token::Separator(_)) {
            self.ends_unopened = token == Token::Close && self.depth == 0;
        }
        match token {
            Token::Separator(' ') => self.p = p,
            Token::Separator('=') if p.is_some() => {
                self.has_label = true;
                return p;
            }
            Token::Number { .. } if !after_word => self.numbers = self.numbers.saturating_add(1),
            Token::Open => self.depth = self.depth.saturating_add(1),
            Token::Close => self.depth = self.depth.saturating_sub(1),
            Token::Word { first, second, last, length } => {
                self.p = (first == 'p' && length == 1).then_some(at);
                self.header.push([first, second, last], length, at);
            }
            _ => {}
        }
        None
    }

    /// Whether this is, or was the end of, a particle.
    pub(super) fn is_particle(&self) -> bool {
        self.has_label || self.numbers >= 3 || (self.numbers > 0 && self.ends_unopened)
    }
}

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
    fn push(&mut self, [first, second, last]: [char; 3], length: u8, at: Position) {
        let is_velocity = first == 'v' && length == 8;
        let (vector, axis) = match axis_of(first) {
            Some(axis) => (vector_of(second), Some(axis)),
            None => (vector_of(first), axis_of(last).filter(|_| !is_velocity)),
        };
        let mut is_wrong = axis.is_some_and(|axis| axis != self.axes % 3);
        self.axes = self.axes.saturating_add(axis.is_some().into());
        if let Some(vector) = vector {
            // A vector may be named before its first axis, or behind its last.
            is_wrong |= self.axes.wrapping_sub(vector.wrapping_mul(3)) > 3;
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
