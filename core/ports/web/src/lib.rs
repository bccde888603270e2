//! The core as WebAssembly: it solves one input, and then tells the page what to draw at any tick.
//!
//! Each input gets an instance of its own, so memory is taken as needed and never given back.
//! Replies are named fields, which `page/replies.d.ts` lists.

#![no_std]

mod boundary;
mod carts;
mod field;
mod input;
mod particles;
mod report;

use headon_core::{Puzzle, Tick};

use crate::input::Refusal;

/// A solved input.
enum Scene {
    Particles(particles::Scene),
    Carts(carts::Scene),
}

impl Scene {
    /// Solves `text`, and replies with the answers and the collisions.
    fn solve(text: &[u8]) -> Result<Self, Refusal> {
        let input = input::read(text)?;
        let scratch = boundary::filled(input.puzzle.full_scratch(), 0)?;
        input.notes.iter().for_each(report::note);
        Ok(match input.puzzle {
            Puzzle::Particles(swarm) => Self::Particles(particles::Scene::solve(swarm, scratch)?),
            Puzzle::Carts(track) => Self::Carts(carts::Scene::solve(track, scratch, text)?),
        })
    }

    /// Replies with what is left after `tick`, and after `moved` moves of the next one.
    fn frame(&mut self, tick: Tick, moved: usize) {
        match self {
            Self::Particles(scene) => scene.frame(tick),
            Self::Carts(scene) => scene.frame(tick, moved),
        }
    }
}
