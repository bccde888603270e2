//! All pairs, without trying all pairs.
//!
//! Two particles that meet share a cell at the meeting's residue. So each residue sorts the group
//! into buckets by cell, and only bucket-mates go to the exact solver. That is `n·m` insertions and
//! about `n²/2m²` pairs, nearly all of which their shadows rule out.

use core::num::NonZeroU8;

use fearless_simd::{Simd, dispatch};

use super::cells::Modulus;
use super::class::Class;
use super::crowds::Crowds;
use super::few::{FEW, try_members};
use super::finder::Finder;
use super::lanes::{self, LANES, Lanes};
use super::shadow::Shadow;
use crate::Word;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::scratch::{sum, take, words};
use crate::simd::{self, ones, vectorized};

/// Members that go through a pass together, between two looks at the pace. They stay in the first
/// cache from one pass to the next.
const BATCH: usize = 1024;

/// Ends a bucket's list, as any number past the last member does.
const NOBODY: u32 = u32::MAX;

/// Entries in the table of a group of `count`. A sparse table has fewer bucket-mates, but it must
/// fit a small CPU's memory, and a large one's caches.
pub(super) const fn table_size(count: usize) -> usize {
    let entries = match count {
        128..8192 => count * 5,
        8192..32_768 => 65_536,
        0x20_0000.. => 0x40_0000,
        _ => count * 2,
    };
    entries.next_power_of_two()
}

/// The words that a sieve of `count` particles takes.
pub(super) const fn scratch(count: usize) -> usize {
    let blocks = count.div_ceil(LANES);
    sum([
        words::<Shadow>(count),
        words::<Lanes>(if simd::has_vectors() { blocks } else { 0 }),
        words::<[u32; LANES]>(blocks),
        words::<u16>(if count < BATCH { count } else { BATCH }),
        words::<u32>(table_size(count)),
    ])
}

/// A group's sieve. A *member* is an index into its `ids`.
pub(super) struct Sieve<'a> {
    ids: &'a [u32],
    modulus: Modulus,
    shadows: &'a mut [Shadow],
    /// The members at tick `residue`. With no lanes, each cell comes straight from its particle.
    lanes: &'a mut [Lanes],
    residue: u8,
    /// The buckets are linked lists, which are emptied without being touched. For each cell, this
    /// has `stamp` plus its newest member. Less than `stamp` is an empty bucket.
    table: &'a mut [u32],
    /// Grows by the group's size each residue: 251 times 4,000,000 fits 30 bits.
    stamp: u32,
    /// For each member, first its cell, then the member before it in its bucket.
    links: &'a mut [[u32; LANES]],
    /// Members of one batch, by their place in it, whose buckets need a look.
    suspects: &'a mut [u16],
}

impl<'a> Sieve<'a> {
    pub(super) fn new(
        finder: &mut Finder<'_, '_>,
        ids: &'a [u32],
        modulus: Modulus,
        mut scratch: &'a mut [Word],
    ) -> Result<Self, Abort> {
        let (count, blocks) = (ids.len(), ids.len().div_ceil(LANES));
        let has_lanes = simd::has_vectors() && modulus.get() <= lanes::MAX_MODULUS;
        let mut sieve = Self {
            ids,
            modulus,
            shadows: take(&mut scratch, count).sure()?,
            lanes: take(&mut scratch, if has_lanes { blocks } else { 0 }).sure()?,
            residue: 0,
            table: take(&mut scratch, table_size(count)).sure()?,
            stamp: 0,
            links: take(&mut scratch, blocks).sure()?,
            suspects: take(&mut scratch, count.min(BATCH)).sure()?,
        };
        sieve.table.fill(0);
        if has_lanes {
            sieve.load(finder)?;
        } else {
            finder.cast_shadows(ids, sieve.shadows)?;
        }
        Ok(sieve)
    }

    #[inline(never)]
    fn load(&mut self, finder: &mut Finder<'_, '_>) -> Result<(), Abort> {
        let m = NonZeroU8::new(self.modulus.get()).sure()?;
        let blocks = self.ids.chunks(LANES).zip(self.shadows.chunks_mut(LANES));
        vectorized!({
            let mut rows = [[0; LANES]; 9];
            for (lanes, (ids, shadows)) in self.lanes.iter_mut().zip(blocks) {
                finder.pace.spend(LANES)?;
                for (lane, (&id, shadow)) in ids.iter().zip(shadows).enumerate() {
                    let particle = finder.particle(id)?;
                    lanes::transpose(particle, lane, &mut rows);
                    *shadow = Shadow::of(particle);
                }
                lanes.load(&rows, m);
            }
            Ok(())
        })
    }

