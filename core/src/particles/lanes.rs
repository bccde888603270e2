//! Particles modulo a small prime, one byte a number, laid out so that loops over them vectorise.

#![expect(clippy::indexing_slicing, reason = "every index is below `LANES` or 3, in plain sight")]

use bytemuck::{Pod, Zeroable};

use super::Particle;

pub(super) const LANES: usize = 64;

/// `LANES` particles at one tick, modulo `m`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Lanes {
    /// `[p, v, a]`, then the axis, then the particle.
    numbers: [[[u8; LANES]; 3]; 3],
    /// A bit for each particle that the sieve wants to look at again.
    pub(super) marked: u64,
}

impl Lanes {
    /// Takes the particles at tick 0. It adds 2^31 to every number, which makes them unsigned and
    /// moves all particles alike, so that no meeting changes.
    #[inline(always)]
    pub(super) fn load(&mut self, swarm: &[Particle], ids: &[u32], m: u8) {
        const GROUP: usize = 16;
        let m = u32::from(m);
        let (Some(inverse), Some(middle), Some(top)) =
            (0x10_0000_u32.checked_div(m), 0x800_u32.checked_rem(m), 0x40_0000_u32.checked_rem(m))
        else {
            return;
        };
        let mut rows = [[0_u32; GROUP]; 9];
        for (group, ids) in (0..LANES / GROUP).zip(ids.chunks(GROUP)) {
            for (lane, &id) in (0..GROUP).zip(ids) {
                let Some(particle) = swarm.get(id as usize) else { break };
                for (row, &number) in
                    rows.iter_mut().zip(bytemuck::cast_ref::<_, [u32; 9]>(particle))
                {
                    row[lane] = number;
                }
            }
            for (row, bytes) in rows.iter().zip(self.numbers.as_flattened_mut()) {
                for (number, byte) in row.iter().zip(&mut bytes.as_chunks_mut::<GROUP>().0[group]) {
                    // Fold the number to under 3,072·m + 2,048, so that Barrett's reduction needs
                    // only 32 bits. Its quotient is right, or one short.
                    let number = number ^ 1 << 31;
                    let number =
                        (number >> 22) * top + (number >> 11 & 0x7ff) * middle + (number & 0x7ff);
                    let rest =
                        number.wrapping_sub((number.wrapping_mul(inverse) >> 20).wrapping_mul(m));
                    *byte = rest.min(rest.wrapping_sub(m)) as u8;
                }
            }
        }
        self.marked = 0;
    }

    /// Moves on by one tick.
    #[inline(always)]
    pub(super) fn step(&mut self, m: u8) {
        let [p, v, a] = &mut self.numbers;
        for axis in 0..3 {
            for lane in 0..LANES {
                v[axis][lane] = add(v[axis][lane], a[axis][lane], m);
                p[axis][lane] = add(p[axis][lane], v[axis][lane], m);
            }
        }
    }

    /// Each particle's cell, folded into a table by `mask`.
    #[inline(always)]
    pub(super) fn cells(&self, m: u8, mask: u32, cells: &mut [u32; LANES]) {
        let [x, y, z] = &self.numbers[0];
        for lane in 0..LANES {
            cells[lane] = cell([x[lane], y[lane], z[lane]], m) & mask;
        }
    }

    /// The cell of `2v + a`, which is the slope of twice the particle's position.
    pub(super) fn slope(&self, lane: usize, m: u8) -> u32 {
        let [_, v, a] = &self.numbers;
        let lane = lane % LANES;
        cell([0, 1, 2].map(|axis| add(add(v[axis][lane], v[axis][lane], m), a[axis][lane], m)), m)
    }
}

/// `(x + y) % m`, for both below `m`.
#[inline(always)]
fn add(x: u8, y: u8, m: u8) -> u8 {
    let room = m.wrapping_sub(y);
    if x >= room { x.wrapping_sub(room) } else { x.wrapping_add(y) }
}

#[inline(always)]
fn cell([x, y, z]: [u8; 3], m: u8) -> u32 {
    u32::from(u16::from(x) * u16::from(m) + u16::from(y)) * u32::from(m) + u32::from(z)
}
