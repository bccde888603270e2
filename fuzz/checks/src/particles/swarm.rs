//! The checks of the target `swarm`: every method, in any scratch, against all pairs.
//!
//! They trust [`first_meeting`], which the target `solver` holds to arbitrary precision.

use arbitrary::Arbitrary;
use headon_core::particles::{self, Method, Modulus, Particle, first_meeting};
use headon_core::{Fault, Puzzle};

use super::events::{self, Trial};
use crate::case::{Room, Size, one_of};
use crate::failure::Blame;

/// How to check a swarm.
#[derive(Arbitrary, Clone, Debug)]
pub struct Setup {
    modulus: Size,
    /// A split costs a task for each cell, so its modulus stays small.
    #[arbitrary(with = one_of(&[3, 3, 3, 5, 5, 7, 11]))]
    split: u8,
    /// Whether to try all pairs in place of the split.
    #[arbitrary(with = one_of(&[false, false, false, true]))]
    has_pairs: bool,
    rooms: [Room; 3],
    trials: [Trial; 3],
}

impl Setup {
    /// The sieve's modulus. Many blocks times many residues would be slow, and show nothing new.
    pub(super) fn modulus(&self, count: usize) -> Modulus {
        const MOST_INSERTIONS: usize = 8000;
        Modulus::at_most(self.modulus.up_to((MOST_INSERTIONS / (count + 1)).clamp(3, 255)) as u8)
    }
}

/// Checks a swarm with `Auto`, and with two methods that force what a larger swarm would get.
pub fn check(swarm: &[Particle], setup: &Setup) {
    let count = swarm.len();
    let (least, full) = (particles::least_scratch(count), particles::full_scratch(count));
    let last =
        if setup.has_pairs { Method::Pairs } else { Method::Split(Modulus::at_most(setup.split)) };
    let methods = [Method::Auto, Method::Sieve(setup.modulus(count)), last];
    let run = |run: usize| (methods[run], setup.rooms[run].words(least, full), setup.trials[run]);
    check_each(swarm, (0..methods.len()).map(run));
}

/// Checks a swarm with each method, size of scratch and trial in `runs`.
pub fn check_each(swarm: &[Particle], runs: impl IntoIterator<Item = (Method, usize, Trial)>) {
    let _blame = Blame(Puzzle::Particles(swarm));
    let expected = events::of_all_pairs(swarm, first_meeting);
    for (method, words, trial) in runs {
        trial.check(swarm, &expected, method, words);
    }
    let least = particles::least_scratch(swarm.len());
    if let Some(words) = least.checked_sub(1) {
        let error = particles::solve(swarm, Method::Auto, &mut vec![0; words], &mut ()).err();
        assert_eq!(error, Some(Fault::Memory(least).into()), "one word too few");
    }
}
