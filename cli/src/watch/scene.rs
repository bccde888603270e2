//! What the player asks of either puzzle's picture.

use headon_core::Tick;
use headon_core::carts::Move;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// A point in a run.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Moment {
    pub(super) tick: Tick,
    /// How many of the tick's moves are made, while they are stepped through. Otherwise, all are.
    pub(super) moves: Option<usize>,
    /// How many collisions are passed. The last of them is the selected one.
    pub(super) passed: usize,
}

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
    /// At the collision with this index.
    At(usize),
}

/// The words on a picture's frame.
pub(super) struct Captions {
    /// How many are left.
    pub(super) census: String,
    /// What is in view.
    pub(super) view: String,
}

pub(super) trait Scene {
    /// The moves of a tick, in order. Particles all move at once, and have none.
    fn moves(&mut self, _tick: Tick) -> &[Move] {
        &[]
    }

    fn look(&mut self, look: Look, moment: Moment);

    /// Only this and [`Scene::moves`] work out a state, so a burst of keys costs one jump.
    fn draw(&mut self, moment: Moment, area: Rect, buffer: &mut Buffer) -> Captions;
}
