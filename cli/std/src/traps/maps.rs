//! Random small maps, and the edits that shrink one. Like a real map, each is a square of padded
//! rows, with track in its first row and its first column: programs mix up width and height.

use std::collections::BTreeSet;
use std::rc::Rc;

use fastrand::Rng;
use headon_core::Error;
use headon_core::carts::{Cart, Heading, Piece, Place, Recipe, Track, generate};

use super::shrink::Edit;
use crate::mistakes::carts::{Map, places};

/// The most carts of which every pair is tried for removal, and the most edits of any other sort
/// that are tried one by one. More shrinks further, in more runs.
const MAX_PAIRED: usize = 9;
const MAX_SINGLE: usize = 64;

/// A map's characters, row by row.
#[derive(Clone)]
struct Sketch(Vec<Vec<u8>>);

impl Sketch {
    fn new(drawing: &[u8]) -> Self {
        let rows = drawing.split(|&byte| byte == b'\n').filter(|row| !row.is_empty());
        Self(rows.map(Vec::from).collect())
    }

    fn cell(&mut self, at: Place) -> &mut u8 {
        &mut self.0[usize::from(at.y)][usize::from(at.x)]
    }

    /// With rows and columns exchanged.
    fn turned_over(&self) -> Self {
        let width = self.0.first().map_or(0, Vec::len);
        Self((0..width).map(|x| self.0.iter().map(|row| row[x]).collect()).collect())
    }

    /// Cut to its track, and padded to a square.
    fn text(&self) -> String {
        let is_track = |cell: &u8| *cell != b' ';
        let left = self.0.iter().filter_map(|row| row.iter().position(is_track)).min().unwrap_or(0);
        let mut rows: Vec<_> = self.0.iter().map(|row| row[left..].trim_ascii_end()).collect();
        rows.drain(..rows.iter().take_while(|row| row.is_empty()).count());
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        let side = rows.iter().map(|row| row.len()).fold(rows.len(), usize::max);
        let mut text = String::new();
        for y in 0..side {
            let cells =
                rows.get(y).copied().unwrap_or_default().iter().map(|&cell| char::from(cell));
            text.extend(cells.chain(std::iter::repeat(' ')).take(side).chain(['\n']));
        }
        text
    }
}

fn drawn(recipe: Recipe) -> Option<String> {
    Some(Sketch::new(generate(recipe, &mut vec![0; recipe.bytes()])?).text())
}

pub(super) fn life_size(seed: u64) -> Option<String> {
    drawn(Recipe { seed, ..Recipe::PUZZLE })
}

/// A fair one has 7 to 17 cells a side, and 3 to 11 carts. `None` if the carts find no room.
pub(super) fn random(size: u32, is_strict: bool, random: &mut Rng) -> Option<String> {
    let size = size as u16;
    let side = (7 + size) * if is_strict { random.u16(1..=8) } else { 1 };
    drawn(Recipe { side, carts: 3 + 2 * random.u16(..=size.div_ceil(3)), seed: random.u64(..) })
}

/// The carts, the side, the cells of track, and the tick of the last crash.
pub(super) fn size(map: &Map<'_>) -> [u64; 4] {
    let track = map.history.track();
    let cells = places(track).filter(|&at| track.piece(at) != Piece::Empty).count();
    let end = map.history.crashes().next_back().map_or(0, |crash| crash.tick);
    [track.carts().len() as u64, track.width().max(track.height()).into(), cells as u64, end]
}

