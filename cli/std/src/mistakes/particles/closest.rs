//! Part 1, with one slip.

use headon_core::Tick;
use headon_core::particles::{self, Particle};

use super::{Slip, Swarm};
use crate::explain::race::distance;

/// How a vector is measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Size {
    Manhattan,
    Euclidean,
}

impl Size {
    /// The size, or its square.
    pub(crate) fn of(self, vector: [i32; 3]) -> i128 {
        let axes = vector.into_iter().map(i128::from);
        axes.map(|axis| if self == Self::Manhattan { axis.abs() } else { axis * axis }).sum()
    }
}

/// Which is taken, of the particles with the smallest acceleration.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TieBreak {
    First,
    Last,
    Slowest,
    Nearest,
    Any,
}

/// The id that a program with this slip answers, if it has any to choose from.
pub(super) fn pick(swarm: &Swarm<'_>, slip: Slip) -> Option<usize> {
    let (all, ids) = (swarm.particles, 0..swarm.particles.len());
    match slip {
        Slip::ByAcceleration(size, tie) => ids.min_by_key(|&id| {
            let Particle { p, v, a } = all[id];
            let rest = match tie {
                TieBreak::First => [0, 0],
                // At its luckiest, so that it is wrong only where the size itself misleads.
                TieBreak::Any => [i128::from(id != swarm.closest()), 0],
                TieBreak::Last => [-(id as i128), 0],
                TieBreak::Slowest => [size.of(v), size.of(p)],
                TieBreak::Nearest => [size.of(p), size.of(v)],
            };
            (size.of(a), rest)
        }),
        Slip::Euclidean => ids.min_by_key(|&id| squared_distance(&all[id])),
        Slip::AmongSurvivors => {
            let left: Vec<_> = ids.filter(|&id| swarm.removed_at[id].is_none()).collect();
            let particles: Vec<_> = left.iter().map(|&id| all[id]).collect();
            particles::closest(&particles).next().map(|index| left[index as usize])
        }
        Slip::FromOne => Some(swarm.closest() + 1),
        Slip::ClosestAt(tick) => ids.min_by_key(|&id| distance(&all[id], tick)),
        _ => Some(swarm.closest()),
    }
}

pub(super) fn has_least_acceleration(swarm: &Swarm<'_>, size: Size, id: usize) -> bool {
    let own = size.of(swarm.particles[id].a);
    swarm.particles.iter().all(|other| own <= size.of(other.a))
}

/// Quick to say no: the right answer, or one of the first few, is nearly always closer.
pub(super) fn is_closest_at(swarm: &Swarm<'_>, tick: Tick, id: usize) -> bool {
    let own = distance(&swarm.particles[id], tick);
    let mut others = [&swarm.particles[swarm.closest()]].into_iter().chain(swarm.particles);
    others.all(|other| own <= distance(other, tick))
}

/// Keys that compare as `|a·t² + (2v + a)·t + 2p|²` does for large `t`: its coefficients, scaled.
fn squared_distance(particle: &Particle) -> [i128; 5] {
    (0..3).fold([0; 5], |sum, axis| {
        let [p, v, a] = [particle.p, particle.v, particle.a].map(|it| i128::from(it[axis]));
        let (b, c) = (2 * v + a, 2 * p);
        let terms = [a * a, a * b, b * b + 2 * a * c, b * c, c * c];
        std::array::from_fn(|power| sum[power] + terms[power])
    })
}
