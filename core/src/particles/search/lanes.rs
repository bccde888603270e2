//! Cells by stepping: particles modulo `m`, one byte a number, laid out so that loops vectorise.

#![expect(clippy::indexing_slicing, reason = "every index is below `LANES` or 3, in plain sight")]

use core::num::NonZeroU8;

use bytemuck::{Pod, Zeroable};

use super::cells::{Factor, residue_of};
use crate::particles::Particle;

pub(super) const LANES: usize = 64;

/// The sum of two residues must fit a byte.
pub(super) const MAX_MODULUS: u8 = 127;

/// `LANES` particles at one tick.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Lanes {
    /// `[p, v, a]`, then the axis, then the particle.
    numbers: [[[u8; LANES]; 3]; 3],
}

/// `LANES` particles as nine rows, each with one of their numbers.
pub(super) type Rows = [[i32; LANES]; 9];

/// Puts a particle in its lane of the rows.
#[inline(always)]
pub(super) fn transpose(particle: &Particle, lane: usize, rows: &mut Rows) {
    for (row, &number) in rows.iter_mut().zip(bytemuck::cast_ref::<_, [i32; 9]>(particle)) {
        row[lane % LANES] = number;
    }
}

impl Lanes {
    /// Takes particles at tick 0.
    #[inline(always)]
    pub(super) fn load(&mut self, rows: &Rows, m: NonZeroU8) {
        let one = Factor::new(1, m);
        for (row, bytes) in rows.iter().zip(self.numbers.as_flattened_mut()) {
            for lane in 0..LANES {
                bytes[lane] = residue_of(one.times(row[lane]), m.get()) as u8;
            }
        }
    }

    /// Moves on by one tick.
    #[inline(always)]
    pub(super) fn step(&mut self, m: u8) {
        // Of a sum, and that sum less `m`, the smaller is the one that has not wrapped.
        let add = |x: u8, y: u8| x.wrapping_add(y).min(x.wrapping_add(y).wrapping_sub(m));
        let [p, v, a] = &mut self.numbers;
        for axis in 0..3 {
            for lane in 0..LANES {
                v[axis][lane] = add(v[axis][lane], a[axis][lane]);
                p[axis][lane] = add(p[axis][lane], v[axis][lane]);
            }
        }
    }

    /// Each particle's cell, folded into a table by `mask`.
    #[inline(always)]
    pub(super) fn cells(&self, m: u8, mask: u32, cells: &mut [u32; LANES]) {
        let [x, y, z] = &self.numbers[0];
        for lane in 0..LANES {
            let row = u16::from(x[lane]) * u16::from(m) + u16::from(y[lane]);
            cells[lane] = (u32::from(row & 0x7fff) * u32::from(m) + u32::from(z[lane])) & mask;
        }
    }
}
