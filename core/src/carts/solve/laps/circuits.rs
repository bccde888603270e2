//! The laps of all runners.
//!
//! Carts may share a lap, and are its *riders*. Each walks only as far as the next one's pose, so
//! measuring all laps costs their total length, once.
//!
//! A *phase* counts moves along a lap, from its first rider's pose. A map has under 2^28 poses, so
//! sums of a few phases and lengths fit 31 bits.

use bytemuck::{Pod, Zeroable};

use super::rounds::{GCD_COST, gcd};
use crate::bounds::Bounded;
use crate::carts::Track;
use crate::carts::motion::{Pose, Runner};
use crate::carts::solve::index::Index;
use crate::carts::solve::walk::{Walk, pose_after};
use crate::halt::{Abort, Halt, Sure};
use crate::pace::Pace;
use crate::scratch::{take, words};
use crate::{Tick, Word};

/// What a move counts for if its pose is also looked up.
pub(super) const LOOK_UP_COST: usize = 3;

/// Nearly every look-up of a pose finds nothing, and does so fastest in an index with this many
/// times the room that it needs.
const SPARSE: usize = 16;

const NOBODY: u16 = u16::MAX;

/// A runner's way to the next runner's pose, or to its derailment.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Leg {
    /// 0 once its runner is seated.
    length: u32,
    next: u16,
    /// Not 0 if a leg ends at this one's start.
    is_followed: u16,
}

/// A lap and its riders.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Circuit {
    start: Pose,
    pub(super) length: u32,
    /// The lengths of all circuits before this one.
    pub(super) before: u32,
    /// The greatest common divisor of the length and the riders' phases.
    pub(super) grain: u32,
    /// Its part of `Laps::riders`, by phase.
    pub(super) riders: [u16; 2],
    /// Not 0 if the move from the last phase derails.
    open: u16,
    /// Not 0 once a proof has found that its riders may have a mishap.
    pub(super) busy: u16,
}

impl Circuit {
    pub(super) fn is_open(&self) -> bool {
        self.open != 0
    }
}

/// A runner on a lap.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Rider {
    /// Its phase at the base tick.
    pub(super) phase: u32,
    pub(super) runner: u16,
    pub(super) circuit: u16,
    /// No rider from this index up to this rider has yet to crash. While this one runs, it is the
    /// index after its own.
    gone_from: u16,
    /// While it runs: the next rider ahead that does. That may be itself.
    pub(super) leader: u16,
}

/// The laps of all runners.
pub(super) struct Laps<'a> {
    pub(super) track: &'a Track<'a>,
    pub(super) circuits: &'a mut [Circuit],
    pub(super) riders: &'a mut [Rider],
    /// The sum of their lengths.
    pub(super) length: u32,
    /// With the laps laid end to end: the pose at every `1 << spacing` moves.
    marks: &'a [Pose],
    spacing: u32,
}

impl<'a> Laps<'a> {
    /// The words that the laps of `count` runners keep.
    pub(super) const fn kept(count: usize) -> usize {
        words::<Circuit>(count).saturating_add(words::<Rider>(count))
    }

    /// The words that measuring them takes on top.
    pub(super) const fn measuring(count: usize) -> usize {
        words::<Leg>(count).saturating_add(Index::scratch(count))
    }

    /// Measures the laps. It gives up if together they are longer than `limit`.
    pub(super) fn measure(
        track: &'a Track<'a>,
        runners: &[Runner],
        limit: u32,
        scratch: &mut &'a mut [Word],
        pace: &mut Pace<'_>,
    ) -> Result<Self, Halt> {
        let circuits: &mut [Circuit] = take(scratch, runners.len()).sure()?;
        let riders: &mut [Rider] = take(scratch, runners.len()).sure()?;
        let legs = walk_legs(track, runners, limit, scratch, pace)?;

        // An open lap starts at a runner that no leg leads to. A closed one can start anywhere.
        let (mut circuit, mut seated, mut before) = (0_u16, 0_u16, 0_u32);
        for open in [1, 0] {
            for (first, runner) in (0..NOBODY).zip(runners) {
                let leg = legs.get(usize::from(first)).sure()?;
                if leg.length == 0 || leg.is_followed & open != 0 {
                    continue;
                }
                let (mut next, mut phase, mut grain, start) = (first, 0_u32, 0, seated);
                while let Some(leg) = legs.get_mut(usize::from(next)).filter(|leg| leg.length != 0)
                {
                    pace.spend(GCD_COST)?;
                    let rider = riders.get_mut(usize::from(seated)).sure()?;
                    seated = seated.plus(1);
                    *rider =
                        Rider { phase, runner: next, circuit, gone_from: seated, leader: seated };
                    (phase, grain) = (phase.plus(leg.length), gcd(leg.length, grain));
                    (next, leg.length) = (leg.next, 0);
                }
                riders.get_mut(usize::from(seated.minus(1))).sure()?.leader = start;
                *circuits.get_mut(usize::from(circuit)).sure()? = Circuit {
                    start: runner.pose,
                    length: phase,
                    before,
                    grain,
                    riders: [start, seated],
                    open,
                    busy: open,
                };
                (circuit, before) = (circuit.plus(1), before.plus(phase));
            }
        }
        let circuits = circuits.get_mut(..circuit.into()).sure()?;
        Ok(Self { track, circuits, riders, length: before, marks: &[], spacing: 0 })
    }

