//! What the tick-by-tick reference sees on a map.

use std::collections::{BTreeMap, BTreeSet};

use headon_core::carts::reference::Simulation;
use headon_core::carts::{Cart, Crash, Move, Track};
use headon_core::{Answer, Error, NoAnswer, Part, Tick};

/// Room for the carts of any map that is checked.
type Carts = heapless::Vec<Cart, 1024>;

/// Why the stepping stopped.
#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    /// All carts stand as they did this many ticks ago, so none will ever crash or derail.
    Repeats(Tick),
    Derails(Error),
    OutOfTicks,
}

pub(super) struct Stepped<'a> {
    pub(super) track: Track<'a>,
    pub(super) crashes: Vec<Crash>,
    /// The last tick that was begun, and the carts after it.
    pub(super) ticks: Tick,
    pub(super) left: Vec<Cart>,
    pub(super) end: End,
}

impl<'a> Stepped<'a> {
    /// Steps for `limit` ticks at most. Moves can be undone, so a state that ever repeats is the
    /// one right after the last crash.
    pub(super) fn of(track: Track<'a>, limit: Tick) -> Self {
        let mut carts = Carts::new();
        let mut simulation = Simulation::new(track, &mut carts).expect("room");
        let (mut crashes, mut ticks, mut end) = (Vec::new(), 0, End::OutOfTicks);
        let (mut mark, mut marked_at) = (track.carts().to_vec(), 0);
        while ticks < limit && matches!(end, End::OutOfTicks) {
            ticks += 1;
            if let Err(error) = simulation.step(|crash| crashes.push(crash)) {
                end = End::Derails(error);
            } else if simulation.carts().len() < mark.len() {
                (mark, marked_at) = (simulation.carts().to_vec(), ticks);
            } else if simulation.carts() == mark {
                end = End::Repeats(ticks - marked_at);
            }
        }
        Self { track, crashes, ticks, left: simulation.carts().to_vec(), end }
    }

    pub(super) fn derailment(&self) -> Option<Error> {
        if let End::Derails(error) = self.end { Some(error) } else { None }
    }

    /// Whether no two carts are left.
    pub(super) fn is_decided(&self) -> bool {
        self.track.carts().len() - 2 * self.crashes.len() < 2
    }

    /// The derailment, unless it is a last cart's, after the tick that leaves it alone.
    pub(super) fn early_derailment(&self) -> Option<Error> {
        let decided_at = self.crashes.last().map_or(1, |crash| crash.tick);
        self.derailment().filter(|_| !self.is_decided() || self.ticks == decided_at)
    }

    /// The carts after each of `ticks`. Those past the last one stepped need a known end.
    pub(super) fn states(
        &self,
        ticks: impl IntoIterator<Item = Tick>,
    ) -> BTreeMap<Tick, Result<Vec<Cart>, Error>> {
        let like = |tick: Tick| match self.end {
            End::Repeats(period) if tick > self.ticks => {
                self.ticks - period + (tick - self.ticks) % period
            }
            _ => tick.min(self.ticks),
        };
        let ticks: BTreeSet<_> = ticks.into_iter().map(|tick| (like(tick), tick)).collect();
        let (mut carts, mut now) = (Carts::new(), 0);
        let mut simulation = Simulation::new(self.track, &mut carts).expect("room");
        let state = |(like, tick)| {
            if let Some(error) = self.derailment().filter(|_| like == self.ticks) {
                return (tick, Err(error));
            }
            for _ in std::mem::replace(&mut now, like)..like {
                simulation.step(drop).expect("no derailment yet");
            }
            (tick, Ok(simulation.carts().to_vec()))
        };
        ticks.into_iter().map(state).collect()
    }

    /// The moves of `tick`. Each cart that is still there at its turn moves as it would alone.
    pub(super) fn moves(&self, tick: Tick, before: &[Cart]) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for &cart in before {
            if moves.iter().any(|made| made.crash.is_some_and(|crash| crash.struck == cart.id)) {
                continue;
            }
            let carts = [cart];
            let alone = Stepped::of(self.track.with_carts(&carts), 1);
            if alone.derailment().is_some() {
                break;
            }
            let crash = self.crashes.iter().find(|it| (it.tick, it.mover) == (tick, cart.id));
            moves.push(Move { cart: alone.left[0], crash: crash.copied() });
        }
        moves
    }

    /// The answer to a part, if the stepping has gone far enough to know it.
    pub(super) fn answer(&self, part: Part) -> Option<Result<Answer, Error>> {
        // The reference shares this rule with the solver, so it is no witness for it.
        match (part, self.track.carts().len() as u16) {
            (Part::One, 1) => return Some(Ok(Answer::None(NoAnswer::OneCart))),
            (Part::Two, count) if count % 2 == 0 => {
                return Some(Ok(Answer::None(NoAnswer::EvenCount(count))));
            }
            _ => {}
        }
        let mut carts = Carts::new();
        let simulation = Simulation::new(self.track, &mut carts).expect("room");
        let never = Answer::None(NoAnswer::NeverMeet(self.left.len() as u16));
        let proof = matches!(self.end, End::Repeats(_)).then_some(Ok(never));
        let answer = simulation.answer(part, self.ticks, drop).transpose();
        assert!(!matches!(answer, Some(Ok(Answer::None(_)))), "{part:?} is {answer:?}");
        answer.or(proof)
    }
}
