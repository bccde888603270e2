//! Mishaps that are still to come, in the order of the rules.
//!
//! Each holds only if its carts are still running by then, and needs nothing else. So the agenda
//! can keep just the earliest that fit: when those are used up, the survivors are searched again.

use super::mishap::Mishap;
use crate::earliest::{Earliest, Timed};
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::{Tick, heap};

/// What taking a mishap through a heap counts for, in moves.
pub(super) const SIFT_COST: usize = 32;

/// The slots for this many carts: twice as many as they can have crashes, and a few.
pub(super) const fn slots(carts: usize) -> usize {
    carts.saturating_add(4)
}

/// First it collects, by `push`. After `close`, it gives the mishaps out.
pub(super) struct Agenda<'a> {
    kept: Earliest<'a, Mishap>,
    /// Those that it has given out.
    taken: usize,
}

impl<'a> Agenda<'a> {
    pub(super) fn new(slots: &'a mut [Mishap]) -> Self {
        Self { kept: Earliest::new(slots), taken: 0 }
    }

    pub(super) fn clear(&mut self) {
        (self.kept.count, self.kept.horizon, self.taken) = (0, None, 0);
    }

    /// Whether no mishap was dropped.
    pub(super) fn is_whole(&self) -> bool {
        self.kept.horizon.is_none()
    }

    /// The last tick of which it would still keep a mishap.
    pub(super) fn last_tick(&self) -> Tick {
        self.kept.horizon.map_or(Tick::MAX, |horizon| horizon.tick)
    }

    #[inline(never)]
    pub(super) fn push(&mut self, mishap: &Mishap, pace: &mut Pace<'_>) -> Result<(), Abort> {
        self.kept.push(*mishap);
        pace.spend(SIFT_COST)
    }

    /// Ends the collecting.
    #[inline(never)]
    pub(super) fn close(&mut self, pace: &mut Pace<'_>) -> Result<(), Abort> {
        let mishaps = self.kept.slots.get_mut(..self.kept.count).sure()?;
        heap::try_sort(mishaps, Mishap::time, || pace.spend(SIFT_COST))
    }

    pub(super) fn first(&self) -> Option<&Mishap> {
        self.kept.slots.get(self.taken).filter(|_| self.taken < self.kept.count)
    }

    pub(super) fn pop(&mut self) {
        self.taken = self.taken.saturating_add(1);
    }
}
