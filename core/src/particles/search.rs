//! One search for meetings, cut into tasks that threads can share.

use super::filter::Shadow;
use super::{Modulus, Particle, first_meeting, sieve};
use crate::{Tick, Word};

/// Two particles that would share a place at a tick, if both lived that long.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub(super) tick: Tick,
    pub(super) ids: [u32; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Pass {
    /// A task is a residue. It may give up if it averages over `patience` pairs a particle.
    Sieve { modulus: Modulus, patience: Option<u32> },
    /// One task, which finds at least the meetings at tick 0.
    Start,
    /// A task is a few particles, each against all before it.
    Pairs,
}

impl Pass {
    /// The task in which a meeting at `tick` is found. With no modulus, only tick 0 has one.
    pub(super) fn residue(self, tick: Tick) -> u8 {
        match self {
            Self::Sieve { modulus, .. } => {
                tick.checked_rem(modulus.get().into()).unwrap_or(0) as u8
            }
            Self::Start | Self::Pairs => (tick != 0).into(),
        }
    }
}

/// Independent tasks that together find the meetings in a group of particles.
/// Only a [`Host`](crate::Host) with threads has a use for it.
pub struct Search<'a> {
    pub(super) swarm: &'a [Particle],
    /// The members, ascending. The other slices, and every `member` below, index into this one.
    pub(super) ids: &'a [u32],
    pub(super) shadows: &'a [Shadow],
    /// The one residue in which each settled member counts. Empty if all are open.
    pub(super) residues: &'a [u8],
    /// If not 0, only pairs with one member before this index and one from it on are wanted.
    pub(super) split: usize,
    pub(super) pass: Pass,
}

/// Members in a task of [`Pass::Pairs`].
const ROWS: usize = 32;

impl Search<'_> {
    /// The number of tasks. They are numbered from 0.
    pub fn tasks(&self) -> u32 {
        match self.pass {
            Pass::Sieve { modulus, .. } => modulus.get().into(),
            Pass::Start => 1,
            Pass::Pairs => self.ids.len().div_ceil(ROWS) as u32,
        }
    }

    /// The number of particles searched.
    pub fn particles(&self) -> usize {
        self.ids.len()
    }

    /// The words of scratch that each call of [`Search::run`] needs.
    pub fn scratch(&self) -> usize {
        sieve::scratch(self.ids.len())
    }

    /// What the tasks do, for a progress display.
    pub fn stage(&self) -> &'static str {
        if matches!(self.pass, Pass::Pairs) { "trying all pairs" } else { "sieving" }
    }

    /// Runs `tasks`, which must ascend. Returns false if it gave up: the search is then void, and
    /// other threads may as well stop.
    pub fn run(
        &self,
        tasks: &mut dyn Iterator<Item = u32>,
        scratch: &mut [Word],
        found: &mut dyn FnMut(&[Meeting]),
    ) -> bool {
        let mut pending = Pending { ids: self.ids, meetings: heapless::Vec::new(), found };
        let complete = if matches!(self.pass, Pass::Pairs) {
            tasks.for_each(|task| self.try_pairs(task as usize, &mut pending));
            true
        } else {
            sieve::run(self, tasks, scratch, &mut pending).is_some()
        };
        pending.flush();
        complete
    }

    /// A task's rows lie all through the group, so that every task takes as long as the next.
    fn try_pairs(&self, task: usize, pending: &mut Pending<'_>) {
        let mut member = task;
        while let Some(shadow) = self.shadows.get(member) {
            let others = if self.split == 0 {
                member
            } else if member < self.split {
                0
            } else {
                self.split
            };
            for (other, other_shadow) in self.shadows.iter().take(others).enumerate() {
                if shadow.may_meet(other_shadow)
                    && let (Some(first), Some(second)) =
                        (self.particle(member), self.particle(other))
                    && let Some(tick) = first_meeting(first, second)
                {
                    pending.push(tick, member, other);
                }
            }
            member = member.saturating_add(self.tasks() as usize);
        }
    }

    /// Only an open member can stand for others that are in its place.
    pub(super) fn is_open(&self, member: usize) -> bool {
        self.residues.get(member).is_none_or(|&own| own == sieve::EVERY_RESIDUE)
    }

    #[inline(always)]
    pub(super) fn particle(&self, member: usize) -> Option<&Particle> {
        self.swarm.get(*self.ids.get(member)? as usize)
    }
}

/// Meetings on their way out. They leave in batches, as a host may take a lock for each call.
pub(super) struct Pending<'a> {
    ids: &'a [u32],
    meetings: heapless::Vec<Meeting, 8>,
    found: &'a mut dyn FnMut(&[Meeting]),
}

impl Pending<'_> {
    pub(super) fn push(&mut self, tick: Tick, member: usize, other: usize) {
        if let (Some(&first), Some(&second)) = (self.ids.get(member), self.ids.get(other)) {
            // It is never left full.
            let _ = self.meetings.push(Meeting { tick, ids: [first, second] });
        }
        if self.meetings.is_full() {
            self.flush();
        }
    }

    fn flush(&mut self) {
        (self.found)(&self.meetings);
        self.meetings.clear();
    }
}
