//! `headon state`: what is left after a tick.

use std::io::{self, Write};

use headon_core::carts::{self, Cart, Heading, Piece, Track, Turn};
use headon_core::particles::{self, MAX_TICK, Method, State};
use headon_core::{Puzzle, Tick};
use serde::Serialize;

use crate::failure::{Failure, note};
use crate::machine::Machine;
use crate::print;
use crate::source::Job;

pub(crate) fn run(
    Job { source, puzzle, scratch }: Job<'_>,
    tick: Tick,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let blame = |error| source.blame(error);
    match puzzle {
        Puzzle::Particles(swarm) => {
            let cause = format_args!("the tick is over the limit of {MAX_TICK}");
            let too_late = || Failure::new(cause, "ask for an earlier one");
            // A tick that will be refused need not wait for the swarm to be solved.
            if tick > MAX_TICK {
                return Err(too_late());
            }
            let outcome = particles::solve(swarm, Method::Auto, scratch, &mut Machine::new())
                .map_err(blame)?;
            let mut left = outcome.state(tick).ok_or_else(too_late)?;
            if json {
                let particles = left.map(|(id, State { p, v, a })| ParticleJson { id, p, v, a });
                print_json(tick, "particles", particles, out)?;
            } else {
                left.try_for_each(|(_, State { p, v, a })| print::particle(out, [p, v, a]))?;
            }
        }
        Puzzle::Carts(track) => {
            let left = carts::state_at(track, tick, scratch, &mut Machine::new()).map_err(blame)?;
            if json {
                print_json(tick, "carts", left.by_id().map(CartJson::new), out)?;
            } else {
                write!(out, "{}", left.drawing())?;
                if let Some(lost) = lost_in_drawing(&track, left.carts()) {
                    out.flush()?;
                    note(format_args!(
                        "as an input, this would be another puzzle, since it does not show {lost}"
                    ));
                }
            }
        }
    }
    Ok(())
}

/// What a drawing leaves out, and a reader would then take to be as it is at tick 0.
fn lost_in_drawing(track: &Track<'_>, carts: &[Cart]) -> Option<&'static str> {
    let hides_a_piece = |cart: &Cart| match cart.heading() {
        Heading::Up | Heading::Down => track.piece(cart.at) != Piece::Vertical,
        Heading::Left | Heading::Right => track.piece(cart.at) != Piece::Horizontal,
    };
    match (carts.iter().any(|cart| cart.turn() != Turn::Left), carts.iter().any(hides_a_piece)) {
        (true, true) => Some("the carts' next turns, or the pieces under them"),
        (true, false) => Some("the carts' next turns"),
        (false, true) => Some("the pieces under the carts"),
        (false, false) => None,
    }
}

/// One object, with a line for each item of its list, so that it suits `diff` too.
fn print_json(
    tick: Tick,
    key: &str,
    items: impl Iterator<Item: Serialize>,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, r#"{{"tick":{tick},"{key}":["#)?;
    for (index, item) in items.enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, &item)?;
    }
    out.write_all(b"\n]}\n")
}

#[derive(Serialize)]
struct ParticleJson {
    id: u32,
    p: [i128; 3],
    v: [i128; 3],
    a: [i128; 3],
}

#[derive(Serialize)]
struct CartJson {
    id: u16,
    at: [u16; 2],
    heading: String,
    next_turn: String,
}

impl CartJson {
    fn new(cart: Cart) -> Self {
        let (heading, next_turn) = (cart.heading().to_string(), cart.turn().to_string());
        Self { id: cart.id, at: [cart.at.x, cart.at.y], heading, next_turn }
    }
}
