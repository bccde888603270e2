//! A particle's *cell*: its place modulo a small odd number.
//!
//! For an odd `m`, `p(t) mod m` repeats every `m` ticks. Two particles that meet at tick `T`,
//! however late, therefore share a cell at tick `T mod m`: the meeting's *residue*.

use core::num::NonZeroU8;

use crate::Tick;
use crate::bounds::Bounded;
use crate::particles::Particle;

/// An odd prime that fits a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modulus(NonZeroU8);

/// The particles by which [`Modulus::spreads`] judges a group. More would judge it better, and
/// cost a small swarm more.
const SAMPLE: usize = 32;

impl Modulus {
    const THREE: Self = Self(NonZeroU8::new(3).unwrap());

    fn new(m: u8) -> Option<Self> {
        let is_prime = [2, 3, 5, 7, 11, 13].iter().all(|&p| m == p || !m.is_multiple_of(p));
        NonZeroU8::new(m).filter(|_| m > 2 && is_prime).map(Self)
    }

    /// The largest modulus up to `bound`, or 3.
    pub fn at_most(bound: u8) -> Self {
        (0..=bound).rev().find_map(Self::new).unwrap_or(Self::THREE)
    }

    /// The prime.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// Every modulus from `least` on.
    pub(crate) fn from(least: u8) -> impl Iterator<Item = Self> + Clone {
        (least..u8::MAX).filter_map(Self::new)
    }

    /// How many cells there are.
    pub(crate) fn cells(self) -> usize {
        usize::from(self.get()).times(self.get().into()).times(self.get().into())
    }

    pub(crate) fn residue(self, tick: Tick) -> u8 {
        (tick % core::num::NonZeroU64::from(self.0)) as u8
    }

    /// The sum of two residues.
    pub(crate) fn add(self, x: u8, y: u8) -> u8 {
        let room = self.get().minus(y);
        if x >= room { x - room } else { x.plus(y) }
    }

    pub(crate) fn factor(self, factor: u32) -> Factor {
        Factor::new(factor, self.0)
    }

    pub(crate) fn lens(self, residue: u8) -> Lens {
        Lens::new(self.0, residue)
    }

    /// Whether a sieve by this modulus would spare most pairs of a group, going by a sample.
    ///
    /// A pair shares a cell once in `m³` times in space, once in `m²` in a plane, once in `m` on a
    /// line, and always on a lattice with `m` in its spacing. It gets `m` chances, so the last two
    /// gain nothing. Copies do not count, as their place at tick 0 settles them. A flock needs
    /// only to be cut into pieces, as those soon lose their strays.
    pub(crate) fn spreads<'a>(
        self,
        count: usize,
        member: impl Fn(usize) -> Option<&'a Particle>,
    ) -> bool {
        let sampled = |index: usize| member(index.times(count.max(SAMPLE)) / SAMPLE);
        let (lens, mut cells) = (self.lens(self.get() / 2), [0; SAMPLE]);
        let mut allowance = SAMPLE * (SAMPLE - 1) / 2;
        for index in 0..SAMPLE {
            let (Some(particle), Some((earlier, [cell, ..]))) =
                (sampled(index), cells.split_at_mut_checked(index))
            else {
                break;
            };
            *cell = lens.cell(particle);
            let mates = (0..index).zip(earlier).filter(|(_, other)| *other == cell);
            for other in mates.filter_map(|(other, _)| sampled(other)).filter(|&it| it != particle)
            {
                let weight =
                    if other.moves_like(particle) { 2 } else { 4 * usize::from(self.get()) };
                let Some(left) = allowance.checked_sub(weight) else { return false };
                allowance = left;
            }
        }
        true
    }
}

/// Multiplies a number by a fixed factor, modulo `m`, with no division.
///
/// A residue `r` is held as the fraction `r/m` of 2^32, so that the wrapping of 32-bit arithmetic
/// does the reducing. Each half of the number gets a fraction of its own, which keeps the rounding
/// error under 2^17. Neighbouring residues are at least 2^24 apart.
#[derive(Clone, Copy)]
pub(crate) struct Factor {
    whole: u32,
    /// What the high half needs on top of its share in `whole`.
    high: u32,
}

impl Factor {
    pub(crate) const fn new(factor: u32, m: NonZeroU8) -> Self {
        const fn fraction(factor: u32, m: NonZeroU8) -> u32 {
            // Long division, in two steps of 16 bits.
            let m = m.get() as u32;
            let upper = (factor % m) << 16;
            ((upper / m) << 16) | (((upper % m) << 16) / m)
        }
        let whole = fraction(factor, m);
        Self { whole, high: fraction(factor << 16, m).wrapping_sub(whole << 16) }
    }

    /// The product, as a fraction. Up to thirty can be added before [`residue_of`] reads them.
    #[inline(always)]
    pub(crate) fn times(self, number: i32) -> u32 {
        let (whole, high) = (number as u32, (number >> 16) as u32);
        whole.wrapping_mul(self.whole).wrapping_add(high.wrapping_mul(self.high))
    }
}

/// The residue that a fraction stands for.
#[inline(always)]
pub(crate) fn residue_of(fraction: u32, m: u8) -> u32 {
    // A quarter of the least gap between residues: it lifts the fraction clear of its error.
    const LIFT: u32 = 1 << 22;
    ((fraction.wrapping_add(LIFT) >> 16) * u32::from(m)) >> 16
}

/// Gives the cell of any particle at one residue, straight from its numbers at tick 0.
#[derive(Clone, Copy)]
pub(crate) struct Lens {
    m: u8,
    /// 1, `t` and `t(t+1)/2`.
    factors: [Factor; 3],
}

impl Lens {
    pub(crate) const fn new(m: NonZeroU8, residue: u8) -> Self {
        let t = residue as u32;
        let factors = [Factor::new(1, m), Factor::new(t, m), Factor::new(t * (t + 1) / 2, m)];
        Self { m: m.get(), factors }
    }

    /// A number below `m³`.
    #[inline(always)]
    pub(crate) fn cell(&self, particle: &Particle) -> u32 {
        let [one, t, triangle] = self.factors;
        let axis = |p, v, a| {
            let fraction = one.times(p).wrapping_add(t.times(v)).wrapping_add(triangle.times(a));
            residue_of(fraction, self.m)
        };
        let Particle { p: [px, py, pz], v: [vx, vy, vz], a: [ax, ay, az] } = *particle;
        let m = u32::from(self.m);
        axis(px, vx, ax).times(m).plus(axis(py, vy, ay)).times(m).plus(axis(pz, vz, az))
    }
}

#[cfg(test)]
#[expect(clippy::indexing_slicing, clippy::unwrap_used, reason = "a test may panic")]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn a_lens_gives_the_place_modulo_m() {
        let mut random = Random::new(1);
        for modulus in Modulus::from(0) {
            let m = i128::from(modulus.get());
            for residue in 0..modulus.get() {
                let [p, v, a] = [[(); 3]; 3].map(|vector| {
                    vector.map(|()| {
                        let any = random.between(i32::MIN, i32::MAX);
                        [any, i32::MIN, i32::MAX, -1][random.below(4)]
                    })
                });
                let particle = Particle { p, v, a };
                let place = particle.at(residue.into()).unwrap().p;
                let cell = place.iter().fold(0, |cell, axis| cell * m + axis.rem_euclid(m));
                assert_eq!(i128::from(modulus.lens(residue).cell(&particle)), cell, "modulo {m}");
            }
        }
    }
}
