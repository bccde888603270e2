//! Exact solvers for Particle Swarm (Advent of Code 2017, day 20) and Mine Cart Madness (2018,
//! day 13). They have no horizon: "never" is proved.
//!
//! The crate is `no_std`, never allocates and never panics. The caller lends all memory, as a slice
//! of [`Word`]s. Less of it makes a solver slower, and too little is an error that says how much is
//! needed.
//!
//! ```
//! let text = b"p=<0,0,0>, v=<1,0,0>, a=<0,0,0>\np=<50,0,0>, v=<0,0,0>, a=<0,0,0>\n";
//! let mut memory = [0; 16_384];
//! let input = headon_core::read(text, &mut memory)?;
//! let [part1, part2] = input.puzzle.solve(input.spare, &mut ());
//! assert_eq!(format!("{} {}", part1?, part2?), "1 0");
//! # Ok::<(), headon_core::Error>(())
//! ```
//!
//! [`Reader`] takes the text in chunks. [`particles`] and [`carts`] have each puzzle's events, its
//! state at any tick, and its tick-by-tick reference.

#![no_std]
#![warn(clippy::expect_used, clippy::indexing_slicing, clippy::panic, clippy::unwrap_used)]

#[cfg(target_pointer_width = "16")]
compile_error!("headon-core needs a target whose `usize` has at least 32 bits");

pub mod carts;
pub mod particles;

mod answer;
mod embed;
mod error;
mod host;
mod puzzle;
mod read;
mod support;

use support::{bounds, divide, earliest, halt, heap, pace, random, scratch, simd, slices, target};

pub use answer::{Answer, NoAnswer};
pub use error::{Error, Fault, Note, Notes, Position};
pub use host::Host;
pub use puzzle::{Part, Puzzle};
pub use read::{
    Input, MapReader, Reader, Room, SwarmReader, line_of, map_cells, read, read_verbatim,
};
pub use scratch::Word;

/// A moment of either puzzle. Tick 0 is the input, and the first move is made in tick 1.
pub type Tick = u64;
