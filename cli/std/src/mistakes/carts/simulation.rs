//! Carts as people simulate them, with one slip. Like most such programs, it lets a cart run
//! straight on where there is no track, and fails only when one leaves the map.

use headon_core::carts::{Cart, CrashKind, Heading, Piece, Place, Track, Turn};
use headon_core::{Part, Tick};

use super::{Silent, Slip, places};
use crate::reply::Reply;

/// Headings are kept as right turns from `Up`.
const HEADINGS: [Heading; 4] = [Heading::Up, Heading::Right, Heading::Down, Heading::Left];

/// Looking through this many carts takes about as long as one move.
const LOOKS_PER_MOVE: u64 = 8;

/// What a cell does to a cart. `roll` looks the first four up by their order.
#[derive(Clone, Copy, PartialEq)]
enum Bend {
    None,
    Slash,
    Backslash,
    Crossing,
    OffTheMap,
}

/// The map inside a border, and its carts at tick 0.
pub(crate) struct Grid {
    bends: Vec<Bend>,
    stride: u32,
    /// The empty cells in front of the first row.
    pub(crate) indent: u16,
    carts: Vec<Runner>,
}

impl Grid {
    pub(super) fn new(track: Track<'_>) -> Self {
        let stride = u32::from(track.width()) + 2;
        let cell = |at: Place| (u32::from(at.y) + 1) * stride + u32::from(at.x) + 1;
        let mut bends = vec![Bend::OffTheMap; stride as usize * (usize::from(track.height()) + 2)];
        for at in places(track) {
            bends[cell(at) as usize] = match track.piece(at) {
                Piece::Slash => Bend::Slash,
                Piece::Backslash => Bend::Backslash,
                Piece::Crossing => Bend::Crossing,
                Piece::Empty | Piece::Horizontal | Piece::Vertical => Bend::None,
            };
        }
        let indent = (0..track.width()).find(|&x| track.piece(Place { y: 0, x }) != Piece::Empty);
        let carts = track.carts().iter().map(|cart| {
            let (id, heading) = (cart.id, cart.heading() as u8);
            Runner { cell: cell(cart.at), id, heading, entered: heading, turns: 0, is_gone: false }
        });
        Self { bends, stride, indent: indent.unwrap_or(0), carts: carts.collect() }
    }

    fn place(&self, cell: u32) -> Place {
        Place { y: (cell / self.stride - 1) as u16, x: (cell % self.stride - 1) as u16 }
    }
}

/// A cart, in a cell of the [`Grid`].
#[derive(Clone, Copy)]
struct Runner {
    cell: u32,
    id: u16,
    heading: u8,
    /// The heading with which it entered its cell.
    entered: u8,
    /// The crossings that it has passed, modulo 3.
    turns: u8,
    is_gone: bool,
}

/// A cart's removal in a mistaken run.
#[derive(Clone, Copy)]
pub(crate) struct Removal {
    pub(crate) id: u16,
    pub(crate) at: Place,
}

pub(crate) struct Simulation<'a> {
    grid: &'a Grid,
    slip: Slip,
    /// In the order of their moves.
    carts: Vec<Runner>,
    /// How many carts and wrecks each cell holds.
    crowd: Vec<u16>,
    /// The counts of turns, if the carts share them.
    shared_turns: Vec<u8>,
    /// The cells before this one take their track from `Grid::indent` cells further on. It is the
    /// end of the map's first row if that has lost its indent, and else 0.
    shifted_below: u32,
    /// The carts that must still miss their move in this tick.
    skips: u16,
    /// The time spent so far, in moves.
    work: u64,
    pub(crate) tick: Tick,
    /// Those of the latest tick, in order.
    pub(crate) removals: Vec<Removal>,
}

impl<'a> Simulation<'a> {
    pub(crate) fn new(grid: &'a Grid, slip: Slip) -> Self {
        let shifted_below = if slip == Slip::IndentStripped { 2 * grid.stride - 1 } else { 0 };
        let (mut carts, mut crowd) = (grid.carts.clone(), vec![0; grid.bends.len()]);
        for cart in &mut carts {
            cart.cell -= if cart.cell < shifted_below { grid.indent.into() } else { 0 };
            crowd[cart.cell as usize] += 1;
        }
        let counts = if matches!(slip, Slip::SharedTurns { .. }) { grid.bends.len() } else { 0 };
        let (shared_turns, removals) = (vec![0; counts], Vec::new());
        let (skips, work, tick) = (0, 0, 0);
        Self { grid, slip, carts, crowd, shared_turns, shifted_below, skips, work, tick, removals }
    }

    /// The carts that are left. Their next turns are not given: all read as `Left`.
    pub(crate) fn carts(&self) -> impl ExactSizeIterator<Item = Cart> {
        self.carts.iter().map(|&Runner { id, cell, heading, .. }| {
            Cart::new(id, self.grid.place(cell), HEADINGS[usize::from(heading)], Turn::Left)
        })
    }

    /// Runs to the part's answer, in at most about `budget` moves.
    pub(super) fn answer(mut self, part: Part, budget: u64) -> Result<Reply, Silent> {
        // Even a lone cart is read at the end of a tick.
        while self.carts.len() > 1 || self.tick == 0 {
            if self.work > budget {
                return Err(Silent::TooLong);
            }
            let step = self.step(budget);
            if let (Part::One, Some(first)) = (part, self.removals.first()) {
                return Ok(first.at.into());
            }
            step?;
        }
        let last = self.carts().next().filter(|_| part == Part::Two);
        last.map(|cart| cart.at.into()).ok_or(Silent::Lost)
    }

