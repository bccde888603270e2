//! `headon watch`: the simulator, in the terminal.
//!
//! The run is solved once, into a `Story`. A `Player` turns keys and passing time into steps
//! through it, and a `Scene` draws the moment that they lead to.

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
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::io::{self, IsTerminal};

use headon_core::Tick;
use headon_std::story::{Step, Story};
use headon_std::words::printable;

use crate::args::Input;
use crate::failure::Failure;
use crate::machine::Machine;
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
        player.go(Step::GoTo(tick));
        terminal::show(&mut player).map_err(|error| {
            let cause = format_args!("cannot use the terminal: {error}");
            Failure::new(cause, "run it at an interactive terminal")
        })?;
        // A derailment that cost an answer fails here as it does when solving.
        let failed = player.story.answers().into_iter().find_map(Result::err);
        failed.map_or(Ok(()), |error| Err(source.blame(error)))
    })
}

fn load(Job { source, puzzle, scratch }: Job<'_>) -> Result<Player<'_>, Failure> {
    let story = Story::new(puzzle, scratch, &mut Machine::new()).map_err(|it| source.blame(it))?;
    Ok(Player::new(printable(&source.name), story))
}
