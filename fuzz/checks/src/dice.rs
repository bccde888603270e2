//! Seeded choices: for whole cases in the tests, and within a case for what is too much to spell
//! out, such as the garbage in a scratch.

use arbitrary::Unstructured;
use headon_core::Word;

use crate::Record;

/// An endless, repeatable stream of choices.
#[derive(Debug)]
pub struct Dice(fastrand::Rng);

impl Dice {
    /// Dice that follow a seed.
    pub fn seeded(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0.i64(low..=high)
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
        self.0.shuffle(items);
    }

    /// So many random bytes.
    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.0.fill(&mut bytes);
        bytes
    }

    /// Any record.
    pub fn any<T: Record>(&mut self) -> T {
        Unstructured::new(&self.bytes(T::width())).arbitrary().expect("any bytes make a record")
    }

    /// Memory with garbage in it: zeros, ones, noise, or small numbers that pass for indices.
    pub fn memory(&mut self, words: usize) -> Vec<Word> {
        let (keep, set) = self.pick(&[(0, 0), (0, !0), (!0, 0), (0x7_0000_0007, 0)]);
        let noise: [Word; 13] = std::array::from_fn(|_| self.0.u64(..) & keep | set);
        let mut memory = noise.repeat(words.div_ceil(noise.len()));
        memory.truncate(words);
        memory
    }
}
