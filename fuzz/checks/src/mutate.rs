//! The steps by which the fuzzer goes from one case to the next.
//!
//! Left alone, libFuzzer starts with a few bytes, and shifts all fields whenever it adds or drops
//! one. These steps add and drop whole parts, and leave to libFuzzer what is within a record.

use crate::{Case, Dice, Plan, Record};

impl<P: Plan> Case<P> {
    /// Changes the case in `buffer[..size]`, and returns its new size, which is at most `limit`.
    /// `tweak` is libFuzzer's own mutator, which knows the numbers that the core compares with.
    pub fn mutate(
        buffer: &mut [u8],
        [size, limit]: [usize; 2],
        seed: u32,
        tweak: impl Fn(&mut [u8], usize, usize) -> usize,
    ) -> usize {
        let dice = &mut Dice::seeded(seed.into());
        let (head, width) = (Self::head(), P::Part::width());
        let count = size.saturating_sub(head) / width;
        let mut bytes = buffer[..size.min(head + count * width)].to_vec();
        // `cargo fuzz tmin` sets the limit just under the size.
        let must_shrink = size > limit;

        if count > 0 {
            let parts = dice.size(count.div_ceil(2));
            let start = head + dice.below(count - parts + 1) * width;
            let (run, part) = (start..start + parts * width, start..start + width);
            let record = if dice.one_in(3) { 0..head } else { part };
            match if must_shrink { Step::Drop } else { dice.pick(&STEPS) } {
                Step::Drop => drop(bytes.drain(run)),
                Step::Add => drop(bytes.splice(run.end..run.end, dice.bytes(run.len()))),
                Step::Tweak => drop(tweak(&mut bytes[record.clone()], record.len(), record.len())),
                Step::Roll => {
                    let length = dice.size(record.len());
                    let start = record.start + dice.below(record.len() - length + 1);
                    bytes[start..][..length].copy_from_slice(&dice.bytes(length));
                }
                Step::StartAnew => bytes = Self::random_bytes(dice),
            }
        } else if !must_shrink {
            bytes = Self::random_bytes(dice);
        }
        bytes.truncate(limit.min(head + P::MOST * width));
        buffer[..bytes.len()].copy_from_slice(&bytes);
        bytes.len()
    }
}

#[derive(Clone, Copy)]
enum Step {
    /// Drops some parts.
    Drop,
    /// Adds some random parts.
    Add,
    /// Lets libFuzzer change one record.
    Tweak,
    /// Makes some fields of one record random.
    Roll,
    /// Takes a random case. Coverage says nothing of numbers, so it alone would keep too few kinds.
    StartAnew,
}

const STEPS: [Step; 8] = {
    use Step::{Add, Drop, Roll, StartAnew, Tweak};
    [Drop, Add, Tweak, Roll, Roll, StartAnew, StartAnew, StartAnew]
};
