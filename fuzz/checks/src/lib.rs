//! Generators and checks that hold `headon-core` to its references.
//!
//! A generator builds a case from the choices of some [`Dice`], and a check panics if the core gets
//! that case wrong. The fuzzer rolls the dice with its bytes, and `cargo test` with a seed.

#![expect(clippy::missing_panics_doc, reason = "a panic is how every check fails")]

pub mod carts;
pub mod parse;
pub mod particles;

mod case;
mod dice;
mod failure;
mod host;
mod mutate;

pub use case::{Case, Plan, Record};
pub use dice::Dice;

/// The target `carts`.
pub fn carts(bytes: &[u8]) {
    let dice = &mut Dice::new(bytes);
    carts::check(&carts::maps::any(dice), 2000, dice);
}

/// The target `parse`. The bytes are a text, and then the choices for a nearly well-formed one.
pub fn parse(bytes: &[u8]) {
    let dice = &mut Dice::new(bytes);
    parse::check_any(dice);
    parse::check(bytes, dice);
}
