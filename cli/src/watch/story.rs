//! What is known of a run before it is played.

use headon_core::{Answer, Error, Fault, Tick};

use super::keys::Audience;

pub(super) struct Story {
    pub(super) title: &'static str,
    pub(super) audience: Audience,
    pub(super) answers: [Result<Answer, Error>; 2],
    /// In order.
    pub(super) collisions: Vec<Entry>,
    /// The last tick that can be shown.
    pub(super) limit: Tick,
    /// The derailment that cuts the run short, in the tick `limit`.
    pub(super) derailment: Option<Fault>,
}

/// A collision, as it is listed.
pub(super) struct Entry {
    pub(super) tick: Tick,
    pub(super) at: String,
    /// Who takes part, as a phrase.
    pub(super) who: String,
}

impl Story {
    /// The last tick in which something happens.
    pub(super) fn finale(&self) -> Tick {
        match self.derailment {
            Some(_) => self.limit,
            None => self.collisions.last().map_or(0, |last| last.tick),
        }
    }

    /// How many collisions there have been by the end of `tick`.
    pub(super) fn collisions_by(&self, tick: Tick) -> usize {
        self.collisions.partition_point(|collision| collision.tick <= tick)
    }
}
