//! Moves carts that are known not to crash through any number of ticks.

use core::ops::Range;

use super::circuits::{LOOK_UP_COST, Laps};
use crate::bounds::Bounded;
use crate::carts::Track;
use crate::carts::motion::Runner;
use crate::halt::{Abort, Halt, Sure};
use crate::pace::Pace;
use crate::scratch::take;
use crate::target::threshold;
use crate::{Error, Tick, Word};

/// A cart that has no more than this many ticks to go does not look for its lap.
pub(in crate::carts) const NEAR: Tick = threshold(512, 16) as Tick;

/// A lap is measured, marked and walked, so each of its moves costs this many plain ones.
const LEAP_COST: u64 = LOOK_UP_COST as u64 + 1;

/// Moves runners on by `ticks`, by their laps, unless one derails or making this many `moves` one by
/// one would be quicker. Returns whether it did.
pub(in crate::carts) fn leap(
    track: &Track<'_>,
    runners: &mut [Runner],
    ticks: Tick,
    moves: u64,
    scratch: &mut [Word],
    pace: &mut Pace<'_>,
) -> Result<bool, Abort> {
    let (count, limit) = (runners.len(), u32::try_from(moves / LEAP_COST).unwrap_or(u32::MAX));
    if count == 0 {
        return Ok(true);
    }
    let mut scratch = &mut *scratch;
    let mut laps = match Laps::measure(track, runners, limit, &mut scratch, pace) {
        Ok(laps) => laps,
        Err(Halt::GaveUp) => return Ok(false),
        Err(Halt::Abort(abort)) => return Err(abort),
    };
    for rider in 0..count as u16 {
        if laps.range(rider)? < ticks {
            return Ok(false);
        }
    }
    laps.mark(take(&mut scratch, count).sure()?, pace)?;
    for rider in 0..count as u16 {
        let runner = runners.get_mut(usize::from(laps.rider(rider)?.0.runner)).sure()?;
        runner.pose = laps.pose_after(rider, ticks, pace)?;
    }
    Ok(true)
}

/// Moves runners through `ticks`: by their laps, if those are shorter.
pub(in crate::carts) fn advance(
    track: &Track<'_>,
    runners: &mut [Runner],
    ticks: Range<Tick>,
    scratch: &mut [Word],
    pace: &mut Pace<'_>,
) -> Result<(), Error> {
    let count = ticks.end.minus(ticks.start);
    // Past 2^32 moves, laps are always quicker.
    let moves = count.min(u32::MAX.into()).times(runners.len() as u64);
    if count > NEAR && leap(track, runners, count, moves, scratch, pace)? {
        return Ok(());
    }
    for tick in ticks {
        for Runner { pose, id, .. } in &mut *runners {
            pace.spend(1)?;
            let derailment = || track.derailment(*id, tick.plus(1), track.place(pose.cell()));
            *pose = pose.step(track).ok_or_else(derailment)?;
        }
    }
    Ok(())
}
