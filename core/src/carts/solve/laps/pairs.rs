//! The search by laps in little code: each cart against each other one.
//!
//! It indexes the cells of one lap, and walks each other lap past them. Every shared cell then costs
//! a run of Euclid's algorithm, so it suits only a few carts.

use bytemuck::{Pod, Zeroable};

use super::circuits::LOOK_UP_COST;
use super::rounds::{GCD_COST, first_round};
use super::trial::{MAX_PARTS, Trial, Verdict};
use crate::bounds::Bounded;
use crate::carts::motion::{Pose, Runner};
use crate::carts::solve::agenda::Agenda;
use crate::carts::solve::index::Index;
use crate::carts::solve::mishap::Mishap;
use crate::carts::solve::walk::Walk;
use crate::halt::{Abort, Halt, Sure};
use crate::pace::Pace;
use crate::scratch::take;
use crate::{Tick, Word};

/// A runner's lap.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Round {
    start: Pose,
    /// An open lap is taken to start again, a tick after its derailment. No crash that this makes up
    /// comes before that.
    period: u32,
}

#[inline(never)]
pub(super) fn search(
    trial: &Trial<'_>,
    runners: &[Runner],
    agenda: &mut Agenda<'_>,
    mut scratch: &mut [Word],
    pace: &mut Pace<'_>,
) -> Result<Verdict, Halt> {
    let deadline = pace.strides.saturating_add(trial.budget);
    (pace.stage, pace.done, pace.total) = ("comparing laps", 0, runners.len() as u64);
    let rounds: &mut [Round] = take(&mut scratch, runners.len()).sure()?;
    let (limit, mut longest) = (trial.longest(), 0);
    for (number, (round, runner)) in (0..u16::MAX).zip(rounds.iter_mut().zip(runners)) {
        let walk = Walk::lap(trial.track, runner.pose, limit, pace)?;
        if walk.moves >= limit || pace.strides > deadline {
            return Err(Halt::GaveUp);
        }
        *round = Round { start: runner.pose, period: walk.moves };
        if let Some(mishap) = &walk.derailment(trial.base, number) {
            round.period = walk.moves.plus(1);
            agenda.push(mishap, pace)?;
        }
        longest = longest.max(walk.moves as usize);
    }
    if rounds.len() < 2 {
        return Ok(Verdict::All);
    }
    if scratch.len() < Index::scratch(longest.div_ceil(MAX_PARTS)) {
        return Ok(Verdict::Short);
    }
    for (struck, round) in (0..u16::MAX).zip(&*rounds) {
        pace.done = struck.into();
        let (mut next, mut phase) = (Some(round.start), 0_u32);
        while next.is_some() {
            let capacity = (scratch.len() / Index::WORDS).min(round.period as usize);
            let index = Index::new(capacity, Pose::COURSE_BITS, scratch, pace)?;
            let mut part = Part { index, first: phase, period: round.period, struck };
            while let Some(pose) = next.filter(|_| !part.index.is_full()) {
                pace.spend(1)?;
                part.index.insert(pose.0)?;
                (next, phase) =
                    (pose.step(trial.track).filter(|&it| it != round.start), phase.plus(1));
            }
            for (mover, other) in (0..u16::MAX).zip(&*rounds).filter(|&(mover, _)| mover != struck)
            {
                if pace.strides > deadline {
                    return Err(Halt::GaveUp);
                }
                part.first_hit(trial, mover, *other, agenda, pace)?;
            }
        }
    }
    Ok(Verdict::All)
}

/// The poses of one runner's lap, from phase `first` on.
struct Part<'a> {
    index: Index<'a>,
    first: u32,
    period: u32,
    struck: u16,
}

impl Part<'_> {
    /// Puts the first crash on the agenda in which `mover` hits the runner within this part.
    #[inline(never)]
    fn first_hit(
        &self,
        &Trial { track, base, .. }: &Trial<'_>,
        mover: u16,
        round: Round,
        agenda: &mut Agenda<'_>,
        pace: &mut Pace<'_>,
    ) -> Result<(), Abort> {
        let modulo = |number: u32| number.checked_rem(self.period).sure();
        // The earliest so far: the mover's whole rounds, its phase, and the cell that it leaves.
        let mut best: Option<(u32, u32, u32)> = None;
        let (mut from, shift) = (round.start, modulo(round.period)?);
        let phases = agenda.last_tick().minus(base).min(round.period.into()) as u32;
        for phase in 0..phases {
            pace.spend(LOOK_UP_COST)?;
            let Some(to) = from.step(track) else { break };
            for (entry, there) in self.index.find(to.0) {
                // The other cart stands there and has yet to move, or else has just arrived.
                for (earlier, is_hit) in [
                    (0, from.cell() < to.cell()),
                    (1, Pose(there).back(track).cell() < from.cell()),
                ] {
                    pace.spend(GCD_COST)?;
                    let ahead = self.first.plus(entry).plus(self.period);
                    let gap = modulo(ahead.minus(earlier).minus(modulo(phase)?))?;
                    if is_hit
                        && let Some((rounds, _)) = first_round(gap, shift, self.period, 0)
                        && best.is_none_or(|(least, ..)| rounds < least)
                    {
                        best = Some((rounds, phase, from.cell()));
                    }
                }
            }
            from = to;
        }
        let Some((rounds, phase, from)) = best else { return Ok(()) };
        let ticks = (Tick::from(rounds) * Tick::from(round.period)).plus(phase.plus(1).into());
        agenda.push(&Mishap::crash(base.plus(ticks), from, mover, self.struck), pace)
    }
}