    /// Finds the meetings at one residue, whose ticks are `class`, but for those in the crowds.
    /// Residues must ascend.
    pub(super) fn sift(
        &mut self,
        finder: &mut Finder<'_, '_>,
        residue: u8,
        class: Class,
        crowds: &mut Crowds<'_>,
    ) -> Result<(), Abort> {
        let batches = 0..self.ids.len().div_ceil(BATCH);
        self.stamp = self.stamp.plus(self.ids.len() as u32);
        for first in batches.clone().map(|batch| batch.times(BATCH)) {
            finder.pace.spend(self.ids.len().minus(first).min(BATCH))?;
            self.place(finder, first, residue)?;
            self.insert(first)?;
        }
        self.residue = residue;
        // From the last member down, a bucket is met at its newest member, and walked only once.
        for first in batches.rev().map(|batch| batch.times(BATCH)) {
            finder.pace.spend(self.ids.len().minus(first).min(BATCH) / 8)?;
            let found = dispatch!(simd::level(), simd => self.find_suspects(simd, first))?;
            for index in (0..found).rev() {
                let member = first.plus((*self.suspects.get(index).sure()?).into());
                if self.links.as_flattened().get(member) != Some(&NOBODY) {
                    self.try_bucket(finder, member, class, crowds)?;
                }
            }
        }
        Ok(())
    }

    /// Leaves the cell of each member of a batch in its link.
    #[inline(never)]
    fn place(&mut self, finder: &Finder<'_, '_>, first: usize, residue: u8) -> Result<(), Abort> {
        let (m, mask) = (self.modulus.get(), (self.table.len() as u32).minus(1));
        let links = self.links.get_mut(first / LANES..).sure()?;
        if simd::has_vectors() && !self.lanes.is_empty() {
            let lanes = self.lanes.get_mut(first / LANES..).sure()?;
            let steps = self.residue..residue;
            vectorized!({
                for (lanes, cells) in lanes.iter_mut().zip(links).take(BATCH / LANES) {
                    steps.clone().for_each(|_| lanes.step(m));
                    lanes.cells(m, mask, cells);
                }
            });
        } else {
            let (lens, ids) = (self.modulus.lens(residue), self.ids.get(first..).sure()?);
            for (cell, &id) in links.as_flattened_mut().iter_mut().zip(ids).take(BATCH) {
                *cell = lens.cell(finder.particle(id)?) & mask;
            }
        }
        Ok(())
    }

    /// Turns the cell of each member of a batch into its link.
    #[inline(never)]
    fn insert(&mut self, first: usize) -> Result<(), Abort> {
        // The spare lanes of the last block get a cell that is not in the table.
        self.links.as_flattened_mut().get_mut(self.ids.len()..).sure()?.fill(NOBODY);
        let (table, stamp) = (&mut *self.table, self.stamp);
        let mut entry = stamp.plus(first as u32);
        for links in self.links.get_mut(first / LANES..).sure()?.iter_mut().take(BATCH / LANES) {
            for link in links {
                if let Some(newest) = table.get_mut(*link as usize) {
                    *link = core::mem::replace(newest, entry).wrapping_sub(stamp);
                }
                entry = entry.plus(1);
            }
        }
        Ok(())
    }

    /// Lists the members of a batch that have bucket-mates before them, less those that plainly
    /// miss their only one. Nothing here branches on what it loads from afar.
    #[inline(always)]
    fn find_suspects<S: Simd>(&mut self, simd: S, first: usize) -> Result<usize, Abort> {
        let (shadows, suspects) = (&*self.shadows, &mut *self.suspects);
        let end = shadows.len() as u32;
        let mut count = 0_usize;
        for (block, links) in (0..BATCH / LANES).zip(self.links.get(first / LANES..).sure()?) {
            for lane in ones(simd::below(simd, links, end)) {
                *suspects.get_mut(count).sure()? = (block * LANES + lane) as u16;
                count += 1;
            }
        }
        let links = self.links.as_flattened().get(..shadows.len()).sure()?;
        let mut kept = 0_usize;
        for index in 0..count {
            let offset = *suspects.get(index).sure()?;
            let member = first.plus(offset.into());
            let other = *links.get(member).sure()? as usize;
            let may_meet = shadows.get(member).sure()?.may_meet(shadows.get(other).sure()?);
            *suspects.get_mut(kept).sure()? = offset;
            kept += usize::from(may_meet | (*links.get(other).sure()? < end));
        }
        Ok(kept)
    }

    /// Empties the bucket whose newest member is given, and tries it, or keeps it as a crowd.
    fn try_bucket(
        &mut self,
        finder: &mut Finder<'_, '_>,
        mut member: usize,
        class: Class,
        crowds: &mut Crowds<'_>,
    ) -> Result<(), Abort> {
        let links = self.links.as_flattened_mut().get_mut(..self.ids.len()).sure()?;
        let free = crowds.free()?;
        let mut start = free.len();
        while let Some(link) = links.get_mut(member) {
            start = start.minus(1);
            *free.get_mut(start).sure()? = member as u32;
            member = core::mem::replace(link, NOBODY) as usize;
        }
        let members = free.get_mut(start..).sure()?;
        let length = members.len();
        if length <= FEW {
            return try_members(finder, members, self.ids, self.shadows, class);
        }
        for member in members {
            *member = *self.ids.get(*member as usize).sure()?;
        }
        crowds.keep(self.residue, length)
    }
}
