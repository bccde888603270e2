//! Characters to a map, in chunks of any size.
//!
//! The width is not known until the end, so rows are stored as they come, each followed by its
//! length. They are then spread out in place, from the last to the first.

mod damage;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::text::Decoder;
use crate::carts::track::MARGIN;
use crate::carts::{Cart, Heading, MAX_CARTS, MAX_SIDE, Piece, Track, Turn};
use crate::scratch::{take, view, words};
use crate::simd::{self, low_bits};
use crate::{Error, Fault, Input, Position, Puzzle, Word};

/// Until the end, a cell with a cart has this bit, and the cart's heading below it.
const CART: u8 = 4;

/// Not a cell.
const FOREIGN: u8 = u8::MAX;

/// The cell that each ASCII character stands for.
#[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
static CELLS: [u8; 128] = {
    let mut cells = [FOREIGN; 128];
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
fn cell_of(c: char) -> Option<u8> {
    CELLS.get(c as usize).copied().filter(|&cell| cell != FOREIGN)
}

/// Whether a character is a piece of track or a cart.
pub(crate) fn is_track(c: char) -> bool {
    cell_of(c).is_some_and(|cell| cell != Piece::Empty as u8)
}

#[derive(Default)]
pub(crate) struct Parser {
    /// The line of the first row, once there is one.
    first_line: Option<u32>,
    /// Rows that have ended, and their bytes.
    height: usize,
    stored: usize,
    /// Empty lines since. They are rows only if another row follows.
    empty_lines: usize,
    /// Cells in the current row, and in the longest.
    x: usize,
    width: usize,
    carts: usize,
}

impl Parser {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    pub(crate) fn feed(
        &mut self,
        text: &mut Decoder,
        mut chunk: &[u8],
        memory: &mut [Word],
    ) -> Result<(), Error> {
        while let Some((c, at)) = text.next(&mut chunk) {
            self.push(c, at, memory)?;
            if self.x > 0 && text.is_idle() && simd::has_vectors() {
                let cells = dispatch!(simd::level(), simd => self.take_cells(simd, &mut chunk, view(memory)));
                text.pass_columns(cells);
            }
        }
        Ok(())
    }

    /// The fast path: does what `push` would, for as long as `text` is plain cells.
    #[inline(always)]
    fn take_cells<S: Simd>(&mut self, simd: S, text: &mut &[u8], bytes: &mut [u8]) -> u32 {
        let ([low, high], _) = CELLS.as_chunks() else { return 0 };
        let (low, high) = (u8x64::load_array_ref(simd, low), u8x64::load_array_ref(simd, high));
        let start = self.x;
        while self.x <= MAX_SIDE - 64
            && self.carts <= MAX_CARTS - 64
            && let Some((window, rest)) = text.split_first_chunk()
            && let Some(room) = bytes.get_mut(self.stored.wrapping_add(self.x)..)
            && let Some(room) = room.first_chunk_mut()
        {
            let window = u8x64::load_array_ref(simd, window);
            let cells = low.concat_swizzle_dyn(high, window & 0x7f);
            cells.store_array(room);
            let length =
                (cells.simd_eq(FOREIGN) | window.simd_gt(0x7f)).to_bitmask().trailing_zeros();
            let carts = (cells & CART).simd_eq(CART).to_bitmask() & low_bits(length);
            self.carts += carts.count_ones() as usize;
            // Branching on the length lets the next load start before this one is done.
            if length < 64 {
                self.x += length as usize;
                *text = text.get(length as usize..).unwrap_or_default();
                break;
            }
            self.x += 64;
            *text = rest;
        }
        self.x.wrapping_sub(start) as u32
    }

    pub(crate) fn push(&mut self, c: char, at: Position, memory: &mut [Word]) -> Result<(), Error> {
        let bytes = view(memory);
        if c == '\n' {
            if self.x > 0 {
                self.end_row(bytes);
            } else if self.first_line.is_some() {
                self.empty_lines = self.empty_lines.saturating_add(1);
            }
            return Ok(());
        }
        let cell = cell_of(c)
            .ok_or_else(|| if c == '\t' { Fault::Tab } else { Fault::NotTrack(c) }.at(at))?;
        if self.x >= MAX_SIDE || self.height.saturating_add(self.empty_lines) >= MAX_SIDE {
            return if c == ' ' { Ok(()) } else { Err(Fault::MapTooLarge.at(at)) };
        }
        self.first_line.get_or_insert(at.line);
        for _ in 0..core::mem::take(&mut self.empty_lines) {
            self.end_row(bytes);
        }
        if let Some(slot) = bytes.get_mut(self.stored.wrapping_add(self.x)) {
            *slot = cell;
        }
        self.x = self.x.wrapping_add(1);
        self.carts = self.carts.wrapping_add(usize::from(cell & CART != 0));
        if self.carts > MAX_CARTS { Err(Fault::TooManyCarts.at(at)) } else { Ok(()) }
    }

    /// Within the limits, all rows together fit 25 bits.
    fn end_row(&mut self, bytes: &mut [u8]) {
        let length = core::mem::take(&mut self.x);
        let end = self.stored.wrapping_add(length);
        if let Some(margin) = bytes.get_mut(end..).and_then(<[u8]>::first_chunk_mut::<MARGIN>) {
            *margin = (length as u16).to_le_bytes();
        }
        self.stored = end.wrapping_add(MARGIN);
        self.width = self.width.max(length);
        self.height = self.height.wrapping_add(1);
    }

    pub(crate) fn finish(self, mut memory: &mut [Word]) -> Result<Input<'_>, Error> {
        if self.carts == 0 {
            return Err(Fault::NoCarts.into());
        }
        let stride = self.width.wrapping_add(MARGIN);
        let size = stride.wrapping_mul(self.height.wrapping_add(2));
        let too_small = Fault::Memory(words::<u8>(size).saturating_add(words::<Cart>(self.carts)));
        let cells = take(&mut memory, size).ok_or(too_small)?;
        let carts = take(&mut memory, self.carts).ok_or(too_small)?;
        self.spread(cells, stride).ok_or(too_small)?;

        let bare = Track::from_parts(&[], self.width as u16, &[], self.first_line.unwrap_or(1));
        let mut notes = heapless::Vec::new();
        if let Some(note) = damage::check(&bare, cells)? {
            let _ = notes.push(note);
        }
        lift_carts(&bare, cells, carts);
        let (_, width, _, first_line) = bare.parts();
        let track = Track::from_parts(cells, width, carts, first_line);
        Ok(Input { puzzle: Puzzle::Carts(track), notes, spare: memory })
    }

    /// Moves every row to its place, and clears what lies around it.
    fn spread(&self, cells: &mut [u8], stride: usize) -> Option<()> {
        let mut stored = self.stored;
        let mut clear_to = cells.len();
        for y in (0..self.height).rev() {
            let (row, length) = cells.get(..stored)?.split_last_chunk::<MARGIN>()?;
            let length = usize::from(u16::from_le_bytes(*length));
            stored = row.len().checked_sub(length)?;
            // The border above puts a row's place past the end of where it is stored.
            let (before, place) =
                cells.get_mut(..clear_to)?.split_at_mut_checked((y + 1).wrapping_mul(stride))?;
            let (place, rest) = place.split_at_mut_checked(length)?;
            place.copy_from_slice(before.get(stored..)?.get(..length)?);
            rest.fill(0);
            clear_to = before.len();
        }
        cells.get_mut(..clear_to)?.fill(0);
        Some(())
    }
}

/// Takes the carts off the track, and lists them.
fn lift_carts(track: &Track<'_>, cells: &mut [u8], carts: &mut [Cart]) {
    let mut carts = (0..u16::MAX).zip(carts);
    let mut lift = |first: usize, cells: &mut [u8]| {
        for (offset, cell) in (0..32).zip(cells).filter(|(_, cell)| **cell & CART != 0) {
            if let Some((id, cart)) = carts.next() {
                let at = track.place(first.wrapping_add(offset) as u32);
                *cart = Cart::new(id, at, Heading::clockwise(*cell), Turn::Left);
            }
            *cell &= 0xf0;
        }
    };
    let (blocks, rest) = cells.as_chunks_mut::<32>();
    for (index, block) in blocks.iter_mut().enumerate() {
        if block.iter().fold(0, |all, cell| all | cell) & CART != 0 {
            lift(index.wrapping_mul(32), block);
        }
    }
    lift(blocks.as_flattened().len(), rest);
}
