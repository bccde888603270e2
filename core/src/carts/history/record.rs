//! What a history keeps of each crash and each cart, in forms that can lie in lent words.

use bytemuck::{Pod, Zeroable};

use crate::Tick;
use crate::carts::motion::Pose;
use crate::carts::{Crash, CrashKind, Place};

/// A [`Crash`].
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Record {
    pub(super) tick: Tick,
    at: Place,
    pub(super) mover: u16,
    pub(super) struck: u16,
    kind: u32,
    struck_had_moved: u32,
}

impl Record {
    pub(super) fn of(Crash { tick, at, mover, struck, kind, struck_had_moved }: Crash) -> Self {
        Self {
            tick,
            at,
            mover,
            struck,
            kind: kind as u32,
            struck_had_moved: struck_had_moved.into(),
        }
    }

    pub(super) fn crash(&self) -> Crash {
        let Self { tick, at, mover, struck, .. } = *self;
        let kind = match self.kind {
            0 => CrashKind::HeadOn,
            1 => CrashKind::FromBehind,
            _ => CrashKind::FromTheSide,
        };
        Crash { tick, at, mover, struck, kind, struck_had_moved: self.struck_had_moved != 0 }
    }
}

/// As the index of a crash or a move: there is none. It compares as later than all.
pub(super) const NEVER: u16 = u16::MAX;

/// A cart in a playback. One that has crashed stays where it last stood, for a step back.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Seat {
    /// The tick after which it has `pose`.
    pub(super) clock: Tick,
    pub(super) pose: Pose,
    /// Its pose at tick 0.
    pub(super) start: Pose,
    pub(super) id: u16,
    /// The index of its crash.
    pub(super) crash: u16,
    /// The index of its move, in the tick whose moves were last listed.
    pub(super) turn: u16,
    pub(super) padding: u16,
}

impl Seat {
    /// Whether the cart is on the map when this many crashes have happened.
    pub(super) fn outlasts(&self, crashes: usize) -> bool {
        usize::from(self.crash) >= crashes
    }
}

/// The place of a cart among seats, which are in the order of their ids.
pub(super) fn find(seats: &[Seat], id: u16) -> Option<usize> {
    seats.binary_search_by_key(&id, |seat| seat.id).ok()
}
