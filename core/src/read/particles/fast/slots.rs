//! Lays out a batch of text so that every number is at a fixed place.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::bounds::Bounded;
use crate::simd::ones;

/// The most bytes of text in a batch. More would spread its fixed costs over more lines, but the
/// buffers, which are on the stack, take 14 times this and must stay in the fastest cache.
pub(super) const BATCH: usize = 31 * BLOCK;

/// The bytes that one bit mask covers.
pub(super) const BLOCK: usize = 64;

/// The numbers in the widest vector.
const GROUP: usize = 16;

/// How many slots are copied for each block, whether or not it has that many numbers. Copies cost
/// time, and so does a branch that is hard to predict: a block of a real input has 11 to 14.
const FIRST_COPIES: usize = 14;

/// How many more are copied at a time, while a block has more numbers.
const MORE_COPIES: usize = 4;

/// A number and its gap take two bytes or more, and loops run on to the end of a group.
pub(super) const MOST_NUMBERS: usize = BATCH / 2 + 2 * GROUP;

/// Text with room around it, so that loads need not stop at its ends.
#[repr(align(64))]
pub(super) struct Batch {
    /// A block of spaces, the text, and then spaces to the end of the block after its last.
    bytes: [u8; BATCH + 4 * BLOCK],
    length: usize,
}

impl Batch {
    pub(super) const fn new() -> Self {
        Self { bytes: [b' '; BATCH + 4 * BLOCK], length: 0 }
    }

    /// Takes `lines`, and `more` behind them.
    #[inline(always)]
    pub(super) fn fill(&mut self, lines: &[u8], more: &[u8]) -> Option<()> {
        self.length = lines.len().plus(more.len());
        let (first, rest) = self.bytes.get_mut(BLOCK..)?.split_at_mut_checked(lines.len())?;
        first.copy_from_slice(lines);
        *rest.first_chunk_mut()? = [b' '; 2 * BLOCK];
        rest.get_mut(..more.len())?.copy_from_slice(more);
        Some(())
    }

    /// Writes every sign in ASCII, and returns the text.
    #[inline(always)]
    pub(super) fn mend_signs<S: Simd>(&mut self, simd: S) -> Option<&[u8]> {
        let text = self.bytes.get_mut(BLOCK..)?;
        for start in (0..self.length).step_by(BLOCK) {
            mend_signs(simd, text.get_mut(start..)?.first_chunk_mut()?)?;
        }
        text.get(..self.length)
    }
}

/// Writes each typographic minus that starts in a block as `-00`, which has as many bytes.
#[inline(always)]
fn mend_signs<S: Simd>(simd: S, block: &mut [u8; BLOCK + 4]) -> Option<()> {
    for place in ones(u8x64::load_array_ref(simd, block.first_chunk()?).simd_eq(0xe2).to_bitmask())
    {
        let (sign, after) = block.get_mut(place..)?.split_first_chunk_mut::<3>()?;
        if (sign == "−".as_bytes() || sign == "–".as_bytes()) && after.first()?.is_ascii_digit()
        {
            *sign = *b"-00";
        }
    }
    Some(())
}

/// The eight bytes of text before the end of a number and the eight behind it, as four words.
pub(super) type Slot = [u32; 4];

/// A slot for each number of a batch.
#[repr(align(64))]
pub(super) struct Slots {
    slots: [Slot; MOST_NUMBERS],
    count: usize,
}

impl Slots {
    pub(super) const fn new() -> Self {
        Self { slots: [[0; 4]; MOST_NUMBERS], count: 0 }
    }

    pub(super) const fn count(&self) -> usize {
        self.count
    }

