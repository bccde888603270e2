//! What the player asks of either puzzle's picture.

use headon_std::story::Story;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// A change of view, which leaves the moment as it is.
#[derive(Clone, Copy)]
pub(super) enum Look {
    /// Steps to the right, and down.
    Pan([i32; 2]),
    ZoomIn,
    ZoomOut,
    /// Follow a cart, or fit the swarm.
    Follow,
    /// Project the swarm along its next axis.
    Turn,
    /// At the event that has just been chosen.
    Chosen,
}

/// The words on a picture's frame.
pub(super) struct Captions {
    /// How many are left.
    pub(super) left: usize,
    /// What is in view.
    pub(super) view: String,
}

pub(super) trait Scene {
    fn look(&mut self, look: Look, story: &mut Story<'_>);

    /// Steps work out no state, and this does, so a burst of keys costs one jump.
    fn draw(&mut self, story: &mut Story<'_>, area: Rect, buffer: &mut Buffer) -> Captions;
}
