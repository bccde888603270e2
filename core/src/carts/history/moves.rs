//! The moves within one tick, and the carts between them.

use bytemuck::{Pod, Zeroable};

use super::record::Record;
use super::state::State;
use crate::Tick;
use crate::carts::motion::Pose;
use crate::carts::{Cart, Crash, Derailment, Track};

/// One cart's turn within a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Move {
    /// The cart after its move.
    pub cart: Cart,
    /// The crash that the move makes.
    pub crash: Option<Crash>,
}

/// A cart partway through a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Partway {
    /// The cart as it stands.
    pub cart: Cart,
    /// Whether it has made its move of this tick.
    pub has_moved: bool,
    /// The cart after that move, if the move is still to come. One that is struck first, or that a
    /// derailment comes before, has none.
    pub next: Option<Cart>,
}

/// A [`Move`], in a form that can lie in lent words.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Step {
    pub(super) cart: Cart,
    /// The run's crashes up to and with this move.
    pub(super) passed: u16,
    /// Not 0 if the last of those is this move's.
    pub(super) crashes: u16,
}

/// The moves within a tick, from [`Outcome::moves`](super::Outcome::moves).
#[derive(Clone, Copy, Debug)]
pub struct Moves<'a> {
    pub(super) before: State<'a>,
    pub(super) records: &'a [Record],
    pub(super) steps: &'a [Step],
    pub(super) derailment: Option<Derailment>,
}

impl<'a> Moves<'a> {
    /// How many moves are made.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether no move is made.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// One move. They count from 0.
    pub fn get(&self, index: usize) -> Option<Move> {
        let step = self.steps.get(index)?;
        let so_far = self.records.get(..step.passed.into())?;
        let crash = so_far.last().filter(|_| step.crashes != 0).map(Record::crash);
        Some(Move { cart: step.cart, crash })
    }

    /// Every move, in order.
    pub fn iter(&self) -> impl Iterator<Item = Move> + use<'a> {
        let moves = *self;
        (0..moves.len()).filter_map(move |index| moves.get(index))
    }

    /// The carts on the map after the first `made` moves, by id. With all moves made, that is the
    /// end of the tick, or the moment of the derailment.
    pub fn partway(&self, made: usize) -> impl Iterator<Item = Partway> + use<'a> {
        let (Self { before, steps, .. }, passed) = (*self, self.crashes_after(made));
        before.seats.iter().filter(move |seat| seat.outlasts(passed)).map(move |seat| {
            let turn = usize::from(seat.turn);
            match steps.get(turn).map(|step| step.cart) {
                Some(cart) if turn < made => Partway { cart, has_moved: true, next: None },
                next => {
                    Partway { cart: seat.pose.cart(seat.id, &before.track), has_moved: false, next }
                }
            }
        })
    }

    /// How many of the whole run's crashes have happened after the first `made` moves.
    pub fn crashes_after(&self, made: usize) -> usize {
        let latest = self.steps.get(..made).unwrap_or(self.steps).last();
        latest.map_or(self.before.passed, |step| step.passed.into())
    }

    /// The derailment that comes right after these moves, and cuts the tick short.
    pub fn derailment(&self) -> Option<Derailment> {
        self.derailment
    }
}

/// The moves of the tick after `tick`, in order, given its [`state`](super::state). They stop short at a
/// derailment.
pub fn moves<'a>(
    track: &'a Track<'_>,
    crashes: &'a [Crash],
    tick: Tick,
    state: &'a [Cart],
) -> impl Iterator<Item = Move> {
    let after = |tick| crashes.partition_point(|crash| crash.tick <= tick);
    let crashes = crashes.get(after(tick)..after(tick.saturating_add(1))).unwrap_or_default();
    // A cart that is struck before its turn is struck where it stands, by one that was ahead of it.
    let moving = state.iter().filter(move |cart| {
        !crashes.iter().any(|crash| crash.struck == cart.id && crash.at == cart.at)
    });
    moving.map_while(move |&cart| {
        let crash = crashes.iter().find(|crash| crash.mover == cart.id).copied();
        Some(Move { cart: Pose::of(cart, track).step(track)?.cart(cart.id, track), crash })
    })
}
