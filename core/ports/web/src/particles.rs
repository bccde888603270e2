//! A swarm, as the page draws it.

use core::fmt;

use headon_core::particles::{self, MAX_TICK, Method, Outcome, Particle};
use headon_core::{Answer, Part, Puzzle, Tick, Word};

use crate::boundary::{self, Progress};
use crate::field::{self, Field, Kind};
use crate::input::Refusal;
use crate::report::{self, Collisions, counted};

/// A frame has no more particles than this: a screen could not tell them apart.
const MAX_DRAWN: usize = 100_000;

/// What sets a particle apart. `page/swarm.js` has a colour for each.
enum Role {
    Survives,
    Collides,
    Closest,
}

pub(crate) struct Scene {
    swarm: &'static [Particle],
    outcome: Outcome<'static>,
    closest: u32,
    /// One particle in this many is drawn.
    stride: usize,
}

impl Scene {
    pub(crate) fn solve(
        swarm: &'static [Particle],
        scratch: &'static mut [Word],
    ) -> Result<Self, Refusal> {
        let part1 = Puzzle::Particles(swarm).answer(Part::One, scratch, &mut Progress)?;
        let Answer::Closest { id: closest, ties } = part1 else { unreachable!() };
        let outcome = particles::solve(swarm, Method::Auto, scratch, &mut Progress)?;

        let mut list = Collisions::new();
        for collision in outcome.collisions(boundary::filled(swarm.len(), 0)?)? {
            let [x, y, z] = collision.at;
            let ids = fmt::from_fn(|f| report::list(f, collision.ids.iter().copied()));
            list.push(collision.tick, &drawn(collision.at), format_args!("{x},{y},{z}"), ids);
        }
        report::answers([Ok(part1), Ok(outcome.answer())]);
        if ties > 0 {
            let others = fmt::from_fn(|f| report::list(f, particles::closest(swarm).skip(1)));
            field::text("meaning1", format_args!(", tied with {others}"));
        }
        let stride = swarm.len().div_ceil(MAX_DRAWN);
        if stride > 1 {
            report::note(format_args!("1 particle in {stride} is drawn; all of them are solved"));
        }
        field::text("puzzle", "particles");
        field::text("title", "Particle Swarm");
        field::text("size", counted(swarm.len(), "particle"));
        field::tick("limit", MAX_TICK);
        Ok(Self { swarm, outcome, closest, stride })
    }

    pub(crate) fn frame(&self, tick: Tick) {
        let mut bodies = Field::new(Kind::Numbers, "bodies");
        let mut left = 0;
        for (id, state) in self.outcome.state(tick).into_iter().flatten() {
            left += 1;
            let role = match self.outcome.removed_at(id) {
                _ if id == self.closest => Role::Closest,
                _ if !(id as usize).is_multiple_of(self.stride) => continue,
                Some(_) => Role::Collides,
                None => Role::Survives,
            };
            let next = self.swarm[id as usize].at(tick + 1).unwrap_or(state);
            bodies.push_numbers(&drawn(state.p));
            bodies.push_numbers(&drawn(next.p));
            bodies.push_numbers(&[f64::from(role as u8)]);
        }
        field::text("status", format_args!("{} left", counted(left, "particle")));
        field::number("moves", 0);
        field::number("crashes", 0);
    }
}

fn drawn(place: [i128; 3]) -> [f64; 3] {
    // WebAssembly converts 64 bits in one instruction, and 128 by a library call.
    place.map(|axis| i64::try_from(axis).map_or_else(|_| axis as f64, |small| small as f64))
}
