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
//! A batch that fails is tidied and tried again. Then it is left to the grammar, which finds the
//! fault if there is one.

mod gaps;
mod numbers;
mod padding;
mod slots;
#[cfg(all(test, target_endian = "little"))]
#[expect(clippy::indexing_slicing, reason = "a test may panic")]
mod tests;

use core::convert::Infallible;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use self::gaps::Gaps;
use self::slots::{BATCH, Batch, MOST_NUMBERS, Slots};
use crate::bounds::Bounded;
use crate::particles::{MAX_PARTICLES, Particle};

/// How many bytes the grammar should read before the fast path is tried again. It bounds the cost
/// of failing to a fraction of the grammar's, and that of one odd line to a batch.
pub(super) const RETRY_AFTER: usize = BATCH;

/// The numbers of a particle.
const NUMBERS: usize = 9;

/// The particles so far. Once `room` is full, they are only counted.
pub(super) struct Swarm<'a> {
    pub(super) room: &'a mut [Particle],
    pub(super) count: usize,
}

/// What is done to a batch beforehand. Each costs more than the last, so they are tried in turn.
#[derive(Clone, Copy, PartialEq)]
enum Tidying {
    None,
    Signs,
    SignsAndPadding,
}

/// Takes lines like `sample` off `text`, and adds their particles to `swarm`.
/// `sample` is a particle that the grammar has accepted, with any empty lines above it.
#[inline(always)]
pub(super) fn read<S: Simd>(simd: S, sample: &[u8], text: &mut &[u8], swarm: &mut Swarm<'_>) {
    for tidying in [Tidying::None, Tidying::Signs, Tidying::SignsAndPadding] {
        read_batches(simd, sample, text, tidying, swarm);
    }
}

/// Ends in `None`, at the first batch that it cannot take.
#[inline(always)]
fn read_batches<S: Simd>(
    simd: S,
    sample: &[u8],
    text: &mut &[u8],
    tidying: Tidying,
    swarm: &mut Swarm<'_>,
) -> Option<Infallible> {
    let mut lines = next_lines(simd, text)?;
    let is_padded = tidying == Tidying::SignsAndPadding;
    let mut spare = [[0; _]; 2];
    let [mut first, mut batch] = [Batch::new(), Batch::new()];
    let sample = if is_padded { padding::remove(simd, sample, &mut spare)? } else { sample };
    first.fill(sample, &[])?;
    let gaps = Gaps::of(first.mend_signs(simd)?)?;
    let mut slots = Slots::new();
    let mut values = [0; MOST_NUMBERS];
    loop {
        let bare = if is_padded { padding::remove(simd, lines, &mut spare)? } else { lines };
        // The last gap runs on into the next line, so the batch gets the start of one.
        bare.starts_with(gaps.start()).then_some(())?;
        batch.fill(bare, gaps.start())?;
        if tidying != Tidying::None {
            batch.mend_signs(simd)?;
        }

        // Numbers go straight to their place, but near the room's end, which they could overrun.
        let free = swarm.room.get_mut(swarm.count..).unwrap_or_default();
        let free: &mut [i32] = bytemuck::try_cast_slice_mut(free).ok()?;
        let count =
            parse(simd, &batch, &gaps, &mut slots, free.first_chunk_mut().unwrap_or(&mut values))?;
        if free.len() < MOST_NUMBERS
            && let Some(free) = free.get_mut(..count)
        {
            free.copy_from_slice(values.get(..count)?);
        }
        swarm.count =
            Some(swarm.count.plus(count / NUMBERS)).filter(|&all| all <= MAX_PARTICLES)?;
        text.split_off(..lines.len())?;
        lines = next_lines(simd, text)?;
    }
}

/// The whole lines that fit a batch, up to the last one that has a number.
#[inline(always)]
fn next_lines<S: Simd>(simd: S, text: &[u8]) -> Option<&[u8]> {
    let most = text.get(..BATCH).unwrap_or(text);
    let whole = most.get(..last_line_end(simd, most)?)?;
    let digit = whole.iter().rposition(u8::is_ascii_digit)?;
    let suffix = most.get(digit..)?.iter().position(|&byte| byte == b'\n')?;
    most.get(..=digit.plus(suffix))
}

#[inline(always)]
fn last_line_end<S: Simd>(simd: S, text: &[u8]) -> Option<usize> {
    // It is nearly always in the last block, where no branch has to guess its place.
    if let Some((before, last)) = text.split_last_chunk()
        && let Some(place) =
            u8x64::load_array_ref(simd, last).simd_eq(b'\n').to_bitmask().checked_ilog2()
    {
        return Some(before.len().plus(place as usize));
    }
    text.iter().rposition(|&byte| byte == b'\n')
}

/// Writes a batch's numbers to `values`, and returns how many it has.
#[inline(always)]
fn parse<S: Simd>(
    simd: S,
    batch: &Batch,
    gaps: &Gaps<'_>,
    slots: &mut Slots,
    values: &mut [i32; MOST_NUMBERS],
) -> Option<usize> {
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
    Some(count)
}
