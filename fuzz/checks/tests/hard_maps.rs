//! The maps that would make a naive solver slow: their answers, their growth, and their hosts.

use headon_core::carts::{self, Method};
use headon_core::{Fault, Puzzle};
use headon_fuzz::carts::hard::Family;
use headon_fuzz::carts::{Setup, check};
use headon_fuzz::{Dice, Meter};

/// The calls that a map takes, or `limit` if it would take more.
fn work(text: &str, limit: u64) -> u64 {
    let mut memory = vec![0; text.len()];
    let puzzle = headon_core::read_verbatim(text.as_bytes(), &mut memory).unwrap().puzzle;
    let Puzzle::Carts(track) = puzzle else { panic!("a map was read as a swarm") };
    let (mut meter, mut scratch) =
        (Meter { calls: 0, limit }, vec![0; carts::full_scratch(&track)]);
    let end = carts::solve(track, Method::Auto, &mut scratch, &mut meter).map_err(|it| it.fault);
    assert_eq!(end.err(), (meter.calls >= limit).then_some(Fault::Stopped));
    meter.calls
}

#[test]
fn every_family_agrees_with_stepping_at_every_turn() {
    let dice = &mut Dice::seeded(0);
    for family in Family::ALL {
        for (side, turns) in
            [16, 28, 60].into_iter().flat_map(|side| (0..4).map(move |it| (side, it)))
        {
            let mut setup: Setup = dice.any();
            setup.has_auto = true;
            check(&family.map(side, turns, dice.any()), 10_000, &setup);
        }
    }
}

/// Ten times the cells, and the carts, may take 10^1.3 times the work.
#[test]
#[cfg_attr(headon_scalar, ignore = "a microcontroller's build is not made for large maps")]
fn every_family_grows_little_faster_than_its_cells() {
    for (turns, family) in Family::ALL.into_iter().enumerate() {
        let limit = 20 * work(&family.map(240, turns % 4, 0), u64::MAX);
        assert!(work(&family.map(760, turns % 4, 0), limit) < limit, "{family:?}");
    }
}

#[test]
#[cfg_attr(headon_scalar, ignore = "a microcontroller's build is not made for large maps")]
fn crashes_one_by_one_cost_about_as_much_as_all_at_once() {
    for pair in [[Family::Bands, Family::BandsAtOnce], [Family::Spaced, Family::SpacedAtOnce]] {
        let limit = 2 * work(&pair[1].map(400, 0, 0), u64::MAX);
        assert!(work(&pair[0].map(400, 0, 0), limit) < limit, "{pair:?}");
    }
}

#[test]
#[cfg_attr(headon_scalar, ignore = "a microcontroller's build is not made for large maps")]
fn a_host_can_stop_at_any_call() {
    for family in [Family::Bands, Family::Curves, Family::Convoys] {
        let text = family.map(100, 0, 0);
        let whole = work(&text, u64::MAX);
        for limit in (1..=whole).rev().step_by(whole as usize / 40 + 1) {
            assert_eq!(work(&text, limit), limit, "{family:?} went on after it was stopped");
        }
    }
}
