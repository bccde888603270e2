//! Touches and derailments that are still to come, in the order of the rules.
//!
//! Each holds only if its carts are still running by then, and needs nothing else. So the agenda
//! can keep just the earliest that fit: when those are used up, the survivors are searched again.

use bytemuck::{Pod, Zeroable};

use crate::{Tick, heap};

/// A move that ends in a crash or a derailment.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Mishap {
    pub(super) tick: Tick,
    /// The cell that the mover leaves, which is its place in the tick's order.
    pub(super) from: u32,
    /// The cell of the crash. A derailment has 0, so that it comes first.
    pub(super) at: u32,
    /// The mover and the cart that it hits, as indices of runners. A derailment has the mover twice.
    pub(super) runners: [u32; 2],
}

impl Mishap {
    pub(super) fn derailment(tick: Tick, from: u32, runner: u32) -> Self {
        Self { tick, from, at: 0, runners: [runner; 2] }
    }

    fn order(&self) -> (Tick, u32, u32) {
        (self.tick, self.from, self.at)
    }
}

pub(super) struct Agenda<'a> {
    slots: &'a mut [Mishap],
    /// The slots in use. While collecting, they are a heap once something has been dropped.
    pending: core::ops::Range<usize>,
    /// Whether later mishaps were dropped.
    pub(super) overflowed: bool,
}

impl<'a> Agenda<'a> {
    pub(super) fn new(slots: &'a mut [Mishap]) -> Self {
        Self { slots, pending: 0..0, overflowed: false }
    }

    pub(super) fn clear(&mut self) {
        (self.pending, self.overflowed) = (0..0, false);
    }

    pub(super) fn push(&mut self, mishap: Mishap) {
        if let Some(slot) = self.slots.get_mut(self.pending.end) {
            *slot = mishap;
            self.pending.end += 1;
            return;
        }
        if !core::mem::replace(&mut self.overflowed, true) {
            heap::build(self.slots, &Mishap::order);
        }
        if let Some(latest) =
            self.slots.first_mut().filter(|latest| mishap.order() < latest.order())
        {
            *latest = mishap;
            heap::sift_down(self.slots, 0, &Mishap::order);
        }
    }

    /// Ends the collecting.
    pub(super) fn sort(&mut self) {
        heap::sort(self.slots.get_mut(self.pending.clone()).unwrap_or_default(), Mishap::order);
    }

    pub(super) fn first(&self) -> Option<Mishap> {
        self.slots.get(self.pending.clone())?.first().copied()
    }

    pub(super) fn pop(&mut self) {
        self.pending.next();
    }
}
