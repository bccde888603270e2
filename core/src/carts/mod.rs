//! Mine Cart Madness: Advent of Code 2018, day 13.
//!
//! Carts are independent until they touch. So a [`Run`] lets each cart go on as if it were alone,
//! finds where two paths touch, and takes those touches in order. It traces the paths a window of
//! ticks at a time, or follows them for all time, as laps. [`answers`] gives just the two parts, and
//! [`solve`] the whole history.

mod cart;
mod crash;
mod generate;
mod history;
pub(crate) mod joints;
mod motion;
pub mod reference;
mod solve;
pub(crate) mod track;

pub use cart::{Cart, Heading, Place, Turn};
pub use crash::{Crash, CrashKind, Derailment};
pub use generate::{Recipe, generate};
pub use history::{
    Ending, Move, Moves, Outcome, Partway, State, history_scratch, moves, solve, state, state_at,
};
pub use solve::{Lap, Method, Run, lap, least_scratch, least_scratch_for};
pub use track::{Piece, Track};

use crate::{Answer, Error, Host, Part, Word};

/// Answers both parts. A program that calls this links no code for particles.
pub fn answers(
    track: Track<'_>,
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> [Result<Answer, Error>; 2] {
    // Part 2 goes on from where part 1 stopped.
    let mut run = Run::new(track, Method::Auto, scratch);
    Part::BOTH.map(|part| run.as_mut().map_err(|error| *error)?.answer(part, host))
}

/// The words of scratch that give full speed on a map of this size, and that no call finds too few.
pub const fn full_scratch_for(carts: usize, width: usize, height: usize) -> usize {
    solve::ample_scratch(carts, track::cells(width, height)).saturating_add(history_scratch(carts))
}

/// [`full_scratch_for`] a map.
pub const fn full_scratch(track: &Track<'_>) -> usize {
    full_scratch_for(track.carts().len(), track.width() as usize, track.height() as usize)
}

/// The most carts on a map.
pub const MAX_CARTS: usize = 65_535;

/// The most columns, and the most rows, of a map.
pub const MAX_SIDE: usize = 4096;
