//! What each slip makes of a map.

mod simulation;

use headon_core::carts::{self, CrashKind, Ending, Method, Outcome, Place, Track};
use headon_core::{Answer, Error, Host, Part, Tick, Word};

use super::Silent;
use crate::reply::Reply;
use crate::words::joined;
pub(crate) use simulation::{Grid, Simulation};

/// A mistaken run may make this many moves for each cell of the map, and this many for each move of
/// the true run. More finds mistakes that end later, and spends longer on those that never end.
const MOVES_PER_CELL: u64 = 24;
const MOVES_PER_TRUE_MOVE: u64 = 4;

/// The most moves in one mistaken run, which keeps all of them together to a few seconds.
const MAX_MOVES: u64 = 4_000_000;

/// A small change to the rules. Its row in the table of mistakes says what it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    NeverSorted,
    ByColumn,
    EndOfTick,
    AllAtOnce,
    /// Crashes of these kinds go unnoticed: all, or only if the struck cart had or had not moved.
    Misses {
        kinds: &'static [CrashKind],
        had_moved: Option<bool>,
    },
    /// A cart that is struck before its turn makes that move, and perhaps all later ones.
    StruckMoves {
        survives: bool,
    },
    /// For ever, or to the end of the tick.
    WreckStays {
        for_ever: bool,
    },
    /// So many carts miss their move after a crash, by whether the struck cart had moved.
    Skips {
        if_moved: u16,
        if_unmoved: u16,
    },
    /// A struck cart's turn goes to whichever cart is in its cell by then.
    TurnsByPlace,
    /// The tick of the first crash ends with that crash.
    NotReset,
    /// One count for the whole map, or one for each crossing.
    SharedTurns {
        per_crossing: bool,
    },
    RightFirst,
    IndentStripped,
    // The rest leave the run as it is, and misread its result.
    ReadEarly,
    ReadLate,
    Swapped,
    FromOne,
}

impl Slip {
    /// What sets it apart from the other forms of its mistake.
    pub(super) fn detail(self) -> Option<String> {
        Some(match self {
            Self::Misses { kinds, had_moved } => {
                let which = match had_moved {
                    Some(true) => "into a cart that has moved",
                    Some(false) => "into a cart that has yet to move",
                    None => "whether or not the other cart has moved",
                };
                format!("those {}, {which}", joined(kinds, " or "))
            }
            Self::StruckMoves { survives: true } => "it is not removed at all".into(),
            Self::StruckMoves { survives: false } => "that move takes another cart with it".into(),
            Self::WreckStays { for_ever: true } => "for ever".into(),
            Self::WreckStays { for_ever: false } => "until the tick ends".into(),
            Self::SharedTurns { per_crossing: true } => "each crossing keeps a count".into(),
            Self::SharedTurns { per_crossing: false } => "one count serves the whole map".into(),
            _ => return None,
        })
    }
}

/// A map and its true run.
pub(crate) struct Map<'a> {
    pub(crate) history: Outcome<'a>,
    pub(crate) answers: [Result<Answer, Error>; 2],
    /// Where the last cart stands at the instant of the last crash, and a tick after the answer.
    early: Option<Place>,
    late: Option<Place>,
    pub(crate) grid: Grid,
    /// The moves that a mistaken run may make.
    budget: u64,
}

impl<'a> Map<'a> {
    pub(super) fn new(
        track: Track<'a>,
        scratch: &'a mut [Word],
        host: &mut dyn Host,
    ) -> Result<Self, Error> {
        let mut history = carts::solve(track, Method::Auto, scratch, host)?;
        let (mut early, mut late) = (None, None);
        if let Ending::LastCart { id, tick, .. } = history.ending()
            && history.crash(0).is_some()
        {
            let moves = history.moves(tick, host)?;
            let made = moves.iter().zip(1..).filter(|(step, _)| step.crash.is_some()).last();
            let made = made.map_or(0, |(_, made)| made);
            early = moves.partway(made).find(|it| it.cart.id == id).map(|it| it.cart.at);
            if history.derailment().is_none_or(|derailment| derailment.tick > tick + 1) {
                late = history.state(tick + 1, host)?.cart(id).map(|cart| cart.at);
            }
        }
        // Each crash ends the moves of two carts.
        let true_moves = history.crashes().map(|crash| crash.tick).fold(0, Tick::saturating_add);
        let cells = u64::from(track.width()) * u64::from(track.height());
        let budget = (cells * MOVES_PER_CELL)
            .saturating_add(true_moves.saturating_mul(2 * MOVES_PER_TRUE_MOVE))
            .min(MAX_MOVES);
        let answers = history.answers();
        Ok(Self { history, answers, early, late, grid: Grid::new(track), budget })
    }

    pub(super) fn mistaken(&self, slip: Slip, part: Part) -> Result<Reply, Silent> {
        let right = self.answers[part as usize].ok().and_then(Reply::of);
        let reply = match (slip, part, right) {
            (Slip::ReadEarly, Part::Two, _) => self.early.map(Reply::from),
            (Slip::ReadLate, Part::Two, _) => self.late.map(Reply::from),
            (Slip::Swapped, _, Some(Reply::Place(x, y))) => Some(Reply::Place(y, x)),
            (Slip::FromOne, _, Some(Reply::Place(x, y))) => Some(Reply::Place(x + 1, y + 1)),
            (Slip::ReadEarly | Slip::ReadLate | Slip::Swapped | Slip::FromOne, ..) => right,
            _ => return Simulation::new(&self.grid, slip).answer(part, self.budget),
        };
        reply.ok_or(Silent::Lost)
    }
}

/// Every cell of a map, row by row.
pub(crate) fn places(track: Track<'_>) -> impl Iterator<Item = Place> + use<> {
    let width = track.width();
    (0..track.height()).flat_map(move |y| (0..width).map(move |x| Place { y, x }))
}
