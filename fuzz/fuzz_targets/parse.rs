//! Text: the reader in chunks against the reader in one piece.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| headon_fuzz::parse(bytes));
