//! A move that ends in a crash or a derailment, and the rule that says which moves do.

use bytemuck::{Pod, Zeroable};

use crate::Tick;
use crate::bounds::Bounded;
use crate::earliest::Timed;

/// Mishaps compare in the order of the rules. Carts are given as indices, which are below 65,535.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Mishap {
    pub(super) tick: Tick,
    /// The cell that the mover leaves, which is its place in the tick's order.
    pub(super) from: u32,
    /// The mover in the low half. The high half is 1 more than the cart that it hits, or else 0: a
    /// move that derails hits nothing, so that comes first.
    carts: u32,
}

impl Timed for Mishap {
    type Time = Self;

    fn time(&self) -> Self {
        *self
    }
}

/// One cart's move within a tick, as if it were alone.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) cart: u16,
    pub(super) from: u32,
    pub(super) to: u32,
}

impl Mishap {
    pub(super) fn crash(tick: Tick, from: u32, mover: u16, struck: u16) -> Self {
        Self { tick, from, carts: u32::from(struck.plus(1)) << 16 | u32::from(mover) }
    }

    pub(super) fn derailment(tick: Tick, from: u32, mover: u16) -> Self {
        Self { tick, from, carts: mover.into() }
    }

    /// The crash that two hops of one tick make.
    pub(super) fn of(tick: Tick, [a, b]: [Hop; 2]) -> Option<Self> {
        let (first, second) = if a.from < b.from { (a, b) } else { (b, a) };
        if first.to == second.from {
            return Some(Self::crash(tick, first.from, first.cart, second.cart));
        }
        (second.to == first.to).then(|| Self::crash(tick, second.from, second.cart, first.cart))
    }

    pub(super) fn is_derailment(&self) -> bool {
        self.carts >> 16 == 0
    }

    /// The mover and the cart that it hits. A derailment has the mover twice.
    pub(super) fn carts(&self) -> [u16; 2] {
        let mover = self.carts as u16;
        [mover, ((self.carts >> 16) as u16).checked_sub(1).unwrap_or(mover)]
    }
}
