//! Signs that a text is a good map, but not the one that was meant.
//!
//! `cells` are laid out as those of `track`, and still have their carts.

use super::cells::{CART, EMPTY};
use crate::bounds::Bounded;
use crate::carts::joints::is_curve;
use crate::carts::{Heading, Piece, Track};
use crate::halt::Sure;
use crate::{Error, Fault, slices};

/// The least margin that counts as an indent. A map that is drawn by hand may well have one column.
const LEAST_INDENT: usize = 2;

/// A loop has this many curves, and a single row has no use for any.
const CURVES_OF_A_LOOP: usize = 4;

fn fail(track: &Track<'_>, fault: Fault, cell: usize) -> Result<(), Error> {
    Err(fault.at(track.position(track.place(cell as u32))))
}

/// Refuses a map whose places have probably been shifted by copying.
pub(super) fn shifts(track: &Track<'_>, cells: &[u8]) -> Result<(), Error> {
    let stride = track.stride() as usize;
    let mut rows = (0..cells.len()).zip(cells.chunks(stride)).filter(|(_, row)| !is_blank(row));
    let Some((y, top)) = rows.next() else { return Ok(()) };
    let is_one_row = rows.clone().next().is_none();

    let indent_of = |row: &[u8]| slices::count(row.iter().take_while(|&&cell| cell == EMPTY));
    let indent = rows.try_fold(indent_of(top), |least, (_, row)| {
        (least >= LEAST_INDENT).then(|| least.min(indent_of(row)))
    });
    let fault = if is_one_row
        && slices::count(top.iter().filter(|&&cell| is_curve(cell))) >= CURVES_OF_A_LOOP
    {
        Fault::OneRow
    } else if let Some(indent @ LEAST_INDENT..) = indent {
        Fault::Indented(indent as u16)
    } else if top.iter().all(|&cell| cell == EMPTY || cell == Piece::Horizontal as u8) {
        Fault::RuleAbove
    } else {
        return Ok(());
    };
    fail(track, fault, y.times(stride))
}

/// Refuses several ticks of one map, copied one under another as the puzzle prints them.
pub(super) fn frames(track: &Track<'_>, cells: &[u8]) -> Result<(), Error> {
    let stride = track.stride() as usize;
    let mut rows = (0..cells.len()).zip(cells.chunks(stride).map(is_blank));
    let mut next = |blank| rows.find(|&(_, is)| is == blank).map(|(y, _)| y.times(stride));
    if let [Some(first), Some(first_end), Some(second), Some(second_end)] =
        [false, true, false, true].map(&mut next)
        && becomes(
            cells.get(first..first_end).sure()?,
            cells.get(second..second_end).sure()?,
            stride,
        )
    {
        return fail(track, Fault::Frames, second);
    }
    Ok(())
}

/// Whether both blocks have the same track, and each later cart is one step from an earlier one.
fn becomes(earlier: &[u8], later: &[u8], stride: usize) -> bool {
    let has_cart = |cell: u8| cell & CART != 0;
    let arrives = |index: usize, cart: u8| {
        // The cell from which a cart would come with each heading, clockwise from up.
        let origins = [
            Some(index.plus(stride)),
            index.checked_sub(1),
            index.checked_sub(stride),
            Some(index.plus(1)),
        ];
        (0..4).zip(origins).any(|(turns, origin)| {
            let faces = |cell, turns| {
                has_cart(cell) && Heading::clockwise(cell) == Heading::clockwise(turns)
            };
            let origin = origin.and_then(|origin| earlier.get(origin));
            origin.is_some_and(|&origin| faces(origin, turns)) && !faces(cart, turns ^ 2)
        })
    };
    earlier.len() == later.len()
        && later.iter().any(|&cell| has_cart(cell))
        && (0..later.len()).zip(earlier.iter().zip(later)).all(|(index, (&was, &is))| {
            if has_cart(is) {
                was != EMPTY && arrives(index, is)
            } else {
                has_cart(was) || was == is
            }
        })
}

/// Sixteen cells at a time, as nearly every row is told by its first few.
fn is_blank(row: &[u8]) -> bool {
    let (groups, rest) = row.as_chunks();
    groups.iter().all(|&group| u128::from_ne_bytes(group) == 0)
        && rest.iter().all(|&cell| cell == EMPTY)
}
