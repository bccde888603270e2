//! The collisions that a swarm must have, and the check of one solve against them.

use std::collections::BTreeMap;

use arbitrary::Arbitrary;
use headon_core::particles::{self, Collision, MAX_TICK, Method, Outcome, Particle};
use headon_core::{Answer, Fault, Tick};

use super::exact;
use crate::Dice;
use crate::host::{Crew, Staff};

/// A [`Collision`] that owns its ids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub(super) tick: Tick,
    pub(super) at: [i128; 3],
    pub(super) ids: Vec<u32>,
}

impl From<Collision<'_>> for Event {
    fn from(Collision { tick, at, ids }: Collision<'_>) -> Self {
        Self { tick, at, ids: ids.to_vec() }
    }
}

/// The collisions that follow from the first meeting of every pair, taken in order of time.
pub(super) fn of_all_pairs(
    swarm: &[Particle],
    meeting: impl Fn(&Particle, &Particle) -> Option<Tick>,
) -> Vec<Event> {
    let mut meetings = Vec::new();
    for (low, first) in swarm.iter().enumerate() {
        for (high, second) in swarm.iter().enumerate().skip(low + 1) {
            meetings.extend(meeting(first, second).map(|tick| (tick, low, high)));
        }
    }
    meetings.sort_by_key(|&(tick, ..)| tick);

    // The lowest id in a place comes first, and takes all the others with it.
    let mut ends = vec![None; swarm.len()];
    let mut groups = BTreeMap::new();
    for (tick, low, high) in meetings {
        if ends[low].is_none_or(|end| end == (tick, low)) && ends[high].is_none() {
            (ends[low], ends[high]) = (Some((tick, low)), Some((tick, low)));
            groups.entry((tick, low)).or_insert_with(|| vec![low as u32]).push(high as u32);
        }
    }
    let event = |((tick, low), ids)| Event { tick, at: exact::place(&swarm[low], tick), ids };
    groups.into_iter().map(event).collect()
}

/// The answer to part 2.
pub(super) fn survivors(swarm: &[Particle], events: &[Event]) -> Answer {
    Answer::Survivors {
        count: (swarm.len() - events.iter().map(|event| event.ids.len()).sum::<usize>()) as u32,
        collisions: events.len() as u32,
        last: events.last().map(|event| event.tick),
    }
}

pub(super) fn of_outcome(outcome: Outcome<'_>, removed: usize) -> Vec<Event> {
    let mut ids = vec![0; removed];
    outcome.collisions(&mut ids).expect("a slot for each id").map(Event::from).collect()
}

/// The surroundings of one solve.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Trial {
    staff: Staff,
    /// The seed of the garbage in the scratch, and of the tick whose state is compared.
    seed: u8,
}

impl Trial {
    /// Solves in `words` of scratch with any host, and holds all that the outcome tells to `expected`.
    pub(super) fn check(
        self,
        swarm: &[Particle],
        expected: &[Event],
        method: Method,
        words: usize,
    ) {
        let dice = &mut Dice::seeded(self.seed.into());
        let (mut scratch, mut crew) = (dice.memory(words), Crew::new(self.staff));
        let how = format_args!("{method:?} in {words} words, with {:?}", self.staff);
        let outcome = particles::solve(swarm, method, &mut scratch, &mut crew);
        let Some(outcome) = crew.unless_stopped(outcome) else {
            return Self { staff: self.staff.patient(), ..self }
                .check(swarm, expected, method, words);
        };
        let outcome = outcome.unwrap_or_else(|error| panic!("{how}: {error:?}"));
        assert_eq!(of_outcome(outcome, swarm.len()), expected, "{how}, against all pairs");
        assert_eq!(outcome.answer(), survivors(swarm, expected), "{how}");

        let mut ends = vec![None; swarm.len() + 1];
        for event in expected {
            event.ids.iter().for_each(|&id| ends[id as usize] = Some(event.tick));
        }
        for (id, &end) in (0..).zip(&ends) {
            assert_eq!(outcome.removed_at(id), end, "{how}: the end of particle {id}");
        }

        let tick = match dice.pick(&ends) {
            Some(end) => end.saturating_sub(dice.below(2) as Tick),
            None => MAX_TICK >> dice.pick(&[0, 1, 16, 44]),
        };
        let left =
            (0..).zip(swarm).filter(|&(id, _)| ends[id as usize].is_none_or(|end| end > tick));
        let left: Vec<_> = left.map(|(id, particle)| (id, exact::state(particle, tick))).collect();
        assert_eq!(outcome.state(tick).map(Vec::from_iter), Some(left), "{how}: tick {tick}");
        assert!(outcome.state(MAX_TICK + 1).is_none());

        let removed = ends.iter().flatten().count();
        if removed > 0 {
            let error =
                outcome.collisions(&mut vec![0; removed - 1]).err().map(|error| error.fault);
            assert_eq!(error, Some(Fault::Memory(removed)));
        }
    }
}
