//! A handful of particles, pair by pair.
//!
//! Particles that are in one place at one tick are a *pile*. Its lowest id meets all the others,
//! and that tells the whole of it. The others need only be tried if they could also meet earlier.

use super::class::Class;
use super::finder::Finder;
use super::shadow::Shadow;
use crate::Word;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::particles::pair::meet_at;
use crate::scratch::take;

/// The most particles that are tried this way. Each has a bit in a `u32`.
pub(crate) const FEW: usize = 32;

/// Checking a pair at a known tick counts as this many steps.
pub(super) const CHECK_STEPS: usize = 4;

/// Tries every pair of `ids`, which ascend. It takes a shadow of scratch for each.
pub(super) fn try_ids(
    finder: &mut Finder<'_, '_>,
    ids: &[u32],
    class: Class,
    mut scratch: &mut [Word],
) -> Result<(), Abort> {
    let shadows = take(&mut scratch, ids.len()).sure()?;
    finder.cast_shadows(ids, shadows)?;
    let members: [u32; FEW] = core::array::from_fn(|member| member as u32);
    try_members(finder, members.get(..ids.len()).sure()?, ids, shadows, class)
}

/// Tries every pair of `members`, which ascend, and index `ids` and `shadows`.
pub(super) fn try_members(
    finder: &mut Finder<'_, '_>,
    members: &[u32],
    ids: &[u32],
    shadows: &[Shadow],
    class: Class,
) -> Result<(), Abort> {
    // Sets of members: the largest pile so far, and those that are gone at tick 0.
    let (mut pile, mut gone) = (0_u32, 0_u32);
    let (mut later, mut bit) = (members, 1_u32);
    while let [member, rest @ ..] = later
        && !rest.is_empty()
    {
        finder.pace.spend(rest.len())?;
        let shadow = shadows.get(*member as usize).sure()?;
        let pile_mates = if pile & bit == 0 { 0 } else { pile };
        // This member's latest meeting: its tick, whether that is in the class, and who is there.
        let (mut known, mut is_wanted, mut there) = (None, false, 0_u32);
        let mut other_bit = bit;
        for &other in if gone & bit == 0 { rest } else { &[] } {
            other_bit = other_bit.times(2);
            let other_shadow = shadows.get(other as usize).sure()?;
            let is_worth_a_try = if pile_mates & other_bit == 0 {
                shadow.may_meet(other_shadow)
            } else {
                shadow.may_meet_twice(other_shadow)
            };
            if !is_worth_a_try {
                continue;
            }
            let pair = [*ids.get(*member as usize).sure()?, *ids.get(other as usize).sure()?];
            let particles = [finder.particle(pair[0])?, finder.particle(pair[1])?];
            finder.pace.spend(CHECK_STEPS)?;
            let tick = match known {
                Some(tick) if !shadow.may_meet_twice(other_shadow) && meet_at(particles, tick) => {
                    tick
                }
                _ => match finder.solve(pair)? {
                    Some(tick) => tick,
                    None => continue,
                },
            };
            if known.replace(tick) != Some(tick) {
                (is_wanted, there) = (class.contains(tick), bit);
            }
            there |= other_bit;
            gone |= if tick == 0 { other_bit } else { 0 };
            if is_wanted {
                finder.report(tick, pair)?;
            }
        }
        if there != 0 && there.count_ones() > pile.count_ones() {
            pile = there;
        }
        (later, bit) = (rest, bit.times(2));
    }
    Ok(())
}
