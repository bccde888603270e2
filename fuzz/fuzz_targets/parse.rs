//! Text: the reader in chunks against the reader in one piece.

#![cfg_attr(fuzzing, no_main)]

headon_fuzz::target!(headon_fuzz::parse);
