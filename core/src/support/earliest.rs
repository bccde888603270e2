//! Keeps the earliest of the events that it is given, as many as fit.

use super::bounds::Bounded;
use super::heap;

/// An event.
pub(crate) trait Timed: Copy {
    /// Its place in the order of events.
    type Time: Copy + Ord;
    fn time(&self) -> Self::Time;
}

pub(crate) struct Earliest<'a, T: Timed> {
    /// A heap with the latest on top, once something has been dropped.
    pub(crate) slots: &'a mut [T],
    /// The slots in use.
    pub(crate) count: usize,
    /// The time of the earliest event that was dropped, if any was. None that is kept comes later.
    pub(crate) horizon: Option<T::Time>,
}

impl<'a, T: Timed> Earliest<'a, T> {
    pub(crate) fn new(slots: &'a mut [T]) -> Self {
        Self { slots, count: 0, horizon: None }
    }

    pub(crate) fn push(&mut self, mut event: T) {
        if let Some(slot) = self.slots.get_mut(self.count) {
            *slot = event;
            self.count = self.count.plus(1);
            return;
        }
        if self.horizon.is_none() {
            heap::build(self.slots, &T::time);
        }
        if let Some(latest) = self.slots.first_mut().filter(|latest| event.time() < latest.time()) {
            core::mem::swap(latest, &mut event);
            heap::sift_down(self.slots, 0, &T::time);
        }
        if self.horizon.is_none_or(|horizon| event.time() < horizon) {
            self.horizon = Some(event.time());
        }
    }
}
