//! Draws maps that the reader accepts, closed and open.
//!
//! Shade any squares of a grid, and lay track along the edge of the shading. An even number of
//! edges meets at every corner, so no track ends. Where four meet, a crossing or either curve will
//! do. Open maps are closed ones with a few cells spoilt.

/// Squares that lie between the cells of a map. Square `(x, y)` is right of and below that cell.
pub(super) struct Shading(Vec<Vec<bool>>);

impl Shading {
    /// No shading, on a map that is one cell wider and taller than this.
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self(vec![vec![false; width]; height])
    }

    /// Turns a rectangle of squares over.
    pub(super) fn flip(&mut self, [x, y]: [usize; 2], [width, height]: [usize; 2]) {
        for row in &mut self.0[y..y + height] {
            row[x..x + width].iter_mut().for_each(|square| *square ^= true);
        }
    }

    /// The edge of the shading. Wherever four edges meet, the place picks one of `junctions`.
    pub(super) fn outline(&self, junctions: &[u8]) -> Map {
        let is_shaded = |x: usize, y: usize| self.0.get(y).and_then(|it| it.get(x)) == Some(&true);
        let cell = |x: usize, y: usize| {
            let (left, up) = (x.wrapping_sub(1), y.wrapping_sub(1));
            let [a, b, c, d] =
                [(left, up), (x, up), (left, y), (x, y)].map(|(x, y)| is_shaded(x, y));
            // Whether an edge leads up, down, left and right.
            match [a != b, c != d, a != c, b != d] {
                [true, true, true, true] => junctions[(x * x + x * y + 3 * y) % junctions.len()],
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
pub(super) struct Map(Vec<Vec<u8>>);

impl Map {
    /// The map that a text draws.
    pub(super) fn new(text: &str) -> Self {
        let width = text.lines().map(str::len).max().unwrap_or(0);
        Self(text.lines().map(|row| format!("{row:width$}").into()).collect())
    }

    /// The cells that have one of the `wanted` characters, in reading order.
    pub(super) fn cells(&self, wanted: &[u8]) -> Vec<[usize; 2]> {
        let mut is_wanted = [false; 256];
        for &cell in wanted {
            is_wanted[usize::from(cell)] = true;
        }
        let cells = (0..self.0.len()).flat_map(|y| (0..self.0[y].len()).map(move |x| [x, y]));
        cells.filter(|&[x, y]| is_wanted[usize::from(self.0[y][x])]).collect()
    }

    /// Replaces a cell.
    pub(super) fn set(&mut self, [x, y]: [usize; 2], cell: u8) {
        self.0[y][x] = cell;
    }

    /// Puts a cart on a cell, which becomes a straight piece if it is not one.
    pub(super) fn put_cart(&mut self, [x, y]: [usize; 2], is_reversed: bool) {
        let cell = &mut self.0[y][x];
        *cell = (if b"|^v".contains(cell) { b"v^" } else { b"><" })[usize::from(is_reversed)];
    }

    /// The map with its rows as columns, on which carts move in another order.
    pub(super) fn transposed(&self) -> Self {
        let turn =
            |cell| b"-|<^>v".iter().position(|&it| it == cell).map_or(cell, |at| b"|-^<v>"[at]);
        let column = |x: usize| self.0.iter().map(|row| turn(row[x])).collect();
        Self((0..self.0[0].len()).map(column).collect())
    }

    /// The puzzle input. A curve that joins nothing would be refused, so it becomes a crossing.
    pub(super) fn text(mut self) -> String {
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
