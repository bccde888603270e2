//! The keys: what each one does, and how it is advertised.

use headon_std::reply::Kind;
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

pub(super) struct Hint {
    pub(super) keys: &'static str,
    /// For the foot of the screen. Empty for a hint that is only in the help.
    pub(super) brief: &'static str,
    pub(super) full: &'static str,
}

/// The hints for a puzzle. The last two are those that lead to all others, and out.
pub(super) fn hints(puzzle: Kind) -> impl Iterator<Item = Hint> {
    let (carts, particles) = (puzzle == Kind::Carts, puzzle == Kind::Particles);
    let both = true;
    [
        (both, "space", "play", "play or pause"),
        (both, "+ -", "speed", "faster, slower"),
        (both, ". ,", "tick", "one tick forward, back"),
        (both, "PgDn PgUp", "", "100 ticks forward, back"),
        (both, "n p", "collision", "next, previous collision"),
        (both, "Home End", "", "tick 0, the last event"),
        (both, "g", "go to", "go to a tick, such as 250 or 1e14"),
        (carts, "m M", "move", "one cart's move forward, back"),
        (carts, "f", "follow", "follow a cart, then the next one"),
        (particles, "f", "fit", "keep the whole swarm in view"),
        (particles, "v", "view", "look along the next axis"),
        (both, "arrows", "pan", "pan, as h j k l do"),
        (both, "z x", "zoom", "zoom in, out"),
        (carts, "^ > v <", "", "a cart; the followed one is underlined"),
        (carts, "X x", "", "a crash now, an earlier one"),
        (carts, "! #", "", "a cart that derails, the gap ahead of it"),
        (particles, "X x", "", "a collision now, an earlier one"),
        (particles, "o", "", "a particle, a tick before it collides"),
        (particles, "+ @", "", "the origin, the particle of part 1"),
        (particles, "&", "", "its ghost: part 1 ignores collisions"),
        (both, "*", "", "on the timeline: an answer is settled"),
        (both, "?", "help", "this help"),
        (both, "q", "quit", "quit, as Ctrl-C does"),
    ]
    .into_iter()
    .filter(|&(applies, ..)| applies)
    .map(|(_, keys, brief, full)| Hint { keys, brief, full })
}
