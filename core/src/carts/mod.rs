//! Mine Cart Madness: Advent of Code 2018, day 13.
//!
//! Carts are independent until they touch. So a [`Run`] lets each cart go on as if it were alone,
//! finds where two paths touch, and takes those touches in order. It traces the paths a window of
//! ticks at a time, and after a long quiet it follows them for all time, as laps.

mod agenda;
mod cart;
mod contacts;
mod events;
mod generate;
mod index;
pub(crate) mod joints;
mod laps;
mod motion;
pub mod reference;
mod solver;
pub(crate) mod track;
mod window;

pub use cart::{Cart, Heading, Place, Turn};
pub use events::{Crash, Move, moves, state};
pub use generate::{Recipe, generate};
pub use laps::{Lap, lap};
pub use solver::{Method, Run, full_scratch, least_scratch};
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
    [Part::One, Part::Two].map(|part| run.as_mut().map_err(|error| *error)?.answer(part, host))
}

/// The most carts on a map.
pub const MAX_CARTS: usize = 65_535;

/// The most columns, and the most rows, of a map.
pub const MAX_SIDE: usize = 4096;
