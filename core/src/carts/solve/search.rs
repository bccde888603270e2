//! Keeps the agenda filled, by windows or by laps.
//!
//! Neither cost is known beforehand, so the two share the work. What windows have done over the
//! whole run is the budget of the laps, and after a try that gives up they do as much again.

use super::agenda::{self, Agenda};
use super::laps::{self, Trial, Verdict};
use super::mishap::Mishap;
use super::sizes::{least_scratch, proof_scratch};
use super::walk::pose_after;
use super::window::{self, MAX_SPAN, Tracer, Window};
use crate::bounds::Bounded;
use crate::carts::Track;
use crate::carts::motion::{Pose, Runner};
use crate::halt::{Abort, Halt, Sure};
use crate::pace::{Pace, STRIDE};
use crate::scratch::take;
use crate::slices::retain;
use crate::target::threshold;
use crate::{Error, Fault, Tick, Word};

/// The strides of work before laps are first tried. Maps like the puzzle's are over by then.
const PATIENCE: usize = threshold(1 << 18, 1 << 8) / STRIDE;

/// The strides of laps that a stride of windows buys. On a large map, it takes about that long.
const EXCHANGE: usize = 2;

/// The most ticks times pairs of carts in a first window, which sets its span. On a crowded map, all
/// pairs may be within reach of each other.
const FIRST_WORK: usize = threshold(1 << 16, 1 << 9);

/// A longer window finds each cart's neighbours less often, but finds more of them. It is worth this
/// many pairs a cart, and one more for each `MOVES_A_PAIR` moves.
const PAIRS_A_CART: usize = 6;
const MOVES_A_PAIR: usize = 32;

/// A window that looks at this many times the pairs that it is worth is followed by one half as long.
/// One that looks at no more than those is followed by one twice as long, which has four times as many.
const CROWDED: usize = 6;

/// How a [`Run`](super::Run) finds its crashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Windows and laps by turns, so that it costs a small multiple of the cheaper.
    Auto,
    /// The fast simulation alone. It cannot prove "never", so give it a last tick.
    Windows,
    /// The analytic solver alone.
    Laps,
}

pub(super) struct Search<'a> {
    pub(super) track: Track<'a>,
    method: Method,
    /// The carts that were running at the last search, as they stand at tick `base`.
    pub(super) runners: &'a mut [Runner],
    /// The carts that have not crashed. Some may rest, and be runners no more.
    pub(super) left: u16,
    agenda: Agenda<'a>,
    scratch: &'a mut [Word],
    /// Whether `scratch` starts with the tables of a [`Tracer`], from the last window.
    has_tables: bool,
    pub(super) base: Tick,
    /// The ticks after `base` that the last search covered. Laps cover all.
    covered: Tick,
    /// Whether it kept all the mishaps that it found in those.
    is_complete: bool,
    /// The ticks in the next window.
    span: usize,
    /// The strides of work that windows have done, and at how many laps are next tried.
    worked: usize,
    patience: usize,
    /// Whether no cart has crashed since the last try.
    is_quiet: bool,
}

impl<'a> Search<'a> {
    #[inline]
    pub(super) fn new(
        track: Track<'a>,
        method: Method,
        mut scratch: &'a mut [Word],
    ) -> Result<Self, Error> {
        let (count, least) = (track.carts().len(), least_scratch(&track));
        let left = u16::try_from(count).map_err(|_| Fault::TooManyCarts)?;
        if scratch.len() < least {
            return Err(Fault::Memory(least).into());
        }
        let runners: &mut [Runner] = take(&mut scratch, count).sure()?;
        for (runner, &cart) in runners.iter_mut().zip(track.carts()) {
            *runner = Runner::new(cart, &track);
        }
        let mut span = MAX_SPAN;
        while span > 2 && count.times(count) / 2 > FIRST_WORK / span {
            span /= 2;
        }
        Ok(Self {
            track,
            method,
            runners,
            left,
            agenda: Agenda::new(take(&mut scratch, agenda::slots(count)).sure()?),
            scratch,
            has_tables: false,
            base: 0,
            covered: 0,
            is_complete: true,
            span,
            worked: 0,
            patience: PATIENCE,
            is_quiet: true,
        })
    }

    pub(super) fn runner(&self, runner: u16) -> Result<&Runner, Abort> {
        self.runners.get(usize::from(runner)).sure()
    }

    /// The pose of the runner that has just been struck, after `tick`, the last before its crash.
    pub(super) fn struck_pose(
        &mut self,
        runner: Runner,
        tick: Tick,
        pace: &mut Pace<'_>,
    ) -> Result<Pose, Abort> {
        if laps::KEEPS_POSES && self.covered == Tick::MAX {
            return Ok(runner.end);
        }
        self.pose_after(runner.pose, tick.minus(self.base), pace)
    }

