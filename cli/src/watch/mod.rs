//! `headon watch`: the simulator, in the terminal.
//!
//! The run is solved once, into a `Story`. A `Player` turns keys and passing time into a moment of
//! it, and a `Scene` asks the core for that moment and draws it.

mod camera;
mod carts;
mod dots;
mod keys;
mod map;
mod offscreen;
mod panels;
mod particles;
mod player;
mod scene;
mod screen;
mod story;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::io::{self, IsTerminal};

use headon_core::{Puzzle, Tick};

use crate::args::Input;
use crate::failure::{Failure, printable};
use crate::source::{Job, Source};
use player::Player;

pub use offscreen::{Offscreen, offscreen};

pub(crate) fn run(input: &Input, tick: Tick) -> Result<(), Failure> {
    terminal::check()?;
    if input.file.is_none() && io::stdin().is_terminal() {
        let help = "give a file, or pipe one in: headon generate carts | headon watch";
        return Err(Failure::new("there is no input to watch", help));
    }
    Source::open(input)?.with_puzzle(|job| {
        let source = job.source;
        let mut player = load(job)?;
        player.go_to(tick);
        terminal::show(&mut player).map_err(|error| {
            let cause = format_args!("cannot use the terminal: {error}");
            Failure::new(cause, "run it at an interactive terminal")
        })?;
        // A derailment that cost an answer fails here as it does when solving.
        let failed = player.story.answers.into_iter().find_map(Result::err);
        failed.map_or(Ok(()), |error| Err(source.blame(error)))
    })
}

fn load(Job { source, puzzle, scratch }: Job<'_>) -> Result<Player<'_>, Failure> {
    let name = printable(&source.name);
    match puzzle {
        Puzzle::Particles(swarm) => particles::load(swarm, scratch)
            .map(|(story, scene)| Player::new(name, story, Box::new(scene))),
        Puzzle::Carts(track) => carts::load(track, scratch)
            .map(|(story, scene)| Player::new(name, story, Box::new(scene))),
    }
    .map_err(|error| source.blame(error))
}
