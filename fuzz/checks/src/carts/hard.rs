//! Maps that are far inside the limits, and that would each make a naive solver slow.

use headon_core::carts::MAX_CARTS;

use super::drawing::{Map, Shading};
use crate::Dice;

/// A kind of map, at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Like the puzzle's.
    Puzzle,
    /// Separate bands. In each, one cart slowly catches another, at a tick of its own.
    Bands,
    /// The same, all in one tick.
    BandsAtOnce,
    /// Figure-eights that crash one after another, above many carts that idle on tiny loops.
    Spaced,
    /// The same, all in one tick.
    SpacedAtOnce,
    /// One loop that fills the map, with two trains that meet head on.
    Trains,
    /// A closed grid of random curves.
    Curves,
    /// Two long laps that touch once, and differ by two cells. Their trains meet very late.
    Convoys,
    /// Two laps of one length that touch all along. Their trains never meet.
    Parade,
    /// Separate rings, whose carts keep in step one above the other. If `side` is a power of two,
    /// the low bits of their cells agree.
    Rungs,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 10] = [
        Self::Puzzle,
        Self::Bands,
        Self::BandsAtOnce,
        Self::Spaced,
        Self::SpacedAtOnce,
        Self::Trains,
        Self::Curves,
        Self::Convoys,
        Self::Parade,
        Self::Rungs,
    ];

    /// A map of about `side` by `side` cells, after this many quarter turns. `side` is at least 16.
    pub fn map(self, side: usize, turns: usize, seed: u64) -> String {
        let side = side & !3;
        let carts = ((side * side / CELLS_A_CART).max(8) - 1).min(MAX_CARTS);
        let text = match self {
            Self::Puzzle => super::maps::puzzle(side as u16, carts as u16, seed).expect("room"),
            Self::Bands => bands(side, 2),
            Self::BandsAtOnce => bands(side, 0),
            Self::Spaced => spaced(side, STAGGER),
            Self::SpacedAtOnce => spaced(side, 0),
            Self::Trains => trains(side, carts),
            Self::Curves => curves(side - 1, carts, &mut Dice::seeded(seed)),
            Self::Convoys => combs(side, carts, false),
            Self::Rungs => rungs(side - 2, 64.min(side / 4)),
            Self::Parade => combs(side, carts, true),
        };
        (0..turns).fold(text, |text, _| turned(&text))
    }
}

/// With this many, the largest map has the most carts.
const CELLS_A_CART: usize = 256;

/// The cells by which each pair of `Spaced` carts is further from its crash than the pair before.
/// A prime, so that few pairs crash in one tick.
const STAGGER: usize = 101;

/// A little over `CELLS_A_CART`, which leaves `Spaced` room for the carts that do crash.
const CELLS_AN_IDLER: usize = 262;

/// A quarter turn clockwise. Each cart keeps its way, but they move in another order.
fn turned(text: &str) -> String {
    let mirrored = |cell| match cell {
        '/' => '\\',
        '\\' => '/',
        '<' => '>',
        '>' => '<',
        _ => cell,
    };
    let transposed = Map::new(text).transposed().text();
    transposed.lines().flat_map(|row| row.chars().rev().map(mirrored).chain(['\n'])).collect()
}

fn blank(side: usize) -> Map {
    Map::new(&format!("{:side$}\n", "").repeat(side))
}

fn write(map: &mut Map, [x, y]: [usize; 2], cells: &str) {
    (x..).zip(cells.bytes()).for_each(|(x, cell)| map.set([x, y], cell));
}

fn bands(side: usize, shift: usize) -> String {
    let (width, rails, gap) = (side - 3, |count| "-".repeat(count), |count| " ".repeat(count));
    let band = |x: usize| {
        [
            format!(" /{}<{}\\\n", rails(x), rails(width - 1 - x)),
            format!(" |{}+/\n", gap(width - 1)),
            format!("/+{}+/\n", rails(width - 2)),
            format!("|{}+</\n", gap(width - 3)),
            format!("\\{}/\n", rails(width - 3)),
        ]
    };
    (0..side / 5).flat_map(|number| band(shift * number)).collect()
}

fn rungs(width: usize, height: usize) -> String {
    let (rails, middle) = ("-".repeat(width - 3), format!("|{}|\n", " ".repeat(width - 2)));
    format!("/>{rails}\\\n{}\\-{rails}/\n", middle.repeat(height - 2)).repeat(width / height)
}

