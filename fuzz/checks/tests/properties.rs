//! The fuzz targets' checks on seeded cases, and on some that are too large to fuzz.

use headon_core::particles::{Method, Modulus, full_scratch, least_scratch};
use headon_fuzz::carts::{self, late, maps};
use headon_fuzz::particles::reach::Tally;
use headon_fuzz::particles::shapes::{self, Family, Space};
use headon_fuzz::particles::{aim, solver, swarm};
use headon_fuzz::{Dice, parse};

fn cases(count: u64, mut check: impl FnMut(&mut Dice)) {
    (0..count).for_each(|seed| check(&mut Dice::seeded(seed)));
}

#[test]
fn small_swarms_agree_with_every_oracle_and_reach_every_hard_case() {
    let mut tally = Tally::new();
    cases(4000, |dice| {
        let swarm = aim::few(dice);
        tally.add(&swarm, &solver::check(&swarm, dice));
    });
    let [collisions, hard @ ..] = tally.percentages();
    assert!(collisions >= 50.0 && hard.iter().all(|&share| share >= 1.0), "{tally}");
}

#[test]
fn swarms_of_any_shape_agree_with_all_pairs() {
    cases(1000, |dice| swarm::check_any(dice.size(300), dice));
    cases(1, |dice| swarm::check_any(0, dice));
}

#[test]
fn swarms_agree_in_every_size_of_scratch() {
    cases(4, |dice| {
        let swarm = shapes::any(110, 5, dice);
        let methods = [Method::Auto, Method::Sieve(Modulus::at_most(5)), Method::Pairs];
        let sizes = least_scratch(swarm.len())..=full_scratch(swarm.len());
        swarm::check(&swarm, methods.into_iter().cycle().zip(sizes), dice);
    });
}

/// Only thousands of particles make `Auto` try its largest moduli.
#[test]
fn thousands_of_particles_agree_in_every_family_and_space() {
    let (dice, count) = (&mut Dice::seeded(0), 2100);
    let (least, full) = (least_scratch(count), full_scratch(count));
    for (family, space) in Family::ALL.into_iter().flat_map(|it| Space::ALL.map(|of| (it, of))) {
        let mut swarm = Vec::new();
        family.grow(&mut swarm, count, 19, dice);
        space.hold(&mut swarm, 19, dice);
        swarm::check(&swarm, [(Method::Auto, full), (Method::Auto, least.midpoint(full))], dice);
    }
}

#[test]
fn small_maps_agree_with_stepping() {
    cases(3000, |dice| carts::check(&maps::any(dice), 2000, dice));
}

#[test]
fn maps_agree_in_every_size_of_scratch() {
    cases(8, |dice| carts::check_every_scratch(&maps::any(dice), 500, 150, dice));
}

#[test]
fn crowded_maps_agree_with_stepping() {
    cases(20, |dice| carts::check(&maps::tangle(64, 500, dice.one_in(4), dice), 300, dice));
}

#[test]
fn maps_like_the_puzzle_agree_with_stepping() {
    cases(3, |dice| carts::check(&maps::puzzle(150, 17, dice.any()).unwrap(), 200_000, dice));
}

/// These are quiet for long enough that `Auto` turns to laps.
#[test]
fn long_rings_agree_with_stepping() {
    cases(12, |dice| carts::check(&maps::rings(700, dice), 400_000, dice));
}

#[test]
fn crashes_past_tick_2_to_the_32_are_found_and_so_is_never() {
    let mut ticks = Vec::new();
    cases(6, |dice| ticks.push(late::check(400, dice).map(|crash| crash.tick)));
    assert!(ticks.contains(&None) && ticks.iter().any(|&tick| tick > Some(1 << 32)), "{ticks:?}");
}

#[test]
fn texts_read_alike_in_any_chunks() {
    cases(4000, parse::check_any);
}

#[test]
fn noise_reads_alike_in_any_chunks() {
    cases(2000, |dice| {
        let alphabet =
            dice.pick(&[&b"-|/\\+<>^v \n"[..], b"01-, \r\npva=<>", b"\xef\xbb\xbf\xc2\xa0>\r\n"]);
        let text: Vec<_> = (0..dice.size(200)).map(|_| dice.pick(alphabet)).collect();
        parse::check(&text, dice);
    });
}
