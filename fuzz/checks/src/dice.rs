//! The source of every choice.
//!
//! Choices come from the fuzzer's bytes while those last, so a mutation changes one decision. After
//! that they come from a generator that the bytes seed. Even an empty corpus therefore gives whole
//! cases, where running dry would give rows of zeros.

use arbitrary::Unstructured;
use headon_core::Word;

use crate::Record;

/// An endless, repeatable stream of choices.
pub struct Dice<'a> {
    bytes: Unstructured<'a>,
    rest: fastrand::Rng,
}

impl<'a> Dice<'a> {
    /// Dice that follow a fuzzer's bytes.
    pub fn new(bytes: &'a [u8]) -> Self {
        let hash = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self { bytes: Unstructured::new(bytes), ..Self::seeded(bytes.iter().fold(1, hash)) }
    }

    /// Dice that follow a seed.
    pub fn seeded(seed: u64) -> Self {
        Self { bytes: Unstructured::new(&[]), rest: fastrand::Rng::with_seed(seed) }
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        if self.bytes.is_empty() {
            return self.rest.i64(low..=high);
        }
        self.bytes.int_in_range(low..=high).unwrap_or(low)
    }

    /// A number from `-bound` to `bound`.
    pub fn within(&mut self, bound: i64) -> i64 {
        self.between(-bound, bound)
    }

    /// A number below `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.between(0, bound as i64 - 1) as usize
    }

    /// A number from 1 to `most`, in which every order of magnitude is about as likely.
    pub fn size(&mut self, most: usize) -> usize {
        let low = 1 << self.between(0, most.ilog2().into());
        self.between(low, (2 * low - 1).min(most as i64)) as usize
    }

    /// True once in `times`.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == times - 1
    }

    /// One of `items`.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts `items` in any order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// So many random bytes.
    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.rest.fill(&mut bytes);
        bytes
    }

    /// Any record.
    pub fn any<T: Record>(&mut self) -> T {
        Unstructured::new(&self.bytes(T::width())).arbitrary().expect("any bytes make a record")
    }

    /// Memory with garbage in it: zeros, ones, noise, or small numbers that pass for indices.
    pub fn memory(&mut self, words: usize) -> Vec<Word> {
        let (keep, set) = self.pick(&[(0, 0), (0, !0), (!0, 0), (0x7_0000_0007, 0)]);
        let noise: [Word; 13] = std::array::from_fn(|_| self.rest.u64(..) & keep | set);
        let mut memory = noise.repeat(words.div_ceil(noise.len()));
        memory.truncate(words);
        memory
    }

    /// A size of scratch from `least` to past `full`, often one of the two.
    pub fn scratch_size(&mut self, least: usize, full: usize) -> usize {
        match self.below(4) {
            0 => full,
            1 => least,
            2 => least + self.size(full - least + 1),
            _ => least + self.below(full - least + 64),
        }
    }
}
