//! Text: every reader, in any chunks, against the writer and against reading byte by byte.

#![no_main]

use headon_fuzz::Case;
use headon_fuzz::parse;
use headon_fuzz::parse::texts::Texts;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(|case: Case<Texts>| parse::check(&case.puzzle, &case.setup));

fuzz_mutator!(|bytes: &mut [u8], size: usize, limit: usize, seed: u32| {
    Case::<Texts>::mutate(bytes, [size, limit], seed, fuzzer_mutate)
});
