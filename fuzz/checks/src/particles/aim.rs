//! Particles that are built to meet, as random ones never do.
//!
//! A meeting depends only on the *gap* `[Δp, Δv, Δa]` on each axis. So the gap is chosen first, as
//! a polynomial with the wanted roots, and the particles are then placed that far apart.

use std::array::from_fn;

use headon_core::particles::Particle;

use crate::Dice;

/// The widest gap between two `i32`s.
const WIDEST: i64 = u32::MAX as i64;

/// `[p, v, a]` on each axis.
pub(super) fn axes(particle: &Particle) -> [[i64; 3]; 3] {
    from_fn(|axis| [particle.p, particle.v, particle.a].map(|vector| vector[axis].into()))
}

/// The inverse of [`axes`]. Numbers wrap, as any `i32` is valid.
pub(super) fn from_axes(axes: [[i64; 3]; 3]) -> Particle {
    let [p, v, a] = from_fn(|order| axes.map(|axis| axis[order] as i32));
    Particle { p, v, a }
}

/// A particle with no number past `bound`.
pub(super) fn boxed(bound: i64, dice: &mut Dice) -> Particle {
    from_axes(from_fn(|_| from_fn(|_| dice.within(bound))))
}

/// Any tick at which particles can meet: mostly early, but up to the last, 2^33 - 2.
pub(super) fn tick(dice: &mut Dice) -> i64 {
    match dice.below(8) {
        0..4 => dice.between(1, 12),
        4 => 0,
        5 => dice.size(1 << 17) as i64,
        6 => dice.size(1 << 32) as i64,
        _ => 2 * dice.between(1 << 31, WIDEST),
    }
}

/// A meeting to build.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) tick: i64,
    /// A second tick at which every axis is to agree.
    pub(super) again: Option<i64>,
    /// About how large the gap may be.
    pub(super) reach: i64,
}

impl Aim {
    /// A gap that is zero at `tick`. It may be too wide for any two particles.
    fn gap(self, dice: &mut Dice) -> [i128; 3] {
        let t = i128::from(self.tick);
        let mut term = |divisor: i128| {
            i128::from(dice.within((i128::from(self.reach) / divisor.max(1)).max(1) as i64))
        };
        let (p, v, a) = (term(1), term(t), term(t));
        let other = match (self.again, dice.below(8)) {
            (Some(again), _) => i128::from(again),
            (None, 0) => return [0; 3],
            (None, 1 | 2) => return [-v * t, v, 0],
            (None, 3) => t,
            (None, _) if t == 0 => return [0, v, a],
            // The second root falls where it may: mostly on a fraction.
            (None, _) => {
                let travelled = a * t * (t + 1) / 2;
                let v = -(p + travelled) / t;
                return [-v * t - travelled, v, a];
            }
        };
        // Twice the gap is `a(x - t)(x - other)`, and both halves below must be whole.
        let a = a / other.abs().max(1) + a.signum();
        let a = if (t + other) % 2 == 0 { 2 * a } else { a };
        [a * t * other / 2, -a * (t + other + 1) / 2, a]
    }

    /// The first of a few gaps that `fits`, or none at all.
    fn fitting_gap(self, dice: &mut Dice, fits: impl Fn(usize, i128) -> bool) -> [i64; 3] {
        let mut gaps = (0..6).map(|_| self.gap(dice));
        let gap = gaps.find(|gap| (0..3).all(|order| fits(order, gap[order])));
        gap.unwrap_or_default().map(|number| number as i64)
    }

    /// A particle that is where `anchor` is at `tick`.
    pub(super) fn at(self, anchor: &Particle, dice: &mut Dice) -> Particle {
        from_axes(axes(anchor).map(|axis| {
            let fits = |order: usize, gap| i32::try_from(i128::from(axis[order]) + gap).is_ok();
            let gap = self.fitting_gap(dice, fits);
            from_fn(|order| axis[order] + gap[order])
        }))
    }

    /// Two particles that meet. Only these reach the last ticks, which need both ends of the range.
    pub(super) fn pair(self, dice: &mut Dice) -> [Particle; 2] {
        let ends: [[[i64; 2]; 3]; 3] = from_fn(|_| {
            self.fitting_gap(dice, |_, gap| gap.abs() <= WIDEST.into()).map(|gap| {
                let (low, high) = (i64::from(i32::MIN), i64::from(i32::MAX));
                let first = dice.within(self.reach).clamp(low.max(low - gap), high.min(high - gap));
                [first, first + gap]
            })
        });
        from_fn(|which| from_axes(ends.map(|axis| axis.map(|number| number[which]))))
    }
}

/// One number changed: by one step, or by a power of two that narrow arithmetic would lose.
pub(super) fn nudge(particle: &Particle, dice: &mut Dice) -> Particle {
    let mut axes = axes(particle);
    axes[dice.below(3)][dice.below(3)] += dice.pick(&[1, -1, 1, -1, 1 << 16, 1 << 31]);
    from_axes(axes)
}

/// The same sizes with other signs, which only the finer points of part 1 tell apart.
fn rival(particle: &Particle, dice: &mut Dice) -> Particle {
    from_axes(axes(particle).map(|axis| axis.map(|number| number * dice.pick(&[1, -1]))))
}

/// Up to about ten particles, most of them aimed at another.
pub fn few(dice: &mut Dice) -> Vec<Particle> {
    let reach = dice.pick(&[2, 6, 1000, 1 << 20, 1 << 30, WIDEST]);
    let mut aim = Aim { tick: 0, again: None, reach };
    let mut swarm = Vec::new();
    for _ in 0..dice.between(1, 7) {
        // Keeping the tick makes three at once. Changing it lets one collision cancel another.
        if swarm.is_empty() || dice.one_in(2) {
            aim.tick = if reach < 1000 { dice.between(0, 4) } else { tick(dice) };
        }
        aim.again = dice.one_in(8).then(|| dice.between(-3, 12));
        let anchor = (!swarm.is_empty()).then(|| dice.pick(&swarm));
        match (anchor, dice.below(10)) {
            (_, 0) if reach == WIDEST => swarm.push(dice.any()),
            (_, 0) => swarm.push(boxed(reach, dice)),
            (_, 1) => {
                let [first, second] = aim.pair(dice);
                swarm.extend([first, nudge(&second, dice)]);
            }
            (None, _) | (_, 2) => swarm.extend(aim.pair(dice)),
            (Some(anchor), 3) => swarm.push(rival(&anchor, dice)),
            (Some(anchor), 4) => swarm.push(nudge(&aim.at(&anchor, dice), dice)),
            (Some(anchor), _) => swarm.push(aim.at(&anchor, dice)),
        }
    }
    dice.shuffle(&mut swarm);
    swarm
}
