//! Every particle's fate so far, and the two ways of settling fates that need no more memory.

use super::later::{Later, Visit};
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::particles::fate::Fate;
use crate::particles::search::{Meeting, SOLVE_STEPS, Shadow};
use crate::particles::{Particle, first_meeting};
use crate::target::IS_MICROCONTROLLER;

pub(super) struct Ledger<'a> {
    pub(super) swarm: &'a [Particle],
    fates: &'a mut [Fate],
    pub(super) later: Later<'a>,
    is_fresh: bool,
    /// A meeting has named a particle that is not in the swarm.
    is_broken: bool,
}

impl<'a> Ledger<'a> {
    /// A ledger for one search. It `is_fresh` if no fate is settled yet.
    pub(super) fn new(
        swarm: &'a [Particle],
        fates: &'a mut [Fate],
        later: Later<'a>,
        is_fresh: bool,
    ) -> Self {
        Self { swarm, fates, later, is_fresh, is_broken: false }
    }

    pub(super) fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// Whether a search must look at a particle. A meeting at tick 0 is certain, so there is no
    /// need to know of that particle's others.
    #[inline(always)]
    pub(super) fn may_outlive_the_start(&self, id: u32) -> bool {
        self.fates.get(id as usize).is_some_and(|fate| fate.is_open() && fate.tick() != 0)
    }

    #[inline(always)]
    fn fate(&self, id: u32) -> Result<Fate, Abort> {
        self.fates.get(id as usize).copied().sure()
    }

    #[inline(always)]
    fn set(&mut self, id: u32, fate: Fate) -> Result<(), Abort> {
        *self.fates.get_mut(id as usize).sure()? = fate;
        Ok(())
    }

    /// Keeps each particle's earliest meeting as its fate, and the ticks of its others for later.
    #[inline(never)]
    pub(super) fn record(&mut self, meetings: &[Meeting]) {
        for &Meeting { tick, ids: [first, second] } in meetings {
            for (id, partner) in [(first, second), (second, first)] {
                let Ok(fate) = self.fates.get_mut(id as usize).sure() else {
                    self.is_broken = true;
                    return;
                };
                let (old, new) = (*fate, Fate::meets(tick, partner));
                *fate = old.min(new);
                if !IS_MICROCONTROLLER && old != Fate::UNKNOWN && old.tick() != tick {
                    self.later.push(Visit::meets(old.tick().max(tick), id));
                }
            }
        }
    }

    /// Settles an open particle if its fate is certain. A partner has no meeting before its own
    /// fate's tick, even if that fate is outdated, so it lives at least that long.
    #[inline(always)]
    fn try_settle(&mut self, id: u32, fate: Fate) -> Result<bool, Abort> {
        let (tick, partner) = (fate.tick(), fate.other());
        if fate == Fate::UNKNOWN {
            self.set(id, Fate::SURVIVES)?;
        } else if self.fate(partner)?.tick() == tick {
            // The partner is the lowest other id in that place, so one of the two is the leader.
            let removed = Fate::removed(tick, id.min(partner));
            self.set(id, removed)?;
            self.set(partner, removed)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Settles every fate that is certain, and returns whether that is all of them.
    #[inline(never)]
    pub(super) fn settle_certain(&mut self) -> Result<bool, Abort> {
        let mut is_done = true;
        for id in 0..self.fates.len() as u32 {
            let fate = self.fate(id)?;
            is_done &= !fate.is_open() || self.try_settle(id, fate)?;
        }
        if self.is_broken { Err(Abort::Internal) } else { Ok(is_done) }
    }

    /// Settles the rest one at a time. From any open particle, going on to its partner leads to
    /// ever earlier meetings, and so to one that is certain or outdated. This is the
    /// nearest-neighbour chain of clustering, and needs about three look-ups a particle at worst.
    pub(super) fn follow_chains(&mut self, pace: &mut Pace<'_>) -> Result<(), Abort> {
        for start in 0..self.fates.len() as u32 {
            pace.done = start.into();
            let mut id = start;
            while self.fate(start)?.is_open() {
                pace.spend(1)?;
                let fate = self.fate(id)?;
                if self.try_settle(id, fate)? {
                    id = start;
                } else if self.fate(fate.other())?.is_open() {
                    id = fate.other();
                } else {
                    self.look_up(id, pace)?;
                }
            }
        }
        Ok(())
    }

    /// Finds the earliest meeting of one particle anew: with an open one, or with the leader of a
    /// collision that it could still run into.
    fn look_up(&mut self, id: u32, pace: &mut Pace<'_>) -> Result<(), Abort> {
        let particle = self.swarm.get(id as usize).sure()?;
        let (shadow, mut earliest) = (Shadow::of(particle), Fate::UNKNOWN);
        let mut other = 0_u32;
        for (partner, fate) in self.swarm.iter().zip(&*self.fates) {
            pace.spend(1)?;
            let counts = other != id && (fate.is_open() || fate.other() == other);
            if counts && shadow.may_meet(&Shadow::of(partner)) {
                pace.spend(SOLVE_STEPS)?;
                if let Some(tick) = first_meeting(particle, partner)
                    && !fate.is_gone_by(tick)
                {
                    earliest = earliest.min(Fate::meets(tick, other));
                }
            }
            other = other.plus(1);
        }
        self.set(id, earliest)
    }
}
