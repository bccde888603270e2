//! The checks of the target `swarm`: every method, in any scratch, against all pairs.
//!
//! They trust [`first_meeting`], which the target `solver` holds to arbitrary precision.

use headon_core::particles::{self, Method, Modulus, Particle, first_meeting};
use headon_core::{Fault, Puzzle};

use super::{events, shapes};
use crate::{Dice, failure};

/// Checks `count` particles of any shape, with any modulus and any scratch.
pub fn check_any(count: usize, dice: &mut Dice) {
    // Many blocks times many residues would be slow, and would show nothing new.
    let modulus = Modulus::at_most(dice.size((8000 / (count + 1)).clamp(3, 255)) as u8);
    let swarm = shapes::any(count, modulus.get(), dice);
    let (least, full) = (particles::least_scratch(count), particles::full_scratch(count));
    let methods = [Method::Sieve(modulus), Method::Auto, Method::Pairs];
    let runs = methods.map(|method| (method, dice.scratch_size(least, full)));
    check(&swarm, runs, dice);
}

/// Checks a swarm with each method and size of scratch in `runs`.
pub fn check(swarm: &[Particle], runs: impl IntoIterator<Item = (Method, usize)>, dice: &mut Dice) {
    failure::blame(Puzzle::Particles(swarm).to_string());
    let expected = events::of_all_pairs(swarm, first_meeting);
    for (method, words) in runs {
        events::check(swarm, &expected, method, words, dice);
    }
    let least = particles::least_scratch(swarm.len());
    if let Some(words) = least.checked_sub(1) {
        let error = particles::solve(swarm, Method::Auto, &mut vec![0; words], &mut ()).err();
        assert_eq!(error, Some(Fault::Memory(least).into()), "one word too few");
    }
}
