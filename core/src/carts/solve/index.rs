//! A hash table from 32-bit keys to the order in which they were put in. A key can repeat.

use bytemuck::{Pod, Zeroable};

use crate::Word;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::pace::{Pace, STRIDE};
use crate::scratch::{take, words};

/// Keys that differ only in this many low bits get neighbouring buckets. A walk along a row then
/// stays within a line of the cache.
const RUN_BITS: u32 = 4;

/// Clearing this many buckets counts for a move.
const BUCKETS_A_MOVE: usize = 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    key: u32,
    /// The entry before it in its bucket.
    link: u32,
}

pub(super) struct Index<'a> {
    /// The buckets. Their number is a power of two.
    newest: &'a mut [u32],
    entries: &'a mut [Entry],
    count: usize,
    /// The low bits of a hash that are not needed to choose a bucket.
    spare_bits: u32,
    /// This many low bits of a key are a note that is kept with it, and play no part in a search.
    note_bits: u32,
}

impl<'a> Index<'a> {
    /// The words for each key: an entry, and up to two buckets.
    pub(super) const WORDS: usize = words::<Entry>(1) + words::<u32>(2);

    /// The words that an index of `capacity` keys takes.
    pub(super) const fn scratch(capacity: usize) -> usize {
        capacity.saturating_mul(Self::WORDS)
    }

    pub(super) fn new(
        capacity: usize,
        note_bits: u32,
        mut scratch: &'a mut [Word],
        pace: &mut Pace<'_>,
    ) -> Result<Self, Abort> {
        let entries = take(&mut scratch, capacity).sure()?;
        let buckets: &mut [u32] = take(&mut scratch, capacity.saturating_mul(2)).sure()?;
        let spare_bits = (capacity as u32).leading_zeros();
        let mask = u32::MAX.unbounded_shr(spare_bits) as usize;
        let newest = buckets.get_mut(..=mask).sure()?;
        for part in newest.chunks_mut(STRIDE) {
            part.fill(u32::MAX);
            pace.spend(part.len() / BUCKETS_A_MOVE)?;
        }
        Ok(Self { newest, entries, count: 0, spare_bits, note_bits })
    }

    #[inline(always)]
    fn bucket(&self, key: u32) -> usize {
        let key = key.shifted_down(self.note_bits);
        let hash = (key >> RUN_BITS).wrapping_mul(0x9e37_79b1).shifted_down(self.spare_bits);
        hash.wrapping_add(key) as usize & self.newest.len().wrapping_sub(1)
    }

    pub(super) fn is_full(&self) -> bool {
        self.count == self.entries.len()
    }

    #[inline]
    pub(super) fn insert(&mut self, key: u32) -> Result<(), Abort> {
        let newest = self.newest.get_mut(self.bucket(key)).sure()?;
        let entry = self.entries.get_mut(self.count).sure()?;
        *entry = Entry { key, link: core::mem::replace(newest, self.count as u32) };
        self.count = self.count.plus(1);
        Ok(())
    }

    /// Each entry with this key: its number, and its key with the note.
    #[inline(always)]
    pub(super) fn find(&self, key: u32) -> impl Iterator<Item = (u32, u32)> {
        let mut number = self.newest.get(self.bucket(key)).copied().unwrap_or(u32::MAX);
        core::iter::from_fn(move || {
            let entry = self.entries.get(number as usize)?;
            Some((core::mem::replace(&mut number, entry.link), entry.key))
        })
        .filter(move |&(_, found)| (found ^ key).shifted_down(self.note_bits) == 0)
    }
}
