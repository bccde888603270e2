//! What every part of a search works with: the swarm, the pace, and the way out for its meetings.

use super::class::Class;
use super::shadow::Shadow;
use crate::Tick;
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::particles::Particle;
use crate::particles::pair::first_meeting;
use crate::target::IS_MICROCONTROLLER;

/// Solving a pair counts as this many steps. It takes a small CPU that long.
pub(crate) const SOLVE_STEPS: usize = 32;

/// Meetings leave in batches of this many, as a host may take a lock for each call.
const BATCH: usize = if IS_MICROCONTROLLER { 4 } else { 64 };

/// Two particles that would share a place at a tick, if both lived that long.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub(crate) tick: Tick,
    pub(crate) ids: [u32; 2],
}

pub(super) struct Finder<'a, 'b> {
    pub(super) swarm: &'a [Particle],
    pub(super) pace: &'a mut Pace<'b>,
    pending: heapless::Vec<Meeting, BATCH>,
    found: &'a mut dyn FnMut(&[Meeting]),
}

impl<'a, 'b> Finder<'a, 'b> {
    pub(super) fn new(
        swarm: &'a [Particle],
        pace: &'a mut Pace<'b>,
        found: &'a mut dyn FnMut(&[Meeting]),
    ) -> Self {
        Self { swarm, pace, pending: heapless::Vec::new(), found }
    }

    #[inline(always)]
    pub(super) fn particle(&self, id: u32) -> Result<&'a Particle, Abort> {
        self.swarm.get(id as usize).sure()
    }

    /// Fills `shadows` with those of `ids`.
    #[inline(always)]
    pub(super) fn cast_shadows(
        &mut self,
        ids: &[u32],
        shadows: &mut [Shadow],
    ) -> Result<(), Abort> {
        self.pace.spend(ids.len())?;
        for (shadow, &id) in shadows.iter_mut().zip(ids) {
            *shadow = Shadow::of(self.particle(id)?);
        }
        Ok(())
    }

    /// The first meeting of two particles.
    pub(super) fn solve(&mut self, [first, second]: [u32; 2]) -> Result<Option<Tick>, Abort> {
        self.pace.spend(SOLVE_STEPS)?;
        Ok(first_meeting(self.particle(first)?, self.particle(second)?))
    }

    /// Solves a pair, and reports its meeting if that is in `class`.
    pub(super) fn try_pair(&mut self, ids: [u32; 2], class: Class) -> Result<(), Abort> {
        match self.solve(ids)? {
            Some(tick) if class.contains(tick) => self.report(tick, ids),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(super) fn report(&mut self, tick: Tick, ids: [u32; 2]) -> Result<(), Abort> {
        if self.pending.is_full() {
            self.flush();
        }
        self.pending.push(Meeting { tick, ids }).ok().sure()
    }

    pub(super) fn flush(&mut self) {
        (self.found)(&self.pending);
        self.pending.clear();
    }
}
