//! When two particles meet: an exact integer quadratic on each axis.

use super::Particle;
use crate::Tick;
use crate::bounds::Bounded;
use crate::divide::divide;

/// Every pair that meets does so before this tick: a root is at most about twice the widest gap in velocity.
pub(super) const END_OF_MEETINGS: Tick = (1 << 34) + 1;

/// Twice the gap between two particles on one axis: `Δa·t² + (2Δv + Δa)·t + 2Δp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quadratic {
    differences: [i64; 3],
}

/// The ticks at which two particles agree on an axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Roots {
    /// Every tick.
    Always,
    /// These ticks, ascending. Each fits 35 bits.
    At(heapless::Vec<Tick, 2>),
}

/// The first tick at which two particles share a place, if they ever do.
///
/// ```
/// # use headon_core::particles::{Particle, first_meeting};
/// let slow = Particle { p: [i32::MIN, 0, 0], v: [1, 0, 0], a: [0; 3] };
/// let still = Particle { p: [i32::MAX, 0, 0], v: [0; 3], a: [0; 3] };
/// assert_eq!(first_meeting(&slow, &still), Some(4_294_967_295));
/// ```
pub fn first_meeting(first: &Particle, second: &Particle) -> Option<Tick> {
    let mut axes = (0..3).map(|axis| Quadratic::on(axis, first, second));
    let Some(axis) = axes.find(|axis| !axis.is_always_zero()) else { return Some(0) };
    axis.ticks().find(|&tick| meet_at([first, second], tick))
}

/// Whether two particles share a place at a tick up to [`END_OF_MEETINGS`].
#[inline]
pub(super) fn meet_at([first, second]: [&Particle; 2], tick: Tick) -> bool {
    (0..3).all(|axis| Quadratic::on(axis, first, second).is_zero_at(tick))
}

impl Quadratic {
    /// The gap `first - second` on x, y and z.
    pub fn between(first: &Particle, second: &Particle) -> [Self; 3] {
        [0, 1, 2].map(|axis| Self::on(axis, first, second))
    }

    #[inline(always)]
    fn on(axis: usize, first: &Particle, second: &Particle) -> Self {
        let ([p1, v1, a1], [p2, v2, a2]) = (first.axis(axis), second.axis(axis));
        let gap = |first, second| i64::from(first) - i64::from(second);
        Self { differences: [gap(p1, p2), gap(v1, v2), gap(a1, a2)] }
    }

    /// `[Δp, Δv, Δa]`. With its sign, each fits 33 bits.
    pub fn differences(&self) -> [i64; 3] {
        self.differences
    }

    /// The coefficients of `t²`, `t` and 1. They fit 33, 35 and 34 bits.
    #[inline]
    pub fn coefficients(&self) -> [i64; 3] {
        let [p, v, a] = self.differences;
        [a, v.times(2).plus(a), p.times(2)]
    }

    /// `b² - 4ac`, which fits 70 bits.
    #[inline]
    pub fn discriminant(&self) -> i128 {
        let [a, b, c] = self.coefficients();
        i128::from(b).times(b.into()).minus(i128::from(a.times(4)).times(c.into()))
    }

    /// The rational roots, ascending: their numerators, and one positive denominator.
    /// `None` if there are none, or if the gap never changes.
    #[inline]
    pub fn fractions(&self) -> Option<([i64; 2], i64)> {
        let [a, b, c] = self.coefficients();
        // Turning the gap round moves no root, and makes its leading coefficient positive.
        let sign = if (a, b) < (0, 0) { -1 } else { 1 };
        let [a, minus_b, minus_c] = [a.times(sign), b.times(-sign), c.times(-sign)];
        if a == 0 {
            return (b != 0).then(|| ([minus_c; 2], b.times(sign)));
        }
        let root = exact_sqrt(self.discriminant())?;
        Some(([minus_b.minus(root), minus_b.plus(root)], a.times(2)))
    }

    /// The whole ticks, from 0 on, at which the gap is zero.
    pub fn roots(&self) -> Roots {
        if self.is_always_zero() {
            return Roots::Always;
        }
        let mut ticks = heapless::Vec::new();
        for tick in self.ticks() {
            let pushed = ticks.push(tick);
            debug_assert!(pushed.is_ok(), "a quadratic has two roots");
        }
        Roots::At(ticks)
    }

    #[inline]
    fn is_always_zero(&self) -> bool {
        let [p, v, a] = self.differences;
        p | v | a == 0
    }

    /// The roots of a gap that is not always zero.
    #[inline]
    fn ticks(&self) -> impl Iterator<Item = Tick> {
        let (mut numerators, denominator) = match self.fractions() {
            Some(([early, late], denominator)) => {
                ([Some(early), (late != early).then_some(late)], denominator)
            }
            None => ([None; 2], 1),
        };
        core::iter::from_fn(move || {
            numerators.iter_mut().find_map(|numerator| tick(numerator.take()?, denominator))
        })
    }

    /// `(a·t + b)·t = -c`. The right side fits 34 bits, so a left side that overflows is not equal.
    #[inline]
    fn is_zero_at(&self, tick: Tick) -> bool {
        let ([a, b, c], t) = (self.coefficients(), tick.cast_signed());
        a.checked_mul(t).and_then(|at| at.checked_add(b)?.checked_mul(t)) == Some(0.minus(c))
    }
}

/// The quotient, if it is whole and not negative.
#[inline]
fn tick(numerator: i64, denominator: i64) -> Option<Tick> {
    let (quotient, rest) = divide(numerator.try_into().ok()?, denominator.cast_unsigned())?;
    (rest == 0).then_some(quotient)
}

/// The square root of a perfect square below 2^70. A guess comes first, and integers decide.
#[inline]
fn exact_sqrt(square: i128) -> Option<i64> {
    if square < 0 {
        return None;
    }

    let (short, shift) =
        if square >> 62 == 0 { (square as i64, 0) } else { ((square >> 8) as i64, 4) };
    let mut root = i64::from(guess_sqrt(short)) << shift;
    loop {
        // The guess is within 32 of the root, so what is left fits 42 bits, and the low 64 bits
        // tell all of it.
        let left = (square as i64).wrapping_sub(root.wrapping_mul(root));
        if left == 0 {
            return Some(root);
        }
        // Newton's step, by the gap to the next square on that side. None lies within that gap.
        let gap = root.times(2).plus(left.signum());
        if left.unsigned_abs() < gap.unsigned_abs() {
            return None;
        }
        let steps = divide(left.unsigned_abs(), gap.unsigned_abs())?.0.cast_signed();
        root = root.plus(steps.times(left.signum()));
    }
}

/// The root of a number below 2^62, to within 1.
fn guess_sqrt(square: i64) -> u32 {
    if crate::simd::has_vectors() {
        return libm::sqrt(square as f64) as u32;
    }
    // A CPU without vectors seldom has floats, whose routines would take 3 KiB of its flash.
    let (mut root, mut left, mut bit) = (0_u64, square as u64, 1 << 60);
    while bit > left {
        bit >>= 2;
    }
    while bit != 0 {
        let more = root | bit;
        root >>= 1;
        if left >= more {
            (root, left) = (root | bit, left - more);
        }
        bit >>= 2;
    }
    root as u32
}
