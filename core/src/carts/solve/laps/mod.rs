//! The search for all time.
//!
//! Each cart runs a lap, so two carts that touch at some phases of their laps do so at the first
//! tick that has both phases, and never if there is none. `circuits` measures the laps, `contacts`
//! finds where they touch, `beat` finds when, and `proof` puts those together. A microcontroller
//! has no flash for that, and goes through its few carts in `pairs`.

mod advance;
mod beat;
mod circuits;
mod contacts;
mod pairs;
mod proof;
mod queue;
mod rounds;
mod trial;

pub(in crate::carts) use advance::{NEAR, advance, leap};
pub(super) use proof::{ample_scratch, least_scratch};
pub(super) use trial::{Trial, Verdict};

use super::agenda::Agenda;
use crate::Word;
use crate::carts::motion::Runner;
use crate::halt::Halt;
use crate::pace::Pace;
use crate::target::IS_MICROCONTROLLER;

/// Whether a search sets the `end` of each runner that is struck to its pose before that tick.
pub(super) const KEEPS_POSES: bool = !IS_MICROCONTROLLER;

/// Puts the runners' mishaps on the agenda. If it gives up, what it has put there is of no use, but
/// it may have retired runners that never meet another.
#[inline]
pub(super) fn search(
    trial: &Trial<'_>,
    runners: &mut [Runner],
    agenda: &mut Agenda<'_>,
    scratch: &mut [Word],
    pace: &mut Pace<'_>,
) -> Result<Verdict, Halt> {
    if IS_MICROCONTROLLER {
        pairs::search(trial, runners, agenda, scratch, pace)
    } else {
        proof::search(trial, runners, agenda, scratch, pace)
    }
}
