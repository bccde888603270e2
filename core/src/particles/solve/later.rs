//! The meetings that come after a particle's earliest, in case that one is cancelled.
//!
//! Only the tick and the particle are kept: its place then tells whom it meets. When they do not
//! all fit, the earliest are kept, and the list is whole up to its *horizon*.

use crate::earliest::{Earliest, Timed};
use crate::particles::fate::Fate;

/// A tick and a particle. It is a fate's two fields, and sorts the same way.
pub(super) type Visit = Fate;

pub(super) type Later<'a> = Earliest<'a, Visit>;

impl Timed for Visit {
    type Time = Self;

    fn time(&self) -> Self {
        *self
    }
}
