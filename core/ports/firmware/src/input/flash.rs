//! The input that the build script parsed and compiled in.

#![allow(clippy::unreadable_literal, reason = "generated")]

use core::hint::black_box;

use headon_core::{Error, Puzzle, Word};

use crate::report;

include!(concat!(env!("OUT_DIR"), "/input.rs"));

/// The puzzle, and its scratch: all of `memory`.
#[expect(clippy::unnecessary_wraps, reason = "a streamed input can be bad")]
pub(crate) fn load(memory: &mut [Word]) -> Result<(Puzzle<'_>, &mut [Word]), Error> {
    // The optimiser must not see the input. It would drop the other puzzle's solver and fold part
    // of this one, and the figures would flatter.
    for note in black_box(NOTES) {
        report::note(&report::Plain(note));
    }
    Ok((*black_box(&PUZZLE), memory))
}
