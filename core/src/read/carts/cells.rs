//! The byte that each character of a map becomes, one at a time or 64 at a time.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::bounds::Bounded;
use crate::carts::{Heading, Piece};
use crate::simd::{low_bits, ones};

/// Until the end, a cell with a cart has this bit, and the cart's heading below it.
pub(crate) const CART: u8 = 4;

/// The bits of a cell that are its piece.
pub(super) const PIECE: u8 = 0xf0;

pub(super) const EMPTY: u8 = Piece::Empty as u8;

/// The bytes of text that [`translate`] looks at.
pub(super) const WINDOW: usize = 64;

/// What it may write to.
type Room = [u8; 2 * WINDOW];

/// Not a cell.
const FOREIGN: u8 = u8::MAX;

/// The cell that each ASCII character stands for.
#[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
static CELLS: [u8; 128] = {
    let mut cells = [FOREIGN; 128];
    cells[b'.' as usize] = EMPTY;
    let mut index = 0;
    while index < Piece::ALL.len() {
        let (piece, heading) = (Piece::ALL[index], Heading::clockwise(index as u8));
        cells[piece.glyph() as usize] = piece as u8;
        cells[heading.glyph() as usize] = Piece::along(heading) as u8 | CART | heading as u8;
        index += 1;
    }
    cells
};

#[inline]
pub(crate) fn cell_of(c: char) -> Option<u8> {
    CELLS.get(c as usize).copied().filter(|&cell| cell != FOREIGN)
}

/// Writes the cells with which `text` starts, up to a cart or anything else that is neither track
/// nor `blank`. Returns the bytes that it read, and the cells that they made.
///
/// `likely` is a guess at both. The byte there must be a line end, unless it is past the window.
#[inline(always)]
pub(super) fn translate<S: Simd>(
    simd: S,
    text: &[u8; WINDOW],
    blank: Option<u8>,
    likely: usize,
    room: &mut Room,
) -> Option<(usize, usize)> {
    let text = u8x64::load_array_ref(simd, text);
    let mut cells = u8x64::splat(simd, EMPTY);
    for piece in Piece::ALL {
        cells |= text.simd_eq(piece.glyph() as u8).to_vector().bitcast::<u8x64<S>>() & piece as u8;
    }
    // Where no blank is known, any piece of track will do in its place.
    let known = (cells.simd_ne(EMPTY) | text.simd_eq(blank.unwrap_or(b'-'))).to_bitmask();
    cells.store_slice(&mut room[..WINDOW]);
    // Branching on a guess lets the next load start before this one is done.
    if !known & low_bits(likely as u32) == 0 {
        return Some((likely, likely));
    }
    // A no-break space is the bytes C2 A0. Each has made an empty cell, which is one too many.
    let leads = text.simd_eq(0xc2).to_bitmask();
    if leads == 0 || blank != Some(b' ') {
        return Some((known.trailing_ones() as usize, known.trailing_ones() as usize));
    }
    let leads = leads & text.simd_eq(0xa0).to_bitmask() >> 1;
    let length = (known | leads | leads << 1).trailing_ones();
    let spaces = (leads | leads << 1) & low_bits(length);
    halve(&cells.to_array(), spaces, room)?;
    Some((length as usize, length.minus(spaces.count_ones() / 2) as usize))
}

/// Moves `cells` left, over the first half of each of the `runs`.
#[inline(always)]
fn halve(cells: &[u8; WINDOW], runs: u64, room: &mut Room) -> Option<()> {
    let mut padded = [EMPTY; 2 * WINDOW];
    padded[..WINDOW].copy_from_slice(cells);
    let mut dropped = 0;
    for (start, last) in ones(runs & !(runs << 1)).zip(ones(runs & !(runs >> 1))) {
        let half = last.minus(start).div_ceil(2);
        let from: &[u8; WINDOW] = padded.get(start.plus(half)..)?.first_chunk()?;
        *room.get_mut(start.minus(dropped)..)?.first_chunk_mut()? = *from;
        dropped = dropped.plus(half);
    }
    Some(())
}

/// A mask of the cells that have a cart.
#[inline(always)]
pub(super) fn carts_in<S: Simd>(simd: S, cells: &[u8; WINDOW]) -> u64 {
    (u8x64::load_array_ref(simd, cells) & CART).simd_eq(CART).to_bitmask()
}
