//! The fast simulation: every mishap in the next few ticks.
//!
//! Each cart is traced alone, with no ordering and no checks. Then the paths of carts that started
//! near each other are compared, many ticks to an instruction.

use super::agenda::{Agenda, Mishap};
use super::index::Index;
use crate::carts::motion::{Lookahead, Pose, Runner};
use crate::carts::{Place, Track};
use crate::scratch::{sum, take, words};
use crate::simd::{self, vectorized};
use crate::{Tick, Word};

/// The most ticks in a window.
pub(super) const MAX_SPAN: usize = 256;

/// Ticks of two paths that are compared at once.
const STRETCH: usize = 32;

/// The words that a window of `span` ticks takes for `count` carts.
pub(super) fn scratch(count: usize, span: usize) -> usize {
    sum([words::<u16>(path_cells(count, span)), words::<Place>(count), Index::scratch(count)])
}

/// The last group of carts that is traced may have two places to spare.
fn path_cells(count: usize, span: usize) -> usize {
    count.saturating_add(2).saturating_mul(span.saturating_add(1))
}

pub(super) struct Window<'a> {
    pub(super) track: &'a Track<'a>,
    pub(super) lookahead: &'a Lookahead,
    /// The window is the `span` ticks after this one.
    pub(super) base: Tick,
    pub(super) span: usize,
}

impl Window<'_> {
    /// Sets each runner's `end`, and puts their mishaps on the agenda. Returns how many pairs it
    /// looked at.
    pub(super) fn search(
        &self,
        runners: &mut [Runner],
        agenda: &mut Agenda<'_>,
        mut scratch: &mut [Word],
    ) -> Option<usize> {
        let paths: &mut [u16] = take(&mut scratch, path_cells(runners.len(), self.span))?;
        let places = take(&mut scratch, runners.len())?;
        let index = Index::new(runners.len(), 0, scratch)?;
        self.trace(runners, paths)?;
        for (number, (runner, place)) in (0..u32::MAX).zip(runners.iter().zip(&mut *places)) {
            *place = self.track.place(runner.pose.cell());
            if runner.end.is_derailed() {
                agenda.push(self.derailment(runner.pose, number));
            }
        }
        vectorized!(self.compare(places, paths, index, agenda))
    }

    /// Five carts at once keep a large CPU busy. The last three make most of a run's moves, so they
    /// get a loop with only their own work in it. A small CPU has registers for just one.
    fn trace(&self, mut runners: &mut [Runner], mut paths: &mut [u16]) -> Option<()> {
        while !runners.is_empty() {
            match runners.len() {
                _ if !simd::has_vectors() => self.trace_group::<1>(&mut runners, &mut paths),
                ..=3 => self.trace_group::<3>(&mut runners, &mut paths),
                _ => self.trace_group::<5>(&mut runners, &mut paths),
            }?;
        }
        Some(())
    }

    /// Takes `N` runners and their paths off the front. A short group is filled up with copies.
    #[inline(never)]
    fn trace_group<const N: usize>(
        &self,
        runners: &mut &mut [Runner],
        paths: &mut &mut [u16],
    ) -> Option<()> {
        let group = runners.split_off_mut(..runners.len().min(N))?;
        let mut poses = [group.first()?.pose; N];
        poses.iter_mut().zip(&*group).for_each(|(pose, runner)| *pose = runner.pose);
        let paths = paths.split_off_mut(..self.span.checked_add(1)?.checked_mul(N)?)?;
        let ends = vectorized!(self.lookahead.trace(self.track, poses, paths, self.span))?;
        group.iter_mut().zip(ends).for_each(|(runner, end)| runner.end = end);
        Some(())
    }

    #[cold]
    fn derailment(&self, mut pose: Pose, runner: u32) -> Mishap {
        let mut tick = self.base;
        for _ in 0..self.span {
            tick = tick.saturating_add(1);
            let Some(next) = pose.step(self.track) else { break };
            pose = next;
        }
        Mishap::derailment(tick, pose.cell(), runner)
    }

    /// Two carts close in by two cells a tick at most, so those that can touch start in
    /// neighbouring squares of that reach.
    #[inline(always)]
    fn compare(
        &self,
        places: &[Place],
        paths: &[u16],
        mut index: Index<'_>,
        agenda: &mut Agenda<'_>,
    ) -> Option<usize> {
        let reach = (self.span as u32).saturating_mul(2);
        let shift = reach.checked_next_power_of_two()?.trailing_zeros();
        let path = |runner: u32| {
            paths
                .get((runner as usize).wrapping_mul(self.span.wrapping_add(1))..)?
                .get(..=self.span)
        };
        let near = |square: u32, side: u16| {
            square.saturating_sub(1)..(square + 1).min(u32::from(side) >> shift) + 1
        };
        let (width, height) = (self.track.width(), self.track.height());
        let mut pairs: usize = 0;
        for (runner, at) in (0..u32::MAX).zip(places) {
            let (x, y) = (u32::from(at.x) >> shift, u32::from(at.y) >> shift);
            for row in near(y, height) {
                for column in near(x, width) {
                    for (other, _) in index.find(row << 16 | column) {
                        pairs = pairs.wrapping_add(1);
                        let there = places.get(other as usize)?;
                        let distance =
                            u32::from(at.x.abs_diff(there.x)) + u32::from(at.y.abs_diff(there.y));
                        if distance > reach {
                            continue;
                        }
                        let paths = [path(runner)?, path(other)?];
                        let odd = distance % 2 == 1;
                        if may_touch(paths, odd)?
                            && let Some(mishap) = self.first_crash(
                                [runner, other],
                                [*at, *there].map(|at| self.track.cell(at)),
                                paths,
                                odd,
                            )
                        {
                            agenda.push(mishap);
                        }
                    }
                }
            }
            index.insert(y << 16 | x);
        }
        Some(pairs)
    }

    /// The first crash of two paths that may touch. It passes over the stretches that cannot, and
    /// plays the rest by the rules.
    #[inline(always)]
    fn first_crash(
        &self,
        [a, b]: [u32; 2],
        [mut a_from, mut b_from]: [u32; 2],
        [mut a_path, mut b_path]: [&[u16]; 2],
        odd: bool,
    ) -> Option<Mishap> {
        let mut tick = self.base;
        while let (Some(a_part), Some(b_part)) = (a_path.get(..=STRETCH), b_path.get(..=STRETCH))
            && !may_touch([a_part, b_part], odd)?
        {
            (a_from, b_from) = (follow(a_from, a_part), follow(b_from, b_part));
            (a_path, b_path) = (a_path.get(STRETCH..)?, b_path.get(STRETCH..)?);
            tick = tick.wrapping_add(STRETCH as Tick);
        }
        a_path.array_windows::<2>().zip(b_path.array_windows::<2>()).find_map(|(a_move, b_move)| {
            tick = tick.wrapping_add(1);
            let a_moves =
                Mishap { tick, from: a_from, at: follow(a_from, a_move), runners: [a, b] };
            let b_moves =
                Mishap { tick, from: b_from, at: follow(b_from, b_move), runners: [b, a] };
            (a_from, b_from) = (a_moves.at, b_moves.at);
            let is_blocked = |mover: &Mishap, other: &Mishap| {
                if mover.from < other.from { mover.at == other.from } else { mover.at == other.at }
            };
            if is_blocked(&a_moves, &b_moves) {
                Some(a_moves)
            } else {
                is_blocked(&b_moves, &a_moves).then_some(b_moves)
            }
        })
    }
}

