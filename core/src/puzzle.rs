//! Either puzzle, behind one set of calls.

use crate::carts::{self, Track};
use crate::particles::{self, Particle};
use crate::{Answer, Error, Host, Word};

/// A puzzle input, read-only: it can lie in flash.
///
/// The calls that choose a solver are inlined. So where the compiler can see which puzzle it is,
/// an optimised program links that solver alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// A tag of its own. Else a pointer in the track tells the two apart, and that is rarely known.
#[repr(u8)]
pub enum Puzzle<'a> {
    /// Particle Swarm.
    Particles(&'a [Particle]),
    /// Mine Cart Madness.
    Carts(Track<'a>),
}

/// One of a puzzle's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Part {
    /// The closest particle, or the first crash.
    One,
    /// The number of survivors, or the last cart.
    Two,
}

impl Part {
    /// Both parts, in the order in which answers are given.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl Puzzle<'_> {
    /// The words of scratch below which the solvers refuse to start.
    #[inline(always)]
    pub fn least_scratch(&self) -> usize {
        match self {
            Self::Particles(swarm) => particles::least_scratch(swarm.len()),
            Self::Carts(track) => carts::least_scratch(track),
        }
    }

    /// The words of scratch that give full speed, and that no call on this puzzle finds too few.
    #[inline(always)]
    pub fn full_scratch(&self) -> usize {
        match self {
            Self::Particles(swarm) => particles::full_scratch(swarm.len()),
            Self::Carts(track) => carts::full_scratch(track),
        }
    }

    /// Answers one part, doing only its work.
    ///
    /// # Errors
    /// A cart derails before the part is settled, or `scratch` is too small.
    #[inline(always)]
    pub fn answer(
        &self,
        part: Part,
        scratch: &mut [Word],
        host: &mut dyn Host,
    ) -> Result<Answer, Error> {
        match self {
            Self::Particles(swarm) => particles::answer(swarm, part, scratch, host),
            Self::Carts(track) => {
                carts::Run::new(*track, carts::Method::Auto, scratch)?.answer(part, host)
            }
        }
    }

    /// Answers both parts, as [`Puzzle::answer`] does each.
    #[inline(always)]
    pub fn solve(&self, scratch: &mut [Word], host: &mut dyn Host) -> [Result<Answer, Error>; 2] {
        match self {
            Self::Particles(swarm) => particles::answers(swarm, scratch, host),
            Self::Carts(track) => carts::answers(*track, scratch, host),
        }
    }
}

/// The puzzle's own format, which reads back as the same puzzle.
impl core::fmt::Display for Puzzle<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self {
            Self::Particles(swarm) => {
                swarm.iter().try_for_each(|particle| writeln!(f, "{particle}"))
            }
            Self::Carts(track) => track.drawing(track.carts()).fmt(f),
        }
    }
}
