//! The fuzz targets' checks on seeded cases, and on some that are too large to fuzz.
//!
//! Tests start in the order of their names. The quickest and broadest is first in each module, as
//! cargo-mutants stops at the first failure.

mod carts;
mod particles;
mod texts;

use headon_fuzz::Dice;

fn cases(count: u64, mut check: impl FnMut(&mut Dice)) {
    (0..count).for_each(|seed| check(&mut Dice::seeded(seed)));
}
