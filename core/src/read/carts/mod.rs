//! Characters to a map, in chunks of any size.
//!
//! The width is not known until the end, so rows are stored as they come, each followed by its
//! length. They are then spread out in place, from the last to the first.

pub(super) mod cells;
mod damage;
mod signs;
#[cfg(test)]
#[expect(clippy::indexing_slicing, reason = "a test may panic")]
mod tests;

use fearless_simd::{Simd, dispatch};

use self::cells::{CART, EMPTY, PIECE, WINDOW, carts_in, cell_of, translate};
use super::text::Decoder;
use crate::bounds::Bounded;
use crate::carts::track::MARGIN;
use crate::carts::{Cart, Heading, MAX_CARTS, MAX_SIDE, Track, Turn};
use crate::halt::Sure;
use crate::scratch::{sum, words};
use crate::simd::{self, ones};
use crate::{Error, Fault, Notes, Position};

/// The bytes that the cells of a map take, with its border. Spaces behind a row count as width.
pub const fn map_cells(width: usize, height: usize) -> usize {
    crate::carts::track::cells(width, height)
}

/// The room that a map needs.
pub(super) struct Size {
    pub(super) cells: usize,
    pub(super) carts: usize,
}

impl Size {
    pub(super) fn too_large(&self) -> Fault {
        Fault::Memory(sum([words::<u8>(self.cells), words::<Cart>(self.carts)]))
    }
}

/// How a map draws an empty cell. It may not mix the ways: `...` above a map is no row of it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Blank {
    #[default]
    Unknown,
    Spaces,
    /// Dots, from this one on.
    Dots(Position),
    /// As `Dots`, within the spaces behind a row.
    BehindDots(Position),
}

/// Within the limits, all rows together fit 25 bits.
#[derive(Default)]
pub(super) struct Parser {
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
    blank: Blank,
}

impl Parser {
    pub(super) fn feed(
        &mut self,
        text: &mut Decoder,
        mut chunk: &[u8],
        room: &mut [u8],
    ) -> Result<(), Error> {
        while let Some((c, at)) = text.next(&mut chunk) {
            self.push(c, at, room)?;
            if simd::has_vectors() && self.x > 0 && chunk.len() >= WINDOW {
                dispatch!(simd::level(), simd => self.take_rows(simd, text, &mut chunk, room))
                    .sure()?;
            }
        }
        Ok(())
    }

    /// The fast path: does what `push` would, for as long as there is only track and line ends.
    #[inline(always)]
    fn take_rows<S: Simd>(
        &mut self,
        simd: S,
        text: &mut Decoder,
        chunk: &mut &[u8],
        room: &mut [u8],
    ) -> Option<()> {
        let blank = match self.blank {
            Blank::Unknown => None,
            Blank::Spaces => Some(b' '),
            Blank::Dots(_) => Some(b'.'),
            Blank::BehindDots(_) => return Some(()),
        };
        let (mut rest, mut x, height) = (*chunk, self.x, self.height);
        while x <= MAX_SIDE - WINDOW
            && self.height < MAX_SIDE
            && let Some(window) = rest.first_chunk()
            && let Some(place) = room.get_mut(self.stored.plus(x)..)
            && let Some(place) = place.first_chunk_mut()
        {
            // Most rows are as long as the longest so far.
            let likely = match self.width.checked_sub(x) {
                Some(left) if matches!(window.get(left), Some(b'\n' | b'\r')) => left,
                _ => WINDOW,
            };
            let (bytes, cells) = translate(simd, window, blank, likely, place)?;
            (rest, x) = (rest.get(bytes..)?, x.plus(cells));
            if bytes == WINDOW {
                continue;
            }
            match rest {
                [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] if x > 0 => {
                    self.end_row(core::mem::take(&mut x), room);
                    rest = after;
                }
                _ => break,
            }
        }
        if rest.len() < chunk.len() {
            text.pass_lines(self.height.minus(height) as u32);
            text.pass_columns(x as u32);
        }
        (*chunk, self.x) = (rest, x);
        Some(())
    }

    pub(super) fn push(&mut self, c: char, at: Position, room: &mut [u8]) -> Result<(), Error> {
        if c == '\n' {
            self.end_line(room);
            return Ok(());
        }
        let cell = cell_of(c)
            .ok_or_else(|| if c == '\t' { Fault::Tab } else { Fault::NotTrack(c) }.at(at))?;
        match (self.blank, c) {
            (Blank::Unknown, ' ') => self.blank = Blank::Spaces,
            (Blank::Unknown, '.') => self.blank = Blank::Dots(at),
            (Blank::Dots(dot) | Blank::BehindDots(dot), ' ') => {
                self.blank = Blank::BehindDots(dot);
                return Ok(());
            }
            (Blank::BehindDots(dot), _) => return Err(Fault::NotTrack('.').at(dot)),
            (Blank::Spaces, '.') => return Err(Fault::NotTrack('.').at(at)),
            _ => {}
        }
        if self.x >= MAX_SIDE || self.height.plus(self.empty_lines) >= MAX_SIDE {
            return if c == ' ' { Ok(()) } else { Err(Fault::MapTooLarge.at(at)) };
        }
        self.first_line.get_or_insert(at.line);
        for _ in 0..core::mem::take(&mut self.empty_lines) {
            self.end_row(0, room);
        }
        if let Some(slot) = room.get_mut(self.stored.plus(self.x)) {
            *slot = cell;
        }
        self.x = self.x.plus(1);
        self.carts = self.carts.plus(usize::from(cell & CART != 0));
        if self.carts > MAX_CARTS { Err(Fault::TooManyCarts.at(at)) } else { Ok(()) }
    }

