//! Tells a title above the particles from a damaged first particle, which must not be passed over.

use super::lex::{Lexeme, Token};
use crate::Position;

/// This many numbers in a row are a vector. Prose has words between its numbers.
const LONGEST_RUN: u8 = 3;

/// This many numbers on a line are most of a particle, whatever stands between them.
const MOST_NUMBERS: u8 = 7;

/// A word with fewer letters may be a label, such as `vx`, and does not end a run of numbers.
const SHORTEST_PROSE: u8 = 3;

#[derive(Default)]
pub(super) struct Clues {
    /// A lone `p`, while only spaces have followed it.
    p: Option<Position>,
    /// The line has had a `p=`, or too many numbers for a title.
    is_particle: bool,
    /// Numbers on the line, and in the latest run. A date or a time is one, and ends a run.
    numbers: u8,
    run: u8,
    /// The numbers so far of a date or a time, such as `2025-03-08` or `14:05`.
    stamp: u8,
    in_word: bool,
    /// Brackets that are open, and whether the last token closed one that was not.
    depth: u8,
    ends_unopened: bool,
}

impl Clues {
    /// Returns the start of a `p=` label.
    #[inline(always)]
    pub(super) fn push(&mut self, &Lexeme { token, at, next }: &Lexeme) -> Option<Position> {
        let after_word = core::mem::replace(&mut self.in_word, matches!(token, Token::Word(_)));
        let p = self.p.take();
        if !matches!(token, Token::Separator(_)) {
            self.ends_unopened = token == Token::Close && self.depth == 0;
        }
        if !joins_a_stamp(token) && !matches!(token, Token::Number { .. }) {
            self.stamp = 0;
        }
        match token {
            Token::Separator(' ') => self.p = p,
            Token::Separator('=') if p.is_some() => {
                self.is_particle = true;
                return p;
            }
            // In the header `x1,y1,z1`, the digits are the ends of words.
            Token::Number { .. } if !after_word => self.count(joins_a_stamp(next)),
            Token::Open => self.depth = self.depth.saturating_add(1),
            Token::Close => self.depth = self.depth.saturating_sub(1),
            Token::Word(word) => {
                self.p = (word.first == 'p' && word.length == 1).then_some(at);
                self.run = if word.length < SHORTEST_PROSE { self.run } else { 0 };
            }
            _ => {}
        }
        None
    }

    fn count(&mut self, is_joined: bool) {
        self.numbers = self.numbers.saturating_add(u8::from(self.stamp == 0));
        self.stamp = self.stamp.saturating_add(1);
        self.run = if is_joined || self.stamp > 1 { 0 } else { self.run.saturating_add(1) };
        self.is_particle |= self.run >= LONGEST_RUN || self.numbers.max(self.stamp) >= MOST_NUMBERS;
    }

    /// Whether this is, or was the end of, a particle.
    pub(super) fn is_particle(&self) -> bool {
        self.is_particle || (self.numbers > 0 && self.ends_unopened)
    }
}

/// Whether a token can stand between two numbers of a date or a time.
fn joins_a_stamp(token: Token) -> bool {
    matches!(token, Token::Sign { .. } | Token::Separator(':') | Token::Other('/' | '.'))
}
