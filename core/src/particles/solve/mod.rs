//! Part 2: from meetings to the collisions that really happen.
//!
//! A search gives every particle its earliest meeting. If its partner has none that is earlier,
//! both must live to see it, so that collision is certain. On puzzle inputs this settles everything.
//!
//! Otherwise some partners are gone by then, and a *sweep* plays all meetings in order of time. If
//! they did not all fit, it goes as far as they do, and the survivors are searched again. Where
//! there is no room for that, or it settles too few to pay, each open fate is looked up by itself.

mod later;
mod ledger;
mod split;
mod sweep;

use super::fate::Fate;
use super::search::{self, Method};
use super::{MAX_PARTICLES, Outcome, Particle};
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::host::listener;
use crate::pace::{Pace, STRIDE};
use crate::scratch::{sum, take, view, words};
use crate::target::IS_MICROCONTROLLER;
use crate::{Error, Fault, Host, Tick, Word};
use later::Later;
use ledger::Ledger;

/// One word in this many of the spare scratch holds later meetings. At full size that is over two
/// for each particle. More would save searches in a dense swarm, and take memory in every other.
const LATER_SHARE: usize = 5;

/// The words of scratch that [`solve`] needs for `count` particles: one each, and a few hundred.
pub const fn least_scratch(count: usize) -> usize {
    sum([words::<Fate>(count), search::least_scratch(count)])
}

/// The words of scratch that give [`solve`] its full speed on `count` particles.
pub const fn full_scratch(count: usize) -> usize {
    let search = split::full_scratch(count);
    let later = if IS_MICROCONTROLLER { 0 } else { search.div_ceil(LATER_SHARE - 1) };
    sum([words::<Fate>(count), search, later])
}

/// Finds every collision that ever happens. The outcome is the same for every `method`, `host`
/// and size of `scratch`.
///
/// ```
/// # use headon_core::particles::{Method, Particle, solve};
/// let moving = |p, v| Particle { p: [p, 0, 0], v: [v, 0, 0], a: [0; 3] };
/// let swarm = [moving(0, 1), moving(2, 0), moving(5, -1)];
/// let mut scratch = [0; 512];
/// let outcome = solve(&swarm, Method::Auto, &mut scratch, &mut ())?;
/// assert_eq!([0, 1, 2].map(|id| outcome.removed_at(id)), [Some(2), Some(2), None]);
/// # Ok::<(), headon_core::Error>(())
/// ```
///
/// # Errors
/// The swarm is over [`MAX_PARTICLES`], `scratch` is under [`least_scratch`], or the host stops it.
pub fn solve<'a>(
    swarm: &'a [Particle],
    method: Method,
    mut scratch: &'a mut [Word],
    host: &mut dyn Host,
) -> Result<Outcome<'a>, Error> {
    if swarm.len() > MAX_PARTICLES {
        return Err(Fault::TooManyParticles.into());
    }
    let least = least_scratch(swarm.len());
    let spare = scratch.len().checked_sub(least).ok_or(Fault::Memory(least))?;
    let fates = take(&mut scratch, swarm.len()).sure()?;
    fates.fill(Fate::UNKNOWN);
    // A sweep takes a word for each particle, and the later meetings come on top.
    let has_room = |&later: &usize| !IS_MICROCONTROLLER && spare.minus(later) > swarm.len();
    let later = Some(spare / LATER_SHARE).filter(has_room);
    settle(swarm, fates, method, later, scratch, host)?;
    Ok(Outcome { swarm, fates })
}

/// `later` is how many later meetings to keep, if there is room for a sweep.
fn settle(
    swarm: &[Particle],
    fates: &mut [Fate],
    method: Method,
    later: Option<usize>,
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<(), Abort> {
    // Every collision before `floor` is settled.
    let (mut floor, mut searches_pay) = (0, true);
    loop {
        let (slots, rest) = scratch.split_at_mut_checked(later.unwrap_or(0)).sure()?;
        let mut ledger = Ledger::new(swarm, fates, Later::new(view(slots)), floor == 0);
        let strides = split::search(&mut ledger, method, rest, host)?;
        if ledger.settle_certain()? {
            return Ok(());
        }
        let listener = &mut listener(host);
        let mut pace = Pace::new(listener, "settling", swarm.len() as u64);
        let (count, horizon) = (ledger.later.count, ledger.later.horizon.map(Fate::tick));
        if later.is_none() || (horizon.is_some() && !searches_pay) {
            return ledger.follow_chains(&mut pace);
        }
        let ticks = floor..horizon.unwrap_or(Tick::MAX);
        let removed = sweep::sweep(swarm, fates, view(scratch), count, ticks, &mut pace)?;
        let Some(horizon) = horizon else {
            fates.iter_mut().filter(|fate| fate.is_open()).for_each(|fate| *fate = Fate::SURVIVES);
            return Ok(());
        };
        // Each particle that the sweep removed would have cost a look-up, of a step a particle.
        let saved = (removed as u64).times(swarm.len() as u64) / STRIDE as u64;
        (floor, searches_pay) = (horizon, removed > 0 && saved >= strides as u64);
    }
}