pub(super) fn edits(map: &mut Map<'_>) -> Result<Vec<Edit>, Error> {
    let track = map.history.track();
    let whole = Rc::new(Sketch::new(track.drawing(track.carts()).to_string().as_bytes()));
    let mut edits: Vec<Edit> = Vec::new();
    let mut add = |edit: Box<dyn Fn(&mut Sketch)>| {
        let whole = Rc::clone(&whole);
        edits.push(Box::new(move || {
            let mut sketch = Sketch::clone(&whole);
            edit(&mut sketch);
            sketch.text()
        }));
    };

    // Carts go in pairs: those of some crashes, which leaves the others as they were, or any two.
    let (carts, crashes) = (track.carts(), map.history.crashes().collect::<Vec<_>>());
    let mut groups: Vec<Vec<u16>> = shares(&crashes)
        .map(|some| some.iter().flat_map(|crash| [crash.mover, crash.struck]).collect())
        .collect();
    if let count @ ..=MAX_PAIRED = carts.len() {
        groups.extend((0..count as u16).flat_map(|j| (0..j).map(move |i| vec![i, j])));
    }
    for ids in groups {
        let cells = ids.iter().map(|&id| carts[usize::from(id)].at);
        let cells: Vec<_> = cells.map(|at| (at, track.piece(at).glyph() as u8)).collect();
        add(Box::new(move |sketch| cells.iter().for_each(|&(at, piece)| *sketch.cell(at) = piece)));
    }

    // A later start. The run may go otherwise: next turns cannot be drawn, and nor can a cart on a
    // curve or a crossing, which stays where it started.
    let before = |back| crashes.iter().take(MAX_PAIRED).map(move |it| it.tick.saturating_sub(back));
    let ticks: BTreeSet<_> = (1..=4).flat_map(before).chain([1, 2]).collect();
    let derailed = map.history.derailment().map(|derailment| derailment.tick);
    for tick in ticks.into_iter().rev().filter(|&tick| derailed.is_none_or(|end| tick < end)) {
        let drawable = |&cart: &Cart| match track.piece(cart.at) {
            Piece::Horizontal | Piece::Vertical => cart,
            _ => carts[usize::from(cart.id)],
        };
        let later = map.history.state(tick, &mut ())?.carts().iter().map(drawable);
        let gone = carts.iter().map(|cart| (cart.at, track.piece(cart.at).glyph() as u8));
        let cells: Vec<_> =
            gone.chain(later.map(|cart| (cart.at, cart.heading().glyph() as u8))).collect();
        add(Box::new(move |sketch| cells.iter().for_each(|&(at, glyph)| *sketch.cell(at) = glyph)));
    }

    for some in shares(&empty_loops(track)) {
        let cells = some.concat();
        add(Box::new(move |sketch| {
            for &(at, heading) in &cells {
                let across =
                    if matches!(heading, Heading::Up | Heading::Down) { b'-' } else { b'|' };
                let cell = sketch.cell(at);
                *cell = if *cell == b'+' { across } else { b' ' };
            }
        }));
    }

    // Rows, and columns, that track only passes straight through.
    for (sketch, through) in [(Sketch::clone(&whole), b'|'), (whole.turned_over(), b'-')] {
        let is_plain = |&y: &usize| sketch.0[y].iter().all(|&cell| cell == b' ' || cell == through);
        let plain: Vec<_> = (0..sketch.0.len()).filter(is_plain).collect();
        for some in shares(&plain).map(Vec::from) {
            add(Box::new(move |sketch| {
                let turn =
                    |it: &Sketch| if through == b'-' { it.turned_over() } else { it.clone() };
                let mut lines = turn(sketch);
                some.iter().rev().for_each(|&y| drop(lines.0.remove(y)));
                *sketch = turn(&lines);
            }));
        }
    }
    Ok(edits)
}

/// All the items, then each half, each quarter and so on.
fn shares<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    let lengths =
        std::iter::successors(Some(items.len().max(1)), |&it| (it > 1).then(|| it.div_ceil(2)));
    lengths
        .take_while(|length| length * MAX_SINGLE >= items.len())
        .flat_map(|length| items.chunks(length))
}

/// The closed loops on which no cart starts, going straight on at crossings: each cell, and the
/// heading with which the loop enters it.
fn empty_loops(track: Track<'_>) -> Vec<Vec<(Place, Heading)>> {
    use Heading::{Down, Left, Right, Up};
    let starts: BTreeSet<_> = track.carts().iter().map(|cart| cart.at).collect();
    let mut traced = BTreeSet::new();
    let mut trace = |corner: Place| {
        let (mut at, mut heading, mut cells) = (corner, Right, Vec::new());
        traced.insert(corner).then_some(())?;
        loop {
            at = match heading {
                Up => Place { y: at.y.checked_sub(1)?, ..at },
                Down => Place { y: at.y + 1, ..at },
                Left => Place { x: at.x.checked_sub(1)?, ..at },
                Right => Place { x: at.x + 1, ..at },
            };
            cells.push((at, heading));
            heading = match (track.piece(at), heading) {
                _ if at == corner => return (heading == Up).then_some(cells),
                (Piece::Crossing, _)
                | (Piece::Horizontal, Left | Right)
                | (Piece::Vertical, Up | Down) => continue,
                (Piece::Slash, Right) | (Piece::Backslash, Left) => Up,
                (Piece::Slash, Left) | (Piece::Backslash, Right) => Down,
                (Piece::Slash, Up) | (Piece::Backslash, Down) => Right,
                (Piece::Slash, Down) | (Piece::Backslash, Up) => Left,
                _ => return None,
            };
            traced.insert(at).then_some(())?;
        }
    };
    let loops = places(track).filter(|&at| track.piece(at) == Piece::Slash).filter_map(&mut trace);
    loops.filter(|cells| !cells.iter().any(|(at, _)| starts.contains(at))).collect()
}
