//! Finds maps that were damaged in copying, and repairs a lost indent.
//!
//! Copying shifts rows against each other, and that leaves curves which join nothing.

use super::cells::EMPTY;
use crate::bounds::Bounded;
use crate::carts::Track;
use crate::carts::joints::{is_curve, joins};
use crate::halt::{Abort, Sure};
use crate::simd::vectorized;
use crate::{Error, Fault, Note, slices};

/// The index of the first curve that joins nothing. The first and last rows are only neighbours.
fn first_loose(cells: &[u8], stride: usize) -> Result<Option<usize>, Abort> {
    let from = |offset| cells.get(offset..).sure();
    let (up, down) = (cells, from(stride.times(2))?);
    let (left, here, right) = (from(stride.minus(1))?, from(stride)?, from(stride.plus(1))?);
    let loose = || {
        let neighbours = up.iter().zip(right).zip(down).zip(left);
        here.iter().zip(neighbours).map(|(&cell, (((&up, &right), &down), &left))| {
            let [up, _, down, _] = joins(cell, up, right, down, left);
            is_curve(cell) & !up & !down
        })
    };
    // A loop with no early exit vectorises, and nearly every map is whole.
    let any = vectorized!(loose().fold(false, |any, loose| any | loose));
    any.then(|| Ok(loose().position(|loose| loose).sure()?.plus(stride))).transpose()
}

/// Checks `cells`, which are laid out as those of `track`, and repairs them if it can.
pub(super) fn check(track: &Track<'_>, cells: &mut [u8]) -> Result<Option<Note>, Error> {
    let stride = track.stride() as usize;
    let is_one_row = cells.len() / stride <= 3;
    let Some(loose) = first_loose(cells, stride)?.filter(|_| !is_one_row) else { return Ok(None) };

    let indent = restore_indent(cells, stride, track.width().into())?;
    let error = Fault::LooseCurve.at(track.position(track.place(loose as u32)));
    indent.map(|indent| Some(Note::Indent(indent))).ok_or(error)
}

/// Indents the first row, if it has no indent and exactly one makes the whole track join.
fn restore_indent(cells: &mut [u8], stride: usize, width: usize) -> Result<Option<u16>, Abort> {
    let first_row = stride..stride.plus(width);
    let row = cells.get(first_row.clone()).sure()?;
    if row.first() == Some(&EMPTY) {
        return Ok(None);
    }
    let slack = slices::count(row.iter().rev().take_while(|&&cell| cell == EMPTY)) as u16;

    // Only the first two rows depend on the indent.
    let top = cells.get_mut(..stride.times(4)).sure()?;
    let mut found = None;
    for indent in 1..=slack {
        shift(top.get_mut(first_row.clone()).sure()?.iter_mut());
        if first_loose(top, stride)?.is_none() && found.replace(indent).is_some() {
            return Ok(None);
        }
    }
    let Some(indent) = found else { return Ok(None) };
    for _ in indent..slack {
        shift(top.get_mut(first_row.clone()).sure()?.iter_mut().rev());
    }
    Ok(first_loose(cells, stride)?.is_none().then_some(indent))
}

/// Moves every cell one step along, and empties the first.
fn shift<'a>(row: impl Iterator<Item = &'a mut u8>) {
    row.fold(EMPTY, |carried, cell| core::mem::replace(cell, carried));
}
