//! Degenerate swarms: the sieve against all pairs.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| headon_fuzz::swarm(bytes));
