//! What is known of a meeting's tick: its remainder by the primes that have sifted the pair so far.

use super::cells::Modulus;
use crate::Tick;
use crate::divide::divide;
use crate::halt::{Abort, Sure};

/// The ticks `first`, `first + period`, `first + 2·period` and so on.
///
/// Both numbers saturate, far past the last tick at which any pair can meet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Class {
    pub(crate) first: Tick,
    period: Tick,
}

impl Class {
    /// Every tick.
    pub(crate) const ALL: Self = Self { first: 0, period: 1 };

    /// The ticks that leave `residue` when divided by `period`.
    pub(crate) fn new(residue: u8, period: u8) -> Self {
        Self { first: residue.into(), period: period.into() }
    }

    pub(crate) fn contains(self, tick: Tick) -> bool {
        divide(tick, self.period).is_some_and(|(_, rest)| rest == self.first)
    }

    /// Whether fewer than `count` of its ticks come before `until`.
    pub(crate) fn has_fewer(self, count: usize, until: Tick) -> bool {
        until.saturating_sub(self.first) < self.period.saturating_mul(count as u64)
    }

    /// Whether its ticks take every residue of `modulus`, which they do unless that has been used.
    pub(crate) fn is_split_by(self, modulus: Modulus) -> bool {
        modulus.residue(self.period) != 0
    }

    /// Those of its ticks that have this residue of a modulus which splits it.
    pub(crate) fn narrowed(self, modulus: Modulus, residue: u8) -> Result<Self, Abort> {
        let (mut here, step) = (modulus.residue(self.first), modulus.residue(self.period));
        let periods = (0..modulus.get()).find(|_| {
            let next = modulus.add(here, step);
            core::mem::replace(&mut here, next) == residue
        });
        Ok(Self {
            first: self.period.saturating_mul(periods.sure()?.into()).saturating_add(self.first),
            period: self.period.saturating_mul(modulus.get().into()),
        })
    }
}
