//! Seeded maps like the puzzle's: rectangular loops that cross, with carts on them.

use super::{Heading, Piece};
use crate::bounds::Bounded;
use crate::random::Random;
use crate::slices;

/// What [`generate`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The map's columns, and its rows.
    pub side: u16,
    /// How many carts.
    pub carts: u16,
    /// The same seed gives the same map.
    pub seed: u64,
}

impl Recipe {
    /// Like a real input.
    pub const PUZZLE: Self = Self { side: 150, carts: 17, seed: 0 };

    /// The length of the map's text.
    pub const fn bytes(&self) -> usize {
        (self.side as usize).saturating_mul(self.side as usize + 1)
    }
}

/// Draws a map into `text`, and returns it. No cart on it derails. On most, the carts come down to
/// one or none; solve it to be sure.
///
/// `None` if `text` is shorter than [`Recipe::bytes`], or the track has no room for the carts.
///
/// ```
/// # use headon_core::carts::{Recipe, generate};
/// let mut text = [0; Recipe::PUZZLE.bytes()];
/// assert!(generate(Recipe::PUZZLE, &mut text).is_some());
/// ```
pub fn generate(recipe: Recipe, text: &mut [u8]) -> Option<&[u8]> {
    let side = usize::from(recipe.side);
    let mut map = Map { text: text.get_mut(..recipe.bytes())?, stride: side + 1 };
    for row in map.text.chunks_mut(side + 1) {
        row.fill(b' ');
        *row.last_mut()? = b'\n';
    }
    let mut random = Random::new(recipe.seed);
    // The puzzle has 101 loops on 150 columns, with sides of up to about 100 cells.
    let (mut loops, longest) = (0_usize, (side * 2 / 3).min(100));
    let wanted = (side * 2 / 3).max(side * side / 223);
    for _ in 0..wanted.saturating_mul(200) {
        let [columns, rows] = [(); 2].map(|()| {
            let length = random.below(longest).plus(2);
            let start = random.below(side.saturating_sub(length));
            [start, start.plus(length)]
        });
        if columns[1].max(rows[1]) < side && map.add_loop(columns, rows, loops == 0).is_some() {
            loops = loops.plus(1);
        }
        if loops >= wanted {
            break;
        }
    }

    map.remove_indent();

    // Selection sampling: every straight piece is as likely to get a cart.
    let is_straight = |cell: u8| matches!(cell, b'-' | b'|');
    let mut straights = slices::count(map.text.iter().filter(|&&cell| is_straight(cell)));
    let mut carts = usize::from(recipe.carts);
    for cell in map.text.iter_mut().filter(|cell| is_straight(**cell)) {
        if random.below(straights) < carts {
            let heading = u8::from(*cell == b'-') | (random.below(2) as u8) << 1;
            *cell = Heading::clockwise(heading).glyph() as u8;
            carts -= 1;
        }
        straights = straights.minus(1);
    }
    (carts == 0).then_some(map.text)
}

struct Map<'a> {
    text: &'a mut [u8],
    stride: usize,
}

impl Map<'_> {
    /// Moves the track left until a reader would not take its margin for an indent.
    fn remove_indent(&mut self) {
        let indent_of = |row: &[u8]| row.iter().position(|cell| !cell.is_ascii_whitespace());
        let stride = self.stride.max(1);
        for _ in 1..self.text.chunks(stride).filter_map(indent_of).min().unwrap_or(0) {
            for row in self.text.chunks_mut(stride) {
                let cells = row.iter_mut().rev().skip(1);
                cells.fold(b' ', |carried, cell| core::mem::replace(cell, carried));
            }
        }
    }

    /// Adds a loop if it only crosses the track that is there and, unless it is the `first`, does.
    fn add_loop(
        &mut self,
        [left, right]: [usize; 2],
        [top, bottom]: [usize; 2],
        first: bool,
    ) -> Option<()> {
        let stride = self.stride;
        let corners = [
            (left, top, Piece::Slash),
            (right, top, Piece::Backslash),
            (left, bottom, Piece::Backslash),
            (right, bottom, Piece::Slash),
        ];
        let rows =
            (left..right).skip(1).flat_map(|x| [top, bottom].map(|y| (x, y, Piece::Horizontal)));
        let columns =
            (top..bottom).skip(1).flat_map(|y| [left, right].map(|x| (x, y, Piece::Vertical)));
        let pieces = corners.into_iter().chain(rows).chain(columns);
        let pieces = pieces.map(|(x, y, piece)| (y.times(stride).plus(x), piece));

        let mut crosses = first;
        for (cell, piece) in pieces.clone() {
            match (self.text.get(cell)?, piece) {
                (b' ', _) => {}
                (b'-', Piece::Vertical) | (b'|', Piece::Horizontal) => crosses = true,
                _ => return None,
            }
        }
        for (cell, piece) in crosses.then_some(pieces)? {
            let cell = self.text.get_mut(cell)?;
            *cell = if *cell == b' ' { piece } else { Piece::Crossing }.glyph() as u8;
        }
        Some(())
    }
}
