//! Maps: the fast simulation and the lap solver against stepping.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| headon_fuzz::carts(bytes));
