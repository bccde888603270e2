//! The carts at the end of a tick.

use core::fmt::Display;

use super::record::{self, Seat};
use crate::carts::motion::Runner;
use crate::carts::solve::{advance, least_scratch};
use crate::carts::{Cart, Crash, Track};
use crate::halt::Sure;
use crate::host::listener;
use crate::pace::Pace;
use crate::scratch::take;
use crate::slices::retain;
use crate::{Error, Fault, Tick, Word, heap};

/// The carts that are left after a tick, from [`Outcome::state`](super::Outcome::state) or
/// [`state_at`](super::state_at).
#[derive(Clone, Copy, Debug)]
pub struct State<'a> {
    pub(super) track: Track<'a>,
    pub(super) seats: &'a [Seat],
    /// The crashes so far.
    pub(super) passed: usize,
    pub(super) carts: &'a [Cart],
}

impl<'a> State<'a> {
    /// The carts, in reading order.
    pub fn carts(&self) -> &'a [Cart] {
        self.carts
    }

    /// The carts, by id.
    pub fn by_id(&self) -> impl Iterator<Item = Cart> + use<'a> {
        let state = *self;
        self.seats.iter().filter_map(move |seat| state.seated(seat))
    }

    /// The cart with this id, if it is left.
    pub fn cart(&self, id: u16) -> Option<Cart> {
        self.seated(self.seats.get(record::find(self.seats, id)?)?)
    }

    /// The map in the puzzle's format, with these carts on it.
    pub fn drawing(&self) -> impl Display + use<'a> {
        self.track.drawing(self.carts)
    }

    fn seated(&self, seat: &Seat) -> Option<Cart> {
        seat.outlasts(self.passed).then(|| seat.pose.cart(seat.id, &self.track))
    }
}

/// The carts that are left after `tick`, in reading order. It takes no longer than their laps.
///
/// `crashes` are those of a [`Run`](crate::carts::Run), at least up to that tick.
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
    heap::sort(runners, |runner| runner.id);
    for id in crashes.iter().take_while(|crash| crash.tick <= tick).flat_map(Crash::ids) {
        if let Some(runner) = runners.get_mut(runners.partition_point(|runner| runner.id < id))
            && runner.id == id
        {
            runner.retire();
        }
    }
    let runners = retain(runners, Runner::is_running);
    advance(track, runners, 0..tick, scratch, &mut Pace::new(&mut listener(&mut ()), "", 0))?;
    heap::sort(runners, |runner| runner.pose.cell());
    for (cart, runner) in carts.iter_mut().zip(&*runners) {
        *cart = runner.pose.cart(runner.id, track);
    }
    Ok(carts.get(..runners.len()).sure()?)
}
