//! The fast simulation: every mishap in the next few ticks.
//!
//! Each cart is traced alone, with no ordering and no checks. Then the paths of carts that started
//! near each other are compared.

mod lanes;
mod neighbours;
mod paths;
mod tracer;

pub(super) use tracer::Tracer;

use fearless_simd::dispatch;

use super::agenda::Agenda;
use super::index::Index;
use crate::bounds::Bounded;
use crate::carts::motion::Runner;
use crate::carts::{Place, Track};
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::scratch::{LINE, align, larger, smaller, take, view, words};
use crate::{Tick, Word, simd};
use neighbours::Traced;

/// The most ticks in a window. A longer one has fewer overheads, but runs on further past a crash.
pub(super) const MAX_SPAN: usize = 512;

/// On a map with many carts, longer windows than this would gain little.
const CROWDED_SPAN: usize = 32;

/// The most carts that get room for the longest window.
const FEW_CARTS: usize = 64;

/// The words behind the paths that a [`Tracer`] needs, and those for aligning them.
const SPARE: usize = if simd::has_vectors() { words::<lanes::Trails>(1) + LINE } else { 0 };

/// The words that a window of `span` ticks takes for `count` carts.
pub(super) const fn scratch(count: usize, span: usize) -> usize {
    paths(count, span).saturating_add(words::<Place>(count)).saturating_add(Index::scratch(count))
}

const fn paths(count: usize, span: usize) -> usize {
    words::<u16>(count.saturating_mul(span))
}

/// The words in which `count` carts have windows as long as pay, and as fast.
pub(super) const fn ample_scratch(count: usize) -> usize {
    let few = scratch(smaller(count, FEW_CARTS), MAX_SPAN);
    larger(few, scratch(count, CROWDED_SPAN)).saturating_add(SPARE)
}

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
        let traced = Traced { window: self, runners, paths };
        dispatch!(simd::level(), simd => traced.compare(simd, places, &mut index, agenda, pace))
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
}
