//! Particles that are built to meet, as random ones never do.
//!
//! A meeting depends only on the *gap* `[Δp, Δv, Δa]` on each axis. So the gap is chosen first, as
//! a polynomial with the wanted roots, and the new particle is then placed that far from an old one.

use std::array::from_fn;

use arbitrary::Arbitrary;
use headon_core::particles::Particle;

use crate::case::one_of;

/// The widest gap between two `i32`s.
pub(super) const WIDEST: i64 = u32::MAX as i64;

/// A particle's `[p, v, a]` on each axis.
pub(super) type Axes = [[i64; 3]; 3];

pub(super) fn axes(particle: &Particle) -> Axes {
    from_fn(|axis| [particle.p, particle.v, particle.a].map(|vector| vector[axis].into()))
}

/// The inverse of [`axes`]. Numbers wrap, as any `i32` is valid.
pub(super) fn from_axes(axes: Axes) -> Particle {
    let [p, v, a] = from_fn(|order| axes.map(|axis| axis[order] as i32));
    Particle { p, v, a }
}

/// The form of a gap that is zero at some tick.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    /// Always zero.
    Zero,
    /// `Δa` is zero.
    Linear,
    /// `Δv` is zero.
    SameVelocity,
    /// `Δp` is zero.
    SameStart,
    /// The tick is a double root.
    Tangent,
    /// The second root falls where it may: mostly on a fraction.
    Free,
}

pub(super) const SHAPES: [Shape; 10] = {
    use Shape::{Free, Linear, SameStart, SameVelocity, Tangent, Zero};
    [Free, Free, Free, Free, Zero, Linear, Linear, SameVelocity, SameStart, Tangent]
};

/// The choices for one axis of a particle.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(super) struct Gap {
    #[arbitrary(with = one_of(&SHAPES))]
    pub(super) shape: Shape,
    /// What `[Δp, Δv, Δa]` are made from, where the shape leaves them free.
    pub(super) terms: [i64; 3],
}

/// A meeting to build.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) tick: i64,
    /// A second tick at which every axis is to agree, whatever its shape.
    pub(super) again: Option<i64>,
    /// About how large the gap may be.
    pub(super) reach: i64,
}

impl Aim {
    /// A gap that is zero at `tick`. It may be too wide for any two particles.
    fn gap(self, Gap { shape, terms: [p, v, a] }: Gap) -> [i128; 3] {
        // A term that is not zero, and that stays within reach when multiplied by `factor`.
        let term = |number: i64, factor: i64| {
            let rest = number % (self.reach / factor.max(1)).max(1);
            i128::from(if number < 0 { rest - 1 } else { rest + 1 })
        };
        let (tick, t) = (self.tick, i128::from(self.tick));
        let other = match (self.again, shape) {
            (Some(again), _) => again,
            (None, Shape::Zero) => return [0; 3],
            (None, Shape::Linear) => return [-term(v, tick) * t, term(v, tick), 0],
            (None, Shape::SameVelocity) => -1 - tick,
            (None, Shape::SameStart) => 0,
            (None, Shape::Tangent) => tick,
            (None, Shape::Free) if tick == 0 => return [0, term(v, 1), term(a, 1)],
            (None, Shape::Free) => {
                let a = term(a, tick);
                let travelled = a * t * (t + 1) / 2;
                let v = -(term(p, 1) + travelled) / t;
                return [-v * t - travelled, v, a];
            }
        };
        // Twice the gap is `a(x - t)(x - other)`, and both halves below must be whole.
        let (a, other) = (term(a, tick.saturating_mul(other.abs().max(1))), i128::from(other));
        let a = if (t + other) % 2 == 0 { 2 * a } else { a };
        [a * t * other / 2, -a * (t + other + 1) / 2, a]
    }
}

/// A particle in a [`Draft`].
#[derive(Clone, Copy, Default)]
pub(super) struct Placed {
    /// What later particles find it by. Unlike an index, it stays when the fuzzer drops a particle.
    pub(super) label: u8,
    /// The tick that it was aimed for.
    pub(super) tick: i64,
    pub(super) axes: Axes,
}

/// A swarm that is being built. Its numbers may leave the range of `i32`, as long as one shift of
/// the whole swarm brings them back. Only so do gaps span the range, which the last ticks need.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) placed: Vec<Placed>,
    /// The least and the greatest of each of the nine numbers.
    bounds: Option<[[[i64; 2]; 3]; 3]>,
}

impl Draft {
    /// The particle whose label is most like `label`, or else one that rests at the origin.
    pub(super) fn find(&self, label: u8) -> Placed {
        self.placed.iter().rev().min_by_key(|it| it.label ^ label).copied().unwrap_or_default()
    }

    /// A particle that is where `anchor` is at the aim's tick. Where a gap does not fit, it tries the
    /// other side, then the smallest gap of that shape, then of any shape, and then leaves none.
    pub(super) fn aim(&self, anchor: Axes, aim: Aim, gaps: [Gap; 3]) -> Axes {
        let least = Aim { reach: 1, ..aim };
        from_fn(|axis| {
            let any = (Aim { again: None, ..least }, Gap { shape: Shape::Free, ..gaps[axis] });
            let tries = [(aim, gaps[axis]), (least, gaps[axis]), any].into_iter();
            let mut fitting = tries.filter_map(|(aim, gap)| {
                let gap = aim.gap(gap);
                self.moved(axis, anchor[axis], gap)
            });
            fitting.next().unwrap_or(anchor[axis])
        })
    }

    /// One axis of a particle, moved by `gap` to a side on which there is room.
    pub(super) fn moved(&self, axis: usize, from: [i64; 3], gap: [i128; 3]) -> Option<[i64; 3]> {
        [1, -1].into_iter().find_map(|side| {
            let numbers = from_fn(|order| i128::from(from[order]) + side * gap[order]);
            let fits = |order: usize| {
                let [low, high] = self.room(axis, order).map(i128::from);
                (low..=high).contains(&numbers[order])
            };
            (0..3).all(fits).then(|| numbers.map(|number| number as i64))
        })
    }

    /// The least and the greatest value that one of the nine numbers can still take.
    fn room(&self, axis: usize, order: usize) -> [i64; 2] {
        let [low, high] = self.bounds.map_or([0; 2], |bounds| bounds[axis][order]);
        [high - WIDEST, low + WIDEST]
    }

    /// Adds a particle, or the nearest one for which there is room.
    pub(super) fn push(&mut self, mut particle: Placed) {
        let mut bounds = self.bounds.unwrap_or([[[i64::MAX, i64::MIN]; 3]; 3]);
        for (axis, order) in (0..9).map(|index| (index / 3, index % 3)) {
            let ([low, high], [least, most]) = (self.room(axis, order), bounds[axis][order]);
            let number = particle.axes[axis][order].clamp(low, high);
            particle.axes[axis][order] = number;
            bounds[axis][order] = [least.min(number), most.max(number)];
        }
        self.bounds = Some(bounds);
        self.placed.push(particle);
    }

    /// The swarm, shifted as little as brings it into range.
    pub(super) fn finish(self) -> Vec<Particle> {
        let shift =
            |[low, high]: [i64; 2]| 0.clamp(i64::from(i32::MIN) - low, i64::from(i32::MAX) - high);
        let shift = self.bounds.unwrap_or_default().map(|axis| axis.map(shift));
        self.placed.iter().map(|particle| shifted(particle.axes, shift)).collect()
    }
}

pub(super) fn shifted(axes: Axes, shift: Axes) -> Particle {
    from_axes(from_fn(|axis| from_fn(|order| axes[axis][order] + shift[axis][order])))
}