    fn end_line(&mut self, room: &mut [u8]) {
        if let Blank::BehindDots(dot) = self.blank {
            self.blank = Blank::Dots(dot);
        }
        match core::mem::take(&mut self.x) {
            0 if self.first_line.is_none() => {}
            0 => self.empty_lines = self.empty_lines.plus(1).min(MAX_SIDE),
            length => self.end_row(length, room),
        }
    }

    #[inline]
    fn end_row(&mut self, length: usize, room: &mut [u8]) {
        let end = self.stored.plus(length);
        if let Some(margin) = room.get_mut(end..).and_then(<[u8]>::first_chunk_mut::<MARGIN>) {
            *margin = (length as u16).to_le_bytes();
        }
        self.stored = end.plus(MARGIN);
        self.width = self.width.max(length);
        self.height = self.height.plus(1);
    }

    /// What [`Parser::finish`] needs, once the text has ended.
    pub(super) fn size(&self) -> Result<Size, Error> {
        match (self.height, self.carts) {
            (0, _) => Err(Fault::Empty.into()),
            (_, 0) => Err(Fault::NoCarts.into()),
            (height, carts) => Ok(Size { cells: map_cells(self.width, height), carts }),
        }
    }

    /// Makes the map. `cells` is the front of the room that the text went into.
    pub(super) fn finish<'a>(
        &self,
        cells: &'a mut [u8],
        carts: &'a mut [Cart],
        is_verbatim: bool,
    ) -> Result<(Track<'a>, Notes), Error> {
        let (width, first_line) = (self.width as u16, self.first_line.sure()?);
        let bare = Track::from_parts(&[], width, &[], first_line);
        self.spread(cells, bare.stride() as usize).sure()?;
        // A cart in a later frame can hide a curve, so frames must be named before damage is.
        if !is_verbatim {
            signs::frames(&bare, cells)?;
        }
        let mut notes = Notes::new();
        if let Some(note) = damage::check(&bare, cells)? {
            notes.push(note).ok().sure()?;
        }
        if !is_verbatim {
            signs::shifts(&bare, cells)?;
        }
        dispatch!(simd::level(), simd => lift_carts(simd, &bare, cells, carts)).sure()?;
        Ok((Track::from_parts(cells, width, carts, first_line), notes))
    }

    /// Moves every row to its place, and clears what lies around it.
    fn spread(&self, cells: &mut [u8], stride: usize) -> Option<()> {
        // Rows of one length move as one. A small chip is spared the code for that.
        if simd::has_vectors() && self.stored == self.height.times(stride) {
            let (rows, below) = cells.split_at_mut_checked(self.stored.checked_add(stride)?)?;
            rows.copy_within(..rows.len().checked_sub(stride)?, stride);
            let (above, mut rows) = rows.split_at_mut_checked(stride)?;
            while let Some(row) = rows.split_off_mut(..stride) {
                *row.last_chunk_mut()? = [EMPTY; MARGIN];
            }
            above.fill(EMPTY);
            below.fill(EMPTY);
            return Some(());
        }
        let mut stored = self.stored;
        let mut clear_to = cells.len();
        for y in (0..self.height).rev() {
            let (row, length) = cells.get(..stored)?.split_last_chunk::<MARGIN>()?;
            let length = usize::from(u16::from_le_bytes(*length));
            stored = row.len().checked_sub(length)?;
            // The border above puts a row's place past the end of where it is stored.
            let (before, place) =
                cells.get_mut(..clear_to)?.split_at_mut_checked(y.plus(1).times(stride))?;
            let (place, rest) = place.split_at_mut_checked(length)?;
            place.copy_from_slice(before.get(stored..)?.get(..length)?);
            rest.fill(EMPTY);
            clear_to = before.len();
        }
        cells.get_mut(..clear_to)?.fill(EMPTY);
        Some(())
    }
}

/// Takes the carts off the track, and lists them. `None` unless they are as many as `carts`.
#[inline(always)]
fn lift_carts<S: Simd>(
    simd: S,
    track: &Track<'_>,
    cells: &mut [u8],
    carts: &mut [Cart],
) -> Option<()> {
    let mut carts = (0..u16::MAX).zip(carts);
    let whole = if simd::has_vectors() { cells.len() / WINDOW * WINDOW } else { 0 };
    let (blocks, rest) = cells.split_at_mut_checked(whole)?;
    let mut lift = |index: usize, cell: &mut u8| {
        let (id, cart) = carts.next()?;
        *cart = Cart::new(id, track.place(index as u32), Heading::clockwise(*cell), Turn::Left);
        *cell &= PIECE;
        Some(())
    };
    let mut scanned = 0_usize;
    for block in blocks.as_chunks_mut().0 {
        for offset in ones(carts_in(simd, block)) {
            lift(scanned.plus(offset), block.get_mut(offset)?)?;
        }
        scanned = scanned.plus(WINDOW);
    }
    for (offset, cell) in (0..usize::MAX).zip(rest).filter(|(_, cell)| **cell & CART != 0) {
        lift(scanned.plus(offset), cell)?;
    }
    carts.next().is_none().then_some(())
}
