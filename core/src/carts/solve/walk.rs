//! One cart, alone.
//!
//! A move can be undone, so no two poses lead to the same one. A cart therefore either derails or
//! comes back to its pose: it runs a *lap*.

use core::convert::Infallible;

use super::mishap::Mishap;
use crate::bounds::Bounded;
use crate::carts::motion::Pose;
use crate::carts::{Cart, Track};
use crate::divide::divide;
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::{Error, Tick};

/// Where a cart goes if it meets no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lap {
    /// After this many ticks it is back, with the same heading and the same next turn.
    Closed(Tick),
    /// It derails, as this error tells.
    Open(Error),
}

/// The lap of one cart, from tick 0.
///
/// ```
/// # use headon_core::{Puzzle, carts::{Lap, lap}};
/// let mut memory = [0; 16];
/// let Puzzle::Carts(track) = headon_core::read(b"/>\\\n\\-/", &mut memory)?.puzzle else { panic!() };
/// assert_eq!(lap(&track, track.carts()[0]), Lap::Closed(6));
/// # Ok::<(), headon_core::Error>(())
/// ```
pub fn lap(track: &Track<'_>, cart: Cart) -> Lap {
    let Ok(lap) = paced_lap(track, cart, || Ok::<(), Infallible>(()));
    lap
}

/// [`lap`], with a call for each move that can end it.
pub(in crate::carts) fn paced_lap<E>(
    track: &Track<'_>,
    cart: Cart,
    mut each_move: impl FnMut() -> Result<(), E>,
) -> Result<Lap, E> {
    let start = Pose::of(cart, track);
    let Walk { moves, derails_from } =
        Walk::until(track, start, |pose, _| each_move().map(|()| pose == start))?;
    Ok(match derails_from {
        Some(cell) => Lap::Open(track.derailment(cart.id, moves.into(), track.place(cell))),
        None => Lap::Closed(moves.into()),
    })
}

/// Some moves of one cart. No lap has 2^28.
pub(super) struct Walk {
    pub(super) moves: u32,
    /// If the last of them derails: the cell that it leaves.
    derails_from: Option<u32>,
}

impl Walk {
    /// Walks until the cart derails, or `is_end` says so of its pose after so many moves.
    #[inline(always)]
    pub(super) fn until<E>(
        track: &Track<'_>,
        mut pose: Pose,
        mut is_end: impl FnMut(Pose, u32) -> Result<bool, E>,
    ) -> Result<Self, E> {
        let mut moves: u32 = 0;
        loop {
            moves = moves.plus(1);
            match pose.step(track) {
                None => return Ok(Self { moves, derails_from: Some(pose.cell()) }),
                Some(next) if is_end(next, moves)? => {
                    return Ok(Self { moves, derails_from: None });
                }
                Some(next) => pose = next,
            }
        }
    }

    /// Walks one lap, or `most` moves if that is less.
    #[inline(never)]
    pub(super) fn lap(
        track: &Track<'_>,
        start: Pose,
        most: u32,
        pace: &mut Pace<'_>,
    ) -> Result<Self, Abort> {
        Self::until(track, start, |pose, moves| {
            pace.spend(1).map(|()| pose == start || moves >= most)
        })
    }

    /// The derailment that ends it, if `runner` sets out after tick `base`.
    pub(super) fn derailment(&self, base: Tick, runner: u16) -> Option<Mishap> {
        Some(Mishap::derailment(base.plus(self.moves.into()), self.derails_from?, runner))
    }
}

/// The pose after `ticks` moves, none of which derails. It walks under two laps.
#[inline(never)]
pub(super) fn pose_after(
    track: &Track<'_>,
    start: Pose,
    mut ticks: Tick,
    pace: &mut Pace<'_>,
) -> Result<Pose, Abort> {
    let (mut pose, mut moves) = (start, 0_u32);
    while let Some(rest) = ticks.checked_sub(1) {
        pace.spend(1)?;
        (pose, moves) = (pose.step(track).sure()?, moves.plus(1));
        ticks = if pose == start { divide(rest, moves.into()).sure()?.1 } else { rest };
    }
    Ok(pose)
}
