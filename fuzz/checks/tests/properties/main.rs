//! The fuzz targets' checks on seeded cases, and on some that are too large to fuzz.

mod carts;
mod particles;
mod regressions;
mod texts;

use std::env;

use headon_fuzz::{Case, Dice, Plan};

/// So many of `count` cases run. `HEADON_PERCENT` lowers it for an emulator, or raises it.
fn share(count: u64) -> u64 {
    let percent = env::var("HEADON_PERCENT").map_or(100, |it| it.parse().expect("a percentage"));
    (count * percent).div_ceil(100)
}

fn seeds(count: u64, mut check: impl FnMut(&mut Dice)) {
    (0..share(count)).for_each(|seed| check(&mut Dice::seeded(seed)));
}

/// Checks cases such as the fuzzer starts from.
fn cases<P: Plan>(count: u64, mut check: impl FnMut(&P::Puzzle, &P::Setup)) {
    seeds(count, |dice| {
        let Case::<P> { puzzle, setup } = Case::from_bytes(&Case::<P>::random_bytes(dice));
        check(&puzzle, &setup);
    });
}
