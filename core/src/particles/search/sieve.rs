//! All pairs, without trying all pairs.
//!
//! Two particles that meet share a cell at the meeting's residue. So each residue sorts the group
//! into buckets by cell, and only bucket-mates go to the exact solver. That is `n·m` insertions and
//! about `n²/2m²` pairs, nearly all of which their shadows rule out.

use fearless_simd::{Simd, dispatch};

use super::buckets::Buckets;
use super::cells::Modulus;
use super::class::Class;
use super::crowds::Crowds;
use super::few::{FEW, try_members};
use super::finder::Finder;
use super::lanes::{self, Gathered, LANES, Lanes};
use super::shadow::Shadow;
use super::suspects::{self, BATCH, Pair};
use crate::Word;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::scratch::{LINE, align, sum, take, words};
use crate::simd::{self, vectorized};

/// The words that a sieve of `count` particles takes.
pub(super) const fn scratch(count: usize) -> usize {
    let blocks = count.div_ceil(LANES);
    sum([
        LINE,
        words::<Shadow>(count),
        words::<Lanes>(if simd::has_vectors() { blocks } else { 0 }),
        words::<Pair>(suspects::room_for(count)),
        super::buckets::scratch(count),
    ])
}

/// A group's sieve. A *member* is an index into its `ids`.
pub(super) struct Sieve<'a> {
    ids: &'a [u32],
    /// All meet at one tick, and that has been reported.
    is_pile: bool,
    modulus: Modulus,
    shadows: &'a mut [Shadow],
    /// The members at tick `residue`. With no lanes, each cell comes straight from its particle.
    lanes: &'a mut [Lanes],
    residue: u8,
    buckets: Buckets<'a>,
    pairs: &'a mut [Pair],
}

impl<'a> Sieve<'a> {
    pub(super) fn new(
        finder: &mut Finder<'_, '_>,
        ids: &'a [u32],
        is_pile: bool,
        modulus: Modulus,
        mut scratch: &'a mut [Word],
    ) -> Result<Self, Abort> {
        let (count, blocks) = (ids.len(), ids.len().div_ceil(LANES));
        let has_lanes = simd::has_vectors() && modulus.get() <= lanes::MAX_MODULUS;
        // Lanes and links take whole lines, so each of the first three starts on one.
        align(&mut scratch);
        let lanes = take(&mut scratch, if has_lanes { blocks } else { 0 }).sure()?;
        let links = take(&mut scratch, blocks).sure()?;
        let shadows = take(&mut scratch, count).sure()?;
        let pairs = take(&mut scratch, suspects::room_for(count)).sure()?;
        let buckets = Buckets::new(count, modulus, links, scratch)?;
        load(finder, ids, modulus, shadows, lanes)?;
        Ok(Self { ids, is_pile, modulus, shadows, lanes, residue: 0, buckets, pairs })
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
        let firsts = (0..self.ids.len().div_ceil(BATCH)).map(|batch| batch.times(BATCH));
        self.buckets.empty();
        self.skip_to(finder, residue)?;
        for first in firsts.clone() {
            finder.pace.spend(self.ids.len().minus(first).min(BATCH))?;
            dispatch!(simd::level(), simd => self.fill(simd, finder, first, residue))?;
        }
        self.residue = residue.plus(1);
        // From the last member down, a bucket is met at its newest suspect, and walked only once.
        for first in firsts.rev() {
            finder.pace.spend(self.ids.len().minus(first).min(BATCH) / 8)?;
            dispatch!(simd::level(), simd => {
                self.try_buckets(simd, finder, first, residue, class, crowds)
            })?;
        }
        Ok(())
    }

    #[inline(always)]
    fn id(&self, member: u32) -> Result<u32, Abort> {
        self.ids.get(member as usize).copied().sure()
    }

    fn skip_to(&mut self, finder: &mut Finder<'_, '_>, residue: u8) -> Result<(), Abort> {
        for _ in self.residue..residue {
            for lanes in &mut *self.lanes {
                finder.pace.spend(LANES / 4)?;
                lanes.step(self.modulus.get());
            }
        }
        Ok(())
    }

    /// Puts each member of a batch in the bucket of its cell.
    #[inline(always)]
    fn fill<S: Simd>(
        &mut self,
        simd: S,
        finder: &Finder<'_, '_>,
        first: usize,
        residue: u8,
    ) -> Result<(), Abort> {
        let (m, mask) = (self.modulus.get(), self.buckets.mask());
        let lens = self.lanes.is_empty().then(|| self.modulus.lens(residue));
        let mut cells = [0; LANES];
        let ids = self.ids.get(first..).sure()?.chunks(LANES).take(BATCH / LANES);
        for (block, ids) in (first / LANES..usize::MAX).zip(ids) {
            if let Some(lens) = &lens {
                for (cell, &id) in cells.iter_mut().zip(ids) {
                    *cell = lens.cell(finder.particle(id)?) & mask;
                }
            } else {
                let lanes = self.lanes.get_mut(block).sure()?;
                lanes.cells(simd, m, mask, &mut cells);
                lanes.step(m);
            }
            self.buckets.insert(block, cells.get(..ids.len()).sure()?)?;
        }
        Ok(())
    }

    /// Empties the buckets of a batch's suspects, and tries each, or keeps it as a crowd.
    #[inline(always)]
    fn try_buckets<S: Simd>(
        &mut self,
        simd: S,
        finder: &mut Finder<'_, '_>,
        first: usize,
        residue: u8,
        class: Class,
        crowds: &mut Crowds<'_>,
    ) -> Result<(), Abort> {
        let mut suspects =
            suspects::find(self.buckets.links(), self.shadows, self.is_pile, first, self.pairs)?;
        for block in (0..suspects.len()).rev() {
            while let Some(lane) = suspects.get(block).sure()?.checked_ilog2() {
                let newest = first.plus(block.times(LANES)).plus(lane as usize);
                let members = self.buckets.take(newest, crowds.free()?)?;
                for index in
                    members.iter().filter_map(|&member| (member as usize).checked_sub(first))
                {
                    *suspects.get_mut(index / LANES).sure()? &= !(1 << (index % LANES));
                }
                let length = members.len();
                if let [first, second] = *members {
                    finder.try_pair([self.id(first)?, self.id(second)?], class)?;
                } else if length <= FEW {
                    try_members(simd, finder, members, self.ids, self.shadows, class)?;
                } else {
                    for member in members {
                        *member = self.id(*member)?;
                    }
                    crowds.keep(residue, length)?;
                }
            }
        }
        Ok(())
    }
}

/// Fills `shadows`, and `lanes` if there are any.
#[inline(never)]
fn load(
    finder: &mut Finder<'_, '_>,
    ids: &[u32],
    modulus: Modulus,
    shadows: &mut [Shadow],
    lanes: &mut [Lanes],
) -> Result<(), Abort> {
    let (one, m) = (modulus.factor(1), modulus.get());
    let mut lanes = lanes.iter_mut();
    vectorized!({
        let mut gathered = Gathered::new();
        for (ids, shadows) in ids.chunks(LANES).zip(shadows.chunks_mut(LANES)) {
            if let Some(lanes) = lanes.next() {
                // A part's particles lie far apart. With little else in this loop, many of their
                // cache misses overlap.
                for (lane, &id) in (0..LANES).zip(ids) {
                    gathered.put(lane, finder.particle(id)?);
                }
                lanes.load(&gathered, one, m);
            }
            finder.cast_shadows(ids, shadows)?;
        }
        Ok(())
    })
}