fn spaced(side: usize, gap: usize) -> String {
    let mut map = blank(side);
    let mut ring = |[x, y]: [usize; 2], width: usize, phase: usize| {
        let rails = "-".repeat(width - 2);
        write(&mut map, [x, y], &format!("/{rails}\\"));
        write(&mut map, [x, y + 1], &format!("\\{rails}/"));
        let is_on_a_curve = [0, width - 1].contains(&(phase % width));
        let phase = (phase + 2 * usize::from(is_on_a_curve)) % (2 * width);
        map.put_cart([x + phase.min(2 * width - 1 - phase), y + phase / width], phase >= width);
    };
    let width = side / 2 - 1;
    for eight in 0..side / 4 {
        let behind = |phase: usize, lap: usize| (phase + lap - gap * (eight + 1) % lap) % lap;
        ring([0, 3 * eight], width, behind(width, 2 * width));
        ring([width - 1, 3 * eight + 1], width + 1, behind(0, 2 * width + 2));
    }
    for idler in 0..((side * side / CELLS_AN_IDLER) | 1).min(MAX_CARTS - side / 2) {
        ring([6 * (idler % (side / 6)), 3 * side / 4 + 1 + 3 * (idler / (side / 6))], 3, 1);
    }
    map.text()
}

fn trains(side: usize, carts: usize) -> String {
    let (mut map, width) = (blank(side), side - 3);
    for (y, curve) in (0..side).zip(['\\', '/'].into_iter().cycle()) {
        write(&mut map, [0, y], &format!("|{curve}{}{curve}", "-".repeat(width)));
    }
    write(&mut map, [0, 0], "/-");
    write(&mut map, [0, side - 1], "\\-");
    for cart in 0..carts {
        let along = cart * side * width / carts;
        let (x, y) = (along % width, along / width);
        let x = if y % 2 == 1 { side - 2 - x } else { 2 + x };
        map.put_cart([x, y], (y % 2 == 1) != (cart >= carts / 2));
    }
    map.text()
}

/// `side` is 3 more than a multiple of 4.
fn curves(side: usize, carts: usize, dice: &mut Dice) -> String {
    let mut map = blank(side);
    for [x, y] in (1..side - 1).flat_map(|y| (1..side - 1).map(move |x| [x, y])) {
        map.set([x, y], [dice.pick(b"/\\"), b'-', b'|', b' '][x % 2 + y % 2 * 2]);
    }
    for along in (2..side - 2).step_by(4) {
        write(&mut map, [along, 0], "/-\\");
        write(&mut map, [along, side - 1], "\\-/");
        for (y, [left, right]) in (along..).zip([*b"/\\", *b"||", *b"\\/"]) {
            map.set([0, y], left);
            map.set([side - 1, y], right);
        }
    }
    let mut straights = map.cells(b"-|");
    for _ in 0..carts {
        map.put_cart(straights.swap_remove(dice.below(straights.len())), dice.one_in(2));
    }
    map.text()
}

/// Two combs with their teeth between each other's, and a train on each, half a lap apart. Bumps on
/// the teeth make them touch: at one place, or `all_along`.
fn combs(side: usize, carts: usize, all_along: bool) -> String {
    let (width, height) = (side - 2, (side - 1) / 6 * 6);
    let bumps = if all_along { width / 6 } else { 1 };
    let is_bump = |x: usize, y: usize| {
        let is_row = if all_along { y % 3 != 1 } else { y / 2 == 1 };
        let is_left_comb = y % 6 < 3;
        is_row
            && (width / 2 - bumps..width / 2 + bumps).contains(&x)
            && x.is_multiple_of(2) == is_left_comb
    };
    let is_left = |x: usize, y: usize| {
        (x == 0 && (1..height - 4).contains(&y)) || (y % 6 == 1 && x < width - 2)
    };
    let is_shaded = |x: usize, y: usize| {
        let is_cut = !all_along && [x, y] == [2, 4];
        !is_cut && (is_left(x, y) || is_left(width - 1 - x, height - 1 - y) || is_bump(x, y))
    };
    let mut shading = Shading::new(width, height);
    for [x, y] in (0..height).flat_map(|y| (0..width).map(move |x| [x, y])) {
        if is_shaded(x, y) {
            shading.flip([x, y], [1, 1]);
        }
    }
    let mut map = shading.outline(b"+");
    for [x, y] in map.cells(b"+") {
        map.set([x, y], if is_shaded(x, y) { b'/' } else { b'\\' });
    }
    let rails = map.cells(b"-");
    for (is_left_comb, top) in [(true, 0), (false, height / 2)] {
        let seats =
            rails.iter().filter(|[x, y]| x % 3 == 0 && *y >= top && (y % 6 < 3) == is_left_comb);
        seats.take(carts / 2).for_each(|&[x, y]| map.put_cart([x, y], y % 2 == 0));
    }
    map.text()
}
