//! All pairs, without trying all pairs.
//!
//! For an odd `m`, `p(t) mod m` repeats every `m` ticks. Two particles that meet at tick `T`,
//! however late, therefore share a cell modulo `m` at tick `T mod m`: their *residue*. Each residue
//! sorts the swarm into buckets by cell, and only bucket-mates go to the exact solver. That is `n·m`
//! insertions and about `n²/2m²` pairs.
//!
//! `k` particles in one place must not cost `k²`. Neighbours in a bucket that meet at one tick form
//! a *pile*, and a particle that meets a pile's newest member at that tick skips the others. Two of
//! them could only have met earlier in this residue if their quadratics have a double root modulo
//! `m`, which means equal slopes. So the members of piles are bucketed once more, by slope.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Simd, dispatch};

use super::lanes::{LANES, Lanes};
use super::pair::{first_meeting, meet_at};
use super::search::{Pass, Pending, Search};
use crate::scratch::{sum, take, words};
use crate::simd::{self, ones, vectorized};
use crate::{Tick, Word};

/// In `Search::residues`: an open particle. No modulus is this large.
pub(super) const EVERY_RESIDUE: u8 = u8::MAX;

/// Members inserted at a time. Their bucket-mates are still in the cache when they are tried.
const BATCH: usize = 1024;

/// Entries in the table. Small swarms get more than their share: it still fits the first cache.
pub(super) fn table_size(count: usize) -> usize {
    let share = if count < 512 { count } else { count.saturating_mul(2).max(8192) };
    share.checked_next_power_of_two().unwrap_or(share)
}

/// The words that a sieve of `count` particles takes.
pub(super) fn scratch(count: usize) -> usize {
    let blocks = count.div_ceil(LANES);
    sum([
        words::<Lanes>(blocks),
        words::<[u32; LANES]>(blocks),
        words::<Pile>(count),
        words::<u16>(count.min(BATCH)),
        words::<u32>(table_size(count)),
    ])
}

/// The pile that a member has joined: its tick (36 bits) and its oldest member (28 bits).
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
struct Pile(u64);

impl Pile {
    const NONE: Self = Self(u64::MAX);

    fn new(tick: Tick, oldest: usize) -> Self {
        Self(tick << 28 | oldest as u64)
    }

    fn tick(self) -> Tick {
        self.0 >> 28
    }

    fn oldest(self) -> usize {
        (self.0 & 0xfff_ffff) as usize
    }
}

/// Buckets as linked lists, which are emptied without being touched.
struct Buckets<'a> {
    /// For each cell, `stamp` plus its newest member. Less than `stamp` is an empty bucket.
    table: &'a mut [u32],
    /// For each member, first its cell, then the member before it in its bucket. Any number past
    /// the last member ends the list.
    links: &'a mut [u32],
    /// Grows by the swarm's size twice a residue: 502 times 4,000,000 fits 31 bits.
    stamp: u32,
}

impl Buckets<'_> {
    fn clear(&mut self) {
        self.stamp = self.stamp.wrapping_add(self.links.len() as u32);
    }

    /// Empties the buckets, and inserts the first `count` members.
    #[inline(never)]
    fn fill(&mut self, count: usize) {
        self.clear();
        let (table, stamp) = (&mut *self.table, self.stamp);
        self.links.get_mut(count..).unwrap_or_default().fill(u32::MAX);
        let mut member = 0;
        for links in self.links.as_chunks_mut::<LANES>().0 {
            for link in links {
                Self::insert(table, stamp, member, link);
                member = member.wrapping_add(1);
            }
        }
    }

    /// Turns the cell of a member into its link.
    #[inline(always)]
    fn insert(table: &mut [u32], stamp: u32, member: usize, link: &mut u32) {
        if let Some(newest) = table.get_mut(*link as usize) {
            *link =
                core::mem::replace(newest, stamp.wrapping_add(member as u32)).wrapping_sub(stamp);
        }
    }

    #[inline(always)]
    fn before(&self, member: usize) -> usize {
        self.links.get(member).map_or(usize::MAX, |&link| link as usize)
    }
}

struct Sieve<'a, 'b> {
    search: &'a Search<'a>,
    pending: &'a mut Pending<'b>,
    lanes: &'a mut [Lanes],
    buckets: Buckets<'a>,
    piles: &'a mut [Pile],
    /// The tick that `lanes` stand at.
    residue: u8,
    /// The last meeting that belonged to another residue. The members of a large pile-up are
    /// bucket-mates by chance in all of them.
    elsewhere: Option<Tick>,
    /// How many more pairs to try before giving up.
    budget: u64,
}

