//! When a rider first meets another at a contact.
//!
//! A rider passes a contact once a round. Two laps *beat* against each other: with each round, the
//! lag of every cart on the other lap shifts by the same amount, modulo that lap's length. So the
//! first crash is the first round that shifts some lag into the contact's range.

use super::circuits::Laps;
use super::contacts::Contact;
use super::rounds::{GCD_COST, first_round, gcd};
use crate::Tick;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::pace::Pace;

/// What a search among a lap's riders counts for, in moves.
const SEARCH_COST: usize = 16;

/// `number` modulo `length`, for a number that may be negative.
fn modulo(number: i32, length: u32) -> Result<u32, Abort> {
    let rest = number.unsigned_abs().checked_rem(length).sure()?;
    Ok(if number < 0 && rest > 0 { length.minus(rest) } else { rest })
}

/// Rules out most contacts at which no riders ever meet, and with one rider a lap, all of them.
/// Every lag is the same modulo the laps' common grain.
#[derive(Default)]
pub(super) struct Filter {
    /// Two grains, and their greatest common divisor. Neighbouring contacts ask for the same few.
    recent: [([u32; 2], u32); 4],
}

impl Filter {
    pub(super) fn passes(
        &mut self,
        contact: &Contact,
        grains: [u32; 2],
        pace: &mut Pace<'_>,
    ) -> Result<bool, Abort> {
        let hash = (grains[0].wrapping_mul(3) ^ grains[1]).wrapping_mul(0x9e37_79b1) >> 30;
        let (known, common) = self.recent.get_mut(hash as usize).sure()?;
        if *known != grains {
            pace.spend(GCD_COST)?;
            (*known, *common) = (grains, gcd(grains[0], grains[1]));
        }
        let (least, most) = contact.lags();
        let lag = (contact.phases[1] as i32).minus(contact.phases[0] as i32);
        Ok(modulo(lag.minus(least), *common)? <= most.minus(least) as u32)
    }
}

/// What becomes of a contact's own rider there.
pub(super) enum Beat {
    /// It first meets this running rider, in the tick after so many. For a follower, that is when it
    /// is first within the stretch.
    Meets(Tick, u16),
    /// It meets none, and nor does a rider that is up to this many phases ahead of it.
    Misses(u32),
}

/// It takes an open lap to start again at its end, so a meeting may lie past a derailment.
pub(super) fn first_meeting(
    laps: &mut Laps<'_>,
    contact: &Contact,
    pace: &mut Pace<'_>,
) -> Result<Beat, Abort> {
    let (rider, own) = laps.rider(contact.rider)?;
    let other = *laps.circuits.get(usize::from(contact.circuits[1])).sure()?;
    let (period, (least, most)) = (own.length, contact.lags());
    // At the base tick, the rider is this far past the stretch's first cell.
    let past = modulo((rider.phase as i32).minus(contact.phases[0] as i32), period)?;
    // The phase, at the base tick, of a cart whose lag behind that passage is `lag`.
    let lagging = |lag| (contact.phases[1].plus(past) as i32).minus(lag);

    // If it is within the stretch, only the carts that are still ahead of it count.
    let (ahead, is_within) = if contact.is_same_way() {
        (least, past < contact.length)
    } else {
        ((past as i32).times(2).plus(1), past <= contact.length)
    };
    if is_within
        && let Some((gap, met)) =
            nearest(laps, contact, modulo(lagging(ahead), other.length)?, pace)?
        && gap as i32 <= most.minus(ahead)
    {
        return Ok(Beat::Meets((gap / 2).into(), met));
    }

    // Two searches take turns, and the first to finish has the answer. One goes from round to round,
    // and leaves out those that stay in the same hole between two riders. That suits a crowded lap,
    // and a train. The other solves for rider after rider.
    let (width, length) = (most.minus(least) as u32, other.length);
    let shift = period.checked_rem(length).sure()?;
    let start = modulo(lagging(least).minus(shift as i32), length)?;
    let (mut phase, mut round, mut end) = (start, 0_u32, other.riders[1]);
    let mut best = None;
    while round < length
        && let Some(next) = laps.last_running(other.riders[0], end)
    {
        let (gap, met) = nearest(laps, contact, phase, pace)?.sure()?;
        if gap <= width {
            best = Some((round, gap, met));
            break;
        }
        // Count from the hole's front end, once round the lap.
        let front = laps.rider(laps.rider(met)?.0.leader)?.0.phase;
        let along = modulo((phase as i32).minus(front as i32), length)?;
        if shift == 0 {
            return Ok(Beat::Misses(length.minus(along).minus(1)));
        }
        pace.spend(GCD_COST)?;
        if round > 0 {
            let gap = modulo((start as i32).minus(laps.rider(next)?.0.phase as i32), length)?;
            if let Some((round, gap)) = first_round(gap, shift, length, width)
                && best.is_none_or(|(first, least, _)| (round, gap) < (first, least))
            {
                best = Some((round, gap, next));
            }
            end = next;
        }
        let Some((rounds, along)) = first_round(along, shift, length, along.minus(gap).plus(width))
        else {
            let step = gcd(shift, length);
            return Ok(Beat::Misses(step.minus(modulo(along as i32, step)?).minus(1)));
        };
        (phase, round) = (modulo(front.plus(along) as i32, length)?, round.plus(rounds));
    }
    Ok(best.map_or(Beat::Misses(0), |(round, gap, met)| {
        // Oncoming carts close in by two cells a tick. All this is under 2^57.
        let within = (gap as i32).plus(least).plus(1) as u32 / 2;
        let first = period.minus(past).plus(within).minus(1);
        Beat::Meets((Tick::from(round) * Tick::from(period)).plus(first.into()), met)
    }))
}

/// The running rider of the second lap that is at `phase` or nearest behind it, and how far behind.
fn nearest(
    laps: &mut Laps<'_>,
    contact: &Contact,
    phase: u32,
    pace: &mut Pace<'_>,
) -> Result<Option<(u32, u16)>, Abort> {
    pace.spend(SEARCH_COST)?;
    let circuit = laps.circuits.get(usize::from(contact.circuits[1])).sure()?;
    let (riders, length) = (circuit.riders, circuit.length);
    let Some(met) = laps.running_behind(riders, laps.rider_past(riders, phase)?) else {
        return Ok(None);
    };
    Ok(Some((modulo((phase as i32).minus(laps.rider(met)?.0.phase as i32), length)?, met)))
}
