//! A sieve's buckets: linked lists, which are emptied without being touched.
//!
//! Each member of the group has an *entry*: the `stamp` plus its index. The table has the entry of
//! each cell's newest member, and each member's link has the entry that it displaced. Raising the
//! stamp past all entries empties every bucket at once.

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::cells::Modulus;
use super::lanes::LANES;
use crate::Word;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::scratch::{sum, take, words};
use crate::simd::has_vectors;

/// An entry that is below every stamp.
const NOBODY: u32 = 0;

/// The cells in the table of a group of `count`. A sparse table has fewer bucket-mates, but it
/// takes a larger modulus to fill, and must fit the caches.
pub(super) const fn table_size(count: usize) -> usize {
    /// Enough for the largest modulus that has lanes.
    const MOST: usize = 1 << 21;
    if count < MOST / 5 { count * 5 } else { MOST }
}

/// The words that the buckets of `count` members take.
pub(super) const fn scratch(count: usize) -> usize {
    sum([words::<u32>(table_size(count)), words::<[u32; LANES]>(count.div_ceil(LANES))])
}

pub(super) struct Buckets<'a> {
    table: &'a mut [u32],
    links: &'a mut [[u32; LANES]],
    members: u32,
    /// Grows by the group's size each residue: 252 times 4,000,000 fits 30 bits.
    stamp: u32,
    mask: u32,
}

impl<'a> Buckets<'a> {
    /// Call [`Buckets::empty`] before the first insertion.
    pub(super) fn new(
        members: usize,
        modulus: Modulus,
        links: &'a mut [[u32; LANES]],
        mut scratch: &'a mut [Word],
    ) -> Result<Self, Abort> {
        let size = table_size(members).min(modulus.cells());
        let fold = 1_u32 << (size as u32).checked_ilog2().sure()?;
        let table = take(&mut scratch, size).sure()?;
        table.fill(NOBODY);
        Ok(Self {
            table,
            links,
            members: members as u32,
            stamp: NOBODY,
            mask: if size == modulus.cells() { u32::MAX } else { fold.minus(1) },
        })
    }

    /// Folds a cell into the table.
    pub(super) fn mask(&self) -> u32 {
        self.mask
    }

    pub(super) fn empty(&mut self) {
        self.stamp = self.stamp.plus(self.members);
    }

    /// Inserts the members of a block, at their folded `cells`. Blocks must ascend.
    #[inline(always)]
    pub(super) fn insert(&mut self, block: usize, cells: &[u32]) -> Result<(), Abort> {
        /// Insertions between two tests of the loop's end.
        const RUN: usize = 8;
        let (table, links) = (&mut *self.table, self.links.get_mut(block).sure()?);
        let mut entry = self.stamp.plus(block.times(LANES) as u32);
        let mut insert = |links: &mut [u32], cells: &[u32]| {
            for (link, &cell) in links.iter_mut().zip(cells) {
                *link = core::mem::replace(table.get_mut(cell as usize).sure()?, entry);
                entry = entry.plus(1);
            }
            Ok(())
        };
        if cells.len() < LANES {
            links.fill(NOBODY);
            return insert(links, cells);
        }
        let mut runs = links.as_chunks_mut::<RUN>().0.iter_mut().zip(cells.as_chunks::<RUN>().0);
        runs.try_for_each(|(links, cells)| insert(links, cells))
    }

    #[inline(always)]
    pub(super) fn links(&self) -> Links<'_> {
        Links { blocks: self.links, stamp: self.stamp }
    }

    /// Unlinks a member and all before it, and writes them to the end of `slots`, ascending.
    #[inline(always)]
    pub(super) fn take<'s>(
        &mut self,
        newest: usize,
        slots: &'s mut [u32],
    ) -> Result<&'s mut [u32], Abort> {
        let (mut next, mut start) = (Some(newest), slots.len());
        while let Some(member) = next {
            start = start.minus(1);
            *slots.get_mut(start).sure()? = member as u32;
            next = usize::try_from(self.links().before(member)?).ok();
            *self.links.as_flattened_mut().get_mut(member).sure()? = NOBODY;
        }
        slots.get_mut(start..).sure()
    }
}

/// The buckets, to read.
#[derive(Clone, Copy)]
pub(super) struct Links<'a> {
    blocks: &'a [[u32; LANES]],
    stamp: u32,
}

impl Links<'_> {
    pub(super) fn blocks(self) -> usize {
        self.blocks.len()
    }

    /// The member before this one in its bucket, or a negative number.
    #[inline(always)]
    pub(super) fn before(self, member: usize) -> Result<i32, Abort> {
        let entry = self.blocks.as_flattened().get(member).sure()?;
        Ok(entry.cast_signed().minus(self.stamp.cast_signed()))
    }

    /// A mask of the members of a block that have one before them.
    #[inline(always)]
    pub(super) fn with_mates<S: Simd>(self, simd: S, block: usize) -> Result<u64, Abort> {
        let links = self.blocks.get(block).sure()?;
        if !has_vectors() {
            let bits = links.iter().rev().map(|&entry| u64::from(entry >= self.stamp));
            return Ok(bits.fold(0, |mask, bit| mask << 1 | bit));
        }
        // Entries fit 30 bits, and every CPU can compare signed numbers.
        let (links, mut mask): (&[i32; LANES], _) = (bytemuck::cast_ref(links), 0);
        for links in links.as_chunks().0.iter().rev() {
            let stale = i32x16::load_array_ref(simd, links).simd_lt(self.stamp.cast_signed());
            mask = mask << 16 | stale.to_bitmask();
        }
        Ok(!mask)
    }
}
