//! `headon state`: what is left after a tick.

use std::io::{self, Write};

use headon_core::carts::{self, Cart};
use headon_core::particles::{MAX_TICK, State};
use headon_core::{Puzzle, Tick};

use crate::failure::Failure;
use crate::history;
use crate::source::Job;
use headon_std::words::joined;

pub(crate) fn run(
    Job { source, puzzle, scratch }: Job<'_>,
    tick: Tick,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let blame = |error| source.blame(error);
    match puzzle {
        Puzzle::Particles(swarm) => {
            let too_late = || {
                Failure::new(
                    format_args!("the tick is over the limit of {MAX_TICK}"),
                    "ask for an earlier one",
                )
            };
            // A tick that will be refused need not wait for the swarm to be solved.
            if tick > MAX_TICK {
                return Err(too_late());
            }
            let outcome = history::outcome(swarm, scratch).map_err(blame)?;
            let mut left = outcome.state(tick).ok_or_else(too_late)?;
            if json {
                object(out, tick, "particles", left, particle)?;
            } else {
                left.try_for_each(|(_, state)| writeln!(out, "{state}"))?;
            }
        }
        Puzzle::Carts(track) => {
            let (crashes, end) = history::crashes(track, Some(tick), scratch);
            let left =
                end.and_then(|()| carts::state(&track, &crashes, tick, scratch)).map_err(blame)?;
            if json {
                let mut by_id = left.to_vec();
                by_id.sort_by_key(|cart| cart.id);
                object(out, tick, "carts", by_id.into_iter(), cart)?;
            } else {
                write!(out, "{}", track.drawing(left))?;
            }
        }
    }
    Ok(())
}

/// One JSON object, with an item on each line so that it suits `diff` too.
fn object<W: Write, T>(
    out: &mut W,
    tick: Tick,
    key: &str,
    items: impl Iterator<Item = T>,
    write: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    write!(out, r#"{{"tick":{tick},"{key}":["#)?;
    for (index, item) in items.enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        write(out, item)?;
    }
    writeln!(out, "\n]}}")
}

fn particle(out: &mut impl Write, (id, State { p, v, a }): (u32, State)) -> io::Result<()> {
    let [p, v, a] = [&p, &v, &a].map(|vector| joined(vector, ","));
    write!(out, r#"{{"id":{id},"p":[{p}],"v":[{v}],"a":[{a}]}}"#)
}

fn cart(out: &mut impl Write, cart: Cart) -> io::Result<()> {
    let Cart { id, at, .. } = cart;
    let (heading, turn) = (cart.heading(), cart.turn());
    write!(out, r#"{{"id":{id},"at":[{at}],"heading":"{heading}","next_turn":"{turn}"}}"#)
}
