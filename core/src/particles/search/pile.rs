//! A group that is one *pile*, all in one place at one tick, but for a few *strays*.
//!
//! That is what a crowd mostly is: a pile, and the strangers that fell in its bucket. No sieve
//! spreads a pile at its own residue, and at the others each pair in it passes the shadows' test.

use super::class::Class;
use super::few::CHECK_STEPS;
use super::finder::Finder;
use super::shadow::Shadow;
use crate::halt::{Abort, Sure};
use crate::particles::pair::meet_at;
use crate::scratch::take;
use crate::{Tick, Word};

/// The most strays. Trying each against everybody then costs about as much as one sieve.
const MAX_STRAYS: usize = 64;

pub(super) struct Pile {
    pub(super) tick: Tick,
    /// Ascending.
    pub(super) strays: heapless::Vec<u32, MAX_STRAYS>,
}

impl Pile {
    /// Looks for a pile where two of `ids` are together: at the first tick of `class`, or else at
    /// their first meeting.
    pub(super) fn find(
        finder: &mut Finder<'_, '_>,
        ids: &[u32],
        class: Class,
    ) -> Result<Option<Self>, Abort> {
        let pair = [*ids.get(ids.len() / 4).sure()?, *ids.get(ids.len() / 2).sure()?];
        let particles @ [anchor, _] = [finder.particle(pair[0])?, finder.particle(pair[1])?];
        let tick =
            if meet_at(particles, class.first) { Some(class.first) } else { finder.solve(pair)? };
        let Some(tick) = tick else { return Ok(None) };
        let mut strays = heapless::Vec::new();
        for &id in ids {
            finder.pace.spend(CHECK_STEPS)?;
            let is_stray = !meet_at([anchor, finder.particle(id)?], tick);
            if is_stray && (strays.len() > ids.len() / 8 || strays.push(id).is_err()) {
                return Ok(None);
            }
        }
        Ok(Some(Self { tick, strays }))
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
