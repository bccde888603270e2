//! What a run's crashes tell: the carts at any tick, and the moves within one.

use core::ops::Range;

use super::laps::Laps;
use super::motion::{Pose, Runner};
use super::{Cart, Place, Track, least_scratch};
use crate::scratch::take;
use crate::slices::retain;
use crate::{Error, Fault, NoAnswer, Part, Tick, Word, heap};

/// Two carts that are removed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    /// When.
    pub tick: Tick,
    /// Where.
    pub at: Place,
    /// The cart that made the move.
    pub mover: u16,
    /// The cart that was there.
    pub struck: u16,
}

impl Crash {
    /// Both carts, ascending.
    pub fn ids(&self) -> [u16; 2] {
        [self.mover.min(self.struck), self.mover.max(self.struck)]
    }
}

/// `cart 2 hits cart 8`.
impl core::fmt::Display for Crash {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "cart {} hits cart {}", self.mover, self.struck)
    }
}

/// One cart's turn within a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The cart after its move.
    pub cart: Cart,
    /// The crash that the move makes.
    pub crash: Option<Crash>,
}

/// Why a part has no answer, if the number of carts alone says so.
pub(super) fn settled_by_count(track: &Track<'_>, part: Part) -> Option<NoAnswer> {
    match (part, track.carts().len()) {
        (Part::One, 1) => Some(NoAnswer::OneCart),
        (Part::Two, count) if count % 2 == 0 => Some(NoAnswer::EvenCount(count as u16)),
        _ => None,
    }
}

/// The carts that are left after `tick`, in reading order. It takes no longer than their laps.
///
/// `crashes` are those of a [`Run`](super::Run), at least up to that tick.
///
/// ```
/// # use headon_core::{Puzzle, carts};
/// let mut memory = [0; 1024];
/// let input = headon_core::read(b"/>\\\n\\-/", &mut memory)?;
/// let Puzzle::Carts(track) = input.puzzle else { panic!() };
/// let left = carts::state(&track, &[], 100_000_000_000_000, input.spare)?;
/// assert_eq!(left[0].at.to_string(), "0,1");
/// # Ok::<(), headon_core::Error>(())
/// ```
///
/// # Errors
/// One of those carts has derailed by then, or `scratch` is under [`least_scratch`].
pub fn state<'a>(
    track: &Track<'_>,
    crashes: &[Crash],
    tick: Tick,
    mut scratch: &'a mut [Word],
) -> Result<&'a [Cart], Error> {
    let (count, least) = (track.carts().len(), least_scratch(track));
    let (true, Some(carts), Some(runners)) =
        (scratch.len() >= least, take(&mut scratch, count), take(&mut scratch, count))
    else {
        return Err(Fault::Memory(least).into());
    };
    for (runner, &cart) in runners.iter_mut().zip(track.carts()) {
        *runner = Runner::new(cart, track);
    }
    for id in crashes.iter().take_while(|crash| crash.tick <= tick).flat_map(Crash::ids) {
        if let Some(runner) = runners.get_mut(runners.partition_point(|runner| runner.id < id))
            && runner.id == id
        {
            runner.crash();
        }
    }
    let runners = retain(runners, Runner::is_running);
    advance(track, runners, 0..tick, scratch)?;
    heap::sort(runners, |runner| runner.pose.cell());
    for (cart, runner) in carts.iter_mut().zip(&*runners) {
        *cart = runner.pose.cart(runner.id, track);
    }
    Ok(carts.get(..runners.len()).unwrap_or_default())
}

/// The moves of the tick after `tick`, in order, given its [`state`]. They stop short at a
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

/// Moves runners that do not crash through `ticks`: by their laps, if those are shorter.
pub(super) fn advance(
    track: &Track<'_>,
    runners: &mut [Runner],
    ticks: Range<Tick>,
    mut scratch: &mut [Word],
) -> Result<(), Error> {
    let count = ticks.end.saturating_sub(ticks.start);
    let budget = count.saturating_mul(runners.len() as u64) / 4;
    if let Some(laps) = Laps::measure(track, runners, budget, &mut scratch, &mut ())
        && laps.derailments(ticks.start).all(|mishap| mishap.tick > ticks.end)
        && laps.advance(track, runners, count).is_some()
    {
        return Ok(());
    }
    for tick in ticks.take(if runners.is_empty() { 0 } else { usize::MAX }) {
        for Runner { pose, id, .. } in &mut *runners {
            let derailment =
                || track.derailment(*id, tick.saturating_add(1), track.place(pose.cell()));
            *pose = pose.step(track).ok_or_else(derailment)?;
        }
    }
    Ok(())
}
