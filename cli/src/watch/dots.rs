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
