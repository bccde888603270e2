//! The input that the build script parsed and compiled in.

#![allow(clippy::unreadable_literal, reason = "generated")]

use core::hint::black_box;

use headon_core::{Puzzle, Word};

use crate::report::{self, Status};

include!(concat!(env!("OUT_DIR"), "/input.rs"));

/// The puzzle, and its scratch: all of `memory`.
#[expect(clippy::unnecessary_wraps, reason = "a streamed input can be bad")]
pub(crate) fn load(memory: &mut [Word]) -> Result<(Puzzle<'_>, &mut [Word]), Status> {
    for note in black_box(NOTES) {
        report::note(&report::Plain(note));
    }
    // The optimiser may see which puzzle it is, and drop the other solver. It must not see the
    // input: it would fold part of this solver, and the figures would flatter.
    let puzzle = match PUZZLE {
        Puzzle::Particles(swarm) => Puzzle::Particles(black_box(swarm)),
        Puzzle::Carts(track) => Puzzle::Carts(black_box(track)),
    };
    Ok((puzzle, memory))
}
