//! The map: a byte a cell, inside an empty border.

use core::fmt::{self, Write};

use super::{Cart, Heading, Place};
use crate::{Error, Fault, NoAnswer, Part, Position, Tick};

/// What lies in a cell.
//
// The values do work. Bits 7 and 6 say that the piece leads up and down, and left and right. Bits
// 5 and 4 say how it bends a cart, and the low bits are free for the cart's course: see `motion`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Piece {
    /// No track.
    Empty = 0,
    /// `-`
    Horizontal = 0x40,
    /// `|`
    Vertical = 0x80,
    /// `/`
    Slash = 0xd0,
    /// `\`
    Backslash = 0xe0,
    /// `+`
    Crossing = 0xf0,
}

impl Piece {
    pub(crate) const ALL: [Self; 6] = [
        Self::Empty,
        Self::Horizontal,
        Self::Vertical,
        Self::Slash,
        Self::Backslash,
        Self::Crossing,
    ];

    /// How the map draws it.
    pub const fn glyph(self) -> char {
        match self {
            Self::Empty => ' ',
            Self::Horizontal => '-',
            Self::Vertical => '|',
            Self::Slash => '/',
            Self::Backslash => '\\',
            Self::Crossing => '+',
        }
    }

    /// The straight piece under a cart that starts with this heading.
    pub(crate) const fn along(heading: Heading) -> Self {
        match heading {
            Heading::Up | Heading::Down => Self::Vertical,
            Heading::Left | Heading::Right => Self::Horizontal,
        }
    }
}

/// Empty cells behind each row. There is also an empty row above the map, and one below.
pub(crate) const MARGIN: usize = 2;

/// The cells of a map of this size, with its border.
pub(crate) const fn cells(width: usize, height: usize) -> usize {
    width.saturating_add(MARGIN).saturating_mul(height.saturating_add(2))
}

/// A map, with its carts at tick 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track<'a> {
    pub(crate) cells: &'a [u8],
    width: u16,
    carts: &'a [Cart],
    first_line: u32,
}

impl<'a> Track<'a> {
    /// Puts together what [`Track::parts`] gave, so that a build script can place a map in flash.
    /// The parts suit this release only.
    #[doc(hidden)]
    pub const fn from_parts(
        cells: &'a [u8],
        width: u16,
        carts: &'a [Cart],
        first_line: u32,
    ) -> Self {
        Self { cells, width, carts, first_line }
    }

    /// The arguments of [`Track::from_parts`].
    #[doc(hidden)]
    pub const fn parts(&self) -> (&'a [u8], u16, &'a [Cart], u32) {
        (self.cells, self.width, self.carts, self.first_line)
    }

    /// The same map with other carts, in any order: some of its own, or those of a later tick. Each
    /// must have an id and a cell of its own.
    #[must_use]
    pub const fn with_carts(self, carts: &'a [Cart]) -> Self {
        Self { carts, ..self }
    }

    /// The carts at tick 0. A map that was read has them by id, which is in reading order.
    pub const fn carts(&self) -> &'a [Cart] {
        self.carts
    }

    /// The length of the longest row.
    pub const fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> u16 {
        (self.cells.len() / self.stride() as usize).saturating_sub(2) as u16
    }

    /// What lies at a place. Outside the map, nothing does.
    pub fn piece(&self, at: Place) -> Piece {
        let cell = self.cells.get(self.cell(at) as usize).filter(|_| at.x < self.width);
        Piece::ALL.into_iter().find(|&piece| Some(&(piece as u8)) == cell).unwrap_or(Piece::Empty)
    }

    /// The map in the puzzle's format, with `carts` on it. They must be in reading order.
    pub fn drawing(self, carts: &'a [Cart]) -> impl fmt::Display + 'a {
        fmt::from_fn(move |f| {
            let mut carts = carts.iter().peekable();
            for y in 0..self.height() {
                for at in (0..self.width).map(|x| Place { y, x }) {
                    let cart = carts.next_if(|cart| cart.at == at);
                    f.write_char(
                        cart.map_or_else(|| self.piece(at).glyph(), |cart| cart.heading().glyph()),
                    )?;
                }
                f.write_char('\n')?;
            }
            Ok(())
        })
    }

    /// Why a part has no answer, if the number of carts alone says so.
    pub(super) fn settled_by_count(&self, part: Part) -> Option<NoAnswer> {
        match (part, self.carts.len()) {
            (Part::One, 1) => Some(NoAnswer::OneCart),
            (Part::Two, count) if count % 2 == 0 => Some(NoAnswer::EvenCount(count as u16)),
            _ => None,
        }
    }

    /// The distance between a cell and the one below it.
    pub(crate) const fn stride(&self) -> u32 {
        self.width as u32 + MARGIN as u32
    }

    /// A place's index in `cells`. It fits 25 bits, and indices compare in reading order.
    pub(crate) const fn cell(&self, at: Place) -> u32 {
        (at.y as u32 + 1).wrapping_mul(self.stride()).wrapping_add(at.x as u32)
    }

    pub(crate) const fn place(&self, cell: u32) -> Place {
        Place { y: (cell / self.stride()).wrapping_sub(1) as u16, x: (cell % self.stride()) as u16 }
    }

    /// Where a place stands in the input.
    pub(crate) const fn position(&self, at: Place) -> Position {
        Position { line: self.first_line.saturating_add(at.y as u32), column: at.x as u32 + 1 }
    }

    pub(crate) const fn derailment(&self, cart: u16, tick: Tick, from: Place) -> Error {
        Fault::Derailed { cart, tick, from }.at(self.position(from))
    }
}
