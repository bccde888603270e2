//! The meetings that come after a particle's earliest, in case that one is cancelled.
//!
//! Only the tick and the particle are kept: its place then tells whom it meets. When they do not
//! all fit, the earliest are kept, and the list is whole up to its *horizon*.

use crate::bounds::Bounded;
use crate::particles::fate::Fate;
use crate::{Tick, heap};

/// A tick and a particle. It is a fate's two fields, and sorts the same way.
pub(super) type Visit = Fate;

pub(super) struct Later<'a> {
    /// A heap, once something has been dropped.
    slots: &'a mut [Visit],
    pub(super) count: usize,
    /// The earliest tick that was dropped, if any was.
    pub(super) horizon: Option<Tick>,
}

impl<'a> Later<'a> {
    pub(super) fn new(slots: &'a mut [Visit]) -> Self {
        Self { slots, count: 0, horizon: None }
    }

    pub(super) fn push(&mut self, tick: Tick, id: u32) {
        let mut visit = Visit::meets(tick, id);
        if let Some(slot) = self.slots.get_mut(self.count) {
            *slot = visit;
            self.count = self.count.plus(1);
            return;
        }
        if self.horizon.is_none() {
            heap::build(self.slots, &in_time);
        }
        if let Some(latest) = self.slots.first_mut().filter(|latest| visit < **latest) {
            core::mem::swap(latest, &mut visit);
            heap::sift_down(self.slots, 0, &in_time);
        }
        self.horizon = Some(self.horizon.unwrap_or(Tick::MAX).min(visit.tick()));
    }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "it is a heap's key")]
pub(super) fn in_time(visit: &Visit) -> Visit {
    *visit
}
