//! How much scratch a run takes. Counts past the limits are taken as those, so no sum overflows.

use super::mishap::Mishap;
use super::window::{self, Tracer};
use super::{agenda, laps};
use crate::carts::motion::Runner;
use crate::carts::{MAX_CARTS, Track};
use crate::scratch::{larger, smaller, words};

/// The poses of a cell: four headings, and three next turns.
const POSES: usize = 12;

/// More cells than the largest map has, with its border.
const MOST_CELLS: usize = 1 << 25;

/// The laps of a map with fewer cells are compared quickly even in many parts.
const SMALL_MAP: usize = 1 << 16;

/// The words that a run holds from start to end.
const fn kept(carts: usize) -> usize {
    words::<Runner>(carts) + words::<Mishap>(agenda::slots(carts))
}

/// The words of scratch that a [`Run`](super::Run) needs to start: about 14 a cart, and 30.
/// A proof by laps can ask for more: about three bytes a cell.
///
/// ```
/// static SCRATCH: [headon_core::Word; headon_core::carts::least_scratch_for(17)] = [0; _];
/// ```
pub const fn least_scratch_for(carts: usize) -> usize {
    let carts = smaller(carts, MAX_CARTS);
    kept(carts) + larger(window::scratch(carts, 1), laps::least_scratch(carts, 0))
}

/// [`least_scratch_for`] the carts of a map.
pub const fn least_scratch(track: &Track<'_>) -> usize {
    least_scratch_for(track.carts().len())
}

/// The words that suffice for any proof on a map with this many cells, however slowly.
pub(super) const fn proof_scratch(carts: usize, cells: usize) -> usize {
    let (carts, cells) = (smaller(carts, MAX_CARTS), smaller(cells, MOST_CELLS));
    kept(carts).saturating_add(laps::least_scratch(carts, cells * POSES))
}

/// The words that give a run its full speed, and suffice for any proof.
pub(in crate::carts) const fn ample_scratch(carts: usize, cells: usize) -> usize {
    let (carts, cells) = (smaller(carts, MAX_CARTS), smaller(cells, MOST_CELLS));
    let laps = if cells < SMALL_MAP { 0 } else { laps::ample_scratch(carts, cells) };
    let searches = larger(window::ample_scratch(carts) + Tracer::scratch(cells), laps);
    larger(kept(carts).saturating_add(searches), proof_scratch(carts, cells))
}
