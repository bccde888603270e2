//! A cheap test that nearly every pair that never meets fails, and no pair that meets does.
//!
//! In any flat view of a pair, a meeting means `Δp + Δv·t + Δa·T = 0`, with `2T = t² + t`. Take the
//! cross products `α = Δa×Δv`, `β = Δa×Δp` and `γ = Δv×Δp`. Then `β = -tα` and `γ = Tα`, so
//! `2γα = β² - βα`. That identity also holds modulo 2^16. Unlike `det(Δp, Δv, Δa) = 0`, it still
//! tells pairs apart in a flat swarm.

use core::num::Wrapping;

use bytemuck::{Pod, Zeroable};

use crate::particles::Particle;

/// A particle's *shadow*: its `p`, `v` and `a` in a slanted flat view, modulo 2^16.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Shadow([[u16; 2]; 3]);

impl Shadow {
    #[inline(always)]
    pub(crate) fn of(particle: &Particle) -> Self {
        // An odd slant keeps swarms in the planes of the axes from being seen edge-on.
        let view = |[x, y, z]: [i32; 3]| {
            [
                x.wrapping_add(z.wrapping_mul(0x9e37)) as u16,
                y.wrapping_add(z.wrapping_mul(0x79b9)) as u16,
            ]
        };
        Self([view(particle.p), view(particle.v), view(particle.a)])
    }

    #[inline(always)]
    pub(crate) fn may_meet(&self, other: &Self) -> bool {
        let [alpha, beta, gamma] = self.crosses(other);
        (gamma + gamma + beta) * alpha == beta * beta
    }

    /// `β = -tα` holds for two different ticks only if `α` is zero.
    #[inline(always)]
    pub(crate) fn may_meet_twice(&self, other: &Self) -> bool {
        self.crosses(other)[0].0 == 0
    }

    /// `[α, β, γ]`.
    #[inline(always)]
    fn crosses(&self, other: &Self) -> [Wrapping<u16>; 3] {
        type Flat = [Wrapping<u16>; 2];
        let gap = |[x1, y1]: [u16; 2], [x2, y2]: [u16; 2]| {
            [Wrapping(x1.wrapping_sub(x2)), Wrapping(y1.wrapping_sub(y2))]
        };
        let cross = |[x1, y1]: Flat, [x2, y2]: Flat| x1 * y2 - y1 * x2;
        let ([p1, v1, a1], [p2, v2, a2]) = (self.0, other.0);
        let (p, v, a) = (gap(p1, p2), gap(v1, v2), gap(a1, a2));
        [cross(a, v), cross(a, p), cross(v, p)]
    }
}
