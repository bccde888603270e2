//! Where two paths first touch.
//!
//! A *path* has the low 16 bits of a cart's cell at each tick of a window, the present one first.
//! Those bits rule out nearly every tick, and whole cells decide the rest.

use crate::Tick;
use crate::bounds::Bounded;
use crate::carts::solve::mishap::{Hop, Mishap};
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::simd;

/// Ticks of two paths that are compared at once. For WebAssembly, the LLVM of Rust 1.95 cannot
/// compile a comparison of 32 pairs of `u16` ("Cannot select: v16i8 = setcc").
pub(super) const BLOCK: usize = if cfg!(target_family = "wasm") { 16 } else { 32 };

/// What a look at whole cells counts for, in moves.
const DOUBT_COST: usize = 16;

/// A cart in a window.
#[derive(Clone, Copy)]
pub(super) struct Path<'a> {
    pub(super) runner: u16,
    /// The whole of its first cell.
    pub(super) cell: u32,
    pub(super) cells: &'a [u16],
}

impl Path<'_> {
    /// Drops this many ticks. One move changes a cell by less than 2^15, so the low bits of its ends
    /// tell all of it.
    fn skip(&mut self, ticks: usize) -> Result<(), Abort> {
        let moves = self.cells.iter().zip(self.cells.get(1..=ticks).unwrap_or_default());
        self.cell = moves.fold(self.cell, |cell, (from, to)| {
            cell.wrapping_add_signed((to.wrapping_sub(*from) as i16).into())
        });
        self.cells = self.cells.get(ticks..).sure()?;
        Ok(())
    }

    /// Takes the move of the tick after the next `ticks`.
    #[inline(never)]
    fn hop(&mut self, ticks: usize) -> Result<Hop, Abort> {
        self.skip(ticks)?;
        let from = self.cell;
        self.skip(1)?;
        Ok(Hop { cart: self.runner, from, to: self.cell })
    }
}

/// The first crash of two paths from the tick after `base`. Their carts close in by under
/// `1 << closing` cells of the map's text a tick. Each time that whole cells must decide adds to
/// `doubts`.
#[inline(always)]
pub(super) fn first_crash(
    [mut a, mut b]: [Path<'_>; 2],
    is_odd: bool,
    mut base: Tick,
    closing: u32,
    doubts: &mut usize,
    pace: &mut Pace<'_>,
) -> Result<Option<Mishap>, Abort> {
    let mut ticks = 0;
    loop {
        let mut end = usize::MAX;
        if simd::has_vectors() {
            ticks = skip_blocks([a.cells, b.cells], ticks, is_odd);
            end = ticks.plus(BLOCK);
        }
        if ticks.plus(1) >= a.cells.len() {
            return Ok(None);
        }
        let (quiet, looks) = skip_ticks([a.cells, b.cells], ticks, end, closing);
        pace.spend(looks)?;
        ticks = quiet;
        if quiet < end && quiet.plus(1) < a.cells.len() {
            pace.spend(DOUBT_COST)?;
            *doubts = doubts.saturating_add(1);
            base = base.plus(quiet as Tick).plus(1);
            if let Some(mishap) = Mishap::of(base, [a.hop(quiet)?, b.hop(quiet)?]) {
                return Ok(Some(mishap));
            }
            ticks = a.cell.abs_diff(b.cell).shifted_down(closing) as usize;
        }
    }
}

/// Passes over whole blocks in which the paths cannot touch, and returns where it stopped.
///
/// Every move changes a cart's colour on a chessboard. So carts an even distance apart can only
/// enter one cell together, and the others can only enter a cell where the other one starts a tick.
#[inline(always)]
fn skip_blocks([a, b]: [&[u16]; 2], ticks: usize, is_odd: bool) -> usize {
    let ([a_from, b_from], [a_to, b_to]) =
        ([a, b].map(|it| after(it, ticks)), [a, b].map(|it| after(it, ticks.plus(1))));
    let blocks = if is_odd {
        blocks_apart(a_to, b_from).min(blocks_apart(a_from, b_to))
    } else {
        blocks_apart(a_to, b_to)
    };
    ticks.plus(blocks.times(BLOCK))
}

#[inline(always)]
fn after(path: &[u16], ticks: usize) -> &[[u16; BLOCK]] {
    path.get(ticks..).unwrap_or_default().as_chunks().0
}

/// The blocks before the first in which both have one cell at one tick.
#[inline(always)]
fn blocks_apart(a: &[[u16; BLOCK]], b: &[[u16; BLOCK]]) -> usize {
    let mut blocks: usize = 0;
    for (a, b) in a.iter().zip(b) {
        if a.iter().zip(b).fold(false, |any, (a, b)| any | (a == b)) {
            break;
        }
        blocks = blocks.plus(1);
    }
    blocks
}

/// Passes over ticks, up to about `end`, in which the paths do not touch: many at once, while they
/// are rows apart. Returns where it stopped, and how many it looked at.
#[inline(never)]
fn skip_ticks([a, b]: [&[u16]; 2], mut ticks: usize, end: usize, closing: u32) -> (usize, usize) {
    let mut looks: usize = 0;
    while ticks < end
        && let (Some(&[a_from, a_to, ..]), Some(&[b_from, b_to, ..])) =
            (a.get(ticks..), b.get(ticks..))
        && a_to != b_to
        && a_to != b_from
        && a_from != b_to
    {
        let gap = u32::from((a_to.wrapping_sub(b_to) as i16).unsigned_abs());
        (ticks, looks) = (ticks.plus(gap.shifted_down(closing) as usize).plus(1), looks.plus(1));
    }
    (ticks, looks)
}
