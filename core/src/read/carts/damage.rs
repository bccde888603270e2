//! Finds maps that were damaged in copying, names the likely cause, and repairs a lost indent.
//!
//! Copying shifts rows against each other, and that leaves curves which join nothing.

use crate::carts::joints::{is_curve, joins};
use crate::carts::{Piece, Track};
use crate::simd::vectorized;
use crate::{Error, Fault, Note};

/// The index of the first curve that joins nothing. The first and last rows are only neighbours.
fn first_loose(cells: &[u8], stride: usize) -> Option<usize> {
    let down = cells.get(stride..)?.get(stride..)?;
    let [up, left, here, right] = [0, stride.wrapping_sub(1), stride, stride.wrapping_add(1)]
        .map(|offset| cells.get(offset..).unwrap_or_default());
    let loose = || {
        let neighbours = up.iter().zip(right).zip(down).zip(left);
        here.iter().zip(neighbours).map(|(&cell, (((&up, &right), &down), &left))| {
            let [up, _, down, _] = joins(cell, [up, right, down, left]);
            is_curve(cell) & !up & !down
        })
    };
    // A loop with no early exit vectorises, and nearly every map is whole.
    let any = vectorized!(loose().fold(false, |any, loose| any | loose));
    any.then(|| loose().position(|loose| loose))??.checked_add(stride)
}

/// Checks `cells`, which are laid out as those of `track`, and repairs them if it can.
pub(super) fn check(track: &Track<'_>, cells: &mut [u8]) -> Result<Option<Note>, Error> {
    let stride = track.stride() as usize;
    let is_one_row = cells.len() / stride <= 3;
    let Some(loose) = first_loose(cells, stride).filter(|_| !is_one_row) else { return Ok(None) };

    let mut backslashes = cells.split(|&cell| cell != Piece::Backslash as u8);
    let fault = if cells.contains(&(Piece::Backslash as u8))
        && backslashes.all(|run| run.len() % 2 == 0)
    {
        Fault::DoubledBackslashes
    } else if cells.chunks(stride).step_by(2).flatten().all(|&cell| cell == Piece::Empty as u8) {
        Fault::DoubledLineEnds
    } else if looks_collapsed(cells, stride) {
        Fault::CollapsedSpaces
    } else {
        Fault::LooseCurve
    };
    let indent = restore_indent(cells, stride, track.width().into());
    let error = fault.at(track.position(track.place(loose as u32)));
    indent.map(|indent| Some(Note::Indent(indent))).ok_or(error)
}

/// Whether there are spaces before track, but never two in a row.
fn looks_collapsed(cells: &[u8], stride: usize) -> bool {
    let gaps = cells.chunks(stride.max(1)).flat_map(|row| {
        let mut runs = row.split(|&cell| cell != Piece::Empty as u8);
        runs.next_back();
        runs.map(<[u8]>::len)
    });
    gaps.max() == Some(1)
}

/// Indents the first row, if it has no indent and exactly one makes the whole track join.
fn restore_indent(cells: &mut [u8], stride: usize, width: usize) -> Option<u16> {
    let is_empty = |cell: &&u8| **cell == Piece::Empty as u8;
    let row = cells.get(stride..)?.get(..width)?;
    row.first().filter(|cell| !is_empty(cell))?;
    let slack = row.iter().rev().take_while(is_empty).count() as u16;

    // Only the first two rows depend on the indent.
    let top = cells.get_mut(..stride.checked_mul(4)?)?;
    let mut found = None;
    for indent in 1..=slack {
        shift(top.get_mut(stride..)?.get_mut(..width)?.iter_mut());
        if first_loose(top, stride).is_none() && found.replace(indent).is_some() {
            return None;
        }
    }
    for _ in found?..slack {
        shift(top.get_mut(stride..)?.get_mut(..width)?.iter_mut().rev());
    }
    found.filter(|_| first_loose(cells, stride).is_none())
}

/// Moves every cell one step along, and empties the first.
fn shift<'a>(row: impl Iterator<Item = &'a mut u8>) {
    row.fold(Piece::Empty as u8, |carried, cell| core::mem::replace(cell, carried));
}
