//! Drawing finer than a character: Braille gives each one two dots by four, which are about square.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

/// The dots in a character, across and down.
pub(super) const PER_CHARACTER: [i32; 2] = [2, 4];

pub(super) struct Dots {
    columns: usize,
    patterns: Vec<u8>,
}

impl Dots {
    /// A blank picture of so many characters.
    pub(super) fn new(columns: usize, rows: usize) -> Self {
        Self { columns, patterns: vec![0; columns * rows] }
    }

    /// Sets a dot, which must lie in the picture.
    pub(super) fn set(&mut self, x: usize, y: usize) {
        const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        self.patterns[y / 4 * self.columns + x / 2] |= BITS[y % 4][x % 2];
    }

    /// A character of the picture, unless it is blank.
    pub(super) fn glyph(&self, column: usize, row: usize) -> Option<char> {
        let pattern = self.patterns[row * self.columns + column];
        char::from_u32(0x2800 + u32::from(pattern)).filter(|_| pattern != 0)
    }
}

/// Replaces a character of `area`, counted from its corner. Outside the area it does nothing.
pub(super) fn put(buffer: &mut Buffer, area: Rect, [x, y]: [i32; 2], glyph: char, style: Style) {
    if (0..area.width.into()).contains(&x) && (0..area.height.into()).contains(&y) {
        let cell = &mut buffer[(area.x + x as u16, area.y + y as u16)];
        cell.reset();
        cell.set_char(glyph).set_style(style);
    }
}

/// Writes ASCII beside a character, where it covers nothing. Without such a place, it does nothing.
pub(super) fn label(buffer: &mut Buffer, area: Rect, [x, y]: [i32; 2], text: &str, style: Style) {
    let (width, columns, rows) = (text.len() as i32, area.width.into(), area.height.into());
    let symbol = |x: i32, y: i32| {
        let is_inside = (0..columns).contains(&x) && (0..rows).contains(&y);
        is_inside.then(|| buffer[(area.x + x as u16, area.y + y as u16)].symbol())
    };
    // Two numbers that touch would read as one.
    let is_digit = |x, y| symbol(x, y).is_some_and(|it| it.starts_with(|c: char| c.is_numeric()));
    let is_free = |&[x, y]: &[i32; 2]| {
        (x..x + width).all(|x| symbol(x, y) == Some(" "))
            && !(is_digit(x - 1, y) || is_digit(x + width, y))
    };
    if let Some([x, y]) =
        [[x + 1, y], [x - width, y], [x, y - 1], [x, y + 1]].into_iter().find(is_free)
    {
        buffer.set_string(area.x + x as u16, area.y + y as u16, text, style);
    }
}
