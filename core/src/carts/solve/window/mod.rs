//! The fast simulation: every mishap in the next few ticks.
//!
//! Each cart is traced alone, with no ordering and no checks. Then the paths of carts that started
//! near each other are compared.

mod lanes;
mod paths;
mod tracer;

pub(super) use tracer::Tracer;

use fearless_simd::{Simd, dispatch};

use super::agenda::Agenda;
use super::index::Index;
use super::walk::Walk;
use crate::bounds::Bounded;
use crate::carts::motion::Runner;
use crate::carts::{Place, Track};
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::scratch::{LINE, align, take, view, words};
use crate::{Tick, Word, simd};
use paths::{BLOCK, Path};

/// The most ticks in a window. A longer one has fewer overheads, but runs on further past a crash.
pub(super) const MAX_SPAN: usize = 512;

/// What finding a cart's neighbours counts for, in moves, and what looking at one does.
const CART_COST: usize = 16;
const PAIR_COST: usize = 4;

/// The words that a window of `span` ticks takes for `count` carts.
pub(super) const fn scratch(count: usize, span: usize) -> usize {
    paths(count, span).saturating_add(words::<Place>(count)).saturating_add(Index::scratch(count))
}

const fn paths(count: usize, span: usize) -> usize {
    words::<u16>(count.saturating_mul(span))
}

/// The words on top of those with which a large CPU is faster.
pub(super) const SPARE: usize =
    if simd::has_vectors() { words::<lanes::Trails>(1) + LINE } else { 0 };

pub(super) struct Window<'a> {
    pub(super) track: &'a Track<'a>,
    pub(super) tracer: Option<Tracer<'a>>,
    /// The window is the `span` ticks after this one.
    pub(super) base: Tick,
    pub(super) span: usize,
}

impl Window<'_> {
    /// Sets each runner's `end`, and puts their mishaps on the agenda. Returns how many pairs it
    /// looked at, plus how often it had to look at one more closely.
    pub(super) fn search(
        &self,
        runners: &mut [Runner],
        agenda: &mut Agenda<'_>,
        mut scratch: &mut [Word],
        pace: &mut Pace<'_>,
    ) -> Result<usize, Abort> {
        let places = take(&mut scratch, runners.len()).sure()?;
        let index = scratch.split_off_mut(..Index::scratch(runners.len())).sure()?;
        if simd::has_vectors() && scratch.len() >= paths(runners.len(), self.span).plus(LINE) {
            align(&mut scratch);
        }
        let (mut index, paths) = (Index::new(runners.len(), 0, index, pace)?, view(scratch));
        self.trace(runners, paths, pace)?;
        dispatch!(simd::level(), simd => {
            self.compare(simd, runners, places, paths, &mut index, agenda, pace)
        })
    }

    #[inline(never)]
    fn trace(
        &self,
        mut runners: &mut [Runner],
        mut paths: &mut [u16],
        pace: &mut Pace<'_>,
    ) -> Result<(), Abort> {
        if simd::has_vectors()
            && let Some(tracer) = &self.tracer
        {
            tracer.trace(self.track, &mut runners, &mut paths, self.span, pace)?;
        }
        for runner in runners {
            pace.spend(self.span)?;
            runner.end = runner.pose.trace(self.track, paths.split_off_mut(..self.span).sure()?);
        }
        Ok(())
    }

    /// Two carts close in by two cells a tick at most, so those that can touch start in
    /// neighbouring squares of that reach. The path of a cart means nothing past its derailment, but
    /// neither does a mishap.
    #[inline(always)]
    fn compare<S: Simd>(
        &self,
        simd: S,
        runners: &[Runner],
        places: &mut [Place],
        paths: &[u16],
        index: &mut Index<'_>,
        agenda: &mut Agenda<'_>,
        pace: &mut Pace<'_>,
    ) -> Result<usize, Abort> {
        let reach = (self.span as u32).times(2);
        let shift = u32::BITS - reach.minus(1).leading_zeros();
        let path = |runner: usize| {
            let cells = paths.get(runner.times(self.span)..)?.get(..self.span)?;
            Some(Path { runner: runner as u16, start: runners.get(runner)?.pose.cell(), cells })
        };
        let square = |at: u16| u32::from(at).shifted_down(shift);
        let near = |at: u32, side: u16| at.saturating_sub(1)..(at + 1).min(square(side)) + 1;
        let (width, height) = (self.track.width(), self.track.height());
        let mut pairs: usize = 0;
        for (number, runner) in runners.iter().enumerate() {
            pace.spend(CART_COST)?;
            if runner.end.is_derailed() {
                let walk = Walk::lap(self.track, runner.pose, u32::MAX, pace)?;
                agenda.push(&walk.derailment(self.base, number as u16).sure()?, pace)?;
            }
            let at = self.track.place(runner.pose.cell());
            *places.get_mut(number).sure()? = at;
            let (x, y) = (square(at.x), square(at.y));
            for row in near(y, height) {
                for column in near(x, width) {
                    for (other, _) in index.find(row << 16 | column) {
                        pairs = pairs.saturating_add(1);
                        pace.spend(PAIR_COST)?;
                        let there = places.get(other as usize).sure()?;
                        let distance =
                            u32::from(at.x.abs_diff(there.x)) + u32::from(at.y.abs_diff(there.y));
                        if distance > reach {
                            continue;
                        }
                        pace.spend(self.span / BLOCK)?;
                        let pair = [path(number).sure()?, path(other as usize).sure()?];
                        if let Some(mishap) = &paths::first_crash(
                            simd,
                            pair,
                            self.track.stride(),
                            self.base,
                            &mut pairs,
                            pace,
                        )? {
                            agenda.push(mishap, pace)?;
                        }
                    }
                }
            }
            index.insert(y << 16 | x)?;
        }
        Ok(pairs)
    }
}
