//! The places where laps touch, whoever rides them.
//!
//! A lap *visits* a cell, and a cell has at most twelve visits. Two visits to one cell make a crash
//! if their carts arrive in the same tick, or one tick apart with the later cart moving first. Along
//! shared track all those pairs of visits are one *contact*, so its length costs the riders nothing.

use bytemuck::{Pod, Zeroable};

use super::circuits::Laps;
use crate::Word;
use crate::bounds::Bounded;
use crate::carts::motion::Pose;
use crate::carts::solve::index::Index;
use crate::carts::{Heading, Track};
use crate::halt::{Abort, Sure};
use crate::pace::Pace;

/// What a visit counts for, in moves, and so does each other visit to its cell.
pub(super) const VISIT_COST: usize = 8;

/// A step along a stretch is a move on each lap.
const BOTH_MOVE: usize = 2;

/// A stretch that two laps share, or one lap twice. It may be a single cell.
///
/// The *lag* of a cart on the second lap is how many ticks after a cart on the first it would reach
/// the stretch's first cell. They crash if that is within [`Contact::lags`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Contact {
    /// The phase of each lap at the first lap's first cell of the stretch.
    pub(super) phases: [u32; 2],
    /// The moves from there to the last cell.
    pub(super) length: u32,
    pub(super) circuits: [u16; 2],
    /// The rider of the first lap that is asked about.
    pub(super) rider: u16,
    /// `SAME_WAY`, or else any of `EARLY` and `LATE`.
    shape: u16,
}

/// The laps go the same way, and a cart on the first hits one that is right ahead of it.
const SAME_WAY: u16 = 4;

/// A cart on the first lap enters the first cell before one that stands there can leave.
const EARLY: u16 = 1;

/// A cart on the second lap enters the last cell before one that stands there can leave.
const LATE: u16 = 2;

impl Contact {
    pub(super) fn is_same_way(&self) -> bool {
        self.shape == SAME_WAY
    }

    /// The least and the greatest lag that make a crash.
    pub(super) fn lags(&self) -> (i32, i32) {
        if self.is_same_way() {
            return (-1, -1);
        }
        let has = |flag| i32::from(self.shape & flag != 0);
        (-has(EARLY), (self.length as i32).times(2).plus(has(LATE)))
    }
}

/// Whether a cart that moves this way does so before the cart in the cell that it enters.
fn moves_first(heading: Heading) -> bool {
    matches!(heading, Heading::Right | Heading::Down)
}

/// A lap's passage through a cell.
#[derive(Clone, Copy)]
struct Visit {
    pose: Pose,
    phase: u32,
    /// The phases from this one to the lap's end, this one included.
    rest: u32,
    circuit: u16,
}

/// Hears of a contact, and may change the laps' riders and flags.
pub(super) type Found<'a> =
    dyn FnMut(&mut Laps<'_>, Contact, &mut Pace<'_>) -> Result<(), Abort> + 'a;

/// Passes every contact to `found`. Visits that do not fit `scratch` at once are taken in parts, and
/// each part costs a walk of the laps from there on.
pub(super) fn search(
    laps: &mut Laps<'_>,
    scratch: &mut [Word],
    pace: &mut Pace<'_>,
    found: &mut Found<'_>,
) -> Result<(), Abort> {
    let (track, length) = (laps.track, laps.length);
    let part = (scratch.len() / Index::WORDS).min(length as usize);
    let mut first = 0;
    while first < length {
        (pace.stage, pace.total) = ("comparing laps", length.minus(first).into());
        pace.done = 0;
        let mut index = Index::new(part, Pose::COURSE_BITS, scratch, pace)?;
        let mut number = first;
        while number < length {
            let mut a = visit(laps, number, Pose::DERAILED)?;
            a.pose = laps.pose(laps.circuits.get(usize::from(a.circuit)).sure()?, a.phase, pace)?;
            while a.rest > 0 {
                pace.done = number.minus(first).into();
                pace.spend(VISIT_COST)?;
                // A lap also shares all its track with itself.
                if a.phase == 0 && !index.is_full() {
                    same_way(laps, [a, a], pace, found)?;
                }
                for (entry, pose) in index.find(a.pose.0) {
                    pace.spend(VISIT_COST)?;
                    let b = visit(laps, first.plus(entry), Pose(pose))?;
                    compare(laps, [a, b], pace, found)?;
                }
                if !index.is_full() {
                    index.insert(a.pose.0)?;
                }
                a.pose = a.pose.step(track).unwrap_or(Pose::DERAILED);
                (a.phase, a.rest, number) = (a.phase.plus(1), a.rest.minus(1), number.plus(1));
            }
        }
        first = first.plus(part as u32);
    }
    Ok(())
}

