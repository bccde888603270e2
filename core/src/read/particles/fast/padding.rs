//! Takes out padding that does not stand right before a number, as in `p=<1,2,3>,    v=<4,5,6>`.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::slots::{BATCH, BLOCK};
use crate::bounds::Bounded;
use crate::simd::{low_bits, ones};

/// A batch of text, and room to copy a whole block from or to any place in it.
pub(super) type Buffer = [u8; BATCH + 2 * BLOCK];

/// `lines` without the spaces that start a line, or follow a comma or another space. Those mean
/// nothing to the grammar.
#[inline(always)]
pub(super) fn remove<'a, S: Simd>(
    simd: S,
    lines: &[u8],
    [from, to]: &'a mut [Buffer; 2],
) -> Option<&'a [u8]> {
    from.get_mut(..lines.len())?.copy_from_slice(lines);
    let (mut length, mut was_separator) = (0_usize, 1);
    for offset in (0..lines.len()).step_by(BLOCK) {
        let from: &[u8; 2 * BLOCK] = from.get(offset..)?.first_chunk()?;
        let text = u8x64::load_array_ref(simd, from.first_chunk()?);
        let spaces = text.simd_eq(b' ').to_bitmask();
        let separators = spaces | (text.simd_eq(b',') | text.simd_eq(b'\n')).to_bitmask();
        let padding = spaces & (separators << 1 | was_separator);
        was_separator = separators >> 63;

        let kept = !padding & low_bits(lines.len().minus(offset).min(BLOCK) as u32);
        for (first, last) in ones(kept & !(kept << 1)).zip(ones(kept & !(kept >> 1))) {
            let run: &[u8; BLOCK] = from.get(first..)?.first_chunk()?;
            *to.get_mut(length..)?.first_chunk_mut()? = *run;
            length = length.plus(last.minus(first)).plus(1);
        }
    }
    to.get(..length)
}
