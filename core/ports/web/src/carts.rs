//! A map and its carts, as the page draws them.

use headon_core::Error;
use headon_core::carts::{Partway, Piece, Place, Track};
use headon_std::story::Story;

use crate::boundary::attach;

/// What sets a cart apart. `page/carts.js` has a colour for each.
enum Role {
    Plain,
    HasMoved,
    Derails,
}

/// Attaches the carts that are left, and where those of [`Story::cast`] were a tick before. Returns
/// how many are left.
pub(crate) fn frame(story: &mut Story<'_>) -> Result<usize, Error> {
    let cast = story.cast();
    let mut arrivals = if cast.is_empty() { Vec::new() } else { story.carts_before()? };
    arrivals.retain(|it| cast.contains(&it.cart.id.into()));
    attach("arrivals", &arrivals.iter().map(|it| body(it, Role::Plain)).collect::<Vec<_>>());

    let carts = story.carts()?;
    let role = |it: &Partway| match story.moment().moves {
        Some(_) if it.has_moved => Role::HasMoved,
        _ if story.derailing() == Some(it.cart.id) => Role::Derails,
        _ => Role::Plain,
    };
    attach("bodies", &carts.iter().map(|it| body(it, role(it))).collect::<Vec<_>>());
    Ok(carts.len())
}

/// Its place, its next place, its heading, its id and its role.
fn body(&Partway { cart, next, .. }: &Partway, role: Role) -> [f64; 7] {
    let (at, next) = (cart.at, next.unwrap_or(cart).at);
    [at.x, at.y, next.x, next.y, cart.heading() as u16, cart.id, role as u16].map(f64::from)
}

/// The strokes of every cell, row by row.
pub(crate) fn cells(track: &Track<'_>) -> Vec<u8> {
    let row = |y| (0..track.width()).map(move |x| strokes(track, Place { y, x }));
    (0..track.height()).flat_map(row).collect()
}

/// The lines to draw in a cell. Bit 0 runs across it and bit 1 down it. Bits 2 to 5 bend from the
/// top to the right, from the right to the bottom, and so on clockwise.
fn strokes(track: &Track<'_>, at: Place) -> u8 {
    let bends = match track.piece(at) {
        Piece::Empty => return 0,
        Piece::Horizontal => return 1,
        Piece::Vertical => return 2,
        Piece::Crossing => return 3,
        Piece::Backslash => 0b0101,
        Piece::Slash => 0b1010,
    };
    let exits = track.exits(at).fold(0, |exits, heading| exits | 1 << heading as u8);
    (bends & exits) << 2
}