/// Sieves the residues in `tasks`. `None` if it gave up.
pub(super) fn run(
    search: &Search<'_>,
    tasks: &mut dyn Iterator<Item = u32>,
    mut scratch: &mut [Word],
    pending: &mut Pending<'_>,
) -> Option<()> {
    let count = search.ids.len();
    let lanes: &mut [Lanes] = take(&mut scratch, count.div_ceil(LANES))?;
    let links = take::<[u32; LANES]>(&mut scratch, lanes.len())?.as_flattened_mut();
    let piles = take(&mut scratch, count)?;
    let crowded = take(&mut scratch, count.min(BATCH))?;
    let table = take(&mut scratch, table_size(count))?;
    piles.fill(Pile::NONE);
    table.fill(0);
    let buckets = Buckets { table, links, stamp: 0 };
    let mut sieve = Sieve {
        search,
        pending,
        lanes,
        buckets,
        piles,
        residue: 0,
        elsewhere: None,
        budget: u64::MAX,
    };

    let Pass::Sieve { modulus, patience } = search.pass else {
        for _ in tasks {
            sieve.place_at_start();
            sieve.try_buckets(crowded)?;
        }
        return Some(());
    };
    let m = modulus.get();
    sieve.load(m);
    // One residue may hold many small piles, so the budget starts with a reserve.
    let allowance = patience.map_or(u64::MAX, |pairs| u64::from(pairs) * u64::from(count as u32));
    sieve.budget = u64::from(count as u32) * u64::from(m / 8);
    for residue in tasks {
        sieve.budget = sieve.budget.saturating_add(allowance);
        sieve.place(residue as u8, m);
        sieve.try_buckets(crowded)?;
        sieve.try_slopes(m)?;
    }
    Some(())
}

impl Sieve<'_, '_> {
    #[inline(never)]
    fn load(&mut self, m: u8) {
        let swarm = self.search.swarm;
        vectorized!({
            for (lanes, ids) in self.lanes.iter_mut().zip(self.search.ids.chunks(LANES)) {
                lanes.load(swarm, ids, m);
            }
        });
    }

    /// Steps to `residue`, and leaves each member's cell in its link.
    fn place(&mut self, residue: u8, m: u8) {
        let steps = core::mem::replace(&mut self.residue, residue)..residue;
        self.elsewhere = None;
        let mask = (self.buckets.table.len() as u32).wrapping_sub(1);
        let (cells, _) = self.buckets.links.as_chunks_mut();
        vectorized!({
            for (lanes, cells) in self.lanes.iter_mut().zip(cells) {
                for _ in steps.clone() {
                    lanes.step(m);
                }
                lanes.cells(m, mask, cells);
            }
        });
        // A settled particle matters only at its own tick. In other residues it gets no cell.
        for (cell, &own) in self.buckets.links.iter_mut().zip(self.search.residues) {
            if own != EVERY_RESIDUE && own != residue {
                *cell = u32::MAX;
            }
        }
    }

    /// As `place`, with a hash of the exact starting position for a cell.
    fn place_at_start(&mut self) {
        let size = self.buckets.table.len() as u32;
        for (member, cell) in self.buckets.links.iter_mut().enumerate() {
            let Some(particle) = self.search.particle(member) else { break };
            let mix =
                |hash: u32, &p: &i32| (hash ^ hash >> 15 ^ p as u32).wrapping_mul(0x9e37_79b1);
            let hash = mix(particle.p.iter().fold(0, mix), &0);
            *cell = ((u64::from(hash) * u64::from(size)) >> 32) as u32;
        }
    }

    /// Fills the buckets, and tries each member against those before it in its own.
    fn try_buckets(&mut self, crowded: &mut [u16]) -> Option<()> {
        let count = self.search.ids.len();
        self.buckets.fill(count);
        for batch in 0..count.div_ceil(BATCH) {
            let first = batch.wrapping_mul(BATCH);
            let found = dispatch!(simd::level(), simd => self.find_crowded(simd, first, crowded))?;
            for &offset in crowded.get(..found)? {
                self.try_mates(first.wrapping_add(offset.into()), true)?;
            }
        }
        Some(())
    }

