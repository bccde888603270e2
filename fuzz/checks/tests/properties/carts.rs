use std::fmt::Write;

use headon_core::carts::{Crash, CrashKind, MAX_SIDE, Method, Place, Run, least_scratch};
use headon_core::{Error, Fault, Puzzle, Tick, read};
use headon_fuzz::Dice;
use headon_fuzz::carts::maps::{self, Kind, Maps};
use headon_fuzz::carts::{Setup, TICKS, check, check_every_scratch, late};

use crate::{cases, seeds};

fn with_auto(dice: &mut Dice) -> Setup {
    let mut setup: Setup = dice.any();
    setup.has_auto = true;
    setup
}

#[test]
fn any_small_map_agrees_with_stepping() {
    cases::<Maps>(3000, |text, setup| check(text, TICKS, setup));
}

/// They leave a crossing the same way in tick 65, so their paths are equal for long after the crash.
/// Some sizes of scratch make that the first tick of a window.
#[test]
fn carts_that_would_go_on_as_one_crash_in_time() {
    let row = |left: char, right: char| format!("{left}{right:>64}\n");
    let above = [row(' ', 'v'), row(' ', '|').repeat(63), row('v', '|')].concat();
    let text = format!("{above}+{}+{}\n", "-".repeat(63), "-".repeat(300));
    seeds(1, |dice| check_every_scratch(&text, 100, 150, dice));
}

/// With so many carts on a short lap, `state` goes by laps, and must not run the open one twice.
#[test]
fn carts_on_a_ring_do_not_hide_a_derailment() {
    let text = format!("/->->->-\\\n\\-<-<-<-/\n>{}\n", "-".repeat(200));
    seeds(16, |dice| check(&text, 300, &dice.any()));
}

#[test]
fn crashes_name_the_mover_first() {
    let crash = Crash {
        tick: 1,
        at: Place::default(),
        mover: 8,
        struck: 2,
        kind: CrashKind::HeadOn,
        struck_had_moved: false,
    };
    assert_eq!(crash.to_string(), "cart 8 hits cart 2");
}

#[test]
fn crowded_maps_agree_with_stepping() {
    seeds(30, |dice| {
        let text = maps::large(Kind::Tangle, 64, dice.size(800), dice.one_in(4), dice);
        check(&text, 300, &dice.any());
    });
}

#[test]
fn every_size_of_scratch_agrees_with_stepping() {
    cases::<Maps>(16, |text, _| check_every_scratch(text, 500, 150, &mut Dice::seeded(0)));
}

#[test]
fn far_corners_of_the_largest_map_agree_with_stepping() {
    seeds(6, |dice| {
        let tangle = maps::large(Kind::Tangle, 80, 200, false, dice);
        let mut text = " \n".repeat(MAX_SIDE - tangle.lines().count());
        tangle.lines().for_each(|row| writeln!(text, "{row:>MAX_SIDE$}").unwrap());
        check_every_scratch(&text, 500, 2, dice);
    });
}

#[test]
fn late_crashes_are_found_past_2_to_the_32_and_so_is_never() {
    let mut ticks = Vec::new();
    for seed in 0..6 {
        ticks.push(late::check(400, &mut Dice::seeded(seed)).map(|crash| crash.tick));
    }
    assert!(ticks.contains(&None) && ticks.iter().any(|&tick| tick > Some(1 << 32)), "{ticks:?}");
}

#[test]
fn long_laps_need_more_than_the_least_scratch_unless_a_cart_is_alone() {
    let text = format!("/>->{0}\\\n\\---{0}/", "-".repeat(4000));
    let mut memory = vec![0; text.len()];
    let Puzzle::Carts(two) = read(text.as_bytes(), &mut memory).unwrap().puzzle else { panic!() };
    let prove = |track| {
        let mut scratch = vec![0; least_scratch(&track)];
        Run::new(track, Method::Laps, &mut scratch)?.next_until(Tick::MAX, &mut ())
    };
    assert!(matches!(prove(two), Err(Error { fault: Fault::Memory(_), .. })));
    assert_eq!(prove(two.with_carts(&two.carts()[..1])), Ok(None));
}

/// These are quiet for long enough that `Auto` turns to laps.
#[test]
fn long_rings_agree_with_stepping() {
    seeds(12, |dice| {
        check(&maps::large(Kind::Rings, 700, 8, false, dice), 400_000, &with_auto(dice));
    });
}

#[test]
fn maps_like_the_puzzle_agree_with_stepping() {
    seeds(2, |dice| check(&maps::puzzle(150, 17, dice.any()).unwrap(), 200_000, &with_auto(dice)));
}
