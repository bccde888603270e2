//! Generators and checks that hold `headon-core` to its references.
//!
//! A [`Case`] is a puzzle that a [`Plan`] builds from typed parts, and a check panics if the core
//! gets that puzzle wrong. The fuzzer steers the parts, and `cargo test` takes them from a seed.

#![expect(clippy::missing_panics_doc, reason = "a panic is how every check fails")]

pub mod carts;
pub mod parse;
pub mod particles;

mod case;
mod dice;
mod failure;
mod host;
mod meter;
mod mutate;

pub use case::{Case, Plan, Record};
pub use dice::Dice;
pub use meter::Meter;
