//! A window onto the track: box-drawn at full size, and in dots when zoomed out.

use std::array::from_fn;

use headon_core::carts::{Cart, Heading, Piece, Place, Track};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::dots::{Dots, PER_CHARACTER, put};
use super::theme;

pub(super) struct Map<'a> {
    track: Track<'a>,
    /// 0 at full size, 1 at a dot for each cell, and each further step halves the picture.
    zoom: usize,
    /// The whole map at each zoom from 1 on, as far as they have been needed.
    overviews: Vec<Dots>,
    /// The cell in the middle of the window.
    centre: [i32; 2],
    /// Where the window was last drawn.
    area: Rect,
}

impl<'a> Map<'a> {
    pub(super) fn new(track: Track<'a>) -> Self {
        Self { track, zoom: 0, overviews: Vec::new(), centre: [0; 2], area: Rect::ZERO }
    }

    /// The cells in a character, across and down.
    fn scale(&self) -> [i32; 2] {
        PER_CHARACTER.map(|dots| if self.zoom == 0 { 1 } else { dots << (self.zoom - 1) })
    }

    fn cells(&self) -> [i32; 2] {
        [self.track.width(), self.track.height()].map(i32::from)
    }

    /// The size of the whole map, in characters.
    fn size(&self) -> [i32; 2] {
        self.character(self.cells().map(|cells| cells - 1)).map(|last| last + 1)
    }

    fn window(&self) -> [i32; 2] {
        [self.area.width, self.area.height].map(i32::from)
    }

    /// The character of the whole map that holds a cell.
    fn character(&self, cell: [i32; 2]) -> [i32; 2] {
        from_fn(|axis| cell[axis] / self.scale()[axis])
    }

    /// The character of the whole map in the window's corner. A map that fits is centred.
    fn corner(&self) -> [i32; 2] {
        from_fn(|axis| match self.size()[axis] - self.window()[axis] {
            spare @ ..=0 => spare / 2,
            spare => (self.character(self.centre)[axis] - self.window()[axis] / 2).clamp(0, spare),
        })
    }

    pub(super) fn pan(&mut self, steps: [i32; 2]) {
        let (corner, window) = (self.corner(), self.window());
        self.centre = from_fn(|axis| {
            let middle = corner[axis] + window[axis] / 2 + steps[axis] * (window[axis] / 8).max(1);
            middle * self.scale()[axis]
        });
    }

    pub(super) fn zoom_in(&mut self) {
        self.zoom = self.zoom.saturating_sub(1);
    }

    /// It stops once the whole map is in view.
    pub(super) fn zoom_out(&mut self) {
        let is_cut = (0..2).any(|axis| self.size()[axis] > self.window()[axis].max(1));
        self.zoom += usize::from(is_cut);
        while self.overviews.len() < self.zoom {
            self.overviews.push(self.overview(self.overviews.len()));
        }
    }

    /// The map with a dot wherever a square of `1 << shift` cells a side has any track.
    fn overview(&self, shift: usize) -> Dots {
        let [width, height] = self.cells().map(|cells| cells as usize >> shift);
        let mut dots = Dots::new(width / 2 + 1, height / 4 + 1);
        for y in 0..self.track.height() {
            for x in 0..self.track.width() {
                if self.track.piece(Place { y, x }) != Piece::Empty {
                    dots.set(usize::from(x) >> shift, usize::from(y) >> shift);
                }
            }
        }
        dots
    }

    /// Scrolls only when the cell leaves the middle of the window, so that the track mostly stands
    /// still. One that is out of sight is centred.
    fn keep_in_view(&mut self, cell: [i32; 2]) {
        let reach: [i32; 2] = from_fn(|axis| self.window()[axis] / 4 * self.scale()[axis]);
        let is_far = (0..2).any(|axis| (cell[axis] - self.centre[axis]).abs() > 2 * reach[axis]);
        self.centre = from_fn(|axis| {
            let slack = if is_far { 0 } else { reach[axis] };
            self.centre[axis].clamp(cell[axis] - slack, cell[axis] + slack)
        });
    }

    pub(super) fn draw(&mut self, target: Option<Place>, area: Rect, buffer: &mut Buffer) {
        self.area = area;
        if let Some(at) = target {
            self.keep_in_view([at.x.into(), at.y.into()]);
        }
        let ([left, top], [columns, rows]) = (self.corner(), self.visible());
        for y in rows[0]..rows[1] {
            for x in columns[0]..columns[1] {
                let glyph = match self.zoom {
                    0 => self.piece(Place { y: y as u16, x: x as u16 }),
                    zoom => self.overviews[zoom - 1].glyph(x as usize, y as usize),
                };
                if let Some(glyph) = glyph {
                    put(buffer, area, [x - left, y - top], glyph, theme::FAINT);
                }
            }
        }
    }

    /// On each axis, the first character of the map that is in the window, and the end of them.
    fn visible(&self) -> [[i32; 2]; 2] {
        let corner = self.corner();
        from_fn(|axis| {
            [corner[axis].max(0), (corner[axis] + self.window()[axis]).min(self.size()[axis])]
        })
    }

    fn piece(&self, at: Place) -> Option<char> {
        // The bits of the exits are up, right, down and left.
        let exits = || self.track.exits(at).fold(0, |bits, heading| bits | 1 << heading as u8);
        Some(match self.track.piece(at) {
            Piece::Empty => return None,
            Piece::Horizontal => '─',
            Piece::Vertical => '│',
            Piece::Crossing => '┼',
            curve => match exits() {
                0b0011 => '╰',
                0b0110 => '╭',
                0b1100 => '╮',
                0b1001 => '╯',
                // It joins on both sides, or on neither.
                _ => curve.glyph(),
            },
        })
    }

    /// Draws over the track, after [`Map::draw`].
    pub(super) fn mark(&self, at: Place, glyph: char, style: Style, buffer: &mut Buffer) {
        self.mark_cell([at.x.into(), at.y.into()], glyph, style, buffer);
    }

    /// The same in the cell that a cart faces, which may be off the map.
    pub(super) fn mark_ahead(&self, cart: Cart, glyph: char, style: Style, buffer: &mut Buffer) {
        let [x, y] = [cart.at.x, cart.at.y].map(i32::from);
        let cell = match cart.heading() {
            Heading::Up => [x, y - 1],
            Heading::Right => [x + 1, y],
            Heading::Down => [x, y + 1],
            Heading::Left => [x - 1, y],
        };
        self.mark_cell(cell, glyph, style, buffer);
    }

    fn mark_cell(&self, cell: [i32; 2], glyph: char, style: Style, buffer: &mut Buffer) {
        let ([x, y], [left, top]) = (self.character(cell), self.corner());
        put(buffer, self.area, [x - left, y - top], glyph, style);
    }

    /// The cells in view, in words.
    pub(super) fn extent(&self) -> String {
        let [[left, right], [top, bottom]] = from_fn(|axis| {
            let [first, end] = self.visible()[axis].map(|index| index * self.scale()[axis]);
            [first, end.min(self.cells()[axis]) - 1]
        });
        format!("{left},{top} to {right},{bottom}")
    }
}
