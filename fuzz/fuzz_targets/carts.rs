//! Maps: the fast simulation, the lap solver and the history against stepping.

#![no_main]

use headon_fuzz::Case;
use headon_fuzz::carts;
use headon_fuzz::carts::maps::Maps;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(|case: Case<Maps>| carts::check(&case.puzzle, carts::TICKS, &case.setup));

fuzz_mutator!(|bytes: &mut [u8], size: usize, limit: usize, seed: u32| {
    Case::<Maps>::mutate(bytes, [size, limit], seed, fuzzer_mutate)
});
