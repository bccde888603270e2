//! `headon events`: a line for each collision.

use std::fmt::Display;
use std::io::{self, Write};

use headon_core::carts::{self, Ending};
use headon_core::{Puzzle, Tick, particles};
use headon_std::words::joined;
use serde::Serialize;

use crate::failure::Failure;
use crate::machine::Machine;
use crate::print;
use crate::source::Job;

pub(crate) fn run(
    Job { source, puzzle, scratch }: Job<'_>,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let blame = |error| source.blame(error);
    match puzzle {
        Puzzle::Particles(swarm) => {
            let mut ids = vec![0; swarm.len()];
            let outcome =
                particles::solve(swarm, particles::Method::Auto, scratch, &mut Machine::new())
                    .map_err(blame)?;
            for collision in outcome.collisions(&mut ids).map_err(blame)? {
                Event { tick: collision.tick, at: &collision.at, ids: collision.ids }
                    .print(json, out)?;
            }
            Ok(())
        }
        Puzzle::Carts(track) => {
            let outcome = carts::solve(track, carts::Method::Auto, scratch, &mut Machine::new())
                .map_err(blame)?;
            for crash in outcome.crashes() {
                Event { tick: crash.tick, at: &[crash.at.x, crash.at.y], ids: &crash.ids() }
                    .print(json, out)?;
            }
            match outcome.ending() {
                Ending::Derailed(derailment) => Err(blame(derailment.into())),
                _ => Ok(()),
            }
        }
    }
}

#[derive(Serialize)]
struct Event<'a, Coordinate, Id> {
    tick: Tick,
    at: &'a [Coordinate],
    ids: &'a [Id],
}

impl<Coordinate: Display + Serialize, Id: Display + Serialize> Event<'_, Coordinate, Id> {
    fn print(&self, json: bool, out: &mut impl Write) -> io::Result<()> {
        if json {
            return print::json(out, self);
        }
        let (at, ids) = (joined(self.at, ","), joined(self.ids, ","));
        writeln!(out, "tick {} at {at} ids {ids}", self.tick)
    }
}
