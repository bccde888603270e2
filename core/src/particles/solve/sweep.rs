//! Plays the rules in order of time, but only at the ticks, and for the particles, that have a
//! meeting. A pile is then named by its tick and place, so it does not matter which of its members
//! are gone.

use super::later::Visit;
use crate::bounds::Bounded;
use crate::earliest::Timed;
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::particles::Particle;
use crate::particles::fate::Fate;
use crate::{Tick, heap, slices};

/// Taking one item off a heap, or working out one exact place, counts as this many steps.
const SORT_STEPS: usize = 16;

/// Settles every collision in `ticks`, and leaves the other particles with no known meeting.
/// Returns how many it removed.
///
/// The first `count` of `visits` are the later meetings. They are followed by a slot for each
/// particle. Fates from before `ticks` are final.
pub(super) fn sweep(
    swarm: &[Particle],
    fates: &mut [Fate],
    visits: &mut [Visit],
    mut count: usize,
    ticks: core::ops::Range<Tick>,
    pace: &mut Pace<'_>,
) -> Result<usize, Abort> {
    for (id, fate) in fates.iter_mut().enumerate() {
        if *fate != Fate::SURVIVES && fate.tick() >= ticks.start {
            *visits.get_mut(count).sure()? = Visit::meets(fate.tick(), id as u32);
            (*fate, count) = (Fate::UNKNOWN, count.plus(1));
        }
    }
    let mut visits = visits.get_mut(..count).sure()?;
    heap::try_sort(visits, Visit::time, || pace.spend(SORT_STEPS))?;

    let mut removed = 0_usize;
    while let Some(tick) = visits.first().map(|visit| visit.tick())
        && tick < ticks.end
    {
        let length = visits.iter().position(|visit| visit.tick() != tick).unwrap_or(visits.len());
        let now = visits.split_off_mut(..length).sure()?;
        removed = removed.plus(collide(swarm, fates, now, tick, pace)?);
    }
    Ok(removed)
}

/// Removes those of one tick's visitors that are alive and share a place. Some visit twice.
fn collide(
    swarm: &[Particle],
    fates: &mut [Fate],
    visits: &mut [Visit],
    tick: Tick,
    pace: &mut Pace<'_>,
) -> Result<usize, Abort> {
    let is_alive = |visit: &Visit| fates.get(visit.other() as usize).is_some_and(|it| it.is_open());
    let visits = slices::retain(visits, is_alive);
    let place = |visit: &Visit| swarm.get(visit.other() as usize).map(|it| it.place(tick));
    heap::try_sort(visits, |visit| (place(visit), *visit), || pace.spend(SORT_STEPS * SORT_STEPS))?;

    let mut removed = 0_usize;
    for pile in slices::runs(visits, place) {
        let (leader, last) = pile.first().zip(pile.last()).sure()?;
        for visit in pile {
            pace.spend(SORT_STEPS)?;
            let fate = fates.get_mut(visit.other() as usize).sure()?;
            if leader != last && fate.is_open() {
                (*fate, removed) = (Fate::removed(tick, leader.other()), removed.plus(1));
            }
        }
    }
    Ok(removed)
}
