//! The search by laps: every crash, at any tick.
//!
//! Each rider has its first meeting at each contact in a queue. They are played in order, and a
//! rider whose partner is gone by then looks again at that one contact. So the laps are walked once,
//! however many carts crash, unless the queue overflows.

use bytemuck::Zeroable;

use super::beat::{self, Beat, Filter};
use super::circuits::Laps;
use super::contacts::{self, Contact, VISIT_COST};
use super::queue::{Meeting, Queue};
use super::trial::{MAX_PARTS, Trial, Verdict};
use crate::bounds::Bounded;
use crate::carts::MAX_SIDE;
use crate::carts::motion::{Pose, Runner};
use crate::carts::solve::agenda::{self, Agenda};
use crate::carts::solve::index::Index;
use crate::carts::solve::mishap::{Hop, Mishap};
use crate::halt::{Abort, Halt, Sure};
use crate::pace::{Pace, STRIDE};
use crate::scratch::{larger, sum, take, words};
use crate::{Tick, Word};

/// With room to spare, the queue has a slot for this many visits, and the laps a mark. A longer queue
/// overflows less often, but has more meetings to work out that never happen.
const VISITS_A_SLOT: usize = 32;

/// It also has this many more for each cart.
const SLOTS_A_CART: usize = 3;

/// It gets one for this many spare words at most. A slot takes under six, so the index gets more.
const SPARE_A_SLOT: usize = 16;

/// Past its budget, a proof still looks at laps with up to this many riders, to see if they can rest.
const FEW_RIDERS: u16 = 4;

/// The words that a proof takes, beyond what the laps keep, to compare this many visits.
const fn working(carts: usize, visits: usize) -> usize {
    let slots = agenda::slots(carts);
    sum([words::<Meeting>(slots), words::<Pose>(slots), Index::scratch(visits.div_ceil(MAX_PARTS))])
}

/// The words that a search needs, if the laps have this total length.
pub(in crate::carts::solve) const fn least_scratch(carts: usize, length: usize) -> usize {
    Laps::kept(carts).saturating_add(larger(Laps::measuring(carts), working(carts, length)))
}

/// The words with which laps of this length take one part.
pub(in crate::carts::solve) const fn ample_scratch(carts: usize, length: usize) -> usize {
    let slots = carts.saturating_mul(SLOTS_A_CART).saturating_add(length / VISITS_A_SLOT);
    sum([least_scratch(carts, 0), working(slots, 0), Index::scratch(length)])
}

/// Puts the crashes that happen on the agenda, and the derailment that ends them.
pub(super) fn search(
    trial: &Trial<'_>,
    runners: &mut [Runner],
    agenda: &mut Agenda<'_>,
    scratch: &mut [Word],
    pace: &mut Pace<'_>,
) -> Result<Verdict, Halt> {
    let (deadline, mut scratch) = (pace.strides.saturating_add(trial.budget), &mut *scratch);
    let laps = &mut Laps::measure(trial.track, runners, trial.longest(), &mut scratch, pace)?;
    let (count, base) = (runners.len(), trial.base);
    let visits = if count > 1 { laps.length as usize } else { 0 };
    let Some(spare) = scratch.len().checked_sub(working(count, visits)) else {
        return Ok(Verdict::Short);
    };
    let wanted = count.times(SLOTS_A_CART).plus(visits / VISITS_A_SLOT);
    let slots = agenda::slots(count).plus(wanted.min(spare.saturating_sub(1) / SPARE_A_SLOT));
    let mut queue = Queue::new(take(&mut scratch, slots).sure()?);
    let marks = take(&mut scratch, slots).sure()?;
    let parts = visits.checked_div(scratch.len() / Index::WORDS).unwrap_or(0).plus(1);
    let walks = (visits / (STRIDE / VISIT_COST)).saturating_mul(parts.plus(1) / 2);
    if pace.strides.saturating_add(walks) > deadline {
        return Err(Halt::GaveUp);
    }
    laps.mark(marks, pace)?;

    for rider in 0..count as u16 {
        if laps.range(rider)? < Tick::MAX {
            let mut contact = Contact::zeroed();
            contact.rider = rider;
            queue.push(
                Meeting::new(play(laps, base, Tick::MAX, [rider; 2], pace)?, contact),
                pace,
            )?;
        }
    }
    let mut collector =
        Collector { queue, filter: Filter::default(), base, deadline, gave_up: false };
    if visits > 0 {
        contacts::search(laps, scratch, pace, &mut |laps, contact, pace| {
            collector.collect(laps, contact, pace)
        })?;
    }
    if collector.gave_up {
        rest(laps, runners)?;
        return Err(Halt::GaveUp);
    }
    settle(laps, base, &mut collector.queue, runners, agenda, pace)?;
    Ok(if collector.queue.is_whole() { Verdict::All } else { Verdict::Earliest })
}

