//! The keys: what each one does, and how it is advertised.

use headon_std::story::Step;
use ratatui::crossterm::event::KeyCode::{self, Char};

use super::scene::Look;

/// The ticks that Page Up and Page Down cover.
const PAGE: i64 = 100;

pub(super) enum Action {
    PlayOrPause,
    Speed(isize),
    Step(Step),
    AskForTick,
    Look(Look),
    Help,
}

pub(super) fn action(key: KeyCode) -> Option<Action> {
    Some(match key {
        Char(' ') => Action::PlayOrPause,
        Char('+' | '=') => Action::Speed(1),
        Char('-' | '_') => Action::Speed(-1),
        Char('.') => Action::Step(Step::Ticks(1)),
        Char(',') => Action::Step(Step::Ticks(-1)),
        KeyCode::PageDown => Action::Step(Step::Ticks(PAGE)),
        KeyCode::PageUp => Action::Step(Step::Ticks(-PAGE)),
        Char('m') => Action::Step(Step::NextMove),
        Char('M') => Action::Step(Step::PreviousMove),
        Char('n') => Action::Step(Step::NextEvent),
        Char('p' | 'N') => Action::Step(Step::PreviousEvent),
        KeyCode::Home | Char('0') => Action::Step(Step::GoTo(0)),
        KeyCode::End | Char('G') => Action::Step(Step::End),
        Char('g') => Action::AskForTick,
        KeyCode::Left | Char('h') => Action::Look(Look::Pan([-1, 0])),
        KeyCode::Down | Char('j') => Action::Look(Look::Pan([0, 1])),
        KeyCode::Up | Char('k') => Action::Look(Look::Pan([0, -1])),
        KeyCode::Right | Char('l') => Action::Look(Look::Pan([1, 0])),
        Char('z') => Action::Look(Look::ZoomIn),
        Char('x') => Action::Look(Look::ZoomOut),
        Char('f') => Action::Look(Look::Follow),
        Char('v') => Action::Look(Look::Turn),
        Char('?') | KeyCode::F(1) => Action::Help,
        _ => return None,
    })
}

/// The puzzles that a hint is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Audience {
    Both,
    Carts,
    Particles,
}

pub(super) struct Hint {
    pub(super) keys: &'static str,
    /// For the foot of the screen. Empty for a hint that is only in the help.
    pub(super) brief: &'static str,
    pub(super) full: &'static str,
}

/// The hints for a puzzle. The last two are those that lead to all others, and out.
pub(super) fn hints(puzzle: Audience) -> impl Iterator<Item = Hint> {
    use Audience::{Both, Carts, Particles};
    [
        (Both, "space", "play", "play or pause"),
        (Both, "+ -", "speed", "faster, slower"),
        (Both, ". ,", "tick", "one tick forward, back"),
        (Both, "PgDn PgUp", "", "100 ticks forward, back"),
        (Both, "n p", "collision", "next, previous collision"),
        (Both, "Home End", "", "tick 0, the last event"),
        (Both, "g", "go to", "go to a tick, such as 250 or 1e14"),
        (Carts, "m M", "move", "one cart's move forward, back"),
        (Carts, "f", "follow", "follow a cart, then the next one"),
        (Particles, "f", "fit", "keep the whole swarm in view"),
        (Particles, "v", "view", "look along the next axis"),
        (Both, "arrows", "pan", "pan, as h j k l do"),
        (Both, "z x", "zoom", "zoom in, out"),
        (Carts, "^ > v <", "", "a cart; the followed one is underlined"),
        (Carts, "X x", "", "a crash now, an earlier one"),
        (Carts, "! #", "", "a cart that derails, the gap ahead of it"),
        (Particles, "X x", "", "a collision now, an earlier one"),
        (Particles, "o", "", "a particle, a tick before it collides"),
        (Particles, "+ @", "", "the origin, the particle of part 1"),
        (Particles, "&", "", "its ghost: part 1 ignores collisions"),
        (Both, "*", "", "on the timeline: an answer is settled"),
        (Both, "?", "help", "this help"),
        (Both, "q", "quit", "quit, as Ctrl-C does"),
    ]
    .into_iter()
    .filter(move |&(audience, ..)| audience == Both || audience == puzzle)
    .map(|(_, keys, brief, full)| Hint { keys, brief, full })
}
