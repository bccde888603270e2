//! The checks of the target `solver`: a small swarm against three oracles that share nothing.

use headon_core::particles::reference::{Body, Simulation};
use headon_core::particles::{self, Method, Modulus, Particle, Quadratic, Roots};
use headon_core::{Answer, Puzzle, Tick};

use super::aim::{axes, from_axes};
use super::events::{self, Event};
use super::exact;
use crate::{Dice, failure};

/// Swarms that are final by this tick are stepped to their end. Others get `SOME_TICKS`.
const ALL_TICKS: Tick = 500;
const SOME_TICKS: Tick = 16;

/// Checks all that the core says about a swarm, and returns its collisions.
pub fn check(swarm: &[Particle], dice: &mut Dice) -> Vec<Event> {
    failure::blame(Puzzle::Particles(swarm).to_string());
    let (events, closest) = solve(swarm);
    against_stepping(swarm, &events, dice);
    against_big_integers(swarm, &events, &closest, dice);
    against_itself(swarm, &events, &closest, dice);
    events
}

fn solve(swarm: &[Particle]) -> (Vec<Event>, Vec<u32>) {
    let mut scratch = vec![0; particles::full_scratch(swarm.len())];
    let outcome = particles::solve(swarm, Method::Auto, &mut scratch, &mut ()).expect("room");
    (events::of_outcome(outcome, swarm.len()), particles::closest(swarm).collect())
}

fn answers(swarm: &[Particle]) -> [Answer; 2] {
    let puzzle = Puzzle::Particles(swarm);
    puzzle.solve(&mut vec![0; puzzle.least_scratch()], &mut ()).map(|it| it.expect("an answer"))
}

fn against_stepping(swarm: &[Particle], events: &[Event], dice: &mut Dice) {
    let numbers = swarm.iter().flat_map(axes).flatten();
    let end = exact::final_tick(numbers.map(i64::abs).max().unwrap_or(0) as u32);
    let is_whole = end <= ALL_TICKS;
    let last = if is_whole { end } else { SOME_TICKS };
    let probe = dice.size(last as usize + 1) as Tick - 1;

    let mut scratch = vec![0; particles::least_scratch(swarm.len())];
    let outcome = particles::solve(swarm, Method::Auto, &mut scratch, &mut ()).expect("room");
    let (mut bodies, mut ids) = (vec![Body::default(); swarm.len()], vec![0; swarm.len()]);
    let mut simulation = Simulation::new(swarm, &mut bodies, &mut ids).expect("room");
    let mut stepped = Vec::new();
    for tick in 0..=last {
        stepped.extend(simulation.collisions().map(Event::from));
        if tick == probe {
            let mut state: Vec<_> = simulation.state().collect();
            state.sort_by_key(|&(id, _)| id);
            let solved = outcome.state(tick).map(Vec::from_iter);
            assert_eq!(solved, Some(state), "the solver against stepping, at tick {tick}");
        }
        simulation.step();
    }
    let seen = events.partition_point(|event| is_whole || event.tick <= last);
    assert_eq!(events[..seen], stepped, "the solver against {last} steps");
    if is_whole {
        let simulation = Simulation::new(swarm, &mut bodies, &mut ids).expect("room");
        assert_eq!(answers(swarm), simulation.answers(last, drop), "the solver against stepping");
    }
}

fn against_big_integers(swarm: &[Particle], events: &[Event], closest: &[u32], dice: &mut Dice) {
    let expected = events::of_all_pairs(swarm, |first, second| {
        let roots = exact::gaps(first, second).map(exact::roots);
        let solved = Quadratic::between(first, second).map(|axis| match axis.roots() {
            Roots::Always => None,
            Roots::At(ticks) => Some(ticks.to_vec()),
        });
        assert_eq!(solved, roots, "the solver against big integers: roots of {first} and {second}");
        let meeting = exact::first_common(&roots);
        assert_eq!(particles::first_meeting(first, second), meeting, "{first} and {second}");
        meeting
    });
    assert_eq!(events, expected, "the solver against big integers");

    let tied = exact::closest(swarm);
    assert_eq!(closest, tied, "the solver against big integers: the closest");
    let part1 = Answer::Closest { id: tied[0], ties: tied.len() as u32 - 1 };
    assert_eq!(answers(swarm), [part1, events::survivors(swarm, &expected)]);
    assert_eq!(swarm[0].at(0).map(|state| state.to_string()), Some(swarm[0].to_string()));

    // So few particles get no sieve unless it is asked for.
    let sieve = Method::Sieve(Modulus::at_most(dice.size(31) as u8));
    events::check(swarm, &expected, sieve, particles::least_scratch(swarm.len()), dice);
}

/// Changes to a swarm that must not change its results.
fn against_itself(swarm: &[Particle], events: &[Event], closest: &[u32], dice: &mut Dice) {
    let same: Vec<_> = (0..swarm.len() as u32).collect();
    let expected = groups(events, &same);

    let mut order = same.clone();
    dice.shuffle(&mut order);
    let mut turn = [0, 1, 2].map(|axis| {
        let has_mirror = swarm.iter().all(|it| !axes(it)[axis].contains(&i32::MIN.into()));
        (axis, if has_mirror { dice.pick(&[1, -1]) } else { 1 })
    });
    dice.shuffle(&mut turn);
    let turned: Vec<_> = order
        .iter()
        .map(|&id| {
            let axes = axes(&swarm[id as usize]);
            from_axes(turn.map(|(axis, sign)| axes[axis].map(|number| sign * number)))
        })
        .collect();
    let (events, tied) = solve(&turned);
    let how = format_args!("in the order {order:?}, with the axes and signs {turn:?}");
    assert_eq!(groups(&events, &order), expected, "{how}");
    assert_eq!(relabel(&tied, &order), closest, "{how}: the closest");

    let shift = [0, 1, 2].map(|axis| {
        [0, 1, 2].map(|order| {
            let numbers = || swarm.iter().map(|particle| axes(particle)[axis][order]);
            let low = i64::from(i32::MIN) - numbers().min().unwrap_or(0);
            dice.between(low, i64::from(i32::MAX) - numbers().max().unwrap_or(0))
        })
    });
    let shifted: Vec<_> = swarm
        .iter()
        .map(axes)
        .map(|axes| {
            from_axes([0, 1, 2].map(|axis| [0, 1, 2].map(|at| axes[axis][at] + shift[axis][at])))
        })
        .collect();
    assert_eq!(groups(&solve(&shifted).0, &same), expected, "with {shift:?} added on each axis");
}

/// The ticks and groups of `events`, in the ids that `order` gives.
fn groups(events: &[Event], order: &[u32]) -> Vec<(Tick, Vec<u32>)> {
    let mut groups: Vec<_> = events.iter().map(|it| (it.tick, relabel(&it.ids, order))).collect();
    groups.sort();
    groups
}

fn relabel(ids: &[u32], order: &[u32]) -> Vec<u32> {
    let mut ids: Vec<_> = ids.iter().map(|&id| order[id as usize]).collect();
    ids.sort_unstable();
    ids
}
