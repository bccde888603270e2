//! The simulator without a terminal, for benchmarks and tests.

use std::io;
use std::time::Duration;

use headon_std::input::Options;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::player::Player;
use super::screen;
use crate::source::Source;

/// A simulator that draws into memory.
pub struct Offscreen<'a> {
    pub(super) player: Player<'a>,
    /// The last frame.
    pub(super) buffer: Buffer,
}

/// Runs `session` on a simulator of so many columns and rows. `None` if `input` is refused.
pub fn offscreen<T>(
    input: &[u8],
    [columns, rows]: [u16; 2],
    session: impl FnOnce(&mut Offscreen<'_>) -> T,
) -> Option<T> {
    let buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    let source = Source::decode("input.txt".into(), input.into(), Options::default());
    source.parse(|job, _| Ok(session(&mut Offscreen { player: super::load(job)?, buffer }))).ok()
}

impl Offscreen<'_> {
    /// Presses a key for each character. A line feed is Enter.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.player.press(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) });
        }
    }

    /// Lets time pass, and tells whether play goes on.
    pub fn elapse(&mut self, time: Duration) -> bool {
        self.player.elapse(time);
        self.player.is_playing
    }

    /// The last tick in which something happens.
    pub fn end(&self) -> u64 {
        self.player.story.end()
    }

    /// Draws a frame, and writes to `out` what a terminal would be sent for it.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn draw(&mut self, out: impl io::Write) -> io::Result<()> {
        let mut next = Buffer::empty(self.buffer.area);
        screen::draw(&mut self.player, &mut next);
        let last = std::mem::replace(&mut self.buffer, next);
        CrosstermBackend::new(out).draw(last.diff(&self.buffer).into_iter())
    }
}
