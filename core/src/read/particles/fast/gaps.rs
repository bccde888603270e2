//! Learns the text between the numbers of one line, and checks other lines against it.

use fearless_simd::prelude::*;

use super::NUMBERS;
use super::slots::{GROUP, Slots, words};
use crate::bounds::Bounded;
use crate::slices;

/// The most bytes in a gap: enough for `) acceleration=(x=`. Each eight take a round of slots.
const LONGEST: usize = 24;

/// One word of each gap, repeated so that a vector can be loaded from any of the nine.
type Pattern = [u32; NUMBERS + GROUP];

pub(super) struct Gaps<'a> {
    /// The gaps' bytes, and a mask of those that they have.
    bytes: [Pattern; LONGEST / 4],
    masks: [Pattern; LONGEST / 4],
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
        let empty = [[0; NUMBERS + GROUP]; LONGEST / 4];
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
            let (word, shift) = (offset / 4, offset % 4 * 8);
            for place in (index..NUMBERS + GROUP).step_by(NUMBERS) {
                *self.bytes.get_mut(word)?.get_mut(place)? |= u32::from(byte) << shift;
                *self.masks.get_mut(word)?.get_mut(place)? |= 0xff << shift;
            }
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
        let lanes = S::u32s::LEN;
        let bytes: &[Pattern; 2] = self.bytes.as_chunks().0.get(round)?;
        let masks: &[Pattern; 2] = self.masks.as_chunks().0.get(round)?;
        let zero = S::u32s::splat(simd, 0);
        let (mut phase, mut wrong) = (0_usize, zero);
        // Slots behind the last number are not checked.
        let mut left = S::i32s::from_fn(simd, |lane| slots.count() as i32 - lane as i32);
        for group in slots.groups::<S>()? {
            let [_, _, third, fourth] = words(simd, group)?;
            let mut differs = zero;
            for ((word, bytes), mask) in [third, fourth].into_iter().zip(bytes).zip(masks) {
                let bytes = S::u32s::from_slice(simd, bytes.get(phase..)?.get(..lanes)?);
                let mask = S::u32s::from_slice(simd, mask.get(phase..)?.get(..lanes)?);
                differs |= (word ^ bytes) & mask;
            }
            wrong |= left.simd_gt(0).select(differs, zero);
            left -= lanes as i32;
            phase = phase.plus(lanes % NUMBERS);
            phase = if phase < NUMBERS { phase } else { phase - NUMBERS };
        }
        Some(wrong.simd_eq(0).all_true())
    }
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
