//! The styles. They use the terminal's own palette, and each meaning also shows without colour.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

pub(super) const PLAIN: Style = Style::new();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const STRONG: Style = Style::new().bold();
/// Words on a faint frame.
pub(super) const CAPTION: Style = Style::new().not_dim();
pub(super) const KEY: Style = STRONG.cyan();
pub(super) const ANSWER: Style = STRONG.green();
pub(super) const NOTICE: Style = STRONG.yellow();

pub(super) const PARTICLE: Style = Style::new().cyan();
/// The particle of part 1, once it has collided.
pub(super) const GHOST: Style = Style::new().green();
pub(super) const CART: Style = STRONG.green().reversed();
pub(super) const FOLLOWED: Style = STRONG.yellow().reversed().underlined();
/// A cart that has yet to move in a tick that is stepped through.
pub(super) const WAITING: Style = STRONG.cyan();

/// A collision of an earlier tick, one of this tick, and the selected one.
pub(super) const PAST: Style = Style::new().red();
pub(super) const FRESH: Style = PAST.bold();
pub(super) const SELECTED: Style = FRESH.reversed();

pub(super) fn remove_colour(buffer: &mut Buffer) {
    buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset));
}
