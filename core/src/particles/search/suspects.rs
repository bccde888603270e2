//! Which of a sieve's buckets are worth a look. Nearly all hold two or three strangers, whose
//! shadows part them. Testing those in bulk, before any bucket is opened, is much of the sieve's
//! speed.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x8};

use super::buckets::Links;
use super::lanes::LANES;
use super::shadow::{Columns, Prospects, Shadow, WIDTH};
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::scratch::smaller;
use crate::simd::{has_vectors, level, low_bits, ones};
use crate::target::threshold;

/// Members that go through a pass together, between two looks at the pace. They stay in the first
/// cache from one pass to the next.
pub(super) const BATCH: usize = threshold(1024, LANES);

/// A member is tested against this many of those before it in its bucket. If there are more, it is
/// a suspect untested. Each round is one more pass over a crowd.
const ROUNDS: usize = 2;

/// A member, and one of those before it in its bucket.
pub(super) type Pair = [u32; 2];

/// The pairs of scratch that [`find`] needs in a group of `count`.
pub(super) const fn room_for(count: usize) -> usize {
    smaller(count, BATCH) + WIDTH
}

/// A bit for each member of a batch that may meet one before it in its bucket.
pub(super) type Suspects = [u64; BATCH / LANES];

/// The suspects in the batch that begins with member `first`. If the group `is_pile`, all pairs
/// meet, and only a second meeting is of interest.
#[inline(never)]
pub(super) fn find(
    links: Links<'_>,
    shadows: &[Shadow],
    is_pile: bool,
    first: usize,
    pairs: &mut [Pair],
) -> Result<Suspects, Abort> {
    dispatch!(level(), simd => find_with(simd, links, shadows, is_pile, first, pairs))
}

#[inline(always)]
fn find_with<S: Simd>(
    simd: S,
    links: Links<'_>,
    shadows: &[Shadow],
    is_pile: bool,
    first: usize,
    pairs: &mut [Pair],
) -> Result<Suspects, Abort> {
    let mut suspects = [0; BATCH / LANES];
    let mut mark = |[member, _]: Pair| {
        let index = (member as usize).minus(first);
        *suspects.get_mut(index / LANES).sure()? |= 1 << (index % LANES);
        Ok(())
    };
    let mut count = list(simd, links, first, pairs)?;
    for _ in 0..ROUNDS {
        // Spare lanes test the first member against itself.
        *window(pairs, count)? = [[0; 2]; WIDTH];
        let (mut start, mut kept) = (0, 0_usize);
        while start < count {
            let are_real = low_bits(count.minus(start).min(WIDTH) as u32);
            let (may_meet, have_more) = test(simd, links, shadows, is_pile, window(pairs, start)?)?;
            for lane in ones((may_meet | have_more) & are_real) {
                let [member, other] = *pairs.get(start.plus(lane)).sure()?;
                if may_meet >> lane & 1 == 1 {
                    mark([member, other])?;
                } else {
                    let next = links.before(other as usize)?.cast_unsigned();
                    (*pairs.get_mut(kept).sure()?, kept) = ([member, next], kept.plus(1));
                }
            }
            start = start.plus(WIDTH);
        }
        count = kept;
    }
    pairs.get(..count).sure()?.iter().copied().try_for_each(mark)?;
    Ok(suspects)
}

/// Masks of the pairs that may meet, and of those whose bucket has more members before them.
#[inline(always)]
fn test<S: Simd>(
    simd: S,
    links: Links<'_>,
    shadows: &[Shadow],
    is_pile: bool,
    pairs: &[Pair; WIDTH],
) -> Result<(u64, u64), Abort> {
    let (mut prospects, mut are_last) = (Prospects::default(), 0);
    let mut gaps = [u16x8::splat(simd, 0); WIDTH];
    for (lane, (gap, &[member, other])) in (0..WIDTH).zip(gaps.iter_mut().zip(pairs)).rev() {
        let (first, second) =
            (shadows.get(member as usize).sure()?, shadows.get(other as usize).sure()?);
        are_last = are_last << 1 | u64::from(links.before(other as usize)? < 0);
        if has_vectors() {
            *gap = first.vector(simd) - second.vector(simd);
        } else {
            prospects.add(first.prospects(second).unwrap_or_default(), lane);
        }
    }
    if has_vectors() {
        prospects = Columns::of(gaps).prospects();
    }
    Ok((if is_pile { prospects.twice } else { prospects.once }.into(), !are_last))
}

/// Pairs each member of a batch with the one just before it, if any. Returns how many have one.
#[inline(always)]
fn list<S: Simd>(
    simd: S,
    links: Links<'_>,
    first: usize,
    pairs: &mut [Pair],
) -> Result<usize, Abort> {
    let mut count = 0_usize;
    for block in (first / LANES..links.blocks()).take(BATCH / LANES) {
        let mut lanes = links.with_mates(simd, block)?;
        let end = count.plus(lanes.count_ones() as usize);
        // Writing more than there are spares the CPU a wrong guess at the end of most blocks.
        while count < end {
            for slot in window(pairs, count)? {
                let member = block.times(LANES) | (lanes.trailing_zeros() as usize % LANES);
                *slot = [member as u32, links.before(member)?.cast_unsigned()];
                lanes &= lanes.wrapping_sub(1);
            }
            count = count.plus(WIDTH);
        }
        count = end;
    }
    Ok(count)
}

#[inline(always)]
fn window(pairs: &mut [Pair], start: usize) -> Result<&mut [Pair; WIDTH], Abort> {
    pairs.get_mut(start..).and_then(<[Pair]>::first_chunk_mut).sure()
}
