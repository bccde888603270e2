//! Which inputs a program may be blamed for. One that is right on every real input can still
//! assume much that the puzzle never promises.

use std::ops::RangeInclusive;

use headon_core::carts::{Ending, Heading, Piece, Place, Track};
use headon_core::particles::Particle;
use headon_core::{Answer, Part, Tick};

use crate::explain::race::{closer_from, outwards};
use crate::mistakes::Truth;
use crate::mistakes::carts::{Map, places};
use crate::mistakes::particles::Swarm;

/// The ticks at which real particles collide, at the widest.
pub(super) const COLLISION_TICKS: RangeInclusive<Tick> = 1..=39;

/// The tick by which part 1 of a real swarm is settled.
const SETTLED_BY: Tick = 400;

/// The largest position, velocity and acceleration on an axis, in ten real swarms.
const LARGEST: [u32; 3] = [20_203, 532, 42];

/// The last tick of a map's run, by fairness. The latest of 29 real ones is 33,866.
const TYPICAL_TICKS: Tick = 500;
const FAIR_TICKS: Tick = 34_000;
const STRICT_TICKS: Tick = 1_000_000;

/// Each admits all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fairness {
    /// Fair, and with nothing that real inputs seldom have. The traps and the usual random inputs
    /// are such.
    Typical,
    /// Only what a real input could hold.
    Fair,
    /// Whatever has two answers that the puzzle's words leave in no doubt.
    Strict,
    /// For shrinking a person's own input that is none of those.
    Anything,
}

impl Fairness {
    /// The first from `Fair` on that admits an input.
    pub(crate) fn of(text: &str) -> Self {
        let admitting = [Self::Fair, Self::Strict].into_iter().find(|it| it.admits_text(text));
        admitting.unwrap_or(Self::Anything)
    }

    pub(super) fn admits_text(self, text: &str) -> bool {
        Truth::of_text(text, |truth| Ok(self.admits(text, truth))) == Ok(true)
    }

    pub(super) fn admits(self, text: &str, truth: &Truth<'_>) -> bool {
        let fits = match truth {
            _ if self == Self::Anything => true,
            Truth::Particles(swarm) => self.admits_swarm(swarm),
            Truth::Carts(map) => self.admits_map(map),
        };
        // Equal answers would hide which part a program's output is about.
        let is_clear = self > Self::Typical || truth.right(Part::One) != truth.right(Part::Two);
        fits && is_clear && !Truth::needs_verbatim(text)
    }

    fn admits_swarm(self, swarm: &Swarm<'_>) -> bool {
        let Swarm { particles, answers, collisions, .. } = swarm;
        if !matches!(answers[0], Answer::Closest { ties: 0, .. })
            || collisions.first().is_some_and(|pile| pile.tick == 0)
        {
            return false;
        }
        let is_small = |&Particle { p, v, a }| {
            let is_within =
                |(axes, most): ([i32; 3], u32)| axes.iter().all(|it| it.unsigned_abs() <= most);
            [p, v, a].into_iter().zip(LARGEST).all(is_within)
        };
        let closest = &particles[swarm.closest()];
        let is_passed = |other| closer_from(closest, other).is_none_or(|tick| tick <= SETTLED_BY);
        // In real swarms, part 1 never comes down to the starting positions.
        let is_level = |other: &&Particle| outwards(other)[1..] == outwards(closest)[1..];
        // Programs take the least of the survivors, of their gaps, or of the collisions' ticks.
        let is_typical = swarm.survivors() >= 2 && !collisions.is_empty();
        self == Self::Strict
            || (is_typical || self == Self::Fair && swarm.survivors() >= 1)
                && particles.len() >= 2
                && collisions.iter().all(|pile| COLLISION_TICKS.contains(&pile.tick))
                && particles.iter().all(is_small)
                && particles.iter().filter(is_level).count() == 1
                && particles.iter().all(is_passed)
    }

    fn admits_map(self, map: &Map<'_>) -> bool {
        let (track, ending) = (map.history.track(), map.history.ending());
        let (Ending::LastCart { tick, .. }, None) = (ending, map.history.derailment()) else {
            return false;
        };
        // Some programs tell the track under a cart from its neighbours.
        let carts = track.carts();
        let are_apart = || {
            let gap = |i: Place, j: Place| i.x.abs_diff(j.x) + i.y.abs_diff(j.y);
            carts.iter().all(|i| carts.iter().all(|j| gap(i.at, j.at) != 1))
        };
        carts.len() >= 3
            && match self {
                Self::Typical => tick <= TYPICAL_TICKS && are_apart() && has_no_tight_bend(track),
                Self::Fair => tick <= FAIR_TICKS && has_no_tight_bend(track),
                Self::Strict | Self::Anything => tick <= STRICT_TICKS,
            }
    }
}

/// Real loops have at least one cell between their corners.
fn has_no_tight_bend(track: Track<'_>) -> bool {
    let is_curve = |at| matches!(track.piece(at), Piece::Slash | Piece::Backslash);
    places(track).filter(|&at| is_curve(at)).all(|at| {
        track.exits(at).all(|heading| match heading {
            Heading::Right => !is_curve(Place { x: at.x + 1, ..at }),
            Heading::Down => !is_curve(Place { y: at.y + 1, ..at }),
            Heading::Up | Heading::Left => true,
        })
    })
}
