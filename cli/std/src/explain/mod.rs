//! The working for one pair: why two particles, or two carts, meet or never do.

pub(crate) mod carts;
mod particles;
pub(crate) mod picture;
pub(crate) mod race;

use headon_core::{Error, Host, Puzzle, Word};

/// Explains the pair with these ids, in lines for a terminal. `scratch` is the puzzle's full one.
///
/// ```
/// let mut memory = [0; 64];
/// let puzzle = headon_core::read(b"->--<-", &mut memory)?.puzzle;
/// let scratch = &mut vec![0; puzzle.full_scratch()];
/// assert!(headon_std::explain::explain(puzzle, [0, 1], scratch, &mut ())?.contains("head on"));
/// # Ok::<(), headon_core::Error>(())
/// ```
///
/// # Errors
/// `scratch` is too small, or `host` stopped the solver.
///
/// # Panics
/// The puzzle has no such ids.
pub fn explain(
    puzzle: Puzzle<'_>,
    ids: [u32; 2],
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<String, Error> {
    match puzzle {
        Puzzle::Particles(swarm) => particles::explain(swarm, ids, scratch, host),
        Puzzle::Carts(track) => carts::explain(track, ids, scratch, host),
    }
}
