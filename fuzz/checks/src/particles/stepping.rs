//! The solver against the tick-by-tick reference, at every collision, whatever the size of the numbers.

use std::collections::BTreeSet;

use headon_core::particles::reference::{Body, Simulation};
use headon_core::particles::{Collision, Outcome, Particle};
use headon_core::{Answer, Tick};

use super::aim::axes;
use super::events::Event;
use super::exact;
use crate::case::Size;

/// A collision up to this tick is stepped to from tick 0, and a later one from just before it.
pub(super) const FROM_THE_START: Tick = 4096;

/// The ticks that are stepped past the last collision, and at least.
const PAST: Tick = 16;

/// The ticks that are stepped on each side of a later collision.
const AROUND: Tick = 2;

/// A swarm whose answers are final by this tick is stepped that far, which checks both of them.
const TO_THE_END: Tick = 500;

/// Holds a solve to stepping. The `oracle`'s collisions say where else to look, and who is left
/// when the reference starts late.
pub(super) fn check(
    swarm: &[Particle],
    (outcome, events, answers): (Outcome<'_>, &[Event], [Answer; 2]),
    oracle: &[Event],
    probe: Size,
) {
    let ticks = || events.iter().chain(oracle).map(|event| event.tick);
    let numbers = swarm.iter().flat_map(axes).flatten();
    let end = exact::final_tick(numbers.map(i64::abs).max().unwrap_or(0) as u32);
    let last = match end {
        ..=TO_THE_END => end,
        _ => ticks().filter(|&tick| tick <= FROM_THE_START).max().unwrap_or(0) + PAST,
    };

    let (mut bodies, mut ids) = (vec![Body::default(); swarm.len()], vec![0; swarm.len()]);
    let simulation = Simulation::new(swarm, &mut bodies, &mut ids).expect("room");
    let everyone: Vec<_> = (0..swarm.len() as u32).collect();
    follow(simulation, &everyone, [0, last], probe, outcome, events);
    if end <= TO_THE_END {
        assert!(ticks().all(|tick| tick <= end), "a collision after tick {end}, when all is final");
        let simulation = Simulation::new(swarm, &mut bodies, &mut ids).expect("room");
        assert_eq!(answers, simulation.answers(end, drop), "the solver against stepping");
    }

    for tick in ticks().filter(|&tick| tick > last).collect::<BTreeSet<_>>() {
        let first = tick - AROUND;
        let is_gone = |id| oracle.iter().any(|it| it.tick < first && it.ids.contains(id));
        let left: Vec<_> = everyone.iter().filter(|id| !is_gone(id)).copied().collect();
        let states = left.iter().map(|&id| exact::state(&swarm[id as usize], first));
        let simulation = Simulation::resume(first, states, &mut bodies, &mut ids).expect("room");
        follow(simulation, &left, [first, tick + AROUND], probe, outcome, events);
    }
}

/// Steps from `first` to `last`, and compares the collisions, and the state at one tick on the way.
/// `ids` has the swarm's id for each of the simulation's.
fn follow(
    mut simulation: Simulation<'_>,
    ids: &[u32],
    [first, last]: [Tick; 2],
    probe: Size,
    outcome: Outcome<'_>,
    events: &[Event],
) {
    let probe = last + 1 - probe.up_to((last + 1 - first) as usize) as Tick;
    let mut stepped = Vec::new();
    for tick in first..=last {
        stepped.extend(simulation.collisions().map(|Collision { tick, at, ids: own }| Event {
            tick,
            at,
            ids: own.iter().map(|&id| ids[id as usize]).collect(),
        }));
        if tick == probe {
            let mut state: Vec<_> =
                simulation.state().map(|(id, state)| (ids[id as usize], state)).collect();
            state.sort_by_key(|&(id, _)| id);
            let solved = outcome.state(tick).map(Vec::from_iter);
            assert_eq!(solved, Some(state), "the solver against stepping, at tick {tick}");
        }
        simulation.step();
    }
    let [from, to] = [first, last + 1].map(|end| events.partition_point(|event| event.tick < end));
    assert_eq!(events[from..to], stepped, "the solver against stepping, from {first} to {last}");
}
