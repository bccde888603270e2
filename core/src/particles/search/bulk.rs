//! A group that is all of one kind, but for a few *strays*.
//!
//! That is what a crowd mostly is: a pile or a flock, and the strangers that fell in its bucket. A
//! sieve spreads neither of those well, and once it is rid of its strays, neither needs much of one.

use super::class::Class;
use super::few::CHECK_STEPS;
use super::finder::Finder;
use super::shadow::Shadow;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::particles::Particle;
use crate::particles::pair::meet_at;
use crate::scratch::take;
use crate::{Tick, Word};

/// The most strays. Trying each against everybody then costs about as much as one sieve.
const MAX_STRAYS: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// All are in one place at this tick.
    Pile(Tick),
    /// All move alike, so no gap between them ever changes.
    Flock,
}

/// The bulk of a group.
pub(super) struct Bulk {
    pub(super) kind: Kind,
    /// Ascending.
    pub(super) strays: heapless::Vec<u32, MAX_STRAYS>,
}

/// Two of `ids`, which stand for all.
fn anchors(ids: &[u32]) -> Result<[u32; 2], Abort> {
    Ok([*ids.get(ids.len() / 4).sure()?, *ids.get(ids.len() / 2).sure()?])
}

/// If most of `ids` are *twins*, which start in one place: writes the others to the front of `room`,
/// and returns how many they are. Twins are gone at tick 0, so they need no trying against anybody.
///
/// If `class` has that tick, it reports the twins that it comes across, even if they prove too few.
pub(super) fn without_twins(
    finder: &mut Finder<'_, '_>,
    ids: &[u32],
    class: Class,
    room: &mut [u32],
) -> Result<Option<usize>, Abort> {
    let [anchor, other] = anchors(ids)?;
    let start = finder.particle(anchor)?.p;
    if start != finder.particle(other)?.p {
        return Ok(None);
    }
    let (mut lowest, mut count) = (None, 0_usize);
    for &id in ids {
        finder.pace.spend(1)?;
        if finder.particle(id)?.p != start {
            let Some(slot) = room.get_mut(count).filter(|_| count < ids.len() / 2) else {
                return Ok(None);
            };
            (*slot, count) = (id, count.plus(1));
        } else if *lowest.get_or_insert(id) != id && class.first == 0 {
            finder.report(0, [lowest.sure()?, id])?;
        }
    }
    Ok(Some(count))
}

impl Bulk {
    /// Sees what two of `ids` have in common, and whether nearly all the others have it too.
    pub(super) fn find(
        finder: &mut Finder<'_, '_>,
        ids: &[u32],
        class: Class,
    ) -> Result<Option<Self>, Abort> {
        let pair = anchors(ids)?;
        let (anchor, other) = (finder.particle(pair[0])?, finder.particle(pair[1])?);
        let kind = if meet_at([anchor, other], class.first) {
            Kind::Pile(class.first)
        } else if anchor.moves_like(other) {
            Kind::Flock
        } else if let Some(tick) = finder.solve(pair)? {
            Kind::Pile(tick)
        } else {
            return Ok(None);
        };
        match Self::of_kind(finder, ids, anchor, kind)? {
            // Two copies of a particle pass for a pile, but may be part of a flock.
            None if anchor == other => Self::of_kind(finder, ids, anchor, Kind::Flock),
            bulk => Ok(bulk),
        }
    }

    /// Those of `ids` that have `kind` in common with `anchor`, if that is nearly all.
    fn of_kind(
        finder: &mut Finder<'_, '_>,
        ids: &[u32],
        anchor: &Particle,
        kind: Kind,
    ) -> Result<Option<Self>, Abort> {
        let mut strays = heapless::Vec::new();
        for &id in ids {
            finder.pace.spend(CHECK_STEPS)?;
            let belongs = match kind {
                Kind::Pile(tick) => meet_at([anchor, finder.particle(id)?], tick),
                Kind::Flock => anchor.moves_like(finder.particle(id)?),
            };
            if !belongs && (strays.len() > ids.len() / 8 || strays.push(id).is_err()) {
                return Ok(None);
            }
        }
        Ok(Some(Self { kind, strays }))
    }

    /// Tries each stray against all of `ids`, and writes the others to `members`.
    pub(super) fn part_from_strays(
        &self,
        finder: &mut Finder<'_, '_>,
        ids: &[u32],
        class: Class,
        members: &mut [u32],
        mut scratch: &mut [Word],
    ) -> Result<(), Abort> {
        let shadows = take::<Shadow>(&mut scratch, self.strays.len()).sure()?;
        finder.cast_shadows(&self.strays, shadows)?;
        let (mut members, mut later_strays) = (members.iter_mut(), self.strays.as_slice());
        for &id in ids {
            finder.pace.spend(shadows.len())?;
            let own = Shadow::of(finder.particle(id)?);
            for (&stray, shadow) in self.strays.iter().zip(&*shadows) {
                if stray != id && shadow.may_meet(&own) {
                    finder.try_pair([stray, id], class)?;
                }
            }
            match later_strays {
                [stray, rest @ ..] if *stray == id => later_strays = rest,
                _ => *members.next().sure()? = id,
            }
        }
        Ok(())
    }
}
