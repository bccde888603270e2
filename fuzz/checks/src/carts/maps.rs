//! Maps that the reader accepts, closed and open.
//!
//! Shade any squares of a grid, and lay track along the edge of the shading. An even number of
//! edges meets at every corner, so no track ends. Where four meet, a crossing or either curve will
//! do. Open maps are closed ones with a few cells spoilt.

use headon_core::carts::{Recipe, generate};

use crate::Dice;

/// Squares that lie between the cells of a map. Square `(x, y)` is right of and below that cell.
pub struct Shading(Vec<Vec<bool>>);

impl Shading {
    /// No shading, on a map that is one cell wider and taller than this.
    pub fn new(width: usize, height: usize) -> Self {
        Self(vec![vec![false; width]; height])
    }

    /// Turns a rectangle of squares over.
    pub fn flip(&mut self, [x, y]: [usize; 2], [width, height]: [usize; 2]) {
        for row in &mut self.0[y..y + height] {
            row[x..x + width].iter_mut().for_each(|square| *square ^= true);
        }
    }

    /// The edge of the shading, with a piece from `junctions` wherever four edges meet.
    pub fn outline(&self, junctions: &[u8], dice: &mut Dice) -> Map {
        let is_shaded = |x: usize, y: usize| self.0.get(y).and_then(|it| it.get(x)) == Some(&true);
        let mut cell = |x: usize, y: usize| {
            let (left, up) = (x.wrapping_sub(1), y.wrapping_sub(1));
            let [a, b, c, d] =
                [(left, up), (x, up), (left, y), (x, y)].map(|(x, y)| is_shaded(x, y));
            // Whether an edge leads up, down, left and right.
            match [a != b, c != d, a != c, b != d] {
                [true, true, true, true] => dice.pick(junctions),
                [true, true, ..] => b'|',
                [.., true, true] => b'-',
                [true, _, true, _] | [_, true, _, true] => b'/',
                [true, ..] | [_, true, ..] => b'\\',
                _ => b' ',
            }
        };
        let row = |y| (0..=self.0[0].len()).map(|x| cell(x, y)).collect();
        Map((0..=self.0.len()).map(row).collect())
    }
}

/// The characters of a map, row by row.
pub struct Map(Vec<Vec<u8>>);

impl Map {
    fn cells(&self, wanted: &[u8]) -> Vec<[usize; 2]> {
        let cells = (0..self.0.len()).flat_map(|y| (0..self.0[y].len()).map(move |x| [x, y]));
        cells.filter(|&[x, y]| wanted.contains(&self.0[y][x])).collect()
    }

    /// Puts a cart, facing either way, on a cell. It becomes a straight piece if it is not one.
    pub fn put_cart(&mut self, [x, y]: [usize; 2], dice: &mut Dice) {
        let cell = &mut self.0[y][x];
        *cell = dice.pick(if *cell == b'|' { b"^v" } else { b"<>" });
    }

    /// Puts up to `most` carts on straight pieces, more often an odd number.
    fn put_carts(&mut self, most: usize, dice: &mut Dice) {
        let mut free = self.cells(b"-|");
        if free.is_empty() {
            free.push([0, 0]);
        }
        let count = (dice.size(most) + 1) | dice.below(2);
        for _ in 0..count.min(free.len().div_ceil(2)) {
            let cell = free.swap_remove(dice.below(free.len()));
            self.put_cart(cell, dice);
        }
    }

    /// Changes a few pieces, so that carts can derail.
    fn spoil(&mut self, dice: &mut Dice) {
        let track = self.cells(b"-|/\\+");
        for _ in 0..dice.size(4).min(track.len()) {
            let [x, y] = dice.pick(&track);
            self.0[y][x] = dice.pick(b" -|+");
        }
    }

