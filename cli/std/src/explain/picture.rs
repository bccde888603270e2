//! A small part of a map at a few moments, side by side.

use std::ops::Range;

use headon_core::Tick;
use headon_core::carts::{Cart, Place, Track};

use crate::prose::columns;

/// The cells shown on each side of the one that matters. A map of at most `WHOLE` is shown whole.
const REACH: Place = Place { x: 4, y: 2 };
const WHOLE: Place = Place { x: 14, y: 10 };

/// The puzzle's own mark for a crash.
pub(crate) const CRASH: char = 'X';

/// One moment: what stands on the track. Of two marks in one cell, the first shows.
pub(crate) struct Panel {
    pub(crate) title: String,
    pub(crate) marks: Vec<(Place, char)>,
    /// How far the first row is shifted to the left.
    pub(crate) shift: u16,
}

impl Panel {
    pub(crate) fn new(
        title: impl Into<String>,
        crashes: impl IntoIterator<Item = Place>,
        carts: impl IntoIterator<Item = Cart>,
    ) -> Self {
        let carts = carts.into_iter().map(|cart| (cart.at, cart.heading().glyph()));
        let marks = crashes.into_iter().map(|at| (at, CRASH)).chain(carts).collect();
        Self { title: title.into(), marks, shift: 0 }
    }

    /// The true run at the end of a tick.
    pub(crate) fn after(
        tick: Tick,
        crashes: impl IntoIterator<Item = Place>,
        carts: impl IntoIterator<Item = Cart>,
    ) -> Self {
        let title = if tick == 0 { "at the start".into() } else { format!("after tick {tick}") };
        Self::new(title, crashes, carts)
    }
}

/// The panels, each showing the cells around `focus`, with the numbers of their rows and columns.
pub(crate) fn picture(track: Track<'_>, focus: Place, panels: &[Panel]) -> String {
    let span = |middle: u16, reach: u16, side: u16, whole: u16| -> Range<u16> {
        if side <= whole {
            return 0..side;
        }
        let start = middle.saturating_sub(reach).min(side - (2 * reach + 1));
        start..start + 2 * reach + 1
    };
    let xs = span(focus.x, REACH.x, track.width(), WHOLE.x);
    let mut ys = span(focus.y, REACH.y, track.height(), WHOLE.y);
    let is_blank = |y| xs.clone().all(|x| track.piece(Place { y, x }).glyph() == ' ');
    while ys.end > focus.y + 1 && is_blank(ys.end - 1) {
        ys.end -= 1;
    }

    let numbers = ys.clone().map(|y| format!("y={y}"));
    let mut all = vec![[String::new()].into_iter().chain(numbers).collect()];
    for Panel { title, marks, shift } in panels {
        let is_shown = |at: &Place| xs.contains(&at.x) && ys.contains(&at.y);
        let marks: Vec<_> = marks.iter().filter(|(at, _)| is_shown(at)).collect();
        let glyph = |at: Place| match marks.iter().find(|mark| mark.0 == at) {
            Some(mark) => mark.1,
            None => {
                track.piece(Place { x: at.x + if at.y == 0 { *shift } else { 0 }, ..at }).glyph()
            }
        };
        let rows = ys.clone().map(|y| xs.clone().map(|x| glyph(Place { y, x })).collect());
        let pointer = format!("{:1$}└ x={2}", "", usize::from(focus.x - xs.start), focus.x);
        all.push([title.clone()].into_iter().chain(rows).chain([pointer]).collect());
    }
    columns(&all)
}
