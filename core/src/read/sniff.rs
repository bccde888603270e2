//! Tells a row of a map from the title above a swarm.

use super::carts::cells::{CART, cell_of};
use crate::carts::Piece;
use crate::carts::joints::is_curve;

/// What a line has so far.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "any of them can go together")]
pub(super) struct Sniffer {
    straight: bool,
    curve: bool,
    cart: bool,
    prose: bool,
}

impl Sniffer {
    #[inline]
    pub(super) fn push(&mut self, c: char) {
        match cell_of(c) {
            Some(cell) => {
                self.cart |= cell & CART != 0;
                self.curve |= is_curve(cell);
                self.straight |= cell != Piece::Empty as u8 && !is_curve(cell);
            }
            None => self.prose |= c != '\t' && c != char::REPLACEMENT_CHARACTER,
        }
    }

    /// Whether only a map would have the line. A rule has no curve, and a comment's `//` no more.
    pub(super) fn is_row(self) -> bool {
        !self.prose && (self.cart || (self.curve && self.straight))
    }
}

/// Whether `text` starts with a whole line that only a map would have. It may miss one.
pub(super) fn starts_with_row(mut text: &[u8]) -> bool {
    let mut line = Sniffer::default();
    while !line.prose {
        match text {
            [] => break,
            [b'\n' | b'\r', ..] => return line.is_row(),
            // A no-break space.
            [0xc2, 0xa0, rest @ ..] => text = rest,
            [byte, rest @ ..] => {
                line.push(char::from(*byte));
                text = rest;
            }
        }
    }
    false
}
