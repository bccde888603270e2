//! The two things that can befall a cart.

use core::fmt;

use super::Place;
use crate::{Error, Fault, Position, Tick};

/// Two carts that are removed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Crash {
    /// When.
    pub tick: Tick,
    /// Where.
    pub at: Place,
    /// The cart that made the move.
    pub mover: u16,
    /// The cart that was there.
    pub struck: u16,
    /// From which way the struck cart was hit.
    pub kind: CrashKind,
    /// Whether the struck cart had made its own move of this tick.
    pub struck_had_moved: bool,
}

impl Crash {
    /// Both carts, ascending.
    pub fn ids(&self) -> [u16; 2] {
        [self.mover.min(self.struck), self.mover.max(self.struck)]
    }
}

/// `cart 2 hits cart 8`.
impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cart {} hits cart {}", self.mover, self.struck)
    }
}

/// From which way a cart is hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum CrashKind {
    /// From the cell that it faces.
    HeadOn,
    /// From the cell that it came from, which can be round a bend.
    FromBehind,
    /// From another cell: at a crossing, or on a curve that two tracks share.
    FromTheSide,
}

impl fmt::Display for CrashKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::HeadOn => "head on",
            Self::FromBehind => "from behind",
            Self::FromTheSide => "from the side",
        })
    }
}

/// A move that leaves the track, or enters a straight piece from its side. It ends the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Derailment {
    /// The cart that makes it.
    pub cart: u16,
    /// When.
    pub tick: Tick,
    /// The cell that the cart leaves.
    pub from: Place,
    position: Option<Position>,
}

impl Derailment {
    /// The derailment that an error tells of, or else the error.
    pub(super) fn of(error: Error) -> Result<Self, Error> {
        let Fault::Derailed { cart, tick, from } = error.fault else { return Err(error) };
        Ok(Self { cart, tick, from, position: error.at })
    }
}

impl From<Derailment> for Error {
    fn from(Derailment { cart, tick, from, position }: Derailment) -> Self {
        Self { fault: Fault::Derailed { cart, tick, from }, at: position }
    }
}

/// The words of [`Fault::Derailed`].
impl fmt::Display for Derailment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(*self).fault.fmt(f)
    }
}
