//! How often swarms reach each hard case. A fuzzer that reaches no collision proves nothing.

use std::fmt;

use headon_core::particles::{Particle, first_meeting};

use super::stepping::FROM_THE_START;
use super::{Event, exact};

const STEPPED: &str = "one after tick 16 that is stepped to from tick 0";

const CASES: [&str; 11] = [
    "a collision",
    STEPPED,
    "one that is stepped to from just before it",
    "a linear axis",
    "an all-zero axis",
    "a double root",
    "the later root",
    "three at once",
    "a cancelled collision",
    "tick 0",
    "a tick past 2^32",
];

/// The number of swarms that have reached each case.
#[derive(Default)]
pub struct Tally {
    runs: u64,
    reached: [u64; CASES.len()],
}

impl Tally {
    /// Counts a swarm with these collisions. An axis counts only in a pair that really collides.
    pub fn add(&mut self, swarm: &[Particle], events: &[Event]) {
        let any_axis = |is_hard: fn([i128; 3], i128) -> bool| {
            events.iter().any(|Event { tick, ids, .. }| {
                let [first, second] = [ids[0], ids[1]].map(|id| &swarm[id as usize]);
                let gaps = exact::gaps(first, second);
                // Twins are zero on every axis, which is no test of one.
                first != second
                    && gaps.iter().any(|gap| is_hard(gap.map(i128::from), (*tick).into()))
            })
        };
        let survivors =
            (0..).zip(swarm).filter(|(id, _)| !events.iter().any(|it| it.ids.contains(id)));
        let is_spared = |(id, particle)| {
            (0..).zip(swarm).any(|(other, it)| other != id && first_meeting(particle, it).is_some())
        };
        let reached = [
            !events.is_empty(),
            events.iter().any(|event| (17..=FROM_THE_START).contains(&event.tick)),
            events.iter().any(|event| event.tick > FROM_THE_START),
            any_axis(|[_, v, a], _| a == 0 && v != 0),
            any_axis(|gap, _| gap == [0; 3]),
            any_axis(|[_, v, a], t| a != 0 && 2 * a * t + 2 * v + a == 0),
            // The two roots multiply to `2Δp/Δa`. Here the other is from 0 up to this one.
            any_axis(|[p, _, a], t| (0..a.abs() * t * t).contains(&(2 * p * a.signum()))),
            events.iter().any(|event| event.ids.len() > 2),
            survivors.into_iter().any(is_spared),
            events.iter().any(|event| event.tick == 0),
            events.iter().any(|event| event.tick > 1 << 32),
        ];
        self.runs += 1;
        for (count, reached) in self.reached.iter_mut().zip(reached) {
            *count += u64::from(reached);
        }
    }

    /// The number of swarms.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// Whether half of the swarms are stepped to a late collision, and every case is reached by one
    /// in a hundred. Fewer than a few hundred swarms are too few to tell.
    pub fn is_thorough(&self) -> bool {
        let least = |case| if case == STEPPED { 50.0 } else { 1.0 };
        CASES.into_iter().zip(self.percentages()).all(|(case, share)| share >= least(case))
    }

    fn percentages(&self) -> [f64; CASES.len()] {
        self.reached.map(|count| 100.0 * count as f64 / self.runs as f64)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "reached in {} runs", self.runs)?;
        let mut cases = CASES.iter().zip(self.percentages());
        cases.try_for_each(|(case, percentage)| write!(f, "; {case} {percentage:.1}%"))
    }
}
