//! Mine Cart Madness: Advent of Code 2018, day 13.
//!
//! Carts are independent until they touch. So a [`Run`] lets each cart go on as if it were alone,
//! finds where two paths touch, and takes those touches in order. It traces the paths a window of
//! ticks at a time, and after a long quiet it follows them for all time, as laps.

mod agenda;
mod cart;
mod contacts;
mod damage;
mod events;
mod generate;
mod index;
mod laps;
mod motion;
mod parse;
pub mod reference;
mod solver;
mod track;
mod window;

pub use cart::{Cart, Heading, Place, Turn};
pub use events::{Crash, Move, moves, state};
pub use generate::{Recipe, generate};
pub use laps::{Lap, lap};
pub(crate) use parse::{Parser, is_track};
pub use solver::{Method, Run, full_scratch, least_scratch};
pub use track::{Piece, Track};

/// The most carts on a map.
pub const MAX_CARTS: usize = 65_535;

/// The most columns, and the most rows, of a map.
pub const MAX_SIDE: usize = 4096;
