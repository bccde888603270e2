//! Small swarms: the analytic solver against stepping, and against arbitrary precision.

#![no_main]

use std::sync::{LazyLock, Mutex};

use headon_fuzz::Case;
use headon_fuzz::particles::few::Few;
use headon_fuzz::particles::reach::Tally;
use headon_fuzz::particles::solver;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

/// Now and then, the target prints how many runs have reached each hard case.
static TALLY: LazyLock<Mutex<Tally>> = LazyLock::new(Mutex::default);

fuzz_target!(|case: Case<Few>| {
    let mut tally = TALLY.lock().expect("no earlier run has failed");
    tally.add(&case.puzzle, &solver::check(&case.puzzle, &case.setup));
    if tally.runs().is_multiple_of(20_000) {
        eprintln!("{tally}");
    }
});

fuzz_mutator!(|bytes: &mut [u8], size: usize, limit: usize, seed: u32| {
    Case::<Few>::mutate(bytes, [size, limit], seed, fuzzer_mutate)
});
