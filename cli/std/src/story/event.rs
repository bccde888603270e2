//! What happens in a run, in one form for both puzzles.

use headon_core::Tick;
use headon_core::carts::{Crash, Derailment, Place};
use headon_core::particles::Collision;

use crate::words::{joined, listed};

/// More ids than this would not fit a line.
pub(super) const MAX_LISTED: usize = 10;

/// A collision or a derailment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Event {
    /// When.
    pub tick: Tick,
    /// Where. On a map, the third coordinate is 0.
    pub at: [i128; 3],
    /// What, and who.
    pub cause: Cause,
}

/// What an [`Event`] is.
#[derive(Clone, Debug)]
pub enum Cause {
    /// These particles meet.
    Collision(Box<[u32]>),
    /// Two carts do.
    Crash(Crash),
    /// A cart has no way on.
    Derailment(Derailment),
}

impl Event {
    fn on_map(tick: Tick, at: Place, cause: Cause) -> Self {
        Self { tick, at: [at.x.into(), at.y.into(), 0], cause }
    }

    /// The particles or carts that it removes.
    pub fn removed(&self) -> Vec<u32> {
        match &self.cause {
            Cause::Collision(ids) => ids.to_vec(),
            Cause::Crash(crash) => crash.ids().map(u32::from).into(),
            Cause::Derailment(_) => Vec::new(),
        }
    }

    /// `12,42,-38`, or `68,52`.
    pub fn place(&self) -> String {
        let axes = if matches!(self.cause, Cause::Collision(_)) { 3 } else { 2 };
        joined(&self.at[..axes], ",").to_string()
    }

    /// For a list: `3, 5, 8`, `2 hits 8` or `4 derails`.
    pub fn who(&self) -> String {
        match &self.cause {
            Cause::Collision(ids) => listed(ids.iter(), MAX_LISTED),
            Cause::Crash(crash) => format!("{} hits {}", crash.mover, crash.struck),
            Cause::Derailment(derailment) => format!("{} derails", derailment.cart),
        }
    }
}

impl From<Collision<'_>> for Event {
    fn from(collision: Collision<'_>) -> Self {
        Self {
            tick: collision.tick,
            at: collision.at,
            cause: Cause::Collision(collision.ids.into()),
        }
    }
}

impl From<Crash> for Event {
    fn from(crash: Crash) -> Self {
        Self::on_map(crash.tick, crash.at, Cause::Crash(crash))
    }
}

impl From<Derailment> for Event {
    fn from(derailment: Derailment) -> Self {
        Self::on_map(derailment.tick, derailment.from, Cause::Derailment(derailment))
    }
}
