//! Where two paths first touch.
//!
//! A *path* has the low 16 bits of the cell that a cart enters in each tick of a window. Those bits
//! rule out nearly every tick, and whole cells decide the rest.

use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use crate::Tick;
use crate::bounds::Bounded;
use crate::carts::solve::mishap::{Hop, Mishap};
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::simd;

/// Ticks of two paths that are compared at once.
pub(super) const BLOCK: usize = 32;

/// Where two carts are close, this many ticks are taken singly, before the next block. More would
/// suit carts that run side by side, and fewer those that pass each other.
const CLOSE_TICKS: usize = 4;

/// What a look at whole cells counts for, in moves.
const DOUBT_COST: usize = 16;

/// A cart in a window.
#[derive(Clone, Copy)]
pub(super) struct Path<'a> {
    pub(super) runner: u16,
    /// The whole of the cell that it starts from.
    pub(super) start: u32,
    pub(super) cells: &'a [u16],
}

impl Path<'_> {
    /// The low bits of its cell after this many ticks.
    fn after(&self, ticks: usize) -> u16 {
        self.cells.get(ticks.wrapping_sub(1)).copied().unwrap_or(self.start as u16)
    }

    /// Drops this many ticks. One move changes a cell by less than 2^15, so the low bits of its ends
    /// tell all of it.
    fn skip(&mut self, ticks: usize) -> Result<(), Abort> {
        let cells = self.cells.split_off(..ticks).sure()?;
        let moved = |cell: u32, (from, to): (&u16, &u16)| {
            cell.wrapping_add_signed((to.wrapping_sub(*from) as i16).into())
        };
        if let [first, later @ ..] = cells {
            let second = moved(self.start, (&(self.start as u16), first));
            self.start = cells.iter().zip(later).fold(second, moved);
        }
        Ok(())
    }

    /// Takes the move of the tick after the next `ticks`.
    #[inline(never)]
    fn hop(&mut self, ticks: usize) -> Result<Hop, Abort> {
        self.skip(ticks)?;
        let from = self.start;
        self.skip(1)?;
        Ok(Hop { cart: self.runner, from, to: self.start })
    }
}

/// The first crash of two paths from the tick after `base`, on a map with this `stride`. Each time
/// that whole cells must decide adds to `doubts`.
#[inline(always)]
pub(super) fn first_crash<S: Simd>(
    simd: S,
    [mut a, mut b]: [Path<'_>; 2],
    stride: u32,
    mut base: Tick,
    doubts: &mut usize,
    pace: &mut Pace<'_>,
) -> Result<Option<Mishap>, Abort> {
    // The carts close in by under `1 << closing` cells of the map's text a tick.
    let closing = u32::BITS - stride.times(2).leading_zeros();
    let mut ticks = 0;
    loop {
        let mut end = usize::MAX;
        if simd::has_vectors() {
            ticks = skip_blocks(simd, [a.cells, b.cells], ticks, stride as i16);
            if ticks.plus(BLOCK) <= a.cells.len() {
                end = ticks.plus(CLOSE_TICKS);
            }
        }
        if ticks >= a.cells.len() {
            return Ok(None);
        }
        let (quiet, looks) = skip_ticks([&a, &b], ticks, end, closing);
        pace.spend(looks)?;
        ticks = quiet;
        if quiet < end.min(a.cells.len()) {
            pace.spend(DOUBT_COST)?;
            *doubts = doubts.saturating_add(1);
            base = base.plus(quiet as Tick).plus(1);
            if let Some(mishap) = Mishap::of(base, [a.hop(quiet)?, b.hop(quiet)?]) {
                return Ok(Some(mishap));
            }
            ticks = a.start.abs_diff(b.start).shifted_down(closing) as usize;
        }
    }
}

/// Passes over ticks in which the paths cannot touch, a block at a time. Returns where it stopped.
///
/// A cart that hits another enters the cell that the other enters or leaves. Either way, the two
/// paths end that tick in one cell or in neighbouring ones.
#[inline(always)]
fn skip_blocks<S: Simd>(simd: S, [a, b]: [&[u16]; 2], mut ticks: usize, stride: i16) -> usize {
    for (a, b) in blocks(a, ticks).iter().zip(blocks(b, ticks)) {
        let [a, b] = [a, b].map(|cells| i16x32::load_array_ref(simd, bytemuck::cast_ref(cells)));
        let gap = (a - b).abs();
        // A gap of 0, 1 or `stride` makes this under 2. So do two others, which only cost a look.
        let apart = gap.min(gap ^ stride);
        let (low, high) = apart.split();
        if low.min(high).simd_lt(2).any_true() {
            return ticks.plus(apart.simd_lt(2).to_bitmask().trailing_zeros() as usize);
        }
        ticks = ticks.plus(BLOCK);
    }
    ticks
}

#[inline(always)]
fn blocks(cells: &[u16], ticks: usize) -> &[[u16; BLOCK]] {
    cells.get(ticks..).unwrap_or_default().as_chunks().0
}

/// Passes over ticks, up to about `end`, in which the paths do not touch: many at once, while they
/// are rows apart. Returns where it stopped, and how many it looked at.
#[inline(never)]
fn skip_ticks(
    [a, b]: [&Path<'_>; 2],
    mut ticks: usize,
    end: usize,
    closing: u32,
) -> (usize, usize) {
    let mut looks: usize = 0;
    while ticks < end
        && let (Some(&a_to), Some(&b_to)) = (a.cells.get(ticks), b.cells.get(ticks))
    {
        let gap = u32::from((a_to.wrapping_sub(b_to) as i16).unsigned_abs());
        let quiet = gap.shifted_down(closing) as usize;
        if quiet == 0 && (a_to == b_to || a_to == b.after(ticks) || a.after(ticks) == b_to) {
            break;
        }
        (ticks, looks) = (ticks.plus(quiet).plus(1), looks.plus(1));
    }
    (ticks, looks)
}
