//! Learns the text between the numbers of one line, and checks other lines against it.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::NUMBERS;
use super::slots::{Slot, Slots};
use crate::bounds::Bounded;
use crate::slices;

/// The most bytes in a gap: enough for `) acceleration=(x=`. Each eight take a round of slots.
const LONGEST: usize = 24;

/// The slots of one line.
type Line = [Slot; NUMBERS];

pub(super) struct Gaps<'a> {
    /// For each round, what the slots must hold, and a mask of the bytes that count.
    bytes: [Line; LONGEST / 8],
    masks: [Line; LONGEST / 8],
    longest: usize,
    /// What stands before a line's first number.
    start: &'a [u8],
    /// The marks in a line's gaps.
    marks: usize,
}

impl<'a> Gaps<'a> {
    /// The gaps of a particle that the grammar has accepted, if they are of any use.
    pub(super) fn of(sample: &'a [u8]) -> Option<Self> {
        // The grammar would not see a byte-order mark, even between a sign and its digits.
        if sample.contains(&0xef) {
            return None;
        }
        let mut rest = sample;
        let start = Some(take_gap(&mut rest)).filter(|&start| start != b" ").unwrap_or_default();
        let empty = [[[0; 4]; NUMBERS]; LONGEST / 8];
        let mut gaps = Self { bytes: empty, masks: empty, longest: 0, start, marks: 0 };
        for index in 0..NUMBERS {
            let digits = rest.iter().position(|byte| !byte.is_ascii_digit())?;
            rest.split_off(..digits)?;
            let more = if index == NUMBERS - 1 { start } else { &[] };
            gaps.add(index, take_gap(&mut rest).iter().chain(more))?;
        }
        rest.is_empty().then_some(gaps)
    }

    fn add<'b>(&mut self, index: usize, gap: impl Iterator<Item = &'b u8>) -> Option<()> {
        for (offset, &byte) in (0..=LONGEST).zip(gap) {
            let (round, word, shift) = (offset / 8, 2 + offset / 4 % 2, offset % 4 * 8);
            *self.bytes.get_mut(round)?.get_mut(index)?.get_mut(word)? |= u32::from(byte) << shift;
            *self.masks.get_mut(round)?.get_mut(index)?.get_mut(word)? |= 0xff << shift;
            self.longest = self.longest.max(offset.plus(1));
            self.marks = self.marks.plus(usize::from(byte != b' '));
        }
        Some(())
    }

    pub(super) fn start(&self) -> &[u8] {
        self.start
    }

    /// The marks in the gaps of this many lines and the start of one more.
    pub(super) fn marks(&self, lines: usize) -> usize {
        self.marks.times(lines).plus(slices::count(self.start.iter().filter(|&&byte| byte != b' ')))
    }

    /// How many rounds of [`Gaps::agree`] it takes to check all of every gap.
    pub(super) fn rounds(&self) -> usize {
        self.longest.div_ceil(8)
    }

    /// Whether the second half of each slot has this round's eight bytes of its gap.
    #[inline(always)]
    pub(super) fn agree<S: Simd>(&self, simd: S, slots: &Slots, round: usize) -> Option<bool> {
        let (lines, []) = slots.filled()?.as_chunks() else { return Some(false) };
        let wanted = vectors(simd, self.bytes.get(round)?)?;
        let mut differs = [u32x8::splat(simd, 0); 5];
        for line in lines {
            for ((differs, found), wanted) in
                differs.iter_mut().zip(vectors(simd, line)?).zip(wanted)
            {
                *differs |= found ^ wanted;
            }
        }
        let mut wrong = u32x8::splat(simd, 0);
        for (differs, mask) in differs.into_iter().zip(vectors(simd, self.masks.get(round)?)?) {
            wrong |= differs & mask;
        }
        Some(wrong.simd_eq(0).all_true())
    }
}

/// A line's slots, two in each vector. The last two vectors overlap.
#[inline(always)]
fn vectors<S: Simd>(simd: S, line: &Line) -> Option<[u32x8<S>; 5]> {
    let words = line.as_flattened();
    let ([a, b, c, d], e) = (words.as_chunks().0.first_chunk()?, words.last_chunk()?);
    let load = u32x8::load_array_ref;
    Some([load(simd, a), load(simd, b), load(simd, c), load(simd, d), load(simd, e)])
}

/// Takes all up to the next digit off `text`. Returns it without that number's sign and padding.
fn take_gap<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let length = text.iter().position(u8::is_ascii_digit).unwrap_or(text.len());
    let mut gap = text.split_off(..length).unwrap_or_default();
    if let [before @ .., b'-' | b'+'] = gap {
        gap = before;
    }
    // A space is no padding where it is all that parts the number from a word or another number.
    while let [before @ .., b' '] = gap
        && before.last().is_some_and(|&byte| !byte.is_ascii_alphabetic() && byte != b'_')
    {
        gap = before;
    }
    gap
}