    /// Lists the members of a batch that have bucket-mates, less those that plainly miss their only
    /// one. Nothing here branches on what it loads from afar, so the cache misses overlap.
    #[inline(always)]
    fn find_crowded<S: Simd>(&self, simd: S, first: usize, crowded: &mut [u16]) -> Option<usize> {
        let (shadows, links) = (self.search.shadows, &*self.buckets.links);
        let end = shadows.len() as u32;
        let mut count = 0_usize;
        for (block, links) in (0..BATCH / LANES).zip(links.get(first..)?.as_chunks::<LANES>().0) {
            if first.wrapping_add((block * LANES) | (LANES - 1)) < self.search.split {
                continue;
            }
            for lane in ones(simd::below(simd, links, end)) {
                *crowded.get_mut(count)? = (block * LANES + lane) as u16;
                count += 1;
            }
        }
        let mut kept = 0_usize;
        for index in 0..count {
            let offset = *crowded.get(index)?;
            let member = first.wrapping_add(offset.into());
            let other = *links.get(member)? as usize;
            let keep =
                (*links.get(other)? < end) | shadows.get(member)?.may_meet(shadows.get(other)?);
            *crowded.get_mut(kept)? = offset;
            kept += usize::from(keep);
        }
        Some(kept)
    }

    /// Tries `member` against those before it in its bucket. `None` if the budget ran out.
    fn try_mates(&mut self, member: usize, skip_piles: bool) -> Option<()> {
        let search = self.search;
        let shadow = search.shadows.get(member)?;
        let neighbour = self.buckets.before(member);
        let mut other = neighbour;
        while let Some(other_shadow) = search.shadows.get(other) {
            self.budget = self.budget.checked_sub(1)?;
            let wanted = search.split == 0 || (other < search.split && member >= search.split);
            if wanted && shadow.may_meet(other_shadow) {
                let can_pile = skip_piles && search.is_open(member) && search.is_open(other);
                if let Some(pile) = self.meeting(member, other, can_pile) {
                    if can_pile && other == neighbour {
                        *self.piles.get_mut(member)? = pile;
                    }
                    if can_pile && pile.tick() != self.residue.into() {
                        self.mark(member);
                        self.mark(other);
                    }
                    other = pile.oldest();
                    self.pending.push(pile.tick(), member, other);
                }
            }
            other = self.buckets.before(other);
        }
        Some(())
    }

    /// A meeting of two members in this residue, as the pile that `member` could join.
    ///
    /// Checking a tick is much cheaper than solving for one, so it first tries two likely ones.
    #[inline(always)]
    fn meeting(&mut self, member: usize, other: usize, can_pile: bool) -> Option<Pile> {
        let search = self.search;
        let pair = [search.particle(member)?, search.particle(other)?];
        let is_here = |tick| search.pass.residue(tick) == self.residue;
        if let Some(tick) = self.elsewhere
            && !search.shadows.get(member)?.may_meet_twice(search.shadows.get(other)?)
            && meet_at(pair, tick)
        {
            return None;
        }
        let pile = *self.piles.get(other)?;
        if can_pile && pile != Pile::NONE && is_here(pile.tick()) && meet_at(pair, pile.tick()) {
            return Some(pile);
        }
        let tick = first_meeting(pair[0], pair[1])?;
        self.elsewhere = Some(tick).filter(|&tick| !is_here(tick));
        self.elsewhere.is_none().then(|| Pile::new(tick, other))
    }

    fn mark(&mut self, member: usize) {
        if let Some(lanes) = self.lanes.get_mut(member / LANES) {
            lanes.marked |= 1 << (member % LANES);
        }
    }

    /// Tries the pairs that piles may have hidden: marked members with equal slopes.
    fn try_slopes(&mut self, m: u8) -> Option<()> {
        self.buckets.clear();
        let mask = (self.buckets.table.len() as u32).wrapping_sub(1);
        for block in 0..self.lanes.len() {
            for lane in ones(core::mem::take(&mut self.lanes.get_mut(block)?.marked)) {
                let member = block.wrapping_mul(LANES) | lane;
                let link = self.buckets.links.get_mut(member)?;
                *link = self.lanes.get(block)?.slope(lane, m) & mask;
                Buckets::insert(self.buckets.table, self.buckets.stamp, member, link);
                self.try_mates(member, false)?;
            }
        }
        Some(())
    }
}
