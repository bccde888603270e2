//! The fast simulation: every mishap in the next few ticks.
//!
//! Each cart is traced alone, with no ordering and no checks. Then the paths of carts that started
//! near each other are compared, many ticks to an instruction.

use super::agenda::{Agenda, Mishap};
use super::index::Index;
use super::motion::{Lookahead, Pose, Runner};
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
        let paths: &mut [u32] = take(&mut scratch, path_cells(runners.len(), self.span))?;
        let places = take(&mut scratch, runners.len())?;
        let index = Index::new(runners.len(), 0, scratch)?;
        self.trace(runners, paths)?;
        for (number, (runner, place)) in runners.iter().zip(&mut *places).enumerate() {
            *place = self.track.place(runner.pose.cell());
            if runner.end.is_derailed() {
                agenda.push(self.derailment(runner.pose, number as u32));
            }
        }
        vectorized!(self.compare(places, paths, index, agenda))
    }

    /// Five carts at once keep a core busy. Fewer wait for memory, and the last three make most of
    /// a run's moves, so they get a loop with no more than their own work in it.
    fn trace(&self, mut runners: &mut [Runner], mut paths: &mut [u32]) -> Option<()> {
        while runners.len() > 3 {
            let group = runners.split_off_mut(..runners.len().min(5))?;
            self.trace_group::<5>(group, paths)?;
            paths = paths.get_mut(group.len().wrapping_mul(self.span.wrapping_add(1))..)?;
        }
        if runners.is_empty() { Some(()) } else { self.trace_group::<3>(runners, paths) }
    }

    /// A short group is filled up with copies.
    fn trace_group<const N: usize>(&self, group: &mut [Runner], paths: &mut [u32]) -> Option<()> {
        let mut poses = [group.first()?.pose; N];
        poses.iter_mut().zip(&*group).for_each(|(pose, runner)| *pose = runner.pose);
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
                        let odd = distance % 2 == 1;
                        if may_touch(paths, odd)?
                            && let Some(mishap) = self.first_crash([runner, other], paths, odd)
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

    /// The first crash of two paths that touch. It looks closely only at the stretches that do.
    #[inline(always)]
    fn first_crash(
        &self,
        runners: [u32; 2],
        [mut a, mut b]: [&[u32]; 2],
        odd: bool,
    ) -> Option<Mishap> {
        const STRETCH: usize = 16;
        let mut tick = self.base;
        while let (Some(a_part), Some(b_part)) = (a.get(..=STRETCH), b.get(..=STRETCH))
            && !may_touch([a_part, b_part], odd)?
        {
            (a, b) = (a.get(STRETCH..)?, b.get(STRETCH..)?);
            tick = tick.wrapping_add(STRETCH as Tick);
        }
        play(tick, runners, [a, b])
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
