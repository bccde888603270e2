//! Cells by stepping: particles modulo `m`, one byte a number, laid out so that loops vectorise.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, u8x64, u32x16};

use super::cells::{Factor, residue_of};
use crate::particles::Particle;

pub(super) const LANES: usize = 64;

/// The sum of two residues must fit a byte.
pub(super) const MAX_MODULUS: u8 = 127;

/// The sum of two residues of a modulus up to [`MAX_MODULUS`].
#[inline(always)]
pub(super) fn add(x: u8, y: u8, m: u8) -> u8 {
    // Of a sum, and that sum less `m`, the smaller is the one that has not wrapped.
    x.wrapping_add(y).min(x.wrapping_add(y).wrapping_sub(m))
}

/// A vector for each lane: x, y, z and a zero, so that it fills a word.
type Vectors<T> = [[T; 4]; LANES];

/// `LANES` particles at one tick.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Lanes {
    p: Vectors<u8>,
    v: Vectors<u8>,
    a: Vectors<u8>,
}

/// The particles for one [`Lanes`], side by side.
pub(super) struct Gathered([Vectors<i32>; 3]);

impl Gathered {
    pub(super) fn new() -> Self {
        Self([[[0; 4]; LANES]; 3])
    }

    #[inline(always)]
    #[expect(clippy::indexing_slicing, reason = "the index is below `LANES`")]
    pub(super) fn put(&mut self, lane: usize, particle: &Particle) {
        for (vectors, vector) in self.0.iter_mut().zip([&particle.p, &particle.v, &particle.a]) {
            vectors[lane % LANES][..3].copy_from_slice(vector);
        }
    }
}

impl Lanes {
    /// Takes particles at tick 0.
    #[inline(always)]
    pub(super) fn load(&mut self, particles: &Gathered, one: Factor, m: u8) {
        let bytes: &mut [u8; size_of::<Self>()] = bytemuck::cast_mut(self);
        for (byte, &number) in bytes.iter_mut().zip(particles.0.as_flattened().as_flattened()) {
            *byte = residue_of(one.times(number), m) as u8;
        }
    }

    /// Moves on by one tick.
    #[inline(always)]
    pub(super) fn step(&mut self, m: u8) {
        let motion = self.v.as_flattened_mut().iter_mut().zip(self.a.as_flattened());
        for (p, (v, &a)) in self.p.as_flattened_mut().iter_mut().zip(motion) {
            *v = add(*v, a, m);
            *p = add(*p, *v, m);
        }
    }

    /// Each particle's cell, folded into a table by `mask`.
    #[inline(always)]
    pub(super) fn cells<S: Simd>(&self, simd: S, m: u8, mask: u32, cells: &mut [u32; LANES]) {
        // In 16-bit lanes, x and z are the low bytes, and y and the zero are the high ones.
        let m = i16::from(m & MAX_MODULUS);
        let weights =
            |even: i16, odd| i16x32::from_fn(simd, |lane| if lane % 2 == 0 { even } else { odd });
        let (of_low, of_high) = (weights(m * m, 1), weights(m, 0));
        let places = self.p.as_flattened().as_chunks().0;
        for (places, cells) in places.iter().zip(cells.as_chunks_mut().0) {
            let pairs: i16x32<S> = u8x64::load_array_ref(simd, places).bitcast();
            let sums = (pairs & 0xff).pairwise_dot_product(of_low)
                + (pairs >> 8).pairwise_dot_product(of_high);
            (sums.bitcast::<u32x16<S>>() & mask).store_array(cells);
        }
    }
}
