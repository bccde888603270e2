//! Moves carts that are known not to crash through any number of ticks.

use core::ops::Range;

use super::laps::Laps;
use crate::carts::Track;
use crate::carts::motion::Runner;
use crate::{Error, Host, Tick, Word};

/// Moves runners through `ticks` by their laps, unless making this many `moves` one by one would be
/// quicker, or one derails. Returns whether it did.
pub(in crate::carts) fn leap(
    track: &Track<'_>,
    runners: &mut [Runner],
    ticks: Range<Tick>,
    moves: u64,
    mut scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<bool, Error> {
    Ok(Laps::measure(track, runners, moves / 4, &mut scratch, host).is_some_and(|laps| {
        laps.derailments(ticks.start).all(|mishap| mishap.tick > ticks.end)
            && laps.advance(track, runners, ticks.end.saturating_sub(ticks.start)).is_some()
    }))
}

/// Moves runners through `ticks`: by their laps, if those are shorter.
pub(in crate::carts) fn advance(
    track: &Track<'_>,
    runners: &mut [Runner],
    ticks: Range<Tick>,
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<(), Error> {
    let moves = ticks.end.saturating_sub(ticks.start).saturating_mul(runners.len() as u64);
    if moves > 256 && leap(track, runners, ticks.clone(), moves, scratch, host)? {
        return Ok(());
    }
    for tick in ticks.take(if runners.is_empty() { 0 } else { usize::MAX }) {
        for Runner { pose, id, .. } in &mut *runners {
            let derailment =
                || track.derailment(*id, tick.saturating_add(1), track.place(pose.cell()));
            *pose = pose.step(track).ok_or_else(derailment)?;
        }
    }
    Ok(())
}
