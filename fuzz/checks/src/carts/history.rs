//! What the tick-by-tick reference sees on a map.

use headon_core::carts::reference::Simulation;
use headon_core::carts::{Cart, Crash, Track};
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

pub(super) struct History<'a> {
    pub(super) track: Track<'a>,
    pub(super) crashes: Vec<Crash>,
    /// The last tick that was begun, and the carts after it.
    pub(super) ticks: Tick,
    pub(super) left: Vec<Cart>,
    pub(super) end: End,
}

impl<'a> History<'a> {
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

    /// The carts after `tick`, which must be before any derailment.
    pub(super) fn state(&self, tick: Tick) -> Vec<Cart> {
        let mut carts = Carts::new();
        let mut simulation = Simulation::new(self.track, &mut carts).expect("room");
        for _ in 0..tick {
            simulation.step(drop).expect("no derailment");
        }
        simulation.carts().to_vec()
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