    /// Fills `marks` with poses at even distances, from which [`Laps::pose`] walks.
    pub(super) fn mark(&mut self, marks: &'a mut [Pose], pace: &mut Pace<'_>) -> Result<(), Abort> {
        let mut spacing: u32 = 0;
        while self.length.shifted_down(spacing) as usize >= marks.len().max(1) {
            spacing = spacing.plus(1);
        }
        for circuit in &*self.circuits {
            let mut pose = circuit.start;
            for number in circuit.before..circuit.before.plus(circuit.length) {
                pace.spend(1)?;
                let mark = number.shifted_down(spacing);
                if mark.shifted_up(spacing) == number {
                    *marks.get_mut(mark as usize).sure()? = pose;
                }
                pose = pose.step(self.track).unwrap_or(Pose::DERAILED);
            }
        }
        (self.marks, self.spacing) = (marks, spacing);
        Ok(())
    }

    /// The pose at a phase of a circuit.
    pub(super) fn pose(
        &self,
        circuit: &Circuit,
        phase: u32,
        pace: &mut Pace<'_>,
    ) -> Result<Pose, Abort> {
        let number = circuit.before.plus(phase);
        let mark = number.shifted_down(self.spacing);
        let past = number.minus(mark.shifted_up(self.spacing));
        let pose =
            if past < phase { *self.marks.get(mark as usize).sure()? } else { circuit.start };
        pose_after(self.track, pose, past.min(phase).into(), pace)
    }

    /// A rider, and its circuit.
    pub(super) fn rider(&self, rider: u16) -> Result<(&Rider, &Circuit), Abort> {
        let rider = self.riders.get(usize::from(rider)).sure()?;
        Ok((rider, self.circuits.get(usize::from(rider.circuit)).sure()?))
    }

    /// The moves that a rider makes before the one that derails it. On a closed lap, that is any.
    pub(super) fn range(&self, rider: u16) -> Result<Tick, Abort> {
        let (rider, circuit) = self.rider(rider)?;
        let ahead = circuit.length.minus(rider.phase).minus(1);
        Ok(if circuit.is_open() { ahead.into() } else { Tick::MAX })
    }

    /// A rider's pose after this many ticks, which must be within its range.
    pub(super) fn pose_after(
        &self,
        rider: u16,
        ticks: Tick,
        pace: &mut Pace<'_>,
    ) -> Result<Pose, Abort> {
        let (rider, circuit) = self.rider(rider)?;
        let moves = ticks.checked_rem(circuit.length.into()).sure()? as u32;
        self.pose(circuit, moves.plus(rider.phase).checked_rem(circuit.length).sure()?, pace)
    }

    pub(super) fn is_running(&self, rider: u16) -> bool {
        self.riders.get(usize::from(rider)).is_some_and(|it| it.gone_from > rider)
    }

    pub(super) fn crash(&mut self, rider: u16) -> Result<(), Abort> {
        let (&Rider { leader, .. }, &Circuit { riders, .. }) = self.rider(rider)?;
        let follower = self.running_behind(riders, rider).sure()?;
        self.riders.get_mut(usize::from(follower)).sure()?.leader = leader;
        self.riders.get_mut(usize::from(rider)).sure()?.gone_from = rider;
        Ok(())
    }

    /// The first of a circuit's riders that is past `phase`, or else their end.
    pub(super) fn rider_past(&self, [start, end]: [u16; 2], phase: u32) -> Result<u16, Abort> {
        let riders = self.riders.get(start.into()..end.into()).sure()?;
        Ok(start.plus(riders.partition_point(|rider| rider.phase <= phase) as u16))
    }

    /// The nearest of a circuit's riders behind `rider` that has not crashed, round the lap.
    pub(super) fn running_behind(&mut self, [start, end]: [u16; 2], rider: u16) -> Option<u16> {
        self.last_running(start, rider).or_else(|| self.last_running(start, end))
    }

    /// The last rider in `start..end` that has not crashed. It shortens the way for the next search.
    pub(super) fn last_running(&mut self, start: u16, end: u16) -> Option<u16> {
        let mut last = end.checked_sub(1)?;
        while last >= start && !self.is_running(last) {
            let earlier = self.riders.get(usize::from(last))?.gone_from.checked_sub(1)?;
            let gone_from = self.riders.get(usize::from(earlier))?.gone_from;
            self.riders.get_mut(usize::from(last))?.gone_from = gone_from;
            last = gone_from.checked_sub(1)?;
        }
        (last >= start).then_some(last)
    }
}

fn walk_legs<'a>(
    track: &Track<'_>,
    runners: &[Runner],
    mut limit: u32,
    mut scratch: &'a mut [Word],
    pace: &mut Pace<'_>,
) -> Result<&'a mut [Leg], Halt> {
    (pace.stage, pace.done, pace.total) = ("measuring laps", 0, runners.len() as u64);
    let legs: &mut [Leg] = take(&mut scratch, runners.len()).sure()?;
    let capacity = runners.len().saturating_mul(SPARSE).min(scratch.len() / Index::WORDS);
    let mut index = Index::new(capacity, 0, scratch, pace)?;
    for runner in runners {
        index.insert(runner.pose.0)?;
    }
    for (done, (leg, runner)) in (0..NOBODY).zip(legs.iter_mut().zip(runners)) {
        pace.done = done.into();
        let mut next = None;
        let walk = Walk::until(track, runner.pose, |pose, _| {
            pace.spend(LOOK_UP_COST)?;
            limit = limit.checked_sub(1).ok_or(Halt::GaveUp)?;
            next = index.find(pose.0).next();
            Ok::<_, Halt>(next.is_some())
        })?;
        let next = next.map_or(NOBODY, |(runner, _)| runner as u16);
        *leg = Leg { length: walk.moves, next, is_followed: 0 };
    }
    for runner in 0..legs.len() {
        let next = legs.get(runner).sure()?.next;
        if let Some(leg) = legs.get_mut(usize::from(next)) {
            leg.is_followed = 1;
        }
    }
    Ok(legs)
}