    /// The pose after `ticks` moves, none of which derails. A window's tables walk twice as fast.
    pub(super) fn pose_after(
        &mut self,
        pose: Pose,
        ticks: Tick,
        pace: &mut Pace<'_>,
    ) -> Result<Pose, Abort> {
        if self.has_tables
            && ticks <= MAX_SPAN as Tick
            && let Some(tracer) = Tracer::take(&self.track, &mut &mut *self.scratch)
        {
            pace.spend(ticks as usize)?;
            return tracer.pose_after(&self.track, pose, ticks as usize).sure();
        }
        pose_after(&self.track, pose, ticks, pace)
    }

    /// Makes the next crash happen, if it comes by the end of tick `until`.
    pub(super) fn next(
        &mut self,
        until: Tick,
        pace: &mut Pace<'_>,
    ) -> Result<Option<Mishap>, Error> {
        loop {
            let Some(&mishap) = self.agenda.first() else {
                if self.left == 0
                    || (self.is_complete && self.base.saturating_add(self.covered) >= until)
                {
                    return Ok(None);
                }
                self.fill(pace)?;
                continue;
            };
            if mishap.tick > until {
                return Ok(None);
            }
            self.agenda.pop();
            pace.spend(1)?;
            let carts = mishap.carts();
            let (mover, struck) = (self.runner(carts[0])?, self.runner(carts[1])?);
            if !mover.is_running() || !struck.is_running() {
                continue;
            }
            if mishap.is_derailment() {
                return Err(self.track.derailment(
                    mover.id,
                    mishap.tick,
                    self.track.place(mishap.from),
                ));
            }
            for runner in carts {
                self.runners.get_mut(usize::from(runner)).sure()?.retire();
            }
            (self.left, self.is_quiet) = (self.left.minus(2), false);
            return Ok(Some(mishap));
        }
    }

    /// Fills the agenda: with the rest of the same ticks if it overflowed, or with the next ones.
    fn fill(&mut self, pace: &mut Pace<'_>) -> Result<(), Error> {
        self.runners = retain(core::mem::take(&mut self.runners), Runner::is_running);
        if self.is_complete {
            self.base = self.base.plus(self.covered);
            self.runners.iter_mut().for_each(|runner| runner.pose = runner.end);
        }
        self.agenda.clear();
        if self.method == Method::Laps
            || (self.method == Method::Auto && self.worked >= self.patience)
        {
            self.try_laps(pace)?;
        } else {
            let start = pace.strides;
            self.window(pace)?;
            self.worked = self.worked.saturating_add(pace.strides.minus(start));
        }
        Ok(self.agenda.close(pace)?)
    }

    fn try_laps(&mut self, pace: &mut Pace<'_>) -> Result<(), Error> {
        let budget = if self.method == Method::Laps {
            usize::MAX
        } else {
            self.worked.saturating_mul(EXCHANGE)
        };
        let start = pace.strides;
        let trial = Trial { track: &self.track, base: self.base, budget, is_quiet: self.is_quiet };
        let result = laps::search(&trial, self.runners, &mut self.agenda, self.scratch, pace);
        (self.covered, self.is_complete, self.has_tables) = (Tick::MAX, false, false);
        match result {
            Ok(Verdict::All) => self.is_complete = self.agenda.is_whole(),
            Ok(Verdict::Earliest) => {
                self.patience = self.worked.saturating_add(pace.strides.minus(start) / EXCHANGE);
            }
            // While carts still crash, windows may finish without a proof.
            Ok(Verdict::Short) if self.is_quiet || self.method == Method::Laps => {
                // With other scratch, other carts may be left at a try. So it names enough for any.
                let (carts, cells) = (self.track.carts().len(), self.track.cells.len());
                return Err(Fault::Memory(proof_scratch(carts, cells)).into());
            }
            Ok(Verdict::Short) | Err(Halt::GaveUp) => {
                self.agenda.clear();
                self.patience = self.worked.saturating_mul(2);
            }
            Err(Halt::Abort(abort)) => return Err(abort.into()),
        }
        self.is_quiet = true;
        Ok(())
    }

    fn window(&mut self, pace: &mut Pace<'_>) -> Result<(), Abort> {
        let (count, total) = (self.runners.len(), self.track.carts().len());
        (pace.stage, pace.done, pace.total) =
            ("running carts", total.minus(count) as u64, total as u64);
        let (track, mut scratch) = (&self.track, &mut *self.scratch);
        let mut tracer = Tracer::take(track, &mut scratch);
        if let Some(tracer) = &mut tracer
            && !core::mem::replace(&mut self.has_tables, true)
        {
            tracer.prepare(track)?;
        }
        let mut span = self.span;
        while span > 1 && window::scratch(count, span) > scratch.len() {
            span /= 2;
        }
        let window = Window { track, tracer, base: self.base, span };
        let pairs = window.search(self.runners, &mut self.agenda, scratch, pace)?;
        (self.covered, self.is_complete) = (span as Tick, self.agenda.is_whole());

        let worth = count.times(PAIRS_A_CART).plus(count.times(span) / MOVES_A_PAIR);
        self.span = if pairs <= worth {
            span.times(2).min(MAX_SPAN)
        } else if pairs / CROWDED > worth {
            span.div_ceil(2)
        } else {
            span
        };
        Ok(())
    }
}
