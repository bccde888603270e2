//! A cheap test that nearly every pair that never meets fails, and no pair that meets does.
//!
//! In any flat view of a pair, a meeting means `Δp + Δv·t + Δa·T = 0`, with `2T = t² + t`. Take the
//! cross products `α = Δa×Δv`, `β = Δa×Δp` and `γ = Δv×Δp`. Then `β = -tα` and `γ = Tα`, so
//! `2γα = β² - βα`. Also, `γ` has every factor 2 that `α` has, and `Δp` every one that `Δv` and `Δa`
//! share. All that holds modulo 2^16 too. Unlike `det(Δp, Δv, Δa) = 0`, it still tells pairs apart in
//! a flat swarm, in one with no acceleration, and in one at rest.

use core::num::Wrapping;
use core::ops::{Add, BitAnd, BitOr, Mul, Not, Sub};

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use crate::particles::Particle;

/// The pairs that are tested at once.
pub(super) const WIDTH: usize = 8;

/// A particle's *shadow*: its `p`, `v` and `a` in a slanted flat view, modulo 2^16. Each is a word
/// of two halves, and a fourth word fills up a vector.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Shadow([u32; 4]);

/// A bit for each of some pairs: whether it may meet at all, and whether it may meet twice.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    pub(super) once: u32,
    pub(super) twice: u32,
}

impl Shadow {
    #[inline(always)]
    pub(crate) fn of(particle: &Particle) -> Self {
        // An odd slant keeps swarms in the planes of the axes from being seen edge-on.
        #[inline(always)]
        fn view([x, y, z]: [i32; 3]) -> u32 {
            let across = x.wrapping_add(z.wrapping_mul(0x9e37));
            let up = y.wrapping_add(z.wrapping_mul(0x79b9));
            (across & 0xffff | up << 16) as u32
        }
        Self([view(particle.p), view(particle.v), view(particle.a), 0])
    }

    #[inline(always)]
    pub(crate) fn may_meet(&self, other: &Self) -> bool {
        self.prospects(other).is_some()
    }

    /// `None` if there are none.
    #[inline(always)]
    pub(super) fn prospects(&self, other: &Self) -> Option<Prospects> {
        // Only the low half of each number counts, and no carry runs down into it.
        #[inline(always)]
        fn gap(first: u32, second: u32) -> [Wrapping<u32>; 2] {
            [Wrapping(first) - Wrapping(second), Wrapping(first >> 16) - Wrapping(second >> 16)]
        }
        let ([p1, v1, a1, _], [p2, v2, a2, _]) = (self.0, other.0);
        let Doubts { once, twice } = Doubts::of(gap(p1, p2), gap(v1, v2), gap(a1, a2));
        (once.0 << 16 == 0).then(|| Prospects { once: 1, twice: (twice.0 << 16 == 0).into() })
    }

    #[inline(always)]
    pub(super) fn vector<S: Simd>(&self, simd: S) -> u16x8<S> {
        u16x8::load_array_ref(simd, bytemuck::cast_ref(self))
    }
}

/// [`WIDTH`] shadows or gaps, with a vector for each of their six numbers.
#[derive(Clone, Copy)]
pub(super) struct Columns<S: Simd>([u16x8<S>; 6]);

impl<S: Simd> Columns<S> {
    #[inline(always)]
    pub(super) fn of(rows: [u16x8<S>; WIDTH]) -> Self {
        let [px, py, vx, vy, ax, ay, ..] = shuffled(shuffled(shuffled(rows)));
        Self([px, py, vx, vy, ax, ay])
    }

    /// The gaps between these shadows and another.
    #[inline(always)]
    pub(super) fn less(mut self, shadow: &Shadow) -> Self {
        for (column, &number) in self.0.iter_mut().zip(bytemuck::cast_ref::<_, [u16; 8]>(shadow)) {
            *column -= number;
        }
        self
    }

    /// Those of the pairs with these gaps.
    #[inline(always)]
    pub(super) fn prospects(self) -> Prospects {
        let [px, py, vx, vy, ax, ay] = self.0;
        let Doubts { once, twice } = Doubts::of([px, py], [vx, vy], [ax, ay]);
        Prospects {
            once: once.simd_eq(0).to_bitmask() as u32,
            twice: twice.simd_eq(0).to_bitmask() as u32,
        }
    }
}

/// A perfect shuffle of 64 numbers. Three of them turn rows into columns.
#[inline(always)]
fn shuffled<S: Simd>([a, b, c, d, e, f, g, h]: [u16x8<S>; 8]) -> [u16x8<S>; 8] {
    let [(a, e), (b, f), (c, g), (d, h)] =
        [a.interleave(e), b.interleave(f), c.interleave(g), d.interleave(h)];
    [a, e, b, f, c, g, d, h]
}

impl Prospects {
    /// Takes in those of more pairs, from bit `first` on.
    #[inline(always)]
    pub(super) fn add(&mut self, more: Self, first: usize) {
        self.once |= more.once << (first % 32);
        self.twice |= more.twice << (first % 32);
    }
}

/// Numbers that are zero for a pair that meets once or more, and for one that meets twice.
struct Doubts<T> {
    once: T,
    twice: T,
}

impl<T> Doubts<T>
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
    T: BitAnd<Output = T> + BitOr<Output = T> + Not<Output = T>,
{
    /// From `Δp`, `Δv` and `Δa`, of one pair or of a vector of pairs.
    #[inline(always)]
    #[expect(clippy::arithmetic_side_effects, reason = "`T` wraps")]
    fn of([px, py]: [T; 2], [vx, vy]: [T; 2], [ax, ay]: [T; 2]) -> Self {
        let (alpha, beta, gamma) = (ax * vy - ay * vx, ax * py - ay * px, vx * py - vy * px);
        let once = ((gamma + gamma + beta) * alpha - beta * beta)
            | Self::lacks_twos(gamma, alpha)
            | Self::lacks_twos(px | py, vx | vy | ax | ay);
        // With two roots, `β = -tα` for both, so `α` is zero. And `2Δv` is a multiple of `Δa`.
        let twice = alpha | Self::lacks_twos((vx | vy) + (vx | vy), ax | ay);
        Self { once, twice }
    }

    /// Zero if `number` has every factor 2 that `divisor` has.
    #[inline(always)]
    #[expect(clippy::arithmetic_side_effects, reason = "`T` wraps")]
    fn lacks_twos(number: T, divisor: T) -> T {
        let minus_one = !divisor + divisor;
        number & !divisor & (divisor + minus_one)
    }
}
