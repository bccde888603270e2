//! The fast simulation: every mishap in the next few ticks.
//!
//! Each cart is traced alone, with no ordering and no checks. Then the paths of carts that started
//! near each other are compared, many ticks to an instruction.

use super::agenda::{Agenda, Mishap};
use super::index::Index;
use super::motion::{ABREAST, Lookahead, Pose, Runner};
use super::{Place, Track};
use crate::scratch::{sum, take, words};
use crate::simd::vectorized;
use crate::{Tick, Word};

/// The most ticks in a window.
pub(super) const MAX_SPAN: usize = 256;

/// The words that a window of `span` ticks takes for `count` carts.
pub(super) fn scratch(count: usize, span: usize) -> usize {
    sum([words::<u32>(path_cells(count, span)), words::<Place>(count), Index::scratch(count)])
}

fn path_cells(count: usize, span: usize) -> usize {
    count.div_ceil(ABREAST).saturating_mul(ABREAST).saturating_mul(span.saturating_add(1))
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
        let paths: &mut [u32] = take(&mut scratch, path_cells(runners.len(), self.span))?;
        let places = take(&mut scratch, runners.len())?;
        let index = Index::new(runners.len(), 0, scratch)?;
        vectorized!(self.trace(runners, paths))?;
        for (number, (runner, place)) in runners.iter().zip(&mut *places).enumerate() {
            *place = self.track.place(runner.pose.cell());
            if runner.end.is_derailed() {
                agenda.push(self.derailment(runner.pose, number as u32));
            }
        }
        vectorized!(self.compare(places, paths, index, agenda))
    }

    #[inline(always)]
    fn trace(&self, runners: &mut [Runner], mut paths: &mut [u32]) -> Option<()> {
        let length = self.span.checked_add(1)?;
        for group in runners.chunks_mut(ABREAST) {
            // A short group is filled up with copies.
            let poses = [group.first()?, group.get(group.len() / 2)?, group.last()?]
                .map(|runner| runner.pose);
            let paths = [
                paths.split_off_mut(..length)?,
                paths.split_off_mut(..length)?,
                paths.split_off_mut(..length)?,
            ];
            for (runner, end) in
                group.iter_mut().zip(self.lookahead.trace(self.track, poses, paths))
            {
                runner.end = end;
            }
        }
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
        paths: &[u32],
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
                        if let Some(mishap) =
                            self.first_crash([runner, other], paths, distance % 2 == 1)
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

    /// The first crash of two paths. It looks closely only at the stretches where they touch.
    #[inline(always)]
    fn first_crash(&self, runners: [u32; 2], mut paths: [&[u32]; 2], odd: bool) -> Option<Mishap> {
        const STRETCH: usize = 64;
        let mut tick = self.base;
        while let (Some(a), Some(b)) =
            (paths[0].first_chunk::<{ STRETCH + 1 }>(), paths[1].first_chunk::<{ STRETCH + 1 }>())
        {
            if may_touch([a, b], odd)?
                && let Some(mishap) = play(tick, runners, [a, b])
            {
                return Some(mishap);
            }
            paths = [paths[0].get(STRETCH..)?, paths[1].get(STRETCH..)?];
            tick = tick.wrapping_add(STRETCH as Tick);
        }
        (paths[0].len() > 1 && may_touch(paths, odd)?).then(|| play(tick, runners, paths))?
    }
}

/// Plays two paths by the rules, from the end of `tick` to their first crash.
fn play(mut tick: Tick, [a, b]: [u32; 2], [a_path, b_path]: [&[u32]; 2]) -> Option<Mishap> {
    a_path.array_windows().zip(b_path.array_windows()).find_map(
        |(&[a_from, a_to], &[b_from, b_to])| {
            tick = tick.wrapping_add(1);
            let a_moves = Mishap { tick, from: a_from, at: a_to, runners: [a, b] };
            let b_moves = Mishap { tick, from: b_from, at: b_to, runners: [b, a] };
            if a_to == b_to {
                Some(if a_from < b_from { b_moves } else { a_moves })
            } else if a_to == b_from && a_from < b_from {
                Some(a_moves)
            } else {
                (b_to == a_from && b_from < a_from).then_some(b_moves)
            }
        },
    )
}

/// Every move changes a cart's colour on a chessboard. So carts an even distance apart can only
/// enter one cell together, and the others can only enter a cell where the other one starts a tick.
#[inline(always)]
fn may_touch([a, b]: [&[u32]; 2], odd: bool) -> Option<bool> {
    let share = |a: &[u32], b: &[u32]| a.iter().zip(b).fold(false, |any, (a, b)| any | (a == b));
    let (a_to, b_to) = (a.get(1..)?, b.get(1..)?);
    Some(if odd { share(a_to, b) | share(a, b_to) } else { share(a_to, b_to) })
}
