//! Takes the carts of a solved map to any tick.
//!
//! The crashes are known, so each cart moves alone. A move can be undone, so it goes back as easily
//! as forward, and nothing has to be remembered of earlier ticks.

use super::moves::{Moves, Step};
use super::record::{self, NEVER, Record, Seat};
use super::state::State;
use crate::bounds::Bounded;
use crate::carts::motion::{Pose, Runner};
use crate::carts::solve::{NEAR, leap};
use crate::carts::{Cart, Derailment, Track};
use crate::halt::{Abort, Sure};
use crate::host::listener;
use crate::pace::Pace;
use crate::scratch::{take, words};
use crate::{Error, Host, Tick, Word, heap};

pub(super) struct Playback<'a> {
    pub(super) track: Track<'a>,
    pub(super) records: &'a [Record],
    /// By id.
    seats: &'a mut [Seat],
    /// The tick of the last seek, if that was finished.
    tick: Option<Tick>,
    /// The crashes up to that tick.
    passed: usize,
    /// At the front, the `left` carts after that tick, in reading order.
    carts: &'a mut [Cart],
    left: usize,
    /// At the front, the `listed` moves of the next tick, if they have been asked for.
    steps: &'a mut [Step],
    listed: Option<usize>,
    scratch: &'a mut [Word],
}

impl<'a> Playback<'a> {
    /// The words that it keeps for `count` carts. Its jumps take no more than a run does.
    pub(super) const fn scratch(count: usize) -> usize {
        words::<Seat>(count)
            .saturating_add(words::<Cart>(count))
            .saturating_add(words::<Step>(count))
    }

    pub(super) fn new(
        track: Track<'a>,
        records: &'a [Record],
        mut scratch: &'a mut [Word],
    ) -> Result<Self, Abort> {
        let count = track.carts().len();
        let seats: &mut [Seat] = take(&mut scratch, count).sure()?;
        for (seat, &cart) in seats.iter_mut().zip(track.carts()) {
            let (pose, id) = (Pose::of(cart, &track), cart.id);
            *seat = Seat { clock: 0, pose, start: pose, id, crash: NEVER, turn: NEVER, padding: 0 };
        }
        heap::sort(seats, |seat| seat.id);
        for (index, record) in (0..NEVER).zip(records) {
            for id in [record.mover, record.struck] {
                seats.get_mut(record::find(seats, id).sure()?).sure()?.crash = index;
            }
        }
        Ok(Self {
            track,
            records,
            seats,
            tick: None,
            passed: 0,
            carts: take(&mut scratch, count).sure()?,
            left: 0,
            steps: take(&mut scratch, count).sure()?,
            listed: None,
            scratch,
        })
    }

    pub(super) fn seat(&self, id: u16) -> Option<&Seat> {
        self.seats.get(record::find(self.seats, id)?)
    }

    /// Goes to the end of `tick`. No cart may have derailed by then.
    pub(super) fn seek(&mut self, tick: Tick, host: &mut dyn Host) -> Result<(), Error> {
        if self.tick == Some(tick) {
            return Ok(());
        }
        (self.tick, self.listed) = (None, None);
        let passed = self.records.partition_point(|record| record.tick <= tick);
        for seat in self.seats.iter_mut().filter(|seat| seat.outlasts(passed)) {
            if seat.clock.abs_diff(tick) > tick {
                (seat.clock, seat.pose) = (0, seat.start);
            }
        }
        let mut listener = listener(host);
        let pace = &mut Pace::new(&mut listener, "", 0);
        self.leap(tick, passed, pace)?;
        self.roll(tick, passed, pace)?;

        let living = self.seats.iter().filter(|seat| seat.outlasts(passed));
        self.left = 0;
        for (cart, seat) in self.carts.iter_mut().zip(living) {
            *cart = seat.pose.cart(seat.id, &self.track);
            self.left = self.left.plus(1);
        }
        heap::sort(self.carts.get_mut(..self.left).sure()?, |cart| cart.at);
        (self.tick, self.passed) = (Some(tick), passed);
        Ok(())
    }

