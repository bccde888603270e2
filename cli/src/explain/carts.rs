//! Why two carts meet, or never do.

use std::io::Write;

use headon_core::carts::{Crash, Lap, Track, lap};
use headon_core::{Error, Fault};

use crate::failure::Failure;
use crate::history;
use crate::source::Job;

pub(super) fn explain(
    track: Track<'_>,
    ids: [u16; 2],
    job: &mut Job<'_>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let mut pair = ids.map(|id| track.carts()[usize::from(id)]);
    let laps = pair.map(|cart| lap(&track, cart));
    for (cart, lap) in pair.iter().zip(laps) {
        writeln!(out, "Cart {} starts at {}, heading {}.", cart.id, cart.at, cart.heading())?;
        match lap {
            Lap::Closed(ticks) => {
                writeln!(
                    out,
                    "   Alone, it runs a lap of {ticks} ticks: then its cell, heading and next turn repeat."
                )?;
            }
            Lap::Open(error) => writeln!(out, "   Alone, it has no lap: {}.", error.fault)?,
        }
    }
    writeln!(
        out,
        "\nTwo carts crash when both enter one cell in the same tick, or when one enters the cell"
    )?;
    writeln!(out, "of the other before that has moved.")?;
    if let [Lap::Closed(first), Lap::Closed(second)] = laps {
        writeln!(
            out,
            "Where their laps share a cell, one is there every {first} ticks and the other every {second}."
        )?;
        writeln!(
            out,
            "The Chinese remainder theorem gives the first tick that suits both, or shows that none does."
        )?;
    }

    pair.sort_by_key(|cart| cart.id);
    let (alone, end) = history::crashes(track.with_carts(&pair), None, job.scratch);
    match (alone.first(), derailment(end, job)?) {
        (Some(crash), _) => writeln!(out, "\nWith no other carts, {}.", told(crash))?,
        (None, Some(fault)) => {
            writeln!(out, "\nWith no other carts, they do not meet before {fault}.")?;
        }
        (None, None) => {
            writeln!(out, "\nNo tick suits any cell that they share, so they never meet.")?;
        }
    }

    let (crashes, end) = history::crashes(track, None, job.scratch);
    let derailment = derailment(end, job)?;
    let fates = ids.map(|id| crashes.iter().find(|crash| crash.ids().contains(&id)));
    if fates[0].is_some() && fates[0] == fates[1] {
        return Ok(writeln!(out, "Nothing removes either one first, so that crash happens.")?);
    }
    writeln!(out, "With all the carts:")?;
    for (id, fate) in ids.into_iter().zip(fates) {
        match (fate, derailment) {
            (Some(crash), _) => writeln!(out, "   Cart {id} is removed when {}.", told(crash))?,
            (None, Some(fault)) => writeln!(out, "   Cart {id} has not crashed when {fault}.")?,
            (None, None) => writeln!(out, "   Cart {id} never crashes.")?,
        }
    }
    Ok(())
}

/// A derailment is part of the story here. Any other error is a failure.
fn derailment(end: Result<(), Error>, job: &Job<'_>) -> Result<Option<Fault>, Failure> {
    match end {
        Ok(()) => Ok(None),
        Err(Error { fault: fault @ Fault::Derailed { .. }, .. }) => Ok(Some(fault)),
        Err(error) => Err(job.source.blame(error)),
    }
}

fn told(crash: &Crash) -> String {
    format!("{crash} at {} in tick {}", crash.at, crash.tick)
}