    /// The puzzle input. A curve that joins nothing would be refused, so it becomes a crossing.
    pub fn text(mut self) -> String {
        for [x, y] in self.cells(if self.0.len() > 1 { b"/\\" } else { b"" }) {
            let leads = |x: usize, y: usize, ways: &[u8]| {
                let cell = self.0.get(y).and_then(|row| row.get(x));
                cell.is_some_and(|cell| ways.contains(cell) || b"+/\\".contains(cell))
            };
            let [up, down] = [y.wrapping_sub(1), y + 1].map(|y| leads(x, y, b"|^v"));
            let [left, right] = [x.wrapping_sub(1), x + 1].map(|x| leads(x, y, b"-<>"));
            let [above, below] = if self.0[y][x] == b'/' { [left, right] } else { [right, left] };
            if !(up && above || down && below) {
                self.0[y][x] = b'+';
            }
        }
        self.0.iter().flat_map(|row| row.iter().chain(b"\n")).map(|&it| char::from(it)).collect()
    }
}

/// Overlapping loops on up to `side` by `side` cells, with up to about `carts` carts.
pub fn tangle(side: usize, carts: usize, is_open: bool, dice: &mut Dice) -> String {
    let size = [(); 2].map(|()| dice.between(2, side as i64) as usize);
    let mut shading = Shading::new(size[0], size[1]);
    for _ in 0..dice.size(side) {
        let extent = size.map(|side| 1 + dice.below(side));
        shading.flip([0, 1].map(|axis| dice.below(size[axis] - extent[axis] + 1)), extent);
    }
    let mut map = shading.outline(dice.pick(&[b"+", b"++/\\", &b"/\\"[..]]), dice);
    if is_open {
        map.spoil(dice);
    }
    map.put_carts(carts, dice);
    map.text()
}

/// Rings of up to `width` columns that each touch the next at a corner. Their carts meet only when
/// laps of different lengths fall into step, which is late or never.
pub fn rings(width: usize, dice: &mut Dice) -> String {
    let sizes = (0..dice.between(2, 5)).map(|_| [width / 2 + dice.below(width / 2), dice.size(3)]);
    let sizes: Vec<_> = sizes.collect();
    let [columns, rows] = [0, 1].map(|axis| sizes.iter().map(|size| size[axis]).sum());
    let (mut shading, mut corner, mut carts) = (Shading::new(columns, rows), [0, 0], Vec::new());
    for size in sizes {
        shading.flip(corner, size);
        for _ in 0..dice.pick(&[1, 1, 1, 2, 3]) {
            carts.push([corner[0] + 1 + dice.below(size[0] - 1), corner[1]]);
        }
        corner = [corner[0] + size[0], corner[1] + size[1]];
    }
    let mut map = shading.outline(b"////+", dice);
    for cell in carts {
        map.put_cart(cell, dice);
    }
    map.text()
}

/// One row or one column, with open ends.
fn line(dice: &mut Dice) -> String {
    let length = dice.size(80);
    let mut map =
        Map(if dice.one_in(2) { vec![vec![b'-'; length]] } else { vec![vec![b'|']; length] });
    if dice.one_in(3) {
        map.spoil(dice);
    }
    map.put_carts(length, dice);
    map.text()
}

/// Carts that follow each other to the end of a row.
fn convoy(dice: &mut Dice) -> String {
    let carts: String = (0..dice.size(16)).map(|_| dice.pick(&[">-", ">--"])).collect();
    format!("{carts}{}\n", "-".repeat(dice.size(100)))
}

/// A map from the core's own generator, if it has room for the carts.
pub fn puzzle(side: u16, carts: u16, seed: u64) -> Option<String> {
    let recipe = Recipe { side, carts, seed };
    generate(recipe, &mut vec![0; recipe.bytes()]).map(|it| String::from_utf8_lossy(it).into())
}

/// A small map of any kind.
pub fn any(dice: &mut Dice) -> String {
    let side = dice.pick(&[5, 8, 12, 24]);
    match dice.below(8) {
        0 if dice.one_in(4) => convoy(dice),
        0 => line(dice),
        1 | 2 => rings(side, dice),
        3 | 4 => tangle(side, 2 * side, true, dice),
        _ => tangle(side, 3 * side, false, dice),
    }
}