/// The visit with this number, with the laps laid end to end.
fn visit(laps: &Laps<'_>, number: u32, pose: Pose) -> Result<Visit, Abort> {
    let index = laps.circuits.partition_point(|circuit| circuit.before <= number).minus(1);
    let circuit = laps.circuits.get(index).sure()?;
    let phase = number.minus(circuit.before);
    Ok(Visit { pose, phase, rest: circuit.length.minus(phase), circuit: index as u16 })
}

/// Finds the contacts that begin with two visits to one cell. A stretch is cut where either lap has
/// its phase 0, so each has a beginning.
fn compare(
    laps: &mut Laps<'_>,
    [a, b]: [Visit; 2],
    pace: &mut Pace<'_>,
    found: &mut Found<'_>,
) -> Result<(), Abort> {
    let entry = a.pose.back(laps.track).heading();
    let came_together = b.phase > 0 && entry == b.pose.back(laps.track).heading();
    let came_head_on = b.rest > 1 && entry == b.pose.heading().opposite();
    if a.phase > 0 && (came_together || came_head_on) {
        return Ok(());
    }
    if a.pose.heading() == b.pose.heading() {
        same_way(laps, [a, b], pace, found)?;
        same_way(laps, [b, a], pace, found)?;
    }
    let contact = head_on(laps.track, [a, b], entry, pace)?;
    found(laps, contact, pace)
}

/// The stretch that `a` goes on along and `b` has come along. At a mere crossing it is one cell.
fn head_on(
    track: &Track<'_>,
    [a, b]: [Visit; 2],
    entry: Heading,
    pace: &mut Pace<'_>,
) -> Result<Contact, Abort> {
    let (mut pose, mut oncoming, mut length) = (a.pose, b.pose.back(track), 0);
    while length < b.phase.min(a.rest.minus(1)) && oncoming.heading() == pose.heading().opposite() {
        pace.spend(BOTH_MOVE)?;
        (pose, oncoming, length) = (pose.step(track).sure()?, oncoming.back(track), length + 1);
    }
    let flag = |heading, flag| if moves_first(heading) { flag } else { 0 };
    let shape = flag(entry, EARLY) | flag(oncoming.heading(), LATE);
    Ok(Contact {
        phases: [a.phase, b.phase],
        length,
        circuits: [a.circuit, b.circuit],
        rider: 0,
        shape,
    })
}

/// The stretch that both go on along, from its first move that a follower makes first to its last.
fn same_way(
    laps: &mut Laps<'_>,
    [a, b]: [Visit; 2],
    pace: &mut Pace<'_>,
    found: &mut Found<'_>,
) -> Result<(), Abort> {
    let (mut poses, mut first, mut last) = ([a.pose, b.pose], 0, 0);
    for moves in 1..a.rest.min(b.rest).plus(1) {
        pace.spend(BOTH_MOVE)?;
        let heading = poses[0].heading();
        let (true, Some(follower), Some(leader)) =
            (heading == poses[1].heading(), poses[0].step(laps.track), poses[1].step(laps.track))
        else {
            break;
        };
        poses = [follower, leader];
        if moves_first(heading) {
            (first, last) = (if first == 0 { moves } else { first }, moves);
        }
    }
    if first == 0 {
        return Ok(());
    }
    let (phases, circuits) = ([a.phase.plus(first), b.phase.plus(first)], [a.circuit, b.circuit]);
    found(
        laps,
        Contact { phases, length: last.minus(first), circuits, rider: 0, shape: SAME_WAY },
        pace,
    )
}
