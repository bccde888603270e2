//! A whole run, collected for the commands that show it.

use headon_core::particles::{self, Outcome, Particle};
use headon_core::{Error, Word};

use crate::machine::Machine;

pub(crate) fn outcome<'a>(
    swarm: &'a [Particle],
    scratch: &'a mut [Word],
) -> Result<Outcome<'a>, Error> {
    particles::solve(swarm, particles::Method::Auto, scratch, &mut Machine::new())
}
