//! Which neighbours a piece of track joins.

use super::{Heading, Piece, Place, Track};

const LEADS_SIDEWAYS: u8 = Piece::Horizontal as u8;
const LEADS_UPRIGHT: u8 = Piece::Vertical as u8;

/// Which ways a cell leads, clockwise from up, given its neighbours in that order.
// As an array they would be packed into one word, and a loop over a map would be six times slower.
#[inline(always)]
pub(crate) fn joins(cell: u8, up: u8, right: u8, down: u8, left: u8) -> [bool; 4] {
    let (up, down) = (up & LEADS_UPRIGHT != 0, down & LEADS_UPRIGHT != 0);
    let (left, right) = (left & LEADS_SIDEWAYS != 0, right & LEADS_SIDEWAYS != 0);
    let (slash, backslash) = (cell == Piece::Slash as u8, cell == Piece::Backslash as u8);
    let (up_left, down_right) = (slash & up & left, slash & down & right);
    let (up_right, down_left) = (backslash & up & right, backslash & down & left);
    [up_left | up_right, up_right | down_right, down_left | down_right, up_left | down_left]
}

#[inline(always)]
pub(crate) fn is_curve(cell: u8) -> bool {
    (cell == Piece::Slash as u8) | (cell == Piece::Backslash as u8)
}

impl Track<'_> {
    /// The ways in which the piece at a place leads, for drawing it. A curve leads only to the
    /// neighbours that it joins.
    pub fn exits(&self, at: Place) -> impl Iterator<Item = Heading> + use<> {
        let exits = exits(self, at);
        Heading::ALL.into_iter().zip(exits).filter_map(|(heading, leads)| leads.then_some(heading))
    }
}

fn exits(track: &Track<'_>, at: Place) -> [bool; 4] {
    let cell = track.piece(at) as u8;
    let near = |x, y| {
        track.piece(Place { x: at.x.wrapping_add_signed(x), y: at.y.wrapping_add_signed(y) }) as u8
    };
    if is_curve(cell) {
        return joins(cell, near(0, -1), near(1, 0), near(0, 1), near(-1, 0));
    }
    [LEADS_UPRIGHT, LEADS_SIDEWAYS, LEADS_UPRIGHT, LEADS_SIDEWAYS].map(|way| cell & way != 0)
}
