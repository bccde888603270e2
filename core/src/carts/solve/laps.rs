//! Where carts go for ever.
//!
//! A move can be undone, so no two poses lead to the same one. A cart therefore either derails or
//! comes back to its pose: it runs a *lap*. Carts may share a lap. Each walks only as far as the
//! next one's pose, so measuring all laps costs their total length, once.

use bytemuck::{Pod, Zeroable};

use super::agenda::Mishap;
use super::index::Index;
use crate::carts::motion::{Pose, Runner};
use crate::carts::{Cart, Heading, Track};
use crate::scratch::{most_that_fit, sum, take, words};
use crate::{Error, Host, Tick, Word};

/// Where a cart goes if it meets no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lap {
    /// After this many ticks it is back, with the same heading and the same next turn.
    Closed(Tick),
    /// It derails, as this error tells.
    Open(Error),
}

/// The lap of one cart, from tick 0.
///
/// ```
/// # use headon_core::{Puzzle, carts::{Lap, lap}};
/// let mut memory = [0; 16];
/// let Puzzle::Carts(track) = headon_core::read(b"/>\\\n\\-/", &mut memory)?.puzzle else { panic!() };
/// assert_eq!(lap(&track, track.carts()[0]), Lap::Closed(6));
/// # Ok::<(), headon_core::Error>(())
/// ```
pub fn lap(track: &Track<'_>, cart: Cart) -> Lap {
    let start = Pose::of(cart, track);
    let leg = Leg::walk(track, start, u32::MAX, |pose| (pose == start).then_some(0));
    match leg.next {
        NOBODY => {
            Lap::Open(track.derailment(cart.id, leg.length.into(), track.place(leg.last.cell())))
        }
        _ => Lap::Closed(leg.length.into()),
    }
}

const NOBODY: u32 = u32::MAX;

/// A runner's way to the next runner's pose, or to its derailment. A map has under 2^28 poses.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Leg {
    length: u32,
    /// The pose before the last move.
    last: Pose,
    next: u32,
    /// The runner whose leg ends at this one's start.
    previous: u32,
}

impl Leg {
    /// Gives up after `limit` moves, with that as the length.
    fn walk(
        track: &Track<'_>,
        mut last: Pose,
        limit: u32,
        runner_at: impl Fn(Pose) -> Option<u32>,
    ) -> Self {
        for length in 1..limit {
            let next = match last.step(track).map(|pose| (pose, runner_at(pose))) {
                None => NOBODY,
                Some((_, Some(runner))) => runner,
                Some((pose, None)) => {
                    last = pose;
                    continue;
                }
            };
            return Self { length, last, next, previous: NOBODY };
        }
        Self { length: limit, last, next: NOBODY, previous: NOBODY }
    }
}

/// A lap and its carts. A *phase* counts moves along it, from its first rider's pose.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Circuit {
    pub(super) start: Pose,
    pub(super) length: u32,
    /// The lengths of all circuits before this one.
    pub(super) before: u32,
    /// The pose at the last phase.
    last: Pose,
    /// Its part of `Laps::riders`.
    riders: [u32; 2],
    /// Not 0 if the move from the last phase derails.
    open: u32,
}

impl Circuit {
    pub(super) fn is_open(&self) -> bool {
        self.open != 0
    }

    /// Each phase's pose, and the heading on which it is entered. It stops only if the lap is open.
    pub(super) fn poses(&self, track: &Track<'_>) -> impl Iterator<Item = (Pose, Heading)> {
        core::iter::successors(Some((self.start, self.last.heading())), |&(pose, _)| {
            Some((pose.step(track)?, pose.heading()))
        })
    }
}

/// A runner, and its phase at the base tick.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Rider {
    pub(super) runner: u32,
    pub(super) phase: u32,
}

/// The laps of all runners.
pub(super) struct Laps<'a> {
    pub(super) circuits: &'a [Circuit],
    riders: &'a [Rider],
    /// The sum of their lengths.
    pub(super) length: u32,
}

impl<'a> Laps<'a> {
    /// The words that the laps of `count` runners keep.
    pub(super) fn kept(count: usize) -> usize {
        words::<Circuit>(count).saturating_add(words::<Rider>(count))
    }

    /// The words that measuring them takes, those included.
    pub(super) fn scratch(count: usize) -> usize {
        sum([Self::kept(count), words::<Leg>(count), Index::scratch(count)])
    }