/// The cell at the end of a path from `cell`. One move changes a cell by less than 2^15, so the low
/// bits of its ends tell all of it.
#[inline(always)]
fn follow(cell: u32, path: &[u16]) -> u32 {
    let moves = path.iter().zip(path.get(1..).unwrap_or_default());
    moves.fold(cell, |cell, (from, to)| {
        cell.wrapping_add_signed((to.wrapping_sub(*from) as i16).into())
    })
}

/// Every move changes a cart's colour on a chessboard. So carts an even distance apart can only
/// enter one cell together, and the others can only enter a cell where the other one starts a tick.
#[inline(always)]
fn may_touch([a, b]: [&[u16]; 2], odd: bool) -> Option<bool> {
    let ((_, a_from), (_, b_from)) = (a.split_last()?, b.split_last()?);
    let (a_to, b_to) = (a.get(1..)?, b.get(1..)?);
    Some(if odd { share(a_to, b_from) || share(a_from, b_to) } else { share(a_to, b_to) })
}

/// Whether two paths of one length are ever equal at the same index.
#[inline(always)]
fn share(mut a: &[u16], mut b: &[u16]) -> bool {
    while simd::has_vectors()
        && let (Some((a_block, a_rest)), Some((b_block, b_rest))) =
            (a.split_first_chunk::<STRETCH>(), b.split_first_chunk::<STRETCH>())
    {
        if a_block.iter().zip(b_block).fold(false, |any, (a, b)| any | (a == b)) {
            return true;
        }
        (a, b) = (a_rest, b_rest);
    }
    !a.is_empty() && share_rest(a, b)
}

/// Out of line, a small CPU can keep this loop in its few registers.
#[inline(never)]
fn share_rest(a: &[u16], b: &[u16]) -> bool {
    a.iter().zip(b).any(|(a, b)| a == b)
}