    /// Runs one tick, unless a cart leaves the map or the work passes `budget`.
    pub(crate) fn step(&mut self, budget: u64) -> Result<(), Silent> {
        self.tick += 1;
        self.skips = 0;
        self.removals.clear();
        self.work += self.carts.len() as u64;
        match self.slip {
            Slip::NeverSorted => {}
            Slip::ByColumn => self.carts.sort_by_key(|it| (it.cell % self.grid.stride, it.cell)),
            _ => self.carts.sort_by_key(|it| it.cell),
        }
        let mut any_met = false;
        for turn in 0..self.carts.len() {
            let Some(turn) = self.taker(turn) else { continue };
            if self.skips > 0 {
                self.skips -= 1;
            } else if self.roll(turn)? {
                any_met = true;
                self.meet(turn);
                if self.work > budget {
                    return Err(Silent::TooLong);
                }
            }
        }
        if any_met {
            self.end_tick();
        }
        Ok(())
    }

    /// The cart that takes this turn, if any does.
    fn taker(&mut self, turn: usize) -> Option<usize> {
        let Runner { cell, is_gone, .. } = self.carts[turn];
        match self.slip {
            _ if !is_gone => Some(turn),
            Slip::StruckMoves { .. } => Some(turn),
            Slip::TurnsByPlace if self.crowd[cell as usize] > 0 => {
                self.work += self.carts.len() as u64 / LOOKS_PER_MOVE;
                self.carts.iter().position(|it| it.cell == cell && !it.is_gone)
            }
            _ => None,
        }
    }

    /// Makes a cart's move, and tells whether the new cell was taken.
    fn roll(&mut self, turn: usize) -> Result<bool, Silent> {
        let (grid, cart) = (self.grid, &mut self.carts[turn]);
        let (ahead, counts) = (cart.heading, u16::from(!cart.is_gone));
        self.crowd[cart.cell as usize] -= counts;
        let steps = [grid.stride.wrapping_neg(), 1, grid.stride, u32::MAX];
        cart.cell = cart.cell.wrapping_add(steps[usize::from(ahead % 4)]);
        let cell = cart.cell as usize;
        let mut bend = grid.bends[cell];
        if cart.cell < self.shifted_below && bend != Bend::OffTheMap {
            let from = cart.cell + u32::from(grid.indent);
            bend = if from < self.shifted_below { grid.bends[from as usize] } else { Bend::None };
        }
        if bend == Bend::OffTheMap {
            return Err(Silent::Lost);
        }
        let turns = match self.slip {
            Slip::SharedTurns { per_crossing: true } => &mut self.shared_turns[cell],
            Slip::SharedTurns { per_crossing: false } => &mut self.shared_turns[0],
            _ => &mut cart.turns,
        };
        // Tables in place of branches, which bends would make unpredictable. At a crossing, 3, 4
        // and 5 right turns are left, straight and right.
        let rights = if matches!(self.slip, Slip::RightFirst) { 5 - *turns } else { 3 + *turns };
        *turns = [0, 1, 2, 0][usize::from(*turns + u8::from(bend == Bend::Crossing)) % 4];
        cart.heading = [ahead, ahead ^ 1, ahead ^ 3, (ahead + rights) % 4][bend as usize % 4];
        cart.entered = ahead;
        self.crowd[cell] += counts;
        Ok(self.crowd[cell] > counts)
    }

    /// The cart whose `turn` it is has entered a cell that was taken.
    fn meet(&mut self, turn: usize) {
        let mover = self.carts[turn];
        self.work += self.carts.len() as u64 / LOOKS_PER_MOVE;
        let is_there = |it: &Runner| it.cell == mover.cell && it.id != mover.id && !it.is_gone;
        let Some(other) = self.carts.iter().position(is_there) else {
            // It has hit a wreck.
            return self.remove(turn);
        };
        let (struck, has_moved) = (self.carts[other], other < turn);
        let kind = match mover.entered {
            way if way == struck.heading ^ 2 => CrashKind::HeadOn,
            way if way == struck.entered => CrashKind::FromBehind,
            _ => CrashKind::FromTheSide,
        };
        match self.slip {
            Slip::EndOfTick => return,
            Slip::AllAtOnce if has_moved || kind != CrashKind::HeadOn => return,
            Slip::Misses { kinds, had_moved }
                if kinds.contains(&kind) && had_moved.is_none_or(|it| it == has_moved) =>
            {
                return;
            }
            Slip::StruckMoves { survives: true } if !has_moved => return self.remove(turn),
            Slip::WreckStays { .. } => self.crowd[mover.cell as usize] += 1,
            Slip::Skips { if_moved, if_unmoved } => {
                self.skips = if has_moved { if_moved } else { if_unmoved };
            }
            Slip::NotReset if self.carts.len() == self.grid.carts.len() => self.skips = u16::MAX,
            _ => {}
        }
        self.remove(turn);
        self.remove(other);
    }

    fn remove(&mut self, turn: usize) {
        let cart = &mut self.carts[turn];
        if !std::mem::replace(&mut cart.is_gone, true) {
            self.crowd[cart.cell as usize] -= 1;
            self.removals.push(Removal { id: cart.id, at: self.grid.place(cart.cell) });
        }
    }

    fn end_tick(&mut self) {
        match self.slip {
            Slip::EndOfTick | Slip::AllAtOnce => {
                let is_crowded = |&turn: &usize| self.crowd[self.carts[turn].cell as usize] > 1;
                for turn in (0..self.carts.len()).filter(is_crowded).collect::<Vec<_>>() {
                    self.remove(turn);
                }
            }
            Slip::WreckStays { for_ever: false } => {
                for cart in self.carts.iter().filter(|cart| cart.is_gone) {
                    self.crowd[cart.cell as usize] = 0;
                }
            }
            _ => {}
        }
        self.carts.retain(|cart| !cart.is_gone);
    }
}
