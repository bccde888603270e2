//! Crashes billions of ticks away, and an oracle for them that knows no number theory.
//!
//! Two carts each have a long lap of their own, and the laps share one cell. The reference needs to
//! run only those ticks in which the first cart enters or leaves that cell.

use std::iter;

use headon_core::Tick;
use headon_core::carts::{self, Cart, Crash, Method, Place, Run, Track};

use super::drawing::Shading;
use super::stepped::Stepped;
use crate::Dice;
use crate::failure::Blame;

/// Two combs of about `side` by `side` cells that touch at a corner, with a cart on each.
pub fn combs(side: usize, dice: &mut Dice) -> String {
    let mut shading = Shading::new(2 * side, 2 * side);
    for (corner, spine, teeth) in [(0, side - 1, 0), (side, side, side + 1)] {
        shading.flip([corner, spine], [side, 1]);
        for x in (corner + 1..corner + side - 1).step_by(2) {
            let length = side - 1 - dice.below(3);
            let y = if corner == 0 { spine - length } else { teeth };
            shading.flip([x, y], [1, length]);
        }
    }
    let mut map = shading.outline(b"/");
    map.put_cart([1 + dice.below(side - 1), side], dice.one_in(2));
    map.put_cart([side + 1 + dice.below(side - 1), side], dice.one_in(2));
    map.text()
}

/// Checks a map of [`combs`]. Returns its crash.
pub fn check(side: usize, dice: &mut Dice) -> Option<Crash> {
    let (text, mut memory) = (combs(side, dice), Vec::new());
    let (_blame, track) = (Blame(&text), super::read(&text, &mut memory));

    let expected = first_crash(track, Place { x: side as u16, y: side as u16 });
    for method in [Method::Laps, Method::Auto] {
        let mut scratch = dice.memory(carts::full_scratch(&track));
        let crash = Run::new(track, method, &mut scratch).and_then(|mut run| run.next(&mut ()));
        assert_eq!(crash, Ok(expected), "{method:?}, against stepping at the shared cell");
    }
    expected
}

fn first_crash(track: Track<'_>, shared: Place) -> Option<Crash> {
    let laps = [0, 1].map(|id| {
        let start = track.carts()[id];
        let step = |cart: &Cart| Some(Stepped::of(track.with_carts(&[*cart]), 1).left[0]);
        iter::successors(Some(start), |it| step(it).filter(|&next| next != start))
            .collect::<Vec<_>>()
    });
    let arrival = laps[0].iter().position(|cart| cart.at == shared).expect("the laps touch");
    let arrivals = (0..laps[1].len()).map(|round| arrival + round * laps[0].len());
    arrivals.flat_map(|tick| [tick - 1, tick]).find_map(|before| {
        let mut carts = laps.each_ref().map(|lap| lap[before % lap.len()]);
        carts.sort_by_key(|cart| cart.at);
        let crash = Stepped::of(track.with_carts(&carts), 1).crashes.pop()?;
        Some(Crash { tick: before as Tick + 1, ..crash })
    })
}
