//! The swarms that weaken a sieve, or that take many rounds to settle.

use headon_core::particles::{Particle, Recipe, generate};

use super::aim::{self, Aim, axes, boxed, from_axes};
use crate::Dice;

/// How particles relate to each other.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// Like the puzzle: small groups that collide, among random particles.
    Puzzle,
    /// A small box, in which nearly every particle has many meetings.
    Dense,
    /// All move alike, or stand still, but for a few strays.
    Flock,
    /// Copies of fewer particles.
    Duplicates,
    /// All in one place at one tick. Some also meet a multiple of the modulus earlier or later.
    PileUp,
    /// Each is aimed at the one before, ever earlier or ever later, so fates hang on each other.
    Chain,
    /// Each is aimed at any other, at one of a few ticks.
    Web,
    /// Pairs and near misses from the whole range.
    Wide,
}

/// Where a swarm lies. Each of these maps keeps its meetings, unless a number wraps.
#[derive(Clone, Copy, Debug)]
pub enum Space {
    /// As it is.
    Open,
    /// In a plane.
    Flat,
    /// On a line.
    Line,
    /// On a lattice whose spacing is a multiple of many primes.
    Lattice,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 8] = [
        Self::Puzzle,
        Self::Dense,
        Self::Flock,
        Self::Duplicates,
        Self::PileUp,
        Self::Chain,
        Self::Web,
        Self::Wide,
    ];

    /// Adds `count` particles, which may be aimed at those in `swarm`, to trouble a sieve modulo `m`.
    pub fn grow(self, swarm: &mut Vec<Particle>, count: usize, m: u8, dice: &mut Dice) {
        let (m, end) = (i64::from(m), swarm.len() + count);
        let tick = if dice.one_in(4) { aim::tick(dice) } else { dice.between(0, 4 * m) };
        let aim = Aim { tick, again: None, reach: 4 * dice.size(1 << 24) as i64 };
        let (bound, odds) = (dice.size(count + 1) as i64, dice.size(2 * count + 1));
        let (step, is_still) = (dice.pick(&[-2, -1, 1, m]), dice.one_in(2));
        let first = if swarm.is_empty() { boxed(bound, dice) } else { dice.pick(swarm) };
        while swarm.len() < end {
            let left = end - swarm.len();
            let any = if swarm.is_empty() { first } else { dice.pick(swarm) };
            match self {
                Self::Puzzle => swarm.extend(generate(Recipe {
                    count: count as u32,
                    planted: dice.below(count + 1) as u32,
                    last_tick: tick as u16,
                    seed: dice.any(),
                })),
                Self::Dense => {
                    let a = if is_still { [0; 3] } else { boxed(1, dice).a };
                    swarm.push(Particle { p: boxed(bound, dice).p, v: boxed(2, dice).v, a });
                }
                Self::Flock if !is_still && dice.below(odds) == 0 => swarm.push(aim.at(&any, dice)),
                Self::Flock => swarm.push(Particle { p: boxed(bound, dice).p, ..first }),
                Self::Duplicates if dice.one_in(3) => swarm.push(boxed(bound, dice)),
                Self::Duplicates => swarm.push(any),
                Self::PileUp if dice.below(odds) == 0 => {
                    let again = Some(tick + dice.pick(&[m, m, 1]) * dice.within(3));
                    swarm.push(Aim { again, ..aim }.at(&any, dice));
                }
                Self::PileUp => swarm.push(aim.at(&first, dice)),
                Self::Chain => {
                    let tick = (tick + 2 * count as i64 + step * left as i64).max(0);
                    swarm.push(Aim { tick, ..aim }.at(swarm.last().unwrap_or(&first), dice));
                }
                Self::Web => {
                    let tick = (tick + step * dice.between(0, bound)).abs();
                    swarm.push(Aim { tick, ..aim }.at(&any, dice));
                }
                Self::Wide => swarm.extend(aim::few(dice).into_iter().take(left)),
            }
        }
    }
}

impl Space {
    /// Every space.
    pub const ALL: [Self; 4] = [Self::Open, Self::Flat, Self::Line, Self::Lattice];

    /// Maps a swarm into this space, to trouble a sieve modulo `m`.
    pub fn hold(self, swarm: &mut [Particle], m: u8, dice: &mut Dice) {
        let spacings = [m.into(), 3 * 5 * 7 * 11 * 13, 13 * 17 * 19 * 23, 251 * 241, 1 << 16];
        let (spacing, slant, turns) = (dice.pick(&spacings), dice.within(1), dice.below(3));
        let times = |axis: [i64; 3], factor| axis.map(|number| number * factor);
        for particle in swarm {
            let [x, y, z] = axes(particle);
            let mut axes = match self {
                Self::Open => [x, y, z],
                Self::Flat => [x, y, times(x, slant)],
                Self::Line => [x, times(x, slant), times(x, -slant)],
                Self::Lattice => [x, y, z].map(|axis| times(axis, spacing)),
            };
            axes.rotate_left(turns);
            *particle = from_axes(axes);
        }
    }
}

/// `count` particles of up to three families, in any space and any order.
pub fn any(count: usize, m: u8, dice: &mut Dice) -> Vec<Particle> {
    let mut swarm = Vec::new();
    for parts in (1..=dice.size(3)).rev() {
        let left = count - swarm.len();
        let part = if parts == 1 { left } else { dice.below(left + 1) };
        dice.pick(&Family::ALL).grow(&mut swarm, part, m, dice);
    }
    if dice.one_in(2) {
        dice.pick(&Space::ALL).hold(&mut swarm, m, dice);
    }
    if dice.one_in(2) {
        dice.shuffle(&mut swarm);
    }
    swarm
}
