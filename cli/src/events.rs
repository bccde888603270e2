//! `headon events`: a line for each collision.

use std::fmt::Display;
use std::io::{self, Write};

use headon_core::{Puzzle, Tick};

use crate::failure::Failure;
use crate::history;
use crate::source::Job;
use headon_std::words::joined;

pub(crate) fn run(
    Job { source, puzzle, scratch }: Job<'_>,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let blame = |error| source.blame(error);
    match puzzle {
        Puzzle::Particles(swarm) => {
            let mut ids = vec![0; swarm.len()];
            let outcome = history::outcome(swarm, scratch).map_err(blame)?;
            for collision in outcome.collisions(&mut ids).map_err(blame)? {
                line(out, json, collision.tick, &collision.at, collision.ids)?;
            }
            Ok(())
        }
        Puzzle::Carts(track) => {
            let (crashes, end) = history::crashes(track, None, scratch);
            for crash in crashes {
                line(out, json, crash.tick, &[crash.at.x, crash.at.y], &crash.ids())?;
            }
            end.map_err(blame)
        }
    }
}

fn line(
    out: &mut impl Write,
    json: bool,
    tick: Tick,
    at: &[impl Display],
    ids: &[impl Display],
) -> io::Result<()> {
    let (at, ids) = (joined(at, ","), joined(ids, ","));
    if json {
        writeln!(out, r#"{{"tick":{tick},"at":[{at}],"ids":[{ids}]}}"#)
    } else {
        writeln!(out, "tick {tick} at {at} ids {ids}")
    }
}
