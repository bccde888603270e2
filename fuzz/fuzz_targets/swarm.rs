//! Degenerate swarms: the sieve against all pairs.

#![no_main]

use headon_fuzz::Case;
use headon_fuzz::particles::shapes::Shapes;
use headon_fuzz::particles::swarm;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(|case: Case<Shapes>| swarm::check(&case.puzzle, &case.setup));

fuzz_mutator!(|bytes: &mut [u8], size: usize, limit: usize, seed: u32| {
    Case::<Shapes>::mutate(bytes, [size, limit], seed, fuzzer_mutate)
});
