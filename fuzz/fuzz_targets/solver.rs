//! Small swarms: the analytic solver against stepping, and against arbitrary precision.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| headon_fuzz::solver(bytes));
