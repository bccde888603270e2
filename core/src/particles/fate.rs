//! What is known of one particle's end, in one word.

use bytemuck::{Pod, Zeroable};

use crate::Tick;

/// A tick (36 bits), another particle (27 bits), and whether the two are settled (1 bit).
///
/// While a fate is open, it holds the particle's earliest known meeting, with the lowest id that it
/// meets then: fates compare in just that order. Once settled, it holds the collision that removes
/// the particle, named by the lowest id in it, its *leader*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Fate(u64);

impl Fate {
    /// Open, with no meeting found yet.
    pub(super) const UNKNOWN: Self = Self(u64::MAX - 1);
    /// Settled: left for ever.
    pub(super) const SURVIVES: Self = Self(u64::MAX);

    pub(super) const fn meets(tick: Tick, partner: u32) -> Self {
        debug_assert!(tick < Self::UNKNOWN.tick() && partner < Self::UNKNOWN.other());
        Self(tick << 28 | (partner as u64) << 1)
    }

    pub(super) const fn removed(tick: Tick, leader: u32) -> Self {
        Self(Self::meets(tick, leader).0 | 1)
    }

    /// With no meeting, this is later than any root.
    pub(super) const fn tick(self) -> Tick {
        self.0 >> 28
    }

    /// The partner or the leader. With no meeting, this is no particle's id.
    pub(super) const fn other(self) -> u32 {
        (self.0 >> 1) as u32 & 0x7ff_ffff
    }

    pub(super) const fn is_open(self) -> bool {
        self.0 & 1 == 0
    }

    /// Whether the particle is known to be gone when `tick` begins.
    pub(super) const fn is_gone_by(self, tick: Tick) -> bool {
        !self.is_open() && self.tick() < tick
    }
}