    /// Measures the laps, unless together they are longer than `budget`.
    pub(super) fn measure(
        track: &Track<'_>,
        runners: &[Runner],
        budget: u64,
        scratch: &mut &'a mut [Word],
        host: &mut dyn Host,
    ) -> Option<Self> {
        let circuits: &mut [Circuit] = take(scratch, runners.len())?;
        let riders: &mut [Rider] = take(scratch, runners.len())?;
        let legs = walk_legs(track, runners, budget, scratch, host)?;

        // An open lap starts at a runner that no leg leads to. A closed one can start anywhere.
        let (mut laps, mut seated, mut length) = (0_usize, 0_u32, 0_u32);
        for open in [true, false] {
            for (first, runner) in (0..u32::MAX).zip(runners) {
                let leg = legs.get(first as usize)?;
                if leg.length == 0 || (open && leg.previous != NOBODY) {
                    continue;
                }
                let (mut next, mut phase, mut last, start) = (first, 0_u32, leg.last, seated);
                while let Some(leg) = legs.get_mut(next as usize).filter(|leg| leg.length != 0) {
                    *riders.get_mut(seated as usize)? = Rider { runner: next, phase };
                    seated = seated.wrapping_add(1);
                    phase = phase.wrapping_add(core::mem::take(&mut leg.length));
                    (next, last) = (leg.next, leg.last);
                }
                *circuits.get_mut(laps)? = Circuit {
                    start: runner.pose,
                    length: phase,
                    before: length,
                    last,
                    riders: [start, seated],
                    open: open.into(),
                };
                (laps, length) = (laps.wrapping_add(1), length.wrapping_add(phase));
            }
        }
        Some(Self { circuits: circuits.get(..laps)?, riders, length })
    }

    /// A circuit's riders, by phase.
    pub(super) fn riders(&self, circuit: &Circuit) -> &'a [Rider] {
        let [start, end] = circuit.riders;
        self.riders.get(start as usize..end as usize).unwrap_or_default()
    }

    /// The derailment that awaits each runner on an open lap.
    pub(super) fn derailments(&self, base: Tick) -> impl Iterator<Item = Mishap> {
        self.circuits.iter().filter(|circuit| circuit.is_open()).flat_map(move |circuit| {
            self.riders(circuit).iter().map(move |rider| {
                let tick = base.saturating_add(circuit.length.wrapping_sub(rider.phase).into());
                Mishap::derailment(tick, circuit.last.cell(), rider.runner)
            })
        })
    }

    /// Moves every runner on by `ticks`, in under two rounds of each lap. None may derail by then.
    pub(super) fn advance(
        &self,
        track: &Track<'_>,
        runners: &mut [Runner],
        ticks: Tick,
    ) -> Option<()> {
        for circuit in self.circuits {
            let mut pose = circuit.start;
            let mut moves = ticks.checked_rem(circuit.length.into())? as u32;
            let mut phase = 0;
            for rider in self.riders(circuit) {
                moves = moves.wrapping_add(
                    rider.phase.wrapping_sub(core::mem::replace(&mut phase, rider.phase)),
                );
                for _ in 0..core::mem::take(&mut moves) {
                    pose = pose.step(track)?;
                }
                runners.get_mut(rider.runner as usize)?.pose = pose;
            }
        }
        Some(())
    }
}

fn walk_legs<'a>(
    track: &Track<'_>,
    runners: &[Runner],
    budget: u64,
    mut scratch: &'a mut [Word],
    host: &mut dyn Host,
) -> Option<&'a mut [Leg]> {
    let legs: &mut [Leg] = take(&mut scratch, runners.len())?;
    // Nearly every look-up finds nothing, and does so fastest in a sparse index.
    let capacity = most_that_fit(runners.len().saturating_mul(16), scratch.len(), Index::scratch);
    let mut index = Index::new(capacity, 0, scratch)?;
    for runner in runners {
        index.insert(runner.pose.0);
    }
    let mut budget = u32::try_from(budget).unwrap_or(u32::MAX);
    for (done, (leg, runner)) in (0..u64::MAX).zip(legs.iter_mut().zip(runners)) {
        host.progress("measuring laps", done, runners.len() as u64);
        *leg = Leg::walk(track, runner.pose, budget, |pose| Some(index.find(pose.0).next()?.0));
        budget = budget.checked_sub(leg.length).filter(|&left| left > 0)?;
    }
    for runner in 0..legs.len() {
        let next = legs.get(runner)?.next;
        if let Some(leg) = legs.get_mut(next as usize) {
            leg.previous = runner as u32;
        }
    }
    Some(legs)
}
