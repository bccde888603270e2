//! When two particles meet: an exact integer quadratic on each axis.

use super::Particle;
use crate::Tick;
use crate::bounds::Bounded;

/// No pair first meets after this tick: a root is at most about twice the widest gap in velocity.
pub(super) const LAST_MEETING: Tick = 1 << 34;

/// Twice the gap between two particles on one axis: `Δa·t² + (2Δv + Δa)·t + 2Δp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quadratic {
    /// Each particle's `[p, v, a]`. Keeping these lets the compiler see every bound below.
    ends: [[i32; 3]; 2],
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
    for axis in &Quadratic::between(first, second) {
        if let Roots::At(ticks) = axis.roots() {
            return ticks.iter().copied().find(|&tick| meet_at([first, second], tick));
        }
    }
    Some(0)
}

/// Whether two particles share a place at a tick up to [`LAST_MEETING`].
pub(super) fn meet_at([first, second]: [&Particle; 2], root: Tick) -> bool {
    Quadratic::between(first, second).iter().all(|axis| axis.is_zero_at(root))
}

impl Quadratic {
    /// The gap `first - second` on x, y and z.
    pub fn between(first: &Particle, second: &Particle) -> [Self; 3] {
        let ([x1, y1, z1], [x2, y2, z2]) = (first.axes(), second.axes());
        [Self { ends: [x1, x2] }, Self { ends: [y1, y2] }, Self { ends: [z1, z2] }]
    }

    /// `[Δp, Δv, Δa]`. With its sign, each fits 33 bits.
    pub fn differences(&self) -> [i64; 3] {
        let [[p1, v1, a1], [p2, v2, a2]] = self.ends;
        let gap = |first, second| i64::from(first) - i64::from(second);
        [gap(p1, p2), gap(v1, v2), gap(a1, a2)]
    }

    /// The coefficients of `t²`, `t` and 1. They fit 33, 35 and 34 bits.
    pub fn coefficients(&self) -> [i64; 3] {
        let [p, v, a] = self.differences();
        [a, 2 * v + a, 2 * p]
    }

    /// `b² - 4ac`, which fits 70 bits.
    pub fn discriminant(&self) -> i128 {
        let [a, b, c] = self.coefficients().map(i128::from);
        b * b - 4 * a * c
    }

    /// The rational roots, ascending: their numerators, and one positive denominator.
    /// `None` if there are none, or if the gap never changes.
    pub fn fractions(&self) -> Option<([i64; 2], i64)> {
        match self.coefficients() {
            [0, 0, _] => None,
            [0, b, c] => Some(([if b < 0 { c } else { -c }; 2], b.abs())),
            [a, b, _] => {
                let root = exact_sqrt(self.discriminant())?;
                let middle = if a < 0 { b } else { -b };
                Some(([middle.minus(root), middle.plus(root)], 2 * a.abs()))
            }
        }
    }

    /// The whole ticks, from 0 on, at which the gap is zero.
    pub fn roots(&self) -> Roots {
        if self.differences() == [0; 3] {
            return Roots::Always;
        }
        let mut ticks = heapless::Vec::new();
        if let Some(([early, late], denominator)) = self.fractions() {
            for numerator in [Some(early), (late != early).then_some(late)] {
                if let Some(tick) = numerator.and_then(|numerator| tick(numerator, denominator)) {
                    let _ = ticks.push(tick);
                }
            }
        }
        Roots::At(ticks)
    }

    /// `(a·t + b)·t = -c`. The right side fits 34 bits, so a left side that overflows is not equal.
    fn is_zero_at(&self, root: Tick) -> bool {
        let ([a, b, c], t) = (self.coefficients(), root.cast_signed());
        a.checked_mul(t).and_then(|at| at.checked_add(b)?.checked_mul(t)) == Some(-c)
    }
}

/// The quotient, if it is whole and not negative.
fn tick(numerator: i64, denominator: i64) -> Option<Tick> {
    let quotient = numerator.checked_div(denominator)?;
    Tick::try_from(quotient).ok().filter(|_| quotient.times(denominator) == numerator)
}

/// The square root of a perfect square below 2^70. A guess comes first, and integers decide.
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
        root = root.plus(left.checked_div(gap)?);
    }
}

/// The root of a number below 2^62, to within 1.
fn guess_sqrt(square: i64) -> u32 {
    if crate::simd::has_vectors() {
        return libm::sqrt(square as f64) as u32;
    }
    // A CPU without vectors seldom has floats, whose routines would take 3 KiB of its flash.
    let (mut root, mut left, mut bit) = (0_u64, square as u64, 1 << 60);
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
