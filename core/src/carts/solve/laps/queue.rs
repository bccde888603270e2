//! The meetings that a proof has yet to play, in order.

use core::cmp::Reverse;

use bytemuck::{Pod, Zeroable};

use super::contacts::Contact;
use crate::carts::solve::agenda::SIFT_COST;
use crate::carts::solve::mishap::Mishap;
use crate::earliest::{Earliest, Timed};
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::{Tick, heap};

/// A mishap of riders, and the contact at which to look again if one of them is gone by then.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Meeting {
    pub(super) mishap: Mishap,
    pub(super) contact: Contact,
    padding: u32,
}

impl Meeting {
    pub(super) fn new(mishap: Mishap, contact: Contact) -> Self {
        Self { mishap, contact, padding: 0 }
    }
}

impl Timed for Meeting {
    type Time = Mishap;

    fn time(&self) -> Mishap {
        self.mishap
    }
}

fn soonest(meeting: &Meeting) -> Reverse<Mishap> {
    Reverse(meeting.mishap)
}

/// First it collects, by `push`. After `close`, it is a heap with the first meeting on top.
pub(super) struct Queue<'a>(Earliest<'a, Meeting>);

impl<'a> Queue<'a> {
    pub(super) fn new(slots: &'a mut [Meeting]) -> Self {
        Self(Earliest::new(slots))
    }

    /// Whether no meeting was dropped.
    pub(super) fn is_whole(&self) -> bool {
        self.0.horizon.is_none()
    }

    /// Whether every meeting after this tick would be dropped.
    pub(super) fn ends_by(&self, tick: Tick) -> bool {
        self.0.horizon.is_some_and(|horizon| horizon.tick <= tick)
    }

    pub(super) fn push(&mut self, meeting: Meeting, pace: &mut Pace<'_>) -> Result<(), Abort> {
        self.0.push(meeting);
        pace.spend(SIFT_COST)
    }

    pub(super) fn close(&mut self, pace: &mut Pace<'_>) -> Result<(), Abort> {
        (0..self.0.count / 2).rev().try_for_each(|parent| self.sift(parent, pace))
    }

    pub(super) fn first(&self) -> Option<Meeting> {
        self.0.slots.get(..self.0.count)?.first().copied()
    }

    /// Removes the first meeting. One that is no earlier may take its place.
    pub(super) fn pop(&mut self, next: Option<Meeting>, pace: &mut Pace<'_>) -> Result<(), Abort> {
        let Earliest { slots, count, horizon } = &mut self.0;
        let next = if let Some(next) = next.filter(|it| horizon.is_none_or(|end| it.mishap <= end))
        {
            next
        } else {
            *count = count.checked_sub(1).sure()?;
            *slots.get(*count).sure()?
        };
        *slots.first_mut().sure()? = next;
        self.sift(0, pace)
    }

    fn sift(&mut self, parent: usize, pace: &mut Pace<'_>) -> Result<(), Abort> {
        heap::sift_down(self.0.slots.get_mut(..self.0.count).sure()?, parent, &soonest);
        pace.spend(SIFT_COST)
    }
}
