//! The puzzle's rules, one move at a time. It shares no arithmetic with the solver: this is what
//! the tests and the fuzzer trust.

use heapless::VecView;

use super::{Cart, Crash, CrashKind, Heading, Piece, Place, Track, Turn};
use crate::scratch::words;
use crate::{Answer, Error, Fault, Part, Tick, heap};

/// A map whose carts move tick by tick.
///
/// ```
/// # use headon_core::{Puzzle, carts::reference::Simulation};
/// let mut memory = [0; 16];
/// let Puzzle::Carts(track) = headon_core::read(b">-<", &mut memory)?.puzzle else { panic!() };
/// let mut carts = heapless::Vec::<_, 2>::new();
/// let mut simulation = Simulation::new(track, &mut carts)?;
/// simulation.step(|crash| assert_eq!(crash.at.x, 1))?;
/// assert!(simulation.carts().is_empty());
/// # Ok::<(), headon_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Simulation<'a> {
    track: Track<'a>,
    carts: &'a mut VecView<Cart>,
    tick: Tick,
}

impl<'a> Simulation<'a> {
    /// The map at tick 0.
    ///
    /// # Errors
    /// `carts` cannot hold the map's carts.
    pub fn new(track: Track<'a>, carts: &'a mut VecView<Cart>) -> Result<Self, Error> {
        carts.clear();
        carts
            .extend_from_slice(track.carts())
            .map_err(|_| Fault::Memory(words::<Cart>(track.carts().len())))?;
        heap::sort(carts, |cart| cart.at);
        Ok(Self { track, carts, tick: 0 })
    }

    /// The carts that are left, in reading order.
    pub fn carts(&self) -> &[Cart] {
        self.carts
    }

    /// Runs one tick, and reports its crashes in order.
    ///
    /// # Errors
    /// A cart derails. The tick is left half done.
    pub fn step(&mut self, mut report: impl FnMut(Crash)) -> Result<(), Error> {
        self.tick = self.tick.saturating_add(1);
        let mut turn = 0;
        while let Some(&cart) = self.carts.get(turn) {
            let moved = roll(&self.track, cart)
                .ok_or(self.track.derailment(cart.id, self.tick, cart.at))?;
            if let Some((place, &struck)) =
                self.carts.iter().enumerate().find(|(_, other)| other.at == moved.at)
            {
                report(Crash {
                    tick: self.tick,
                    at: moved.at,
                    mover: cart.id,
                    struck: struck.id,
                    kind: kind(&self.track, cart, struck),
                    struck_had_moved: place < turn,
                });
                self.carts.retain(|other| other.id != cart.id && other.id != struck.id);
                turn = turn.saturating_sub(usize::from(place < turn));
            } else if let Some(cart) = self.carts.get_mut(turn) {
                *cart = moved;
                turn += 1;
            }
        }
        heap::sort(self.carts, |cart| cart.at);
        Ok(())
    }

    /// Answers one part from tick 0, or gives `None` if it is still open after `limit` ticks.
    ///
    /// # Errors
    /// A cart derails before the part is settled.
    pub fn answer(
        mut self,
        part: Part,
        limit: Tick,
        mut watch: impl FnMut(Tick),
    ) -> Result<Option<Answer>, Error> {
        if let Some(reason) = self.track.settled_by_count(part) {
            return Ok(Some(Answer::None(reason)));
        }
        while self.tick < limit {
            watch(self.tick);
            let mut first = None;
            let tick = self.step(|crash| first = first.or(Some(crash)));
            if let (Part::One, Some(crash)) = (part, first) {
                return Ok(Some(Answer::FirstCrash(crash)));
            }
            tick?;
            if let (Part::Two, &[Cart { id, at, .. }]) = (part, self.carts()) {
                return Ok(Some(Answer::LastCart { id, at, tick: self.tick }));
            }
        }
        Ok(None)
    }
}

/// From which way `mover`, as it stands before its move, hits `struck`.
fn kind(track: &Track<'_>, mover: Cart, struck: Cart) -> CrashKind {
    use Heading::{Down, Left, Right, Up};
    let could_have_led = [Turn::Left, Turn::Straight, Turn::Right].into_iter().any(|turn| {
        roll(track, Cart::new(struck.id, mover.at, mover.heading(), turn)) == Some(struck)
    });
    match (mover.heading(), struck.heading()) {
        (Up, Down) | (Down, Up) | (Left, Right) | (Right, Left) => CrashKind::HeadOn,
        _ if could_have_led => CrashKind::FromBehind,
        _ => CrashKind::FromTheSide,
    }
}

/// A cart after one move. `None` if it derails.
fn roll(track: &Track<'_>, cart: Cart) -> Option<Cart> {
    use Heading::{Down, Left, Right, Up};
    let Place { x, y } = cart.at;
    let (at, left, right) = match cart.heading() {
        Up => (Place { x, y: y.checked_sub(1)? }, Left, Right),
        Right => (Place { x: x.checked_add(1)?, y }, Up, Down),
        Down => (Place { x, y: y.checked_add(1)? }, Right, Left),
        Left => (Place { x: x.checked_sub(1)?, y }, Down, Up),
    };
    let (heading, turn) = match (track.piece(at), cart.heading(), cart.turn()) {
        (Piece::Horizontal, ahead @ (Left | Right), turn)
        | (Piece::Vertical, ahead @ (Up | Down), turn) => (ahead, turn),
        (Piece::Slash, Left | Right, turn) | (Piece::Backslash, Up | Down, turn) => (left, turn),
        (Piece::Slash, Up | Down, turn) | (Piece::Backslash, Left | Right, turn) => (right, turn),
        (Piece::Crossing, _, Turn::Left) => (left, Turn::Straight),
        (Piece::Crossing, ahead, Turn::Straight) => (ahead, Turn::Right),
        (Piece::Crossing, _, Turn::Right) => (right, Turn::Left),
        (Piece::Empty | Piece::Horizontal | Piece::Vertical, ..) => return None,
    };
    Some(Cart::new(cart.id, at, heading, turn))
}
