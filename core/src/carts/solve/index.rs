//! A hash table from 32-bit keys to the order in which they were put in. A key can repeat.

use bytemuck::{Pod, Zeroable};

use crate::Word;
use crate::scratch::{take, words};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    key: u32,
    /// The entry before it in its bucket.
    link: u32,
}

pub(super) struct Index<'a> {
    newest: &'a mut [u32],
    entries: &'a mut [Entry],
    count: usize,
    /// This many low bits of a key are a note that is kept with it, and play no part in a search.
    note_bits: u32,
}

impl<'a> Index<'a> {
    fn buckets(capacity: usize) -> usize {
        capacity.saturating_mul(2)
    }

    /// The words that an index of `capacity` keys takes.
    pub(super) fn scratch(capacity: usize) -> usize {
        words::<u32>(Self::buckets(capacity)).saturating_add(words::<Entry>(capacity))
    }

    pub(super) fn new(
        capacity: usize,
        note_bits: u32,
        mut scratch: &'a mut [Word],
    ) -> Option<Self> {
        let newest = take(&mut scratch, Self::buckets(capacity))?;
        newest.fill(u32::MAX);
        Some(Self { newest, entries: take(&mut scratch, capacity)?, count: 0, note_bits })
    }

    #[inline(always)]
    fn bucket(&self, key: u32) -> usize {
        let hash = key.wrapping_shr(self.note_bits).wrapping_mul(0x9e37_79b1);
        ((u64::from(hash) * u64::from(self.newest.len() as u32)) >> 32) as usize
    }

    /// Returns false if the index is full.
    #[inline(always)]
    pub(super) fn insert(&mut self, key: u32) -> bool {
        let bucket = self.bucket(key);
        let (Some(entry), Some(newest)) =
            (self.entries.get_mut(self.count), self.newest.get_mut(bucket))
        else {
            return false;
        };
        *entry = Entry { key, link: core::mem::replace(newest, self.count as u32) };
        self.count += 1;
        true
    }

    /// Each entry with this key: its number, and its key with the note.
    #[inline(always)]
    pub(super) fn find(&self, key: u32) -> impl Iterator<Item = (u32, u32)> {
        let mut number = self.newest.get(self.bucket(key)).copied().unwrap_or(u32::MAX);
        core::iter::from_fn(move || {
            let entry = self.entries.get(number as usize)?;
            Some((core::mem::replace(&mut number, entry.link), entry.key))
        })
        .filter(move |&(_, found)| (found ^ key).wrapping_shr(self.note_bits) == 0)
    }
}
