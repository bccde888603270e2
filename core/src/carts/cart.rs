//! A cart, and the words for where it is and where it is going.

use core::fmt;

use bytemuck::{Pod, Zeroable};

use crate::error::wide;

/// A cell of the map. Both counts start at 0, and places compare in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub struct Place {
    /// The row.
    pub y: u16,
    /// The column.
    pub x: u16,
}

/// `X,Y`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", wide(self.x), wide(self.y))
    }
}

/// The way that a cart faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Heading {
    /// `^`
    Up,
    /// `>`
    Right,
    /// `v`
    Down,
    /// `<`
    Left,
}

impl Heading {
    /// Every heading, clockwise.
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// How the map draws a cart with this heading.
    pub const fn glyph(self) -> char {
        match self {
            Self::Up => '^',
            Self::Right => '>',
            Self::Down => 'v',
            Self::Left => '<',
        }
    }

    pub(super) const fn opposite(self) -> Self {
        Self::clockwise(self as u8 ^ 2)
    }

    /// The heading that is this many right turns from `Up`.
    pub(crate) const fn clockwise(turns: u8) -> Self {
        match turns % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        })
    }
}

/// What a cart does at a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Turn {
    Left,
    Straight,
    Right,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Straight => "straight",
            Self::Right => "right",
        })
    }
}

/// A cart at some tick.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Cart {
    /// Where it stands.
    pub at: Place,
    /// Carts count from 0, in the reading order of the map.
    pub id: u16,
    /// The heading, plus 4 times the next turn.
    pub(super) course: u16,
}

impl Cart {
    /// A cart that faces `heading`, and will make `turn` at its next crossing.
    pub const fn new(id: u16, at: Place, heading: Heading, turn: Turn) -> Self {
        Self { at, id, course: heading as u16 | (turn as u16) << 2 }
    }

    /// The way that it faces.
    pub const fn heading(&self) -> Heading {
        Heading::clockwise(self.course as u8)
    }

    /// What it will do at its next crossing.
    pub const fn turn(&self) -> Turn {
        match self.course >> 2 {
            0 => Turn::Left,
            1 => Turn::Straight,
            _ => Turn::Right,
        }
    }
}

impl fmt::Debug for Cart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "cart {} at {}, facing {:?}, then {:?}",
            self.id,
            self.at,
            self.heading(),
            self.turn()
        )
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Cart {
    fn format(&self, f: defmt::Formatter<'_>) {
        let (heading, turn) = (self.heading(), self.turn());
        defmt::write!(f, "cart {} at {}, facing {}, then {}", self.id, self.at, heading, turn);
    }
}
