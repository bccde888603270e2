//! A whole run, collected for the commands that show it.

use headon_core::carts::{self, Crash, Run, Track};
use headon_core::particles::{self, Outcome, Particle};
use headon_core::{Error, Tick, Word};

use crate::machine::Machine;

pub(crate) fn outcome<'a>(
    swarm: &'a [Particle],
    scratch: &'a mut [Word],
) -> Result<Outcome<'a>, Error> {
    particles::solve(swarm, particles::Method::Auto, scratch, &mut Machine::new())
}

/// The crashes up to a tick or to the end of the run, and the derailment that cut them short.
pub(crate) fn crashes(
    track: Track<'_>,
    until: Option<Tick>,
    scratch: &mut [Word],
) -> (Vec<Crash>, Result<(), Error>) {
    let (mut crashes, mut machine) = (Vec::new(), Machine::new());
    let end = Run::new(track, carts::Method::Auto, scratch).and_then(|mut run| {
        while let Some(crash) = match until {
            Some(tick) => run.next_until(tick, &mut machine)?,
            None => run.next(&mut machine)?,
        } {
            crashes.push(crash);
        }
        Ok(())
    });
    (crashes, end)
}