    /// Centres each slot `shift` bytes behind the end of its number, and empties the group behind
    /// the last. Returns how many marks the batch has.
    #[inline(always)]
    pub(super) fn gather<S: Simd>(
        &mut self,
        simd: S,
        batch: &Batch,
        shift: isize,
    ) -> Option<usize> {
        let blocks = batch.bytes.as_chunks::<BLOCK>().0.get(1..=batch.length.div_ceil(BLOCK))?;
        let mut from = batch.bytes.get((BLOCK - 8).checked_add_signed(shift)?..)?;
        let (mut count, mut was_digit) = (0_usize, 0);
        let mut marks = S::i8s::splat(simd, 0);
        for block in blocks {
            let mut others = 0;
            for (index, text) in block.chunks_exact(S::u8s::LEN).enumerate() {
                let text = S::u8s::from_slice(simd, text);
                let is_other = non_digits::<S>(text);
                marks -= (is_other & text.simd_ne(b' ')).to_vector();
                others |= is_other.to_bitmask() << (index * S::u8s::LEN);
            }
            let mut ends = others & (!others << 1 | was_digit);
            was_digit = !others >> 63;

            let source: &[u8; BLOCK + 16] = from.first_chunk()?;
            let mut next = count.plus(FIRST_COPIES);
            let first = self.slots.get_mut(count..)?.first_chunk_mut::<FIRST_COPIES>()?;
            count = count.plus(ends.count_ones() as usize);
            copy(source, &mut ends, first)?;
            while next < count {
                let more = self.slots.get_mut(next..)?.first_chunk_mut::<MORE_COPIES>()?;
                copy(source, &mut ends, more)?;
                next = next.plus(MORE_COPIES);
            }
            from = from.get(BLOCK..)?;
        }
        *self.slots.get_mut(count..)?.first_chunk_mut()? = [[0; 4]; GROUP];
        self.count = count;
        // No lane has counted more than four for each block, so none has wrapped.
        Some(sum::<S>(marks))
    }

    #[inline(always)]
    pub(super) fn filled(&self) -> Option<&[Slot]> {
        self.slots.get(..self.count)
    }

    /// The slots in groups of as many as a vector has words. The last may run into empty slots.
    #[inline(always)]
    pub(super) fn groups<S: Simd>(&self) -> Option<impl Iterator<Item = &[u32]>> {
        let slots = self.slots.get(..self.count.div_ceil(S::u32s::LEN).times(S::u32s::LEN))?;
        Some(slots.as_flattened().chunks_exact(4 * S::u32s::LEN))
    }
}

/// Fills each slot from the place of the next bit of `ends`, and clears that bit.
#[inline(always)]
fn copy(source: &[u8; BLOCK + 16], ends: &mut u64, slots: &mut [Slot]) -> Option<()> {
    for slot in slots {
        *slot = bytemuck::cast(*source.get(ends.trailing_zeros() as usize..)?.first_chunk::<16>()?);
        *ends &= ends.wrapping_sub(1);
    }
    Some(())
}

/// A vector for each of the four words of a group's slots.
#[inline(always)]
pub(super) fn words<S: Simd>(simd: S, group: &[u32]) -> Option<[S::u32s; 4]> {
    let lanes = S::u32s::LEN;
    let a: S::u64s = S::u32s::from_slice(simd, group.get(..lanes)?).bitcast();
    let b: S::u64s = S::u32s::from_slice(simd, group.get(lanes..2 * lanes)?).bitcast();
    let c: S::u64s = S::u32s::from_slice(simd, group.get(2 * lanes..3 * lanes)?).bitcast();
    let d: S::u64s = S::u32s::from_slice(simd, group.get(3 * lanes..4 * lanes)?).bitcast();
    let ((front_ab, back_ab), (front_cd, back_cd)) = (a.deinterleave(b), c.deinterleave(d));
    let (first, second) = front_ab.bitcast::<S::u32s>().deinterleave(front_cd.bitcast::<S::u32s>());
    let (third, fourth) = back_ab.bitcast::<S::u32s>().deinterleave(back_cd.bitcast::<S::u32s>());
    Some([first, second, third, fourth])
}

#[inline(always)]
pub(super) fn non_digits<S: Simd>(text: S::u8s) -> S::mask8s {
    // The sum moves the digits to the bottom of the signed range, so that one compare will do.
    (text + (0x80 - b'0')).bitcast::<S::i8s>().simd_gt(i8::MIN + 9)
}

/// Adds up the bytes, without their signs.
#[inline(always)]
pub(super) fn sum<S: Simd>(counts: S::i8s) -> usize {
    let pairs: S::u16s = counts.bitcast();
    ((pairs & 0xff) + (pairs >> 8)).reduce_sum().into()
}
