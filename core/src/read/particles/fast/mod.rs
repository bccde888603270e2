//! The parser's fast path, which knows no grammar.
//!
//! A *gap* is the text between one number and the next. The grammar cares neither for a number's
//! value nor for spaces before it, so lines with the gaps of an accepted line are particles too.
//! They are taken a batch at a time, in loops that have no branch on the text:
//!
//! 1. A bit mask shows where numbers end, and the 16 bytes around each end are copied to a *slot*.
//! 2. The second half of each slot must start with the gap that is due.
//! 3. The first half of each slot is converted to its number.
//! 4. The gaps and signs must add up to all the *marks*, the bytes that are neither digits nor
//!    spaces. That one sum rules out anything else between a gap and its number.
//!
//! A batch that fails is tried again without its padding. Then it is left to the grammar, which
//! finds the fault if there is one.

mod gaps;
mod numbers;
mod padding;
mod slots;
#[cfg(all(test, target_endian = "little"))]
#[expect(clippy::indexing_slicing, reason = "a test may panic")]
mod tests;

use core::convert::Infallible;

use fearless_simd::Simd;

use self::gaps::Gaps;
use self::slots::{BATCH, Batch, MOST_NUMBERS, Slots};
use crate::bounds::Bounded;
use crate::particles::Particle;

/// How many bytes the grammar should read before the fast path is tried again. It bounds the cost
/// of failing to a few percent, and that of one odd line to a batch.
pub(super) const RETRY_AFTER: usize = BATCH;

/// The numbers of a particle.
const NUMBERS: usize = 9;

/// Takes lines like `sample` off `text`, and gives their particles to `keep` until that declines.
/// `sample` is a particle that the grammar has accepted, with any empty lines above it.
#[inline(always)]
pub(super) fn read<S: Simd>(
    simd: S,
    sample: &[u8],
    text: &mut &[u8],
    mut keep: impl FnMut(&[Particle]) -> bool,
) {
    for is_padded in [false, true] {
        read_batches(simd, sample, text, is_padded, &mut keep);
    }
}

/// Ends in `None`, at the first batch that it cannot take.
#[inline(always)]
fn read_batches<S: Simd>(
    simd: S,
    sample: &[u8],
    text: &mut &[u8],
    is_padded: bool,
    keep: &mut impl FnMut(&[Particle]) -> bool,
) -> Option<Infallible> {
    let mut lines = next_lines(text)?;
    let mut spare = [[0; _]; 2];
    let [mut first, mut batch] = [Batch::new(), Batch::new()];
    let sample = if is_padded { padding::remove(simd, sample, &mut spare)? } else { sample };
    let gaps = Gaps::of(first.fill(simd, sample, &[])?)?;
    let mut slots = Slots::new();
    let mut values = [0; MOST_NUMBERS];
    loop {
        let bare = if is_padded { padding::remove(simd, lines, &mut spare)? } else { lines };
        // The last gap runs on into the next line, so the batch gets the start of one.
        bare.starts_with(gaps.start()).then_some(())?;
        batch.fill(simd, bare, gaps.start())?;
        let swarm = parse(simd, &batch, &gaps, &mut slots, &mut values)?;
        keep(swarm).then_some(())?;
        text.split_off(..lines.len())?;
        lines = next_lines(text)?;
    }
}

/// The whole lines that fit a batch, up to the last one that has a number.
#[inline(always)]
fn next_lines(text: &[u8]) -> Option<&[u8]> {
    let most = text.get(..BATCH).unwrap_or(text);
    let whole = most.get(..most.iter().rposition(|&byte| byte == b'\n')?)?;
    let digit = whole.iter().rposition(u8::is_ascii_digit)?;
    let suffix = most.get(digit..)?.iter().position(|&byte| byte == b'\n')?;
    most.get(..=digit.plus(suffix))
}

#[inline(always)]
fn parse<'a, S: Simd>(
    simd: S,
    batch: &Batch,
    gaps: &Gaps<'_>,
    slots: &mut Slots,
    values: &'a mut [i32; MOST_NUMBERS],
) -> Option<&'a [Particle]> {
    let marks = slots.gather(simd, batch, 0)?;
    let count = slots.count();
    let signs = marks.checked_sub(gaps.marks(count / NUMBERS))?;
    gaps.agree(simd, slots, 0)?.then_some(())?;

    // Longer numbers and longer gaps are rare, and each takes another round of slots.
    let mut found = numbers::convert::<S, 2>(simd, slots, values);
    if found.is_none() {
        slots.gather(simd, batch, -4)?;
        found = numbers::convert::<S, 3>(simd, slots, values);
    }
    (found? == signs).then_some(())?;
    for round in 1..gaps.rounds() {
        slots.gather(simd, batch, round as isize * 8)?;
        gaps.agree(simd, slots, round)?.then_some(())?;
    }
    bytemuck::try_cast_slice(values.get(..count)?).ok()
}
