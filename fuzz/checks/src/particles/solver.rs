//! The checks of the target `solver`: a small swarm against three oracles that share nothing.

use std::array::from_fn;

use arbitrary::Arbitrary;
use headon_core::particles::{self, Method, Modulus, Particle, Quadratic, Roots};
use headon_core::{Answer, Puzzle, Tick};

use super::aim::{axes, from_axes, shifted};
use super::events::{self, Event, Trial};
use super::{exact, stepping};
use crate::Dice;
use crate::case::Size;
use crate::failure::Blame;
use crate::host::Watchdog;

/// How to check a small swarm.
#[derive(Arbitrary, Clone, Debug)]
pub struct Setup {
    /// So few particles get no sieve unless it is asked for.
    modulus: Size,
    trial: Trial,
    /// The tick at which to compare the state with stepping.
    probe: Size,
    /// The seed of another order of the particles and of the axes.
    order: u8,
    mirrors: [bool; 3],
    /// How far to move each of the nine numbers, of the room that there is.
    shift: [[u32; 3]; 3],
}

/// Checks all that the core says about a swarm, and returns its collisions.
pub fn check(swarm: &[Particle], setup: &Setup) -> Vec<Event> {
    let puzzle = Puzzle::Particles(swarm);
    let _blame = Blame(puzzle);
    let least = particles::least_scratch(swarm.len());
    let scratch = &mut vec![0; least];
    let answers = puzzle.solve(scratch, &mut Watchdog::default()).map(|it| it.expect("an answer"));
    let outcome = particles::solve(swarm, Method::Auto, scratch, &mut ()).expect("room");
    let (events, closest) = solve(swarm);

    let expected = events::of_all_pairs(swarm, meeting);
    stepping::check(swarm, (outcome, &events, answers), &expected, setup.probe);

    assert_eq!(events, expected, "the solver against big integers");
    let tied = exact::closest(swarm);
    assert_eq!(closest, tied, "the solver against big integers: the closest");
    let part1 = Answer::Closest { id: tied[0], ties: tied.len() as u32 - 1 };
    assert_eq!(answers, [part1, events::survivors(swarm, &expected)]);
    assert_eq!(swarm[0].at(0).map(|state| state.to_string()), Some(swarm[0].to_string()));
    let sieve = Method::Sieve(Modulus::at_most(setup.modulus.up_to(31) as u8));
    setup.trial.check(swarm, &expected, sieve, least);

    against_itself(swarm, &events, &closest, setup);
    events
}

fn solve(swarm: &[Particle]) -> (Vec<Event>, Vec<u32>) {
    let mut scratch = vec![0; particles::full_scratch(swarm.len())];
    let host = &mut Watchdog::default();
    let outcome = particles::solve(swarm, Method::Auto, &mut scratch, host).expect("room");
    (events::of_outcome(outcome, swarm.len()), particles::closest(swarm).collect())
}

/// The first meeting of two particles by big integers, which the pair solver is held to on the way.
fn meeting(first: &Particle, second: &Particle) -> Option<Tick> {
    let roots = exact::gaps(first, second).map(exact::roots);
    let solved = Quadratic::between(first, second).map(|axis| match axis.roots() {
        Roots::Always => None,
        Roots::At(ticks) => Some(ticks.to_vec()),
    });
    assert_eq!(solved, roots, "the solver against big integers: roots of {first} and {second}");
    let meeting = exact::first_common(&roots);
    assert_eq!(particles::first_meeting(first, second), meeting, "{first} and {second}");
    meeting
}

/// Changes to a swarm that must not change its results.
fn against_itself(swarm: &[Particle], events: &[Event], closest: &[u32], setup: &Setup) {
    let dice = &mut Dice::seeded(setup.order.into());
    let same: Vec<_> = (0..swarm.len() as u32).collect();
    let expected = groups(events, &same);

    let mut order = same.clone();
    dice.shuffle(&mut order);
    let mut turn = [0, 1, 2].map(|axis| {
        let has_mirror = swarm.iter().all(|it| !axes(it)[axis].contains(&i32::MIN.into()));
        (axis, if has_mirror && setup.mirrors[axis] { -1 } else { 1 })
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

    let shift = from_fn(|axis| {
        from_fn(|order| {
            let numbers = || swarm.iter().map(|particle| axes(particle)[axis][order]);
            let low = i64::from(i32::MIN) - numbers().min().unwrap_or(0);
            let high = i64::from(i32::MAX) - numbers().max().unwrap_or(0);
            low + i64::from(setup.shift[axis][order]) % (high - low + 1)
        })
    });
    let shifted: Vec<_> = swarm.iter().map(|particle| shifted(axes(particle), shift)).collect();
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
