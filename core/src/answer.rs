//! The result of one part of a puzzle.

use core::fmt;

use crate::Tick;
use crate::carts::{Crash, Place};
use crate::error::wide;

/// The result of one part. `Display` gives it as the puzzle site takes it, or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Answer {
    /// Particles, part 1.
    Closest {
        /// The particle that stays closest to the origin.
        id: u32,
        /// How many others, all with higher ids, stay exactly as close.
        ties: u32,
    },
    /// Particles, part 2.
    Survivors {
        /// How many particles are left for ever.
        count: u32,
        /// How many collisions removed the rest.
        collisions: u32,
        /// The tick of the last collision.
        last: Option<Tick>,
    },
    /// Carts, part 1.
    FirstCrash(Crash),
    /// Carts, part 2.
    LastCart {
        /// The cart that is left.
        id: u16,
        /// Where it stands at the end of `tick`.
        at: Place,
        /// The first tick that leaves it alone.
        tick: Tick,
    },
    /// Carts: the part is proved to have no answer.
    None(NoAnswer),
}

/// Why a part has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum NoAnswer {
    /// A single cart cannot crash.
    OneCart,
    /// Carts go in pairs, so this even number never comes down to one.
    EvenCount(u16),
    /// This many carts are left, and no two of them ever meet.
    NeverMeet(u16),
}

impl Answer {
    /// What the answer is, in words. `limit` is how far a reference stepped, if one gave it.
    pub fn meaning(self, limit: Option<Tick>) -> impl fmt::Display {
        let when = move |f: &mut fmt::Formatter<'_>, always| match limit {
            Some(tick) => write!(f, "at tick {tick}"),
            None => f.write_str(always),
        };
        fmt::from_fn(move |f| match self {
            Self::Closest { .. } => {
                f.write_str("closest to the origin ").and(when(f, "in the long run"))
            }
            Self::Survivors { collisions, last, .. } => {
                f.write_str("left ").and(when(f, "for ever"))?;
                write!(
                    f,
                    ", after {collisions} collision{}",
                    if collisions == 1 { "" } else { "s" }
                )?;
                last.map_or(Ok(()), |tick| write!(f, ", the last at tick {tick}"))
            }
            Self::FirstCrash(crash) => write!(f, "the first crash: {crash} in tick {}", crash.tick),
            Self::LastCart { id, tick, .. } => {
                write!(f, "the last cart: cart {id}, after tick {tick}")
            }
            Self::None(reason) => write!(f, "{reason}"),
        })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Closest { id: number, .. } | Self::Survivors { count: number, .. } => {
                wide(*number).fmt(f)
            }
            Self::FirstCrash(Crash { at, .. }) | Self::LastCart { at, .. } => at.fmt(f),
            Self::None(_) => f.write_str("none"),
        }
    }
}

impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneCart => f.write_str("a single cart cannot crash"),
            Self::EvenCount(carts) => {
                write!(f, "{} carts, an even number, never leave one", wide(*carts))
            }
            Self::NeverMeet(carts) => {
                write!(f, "the {} carts that are left never meet", wide(*carts))
            }
        }
    }
}
