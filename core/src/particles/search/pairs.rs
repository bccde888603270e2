//! All pairs of a group, for one that no sieve spreads.
//!
//! That is mostly a swarm on a line, whose shadows tell nothing. But a pair that meets shares a
//! cell at some residue of *every* modulus, and a pair on a line does so for only about every
//! second one. A *signature* holds a particle's cells for six moduli, so that one vector compare
//! tests them all.

use core::num::NonZeroU8;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::cells::Lens;
use super::class::Class;
use super::finder::Finder;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::particles::Particle;
use crate::scratch::view;
use crate::{Word, simd};

/// The particles whose signatures are kept at once. They stay in a large CPU's second cache.
const TILE: usize = 8192;

/// Pairs that are filtered before those that pass are solved. Each has a bit in a `u64`.
const ROW: usize = 64;

/// Tries every pair of `ids`.
pub(super) fn try_all(
    finder: &mut Finder<'_, '_>,
    ids: &[u32],
    class: Class,
    scratch: &mut [Word],
) -> Result<(), Abort> {
    let (stage, done) = (finder.pace.stage, finder.pace.done);
    finder.pace.stage = "trying all pairs";
    dispatch!(simd::level(), simd => by_tiles(simd, finder, ids, class, view(scratch)))?;
    (finder.pace.stage, finder.pace.done) = (stage, done);
    Ok(())
}

/// Keeps the signatures of one tile of particles, and tries every later particle against them.
#[inline(always)]
fn by_tiles<S: Simd>(
    simd: S,
    finder: &mut Finder<'_, '_>,
    mut ids: &[u32],
    class: Class,
    tile: &mut [Signature],
) -> Result<(), Abort> {
    while !ids.is_empty() {
        let size = ids.len().min(tile.len()).min(TILE);
        for (index, &id) in (0..ids.len()).zip(ids) {
            finder.pace.spend(size_of::<Signature>())?;
            let own = signature(finder.particle(id)?);
            let earlier = tile.get(..index.min(size)).sure()?;
            for (row, others) in earlier.chunks(ROW).zip(ids.chunks(ROW)) {
                finder.pace.spend(row.len())?;
                let mut passed = 0;
                for other in row.iter().rev() {
                    passed = passed << 1 | u64::from(agree_for_each_modulus(simd, &own, other));
                }
                for other in simd::ones(passed) {
                    finder.try_pair([*others.get(other).sure()?, id], class)?;
                }
            }
            if index < size {
                *tile.get_mut(index).sure()? = own;
            }
        }
        ids = ids.get(size..).filter(|_| size > 0).sure()?;
        finder.pace.done = finder.pace.done.plus(size as u64);
    }
    Ok(())
}

/// The low byte of a particle's cell at each residue of each of `MODULI`.
type Signature = [u8; 64];

/// Odd, with no common factor, and with at most 64 residues in all.
const MODULI: [u8; 6] = [5, 7, 9, 11, 13, 17];

/// A lens for each byte of a signature, and a bit for each byte that is the last of its modulus.
#[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
const LAYOUT: ([Lens; 64], u64) = {
    let (mut lenses, mut ends) = ([Lens::new(NonZeroU8::MIN, 0); 64], 0);
    let (mut byte, mut index) = (0, 0);
    while index < MODULI.len() {
        let mut residue = 0;
        while residue < MODULI[index] {
            lenses[byte] = Lens::new(NonZeroU8::new(MODULI[index]).unwrap(), residue);
            (byte, residue) = (byte + 1, residue + 1);
        }
        ends |= 1 << (byte - 1);
        index += 1;
    }
    (lenses, ends)
};

#[inline(never)]
fn signature(particle: &Particle) -> Signature {
    let mut bytes = [0; 64];
    for (byte, lens) in bytes.iter_mut().zip(&LAYOUT.0) {
        *byte = lens.cell(particle) as u8;
    }
    bytes
}

#[inline(always)]
fn agree_for_each_modulus<S: Simd>(simd: S, first: &Signature, second: &Signature) -> bool {
    const ENDS: u64 = LAYOUT.1;
    let equal = u8x64::load_array_ref(simd, first).simd_eq(u8x64::load_array_ref(simd, second));
    let equal = equal.to_bitmask();
    // Any bit in a modulus's run of bytes carries into the last one.
    ((equal & !ENDS).wrapping_add(!ENDS) | equal) & ENDS == ENDS
}