/// Plays the queue, up to a derailment.
fn settle(
    laps: &mut Laps<'_>,
    base: Tick,
    queue: &mut Queue<'_>,
    runners: &mut [Runner],
    agenda: &mut Agenda<'_>,
    pace: &mut Pace<'_>,
) -> Result<(), Abort> {
    (pace.stage, pace.done, pace.total) = ("settling crashes", 0, runners.len() as u64);
    queue.close(pace)?;
    while let Some(Meeting { mishap, contact, .. }) = queue.first() {
        let (riders, mut next) = (mishap.carts(), None);
        if laps.is_running(riders[0]) && laps.is_running(riders[1]) {
            let Mishap { tick, from, .. } = mishap;
            let [mover, struck] =
                [laps.rider(riders[0])?.0.runner, laps.rider(riders[1])?.0.runner];
            if mishap.is_derailment() {
                return agenda.push(&Mishap::derailment(tick, from, mover), pace);
            }
            agenda.push(&Mishap::crash(tick, from, mover, struck), pace)?;
            riders.into_iter().try_for_each(|rider| laps.crash(rider))?;
            runners.get_mut(usize::from(struck)).sure()?.end =
                laps.pose_after(riders[1], tick.minus(base).minus(1), pace)?;
            pace.done = pace.done.plus(2);
        } else if laps.is_running(contact.rider)
            && let Beat::Meets(ticks, other) = beat::first_meeting(laps, &contact, pace)?
        {
            next = meeting(laps, base, &contact, (ticks, other), queue, pace)?;
        }
        queue.pop(next, pace)?;
    }
    Ok(())
}

/// Lets the riders of laps with no mishap rest, all but one: a last cart is always a runner.
fn rest(laps: &Laps<'_>, runners: &mut [Runner]) -> Result<(), Abort> {
    let mut is_first = true;
    for rider in 0..runners.len() as u16 {
        let (rider, circuit) = laps.rider(rider)?;
        if circuit.busy == 0 && !core::mem::take(&mut is_first) {
            runners.get_mut(usize::from(rider.runner)).sure()?.retire();
        }
    }
    Ok(())
}

/// Fills the queue.
struct Collector<'a> {
    queue: Queue<'a>,
    filter: Filter,
    base: Tick,
    deadline: usize,
    /// Whether a contact was passed over.
    gave_up: bool,
}

impl Collector<'_> {
    /// Queues each rider's first meeting at a contact, and flags both laps as busy if there is one.
    fn collect(
        &mut self,
        laps: &mut Laps<'_>,
        mut contact: Contact,
        pace: &mut Pace<'_>,
    ) -> Result<(), Abort> {
        let circuit = |side: u16| laps.circuits.get(usize::from(side)).sure();
        let (own, other) = (circuit(contact.circuits[0])?, circuit(contact.circuits[1])?);
        if !self.filter.passes(&contact, [own.grain, other.grain], pace)? {
            return Ok(());
        }
        let is_small = |[start, end]: [u16; 2]| end.minus(start) <= FEW_RIDERS;
        let may_rest = own.busy & other.busy == 0 && is_small(own.riders) && is_small(other.riders);
        let (riders, mut is_busy) = (own.riders, false);
        contact.rider = riders[0];
        while contact.rider < riders[1] {
            if pace.strides > self.deadline && !may_rest {
                (self.gave_up, is_busy) = (true, true);
                break;
            }
            contact.rider = match beat::first_meeting(laps, &contact, pace)? {
                Beat::Meets(ticks, other) => {
                    is_busy = true;
                    if let Some(it) =
                        meeting(laps, self.base, &contact, (ticks, other), &self.queue, pace)?
                    {
                        self.queue.push(it, pace)?;
                    }
                    contact.rider.plus(1)
                }
                Beat::Misses(clear) => {
                    laps.rider_past(riders, laps.rider(contact.rider)?.0.phase.plus(clear))?
                }
            };
        }
        for side in contact.circuits {
            laps.circuits.get_mut(usize::from(side)).sure()?.busy |= u16::from(is_busy);
        }
        Ok(())
    }
}

/// The meeting that [`beat::first_meeting`] has found, unless the queue would drop it.
fn meeting(
    laps: &Laps<'_>,
    base: Tick,
    contact: &Contact,
    (ticks, other): (Tick, u16),
    queue: &Queue<'_>,
    pace: &mut Pace<'_>,
) -> Result<Option<Meeting>, Abort> {
    if queue.ends_by(base.saturating_add(ticks)) {
        return Ok(None);
    }
    Ok(Some(Meeting::new(play(laps, base, ticks, [contact.rider, other], pace)?, *contact)))
}

/// The mishap that two riders, or one given twice, have soon after `ticks`, or the derailment that
/// comes before it. The longest wait is for a cart right behind another: it hits with their first
/// move down or to the right.
fn play(
    laps: &Laps<'_>,
    base: Tick,
    ticks: Tick,
    riders: [u16; 2],
    pace: &mut Pace<'_>,
) -> Result<Mishap, Abort> {
    let ticks = ticks.min(laps.range(riders[0])?).min(laps.range(riders[1])?);
    let mut poses =
        [laps.pose_after(riders[0], ticks, pace)?, laps.pose_after(riders[1], ticks, pace)?];
    let mut tick = base.plus(ticks);
    for _ in 0..=2 * MAX_SIDE {
        pace.spend(riders.len())?;
        tick = tick.plus(1);
        let mut hops = [Hop { cart: 0, from: 0, to: 0 }; 2];
        let mut derailments = [None; 2];
        for (((hop, derailment), pose), cart) in
            hops.iter_mut().zip(&mut derailments).zip(&mut poses).zip(riders)
        {
            *hop = Hop { cart, from: pose.cell(), to: pose.ahead(laps.track) };
            match pose.step(laps.track) {
                Some(next) => *pose = next,
                None => *derailment = Some(Mishap::derailment(tick, hop.from, cart)),
            }
        }
        let crash = Mishap::of(tick, hops).filter(|_| riders[0] != riders[1]);
        if let Some(mishap) = derailments.into_iter().chain([crash]).flatten().min() {
            return Ok(mishap);
        }
    }
    None.sure()
}
