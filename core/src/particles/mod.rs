//! Particle Swarm: Advent of Code 2017, day 20.
//!
//! A particle's place is a quadratic in the tick, so one pair is settled for all time by solving
//! three quadratics ([`first_meeting`]). A sieve finds the few pairs that are worth solving, and
//! [`solve`] works out which of their meetings really happen.

mod closest;
mod fate;
mod generate;
mod history;
mod pair;
mod particle;
pub mod reference;
mod search;
mod solve;

pub use closest::closest;
pub use generate::{Recipe, generate};
pub use history::{Collision, Outcome};
pub use pair::{Quadratic, Roots, first_meeting};
pub use particle::{MAX_TICK, Particle, State};
#[doc(hidden)]
pub use search::Modulus;
pub use search::{Meeting, Method, Search};
pub use solve::{full_scratch, least_scratch, solve};

use crate::{Answer, Error, Host, Part, Word};

/// The most particles in a swarm.
pub const MAX_PARTICLES: usize = 4_000_000;

/// Answers both parts. A program that calls this links no code for carts.
pub fn answers(
    swarm: &[Particle],
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> [Result<Answer, Error>; 2] {
    Part::BOTH.map(|part| answer(swarm, part, scratch, host))
}

pub(crate) fn answer(
    swarm: &[Particle],
    part: Part,
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<Answer, Error> {
    match part {
        Part::One => closest::answer(swarm),
        Part::Two => Ok(solve(swarm, Method::Auto, scratch, host)?.answer()),
    }
}
