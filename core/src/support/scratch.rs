//! Typed buffers, cut from the words that the caller lends.

use bytemuck::Pod;

/// The unit of lent memory: eight bytes. What the words hold beforehand never matters.
pub type Word = u64;

/// The words that `count` values of `T` take.
pub(crate) const fn words<T>(count: usize) -> usize {
    count.saturating_mul(size_of::<T>()).div_ceil(size_of::<Word>())
}

/// Adds up sizes. One past the address space stays too large, and never wraps.
pub(crate) const fn sum<const N: usize>(sizes: [usize; N]) -> usize {
    let (mut total, mut rest) = (0_usize, sizes.as_slice());
    while let [size, others @ ..] = rest {
        (total, rest) = (total.saturating_add(*size), others);
    }
    total
}

/// `max` and `min`, which a `const fn` cannot call.
pub(crate) const fn larger(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}

pub(crate) const fn smaller(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}

/// All of `scratch` as values of `T`.
pub(crate) fn view<T: Pod>(scratch: &mut [Word]) -> &mut [T] {
    let bytes: &mut [u8] = bytemuck::try_cast_slice_mut(scratch).unwrap_or_default();
    let whole = bytes.len() / size_of::<T>() * size_of::<T>();
    let bytes = bytes.get_mut(..whole).unwrap_or_default();
    bytemuck::try_cast_slice_mut(bytes).unwrap_or_default()
}

/// Cuts `count` values of `T` off the front of `scratch`, if it has the room.
pub(crate) fn take<'a, T: Pod>(scratch: &mut &'a mut [Word], count: usize) -> Option<&'a mut [T]> {
    view(scratch.split_off_mut(..words::<T>(count))?).get_mut(..count)
}

/// The words in a line of a large CPU's cache. A vector that lies across two costs twice as much.
pub(crate) const LINE: usize = 8;

/// Drops fewer than [`LINE`] words, so that `scratch` starts on a line.
pub(crate) fn align(scratch: &mut &mut [Word]) {
    let skew = scratch.as_ptr().addr().wrapping_neg() / size_of::<Word>() % LINE;
    *scratch = core::mem::take(scratch).get_mut(skew..).unwrap_or_default();
}

/// The largest count up to `most` whose `size` is at most `room`, or 0. `size` never shrinks.
pub(crate) fn most_that_fit(most: usize, room: usize, size: impl Fn(usize) -> usize) -> usize {
    if size(most) <= room {
        return most;
    }
    let mut count = 0;
    for bit in (0..usize::BITS).rev() {
        let more = count | 1 << bit;
        if more < most && size(more) <= room {
            count = more;
        }
    }
    count
}
