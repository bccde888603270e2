//! A handful of particles, pair by pair.
//!
//! The lowest id of a pile meets all the others in it, and that tells the whole of the pile.
//! The others need only be tried if they could also meet earlier.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x8};

use super::class::Class;
use super::finder::Finder;
use super::shadow::{Columns, Prospects, Shadow, WIDTH};
use crate::Word;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::particles::pair::meet_at;
use crate::scratch::take;
use crate::simd::{self, low_bits, ones};

/// The most particles that are tried this way. Each has a bit in a `u32`.
pub(crate) const FEW: usize = 32;

/// Checking a pair at a known tick counts as this many steps.
pub(super) const CHECK_STEPS: usize = 4;

/// 0, 1, 2 and so on.
#[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
static IN_ORDER: [u32; FEW] = {
    let (mut members, mut member) = ([0; FEW], 0);
    while member < FEW {
        members[member] = member as u32;
        member += 1;
    }
    members
};

/// Tries every pair of `ids`, which ascend. It takes a shadow of scratch for each.
pub(super) fn try_ids(
    finder: &mut Finder<'_, '_>,
    ids: &[u32],
    class: Class,
    mut scratch: &mut [Word],
) -> Result<(), Abort> {
    let shadows = take(&mut scratch, ids.len()).sure()?;
    finder.cast_shadows(ids, shadows)?;
    let members = IN_ORDER.get(..ids.len()).sure()?;
    dispatch!(simd::level(), simd => try_members(simd, finder, members, ids, shadows, class))
}

/// Tries every pair of `members`, which ascend, and index `ids` and `shadows`.
#[inline(always)]
pub(super) fn try_members<S: Simd>(
    simd: S,
    finder: &mut Finder<'_, '_>,
    members: &[u32],
    ids: &[u32],
    shadows: &[Shadow],
    class: Class,
) -> Result<(), Abort> {
    finder.pace.spend(members.len().times(members.len()) / 2)?;
    let mut lineup = Lineup { members, shadows, columns: heapless::Vec::new() };
    lineup.lay_out(simd)?;
    let id = |index: usize| ids.get(*members.get(index).sure()? as usize).copied().sure();

    // Sets of members: those that are still to be tried, and the largest pile so far.
    let (mut left, mut pile) = (low_bits(members.len() as u32) as u32, 0_u32);
    while left & left.wrapping_sub(1) != 0 {
        let index = left.trailing_zeros() as usize;
        let bit = 1 << index;
        left &= !bit;
        let pile_mates = if pile & bit == 0 { 0 } else { pile };
        // A vector of `twice` alone is half the work.
        if simd::has_vectors()
            && left & !pile_mates == 0
            && lineup.prospects(index)?.twice & left == 0
        {
            continue;
        }
        let Prospects { once, twice } = lineup.prospects(index)?;
        let own = id(index)?;
        let particle = finder.particle(own)?;
        // This member's latest meeting: its tick, whether that is in the class, and who is there.
        let (mut known, mut is_wanted, mut there) = (None, false, 0_u32);
        for other in ones((left & once & (twice | !pile_mates)).into()) {
            let (other, other_bit) = (id(other)?, 1 << (other % FEW));
            finder.pace.spend(CHECK_STEPS)?;
            let tick = match known {
                Some(tick)
                    if twice & other_bit == 0
                        && meet_at([particle, finder.particle(other)?], tick) =>
                {
                    tick
                }
                _ => {
                    let Some(tick) = finder.solve([own, other])? else { continue };
                    if known.replace(tick) != Some(tick) {
                        (is_wanted, there) = (class.contains(tick), bit);
                    }
                    tick
                }
            };
            there |= other_bit;
            if tick == 0 {
                // It is gone at the start, so its other meetings do not matter.
                left &= !other_bit;
            }
            if is_wanted {
                finder.report(tick, [own, other])?;
            }
        }
        if there != 0 && there.count_ones() > pile.count_ones() {
            pile = there;
        }
    }
    Ok(())
}

/// The shadows of a few members, laid out to test each against all that come after it.
struct Lineup<'a, S: Simd> {
    members: &'a [u32],
    shadows: &'a [Shadow],
    /// Empty on a CPU without vectors. Spare lanes repeat the last member.
    columns: heapless::Vec<Columns<S>, { FEW / WIDTH }>,
}

impl<'a, S: Simd> Lineup<'a, S> {
    #[inline(always)]
    fn shadow(&self, index: usize) -> Result<&'a Shadow, Abort> {
        self.shadows.get(*self.members.get(index).sure()? as usize).sure()
    }

    #[inline(always)]
    fn lay_out(&mut self, simd: S) -> Result<(), Abort> {
        let (mut first, last) = (0, self.members.len().saturating_sub(1));
        while simd::has_vectors() && first < self.members.len() {
            let mut rows = [u16x8::splat(simd, 0); WIDTH];
            for (lane, row) in (0..WIDTH).zip(&mut rows) {
                *row = self.shadow(first.plus(lane).min(last))?.vector(simd);
            }
            self.columns.push(Columns::of(rows)).ok().sure()?;
            first = first.plus(WIDTH);
        }
        Ok(())
    }

    /// Those of one member with the others, by their places. Only the later ones' are valid.
    #[inline(always)]
    fn prospects(&self, index: usize) -> Result<Prospects, Abort> {
        let (own, mut all) = (self.shadow(index)?, Prospects::default());
        if simd::has_vectors() {
            for (group, columns) in (0..FEW / WIDTH).zip(&self.columns) {
                all.add(columns.less(own).prospects(), group * WIDTH);
            }
        } else {
            let mut place = index;
            for &other in self.members.get(index.plus(1)..).sure()? {
                place = place.plus(1);
                if let Some(prospects) = own.prospects(self.shadows.get(other as usize).sure()?) {
                    all.add(prospects, place);
                }
            }
        }
        Ok(all)
    }
}