    /// Takes the carts that have far to go there by their laps, if that is quicker than rolling.
    fn leap(&mut self, tick: Tick, passed: usize, pace: &mut Pace<'_>) -> Result<(), Abort> {
        let is_far = |seat: &Seat| seat.outlasts(passed) && seat.clock.abs_diff(tick) > NEAR;
        let mut scratch = &mut *self.scratch;
        let runners: &mut [Runner] = take(&mut scratch, self.seats.len()).sure()?;
        let (mut count, mut moves) = (0, 0_u64);
        for (runner, seat) in runners.iter_mut().zip(self.seats.iter().filter(|it| is_far(it))) {
            *runner = Runner::at(seat.start, seat.id);
            count = usize::plus(count, 1);
            moves = moves.saturating_add(seat.clock.abs_diff(tick));
        }
        let runners = runners.get_mut(..count).sure()?;
        if leap(&self.track, runners, tick, moves, scratch, pace)? {
            for (seat, runner) in self.seats.iter_mut().filter(|it| is_far(it)).zip(runners) {
                (seat.clock, seat.pose) = (tick, runner.pose);
            }
        }
        Ok(())
    }

    /// Takes every cart there move by move.
    fn roll(&mut self, tick: Tick, passed: usize, pace: &mut Pace<'_>) -> Result<(), Abort> {
        (pace.stage, pace.total) = ("moving carts", self.seats.len() as u64);
        for (done, seat) in (0..NEVER).zip(&mut *self.seats).filter(|(_, it)| it.outlasts(passed)) {
            pace.done = done.into();
            while seat.clock < tick {
                pace.spend(1)?;
                (seat.clock, seat.pose) = (seat.clock.plus(1), seat.pose.step(&self.track).sure()?);
            }
            while seat.clock > tick {
                pace.spend(1)?;
                (seat.clock, seat.pose) = (seat.clock.minus(1), seat.pose.back(&self.track));
            }
        }
        Ok(())
    }

    /// The carts after the last seek.
    pub(super) fn state(&self) -> State<'_> {
        let carts = self.carts.get(..self.left).unwrap_or_default();
        State { track: self.track, seats: self.seats, passed: self.passed, carts }
    }

    pub(super) fn into_state(self) -> State<'a> {
        let carts = self.carts.get(..self.left).unwrap_or_default();
        State { track: self.track, seats: self.seats, passed: self.passed, carts }
    }

    /// The moves of `tick`, after a seek to the one before, or to 0 for tick 0.
    pub(super) fn moves(
        &mut self,
        tick: Tick,
        derailment: Option<Derailment>,
    ) -> Result<Moves<'_>, Abort> {
        let count = match self.listed {
            _ if tick == 0 => 0,
            Some(count) => count,
            None => self.list(tick)?,
        };
        let steps = self.steps.get(..count).sure()?;
        Ok(Moves { before: self.state(), records: self.records, steps, derailment })
    }

    /// Lists the moves of `tick`, and counts them.
    fn list(&mut self, tick: Tick) -> Result<usize, Abort> {
        self.seats.iter_mut().for_each(|seat| seat.turn = NEVER);
        let (mut count, mut passed) = (0, self.passed);
        for cart in self.carts.get(..self.left).sure()? {
            let seat = self.seats.get_mut(record::find(self.seats, cart.id).sure()?).sure()?;
            if !seat.outlasts(passed) {
                continue;
            }
            let Some(pose) = seat.pose.step(&self.track) else { break };
            let next = self.records.get(passed);
            let crashes = next.is_some_and(|it| it.tick == tick && it.mover == cart.id);
            passed = passed.saturating_add(crashes.into());
            *self.steps.get_mut(count).sure()? = Step {
                cart: pose.cart(cart.id, &self.track),
                passed: passed as u16,
                crashes: crashes.into(),
            };
            seat.turn = count as u16;
            count = usize::plus(count, 1);
        }
        self.listed = Some(count);
        Ok(count)
    }
}
