//! Converts a vector of slots at a time, four digits in each word.

use fearless_simd::prelude::*;

use super::slots::{MOST_NUMBERS, Slots, non_digits, sum, words};

/// Converts the numbers that end with the first `WORDS` words of each slot, into `values`. Returns
/// how many had a sign. `None` if one fills those words, or is out of range.
#[inline(always)]
pub(super) fn convert<S: Simd, const WORDS: usize>(
    simd: S,
    slots: &Slots,
    values: &mut [i32; MOST_NUMBERS],
) -> Option<usize> {
    let zero = S::i32s::splat(simd, 0);
    // A count that wraps comes out too small, which only fails the batch.
    let mut signs = S::i8s::splat(simd, 0);
    let mut wrong = zero;
    let mut values = values.as_mut_slice();
    for group in slots.groups::<S>()? {
        let words = words(simd, group)?;
        // From the last word to the first. `open` is all ones until a number's start is found.
        let (mut size, mut lead, mut open) = (zero, zero, !zero);
        for (place, &text) in words.first_chunk::<WORDS>()?.iter().rev().enumerate() {
            let word = Word::<S>::of(text);
            let value = word.value & open;
            lead |= word.lead & open;
            open &= word.is_full;
            size += match place {
                0 => value,
                1 => times::<S>(value, [10_000, 0]),
                _ => {
                    // With 21 at most here, a number past `i32::MAX` wraps to a negative one.
                    wrong |= value.simd_gt(21).to_vector();
                    value * 100_000_000
                }
            };
        }
        wrong |= if WORDS > 2 { open | size } else { open };

        let lead: S::u8s = lead.bitcast();
        let (minus, plus) = (lead.simd_eq(b'-').to_vector(), lead.simd_eq(b'+').to_vector());
        signs -= minus | plus;
        let is_positive = minus.bitcast::<S::i32s>().simd_eq(0).to_vector();
        (is_positive - (size ^ is_positive)).store_slice(values.split_off_mut(..S::i32s::LEN)?);
    }
    wrong.simd_lt(0).all_false().then_some(sum::<S>(signs))
}

/// The digits with which four bytes of text end, in each lane.
struct Word<S: Simd> {
    value: S::i32s,
    /// The byte before them, in its place among zeros.
    lead: S::i32s,
    /// All ones if they are all four.
    is_full: S::i32s,
}

impl<S: Simd> Word<S> {
    #[inline(always)]
    fn of(text: S::u32s) -> Self {
        // The text starts in the low byte, so these shifts mark all before the last non-digit too.
        let others: S::u32s = non_digits::<S>(text.bitcast()).to_vector().bitcast();
        let mut outside = others | others >> 8;
        outside |= outside >> 16;

        // One product adds ten times the first digit of each pair to the second.
        let digits: S::u16s = (text & !outside & 0x0f0f_0f0f).bitcast();
        let pairs = (digits * 0x0a01) >> 8;
        Self {
            value: times::<S>(pairs.bitcast(), [100, 1]),
            lead: (text & outside & !(outside >> 8)).bitcast(),
            is_full: others.simd_eq(0).to_vector(),
        }
    }
}

/// In each lane, the low half times `low` plus the high half times `high`.
#[inline(always)]
fn times<S: Simd>(halves: S::i32s, [low, high]: [i32; 2]) -> S::i32s {
    let factors = S::i32s::splat(halves.token(), high << 16 | low);
    halves.bitcast::<S::i16s>().pairwise_dot_product(factors.bitcast::<S::i16s>())
}
