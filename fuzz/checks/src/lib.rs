//! Generators and checks that hold `headon-core` to its references.
//!
//! A generator builds a case from the choices of some [`Dice`], and a check panics if the core gets
//! that case wrong. The fuzzer rolls the dice with its bytes, and `cargo test` with a seed.

#![expect(clippy::missing_panics_doc, reason = "a panic is how every check fails")]

pub mod carts;
pub mod parse;
pub mod particles;

mod dice;
mod failure;
mod host;

use std::sync::Mutex;

pub use dice::Dice;
use particles::reach::Tally;

/// The target `solver`. Now and then it prints how many runs have reached each hard case.
pub fn solver(bytes: &[u8]) {
    static TALLY: Mutex<Tally> = Mutex::new(Tally::new());
    let dice = &mut Dice::new(bytes);
    let swarm = particles::aim::few(dice);
    let mut tally = TALLY.lock().expect("no earlier run has failed");
    tally.add(&swarm, &particles::solver::check(&swarm, dice));
    if tally.runs().is_multiple_of(50_000) {
        eprintln!("{tally}");
    }
}

/// The target `swarm`.
pub fn swarm(bytes: &[u8]) {
    let dice = &mut Dice::new(bytes);
    let count = dice.size(300);
    particles::swarm::check_any(count, dice);
}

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
