//! `headon --method step`: the answers by the tick-by-tick references.

use std::sync::{Mutex, PoisonError};

use headon_core::carts::{self, Cart, MAX_CARTS};
use headon_core::particles::reference::{self, Body};
use headon_core::{Host, Part, Puzzle, Tick};

use crate::machine::Machine;
use crate::report::Finding;

/// Half a MiB. A `Box` would be built on the stack first, of which Windows has only one MiB.
static CARTS: Mutex<heapless::Vec<Cart, MAX_CARTS>> = Mutex::new(heapless::Vec::new());

pub(crate) fn default_ticks(puzzle: &Puzzle<'_>) -> Tick {
    match puzzle {
        Puzzle::Particles(_) => 1000,
        Puzzle::Carts(_) => 1_000_000,
    }
}

pub(crate) fn findings(puzzle: &Puzzle<'_>, parts: &[Part], ticks: Tick) -> Vec<Finding> {
    let mut machine = Machine::new();
    let mut watch = |tick| machine.progress("stepping", tick, ticks);
    match *puzzle {
        Puzzle::Particles(swarm) => {
            let (mut bodies, mut ids) = (vec![Body::default(); swarm.len()], vec![0; swarm.len()]);
            let answers = reference::Simulation::new(swarm, &mut bodies, &mut ids)
                .map(|it| it.answers(ticks, watch));
            parts.iter().map(|&part| answers.map(|answers| Some(answers[part as usize]))).collect()
        }
        Puzzle::Carts(track) => {
            let mut carts = CARTS.lock().unwrap_or_else(PoisonError::into_inner);
            let mut answer = |part| {
                carts::reference::Simulation::new(track, &mut *carts)?
                    .answer(part, ticks, &mut watch)
            };
            parts.iter().map(|&part| answer(part)).collect()
        }
    }
}
