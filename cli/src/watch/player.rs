//! From keys and passing time to steps through the run.

use std::time::Duration;

use headon_core::Tick;
use headon_std::reply::Kind;
use headon_std::story::{Step, Story};
use ratatui::crossterm::event::KeyCode;

use super::carts::Carts;
use super::keys::{self, Action};
use super::particles::Swarm;
use super::scene::{Look, Scene};

/// Ticks a second.
const SPEEDS: [u32; 12] = [1, 2, 5, 10, 20, 60, 120, 300, 1000, 10_000, 100_000, 1_000_000];

/// A slower frame than this slows the play down. To catch up would make the next one slower still.
const SLOWEST_FRAME: Duration = Duration::from_millis(100);

/// The most characters that the prompt takes: enough for any tick, with commas.
const LONGEST_TICK: usize = 26;

/// What has the keyboard.
#[derive(Default)]
pub(super) enum Mode {
    #[default]
    Watching,
    /// The last key needs a word of explanation, until the next one.
    Notice(String),
    /// A tick is being typed.
    Prompt(String),
    Help,
}

pub(super) struct Player<'a> {
    /// What the input is called, safe to print.
    pub(super) name: String,
    pub(super) story: Story<'a>,
    pub(super) scene: Box<dyn Scene + 'a>,
    pub(super) kind: Kind,
    pub(super) mode: Mode,
    pub(super) is_playing: bool,
    /// An index into `SPEEDS`.
    gear: usize,
    /// The part of a tick that play has run up since the last whole one.
    owed: f64,
}

impl<'a> Player<'a> {
    /// A player that is paused at tick 0.
    pub(super) fn new(name: String, story: Story<'a>) -> Self {
        // A swarm starts at 5 ticks a second and carts at 20: real ones take 40 ticks, and 10,000.
        let (scene, kind, gear): (Box<dyn Scene>, _, _) = match story.track() {
            Some(track) => (Box::new(Carts::new(track, &story)), Kind::Carts, 4),
            None => (Box::new(Swarm::new()), Kind::Particles, 2),
        };
        Self { name, story, scene, kind, mode: Mode::Watching, is_playing: false, gear, owed: 0. }
    }

    /// Ticks a second.
    pub(super) fn speed(&self) -> u32 {
        SPEEDS[self.gear]
    }

    /// Pauses, and takes a step.
    pub(super) fn go(&mut self, step: Step) {
        self.is_playing = false;
        match self.story.step(step) {
            Err(notice) => self.mode = Mode::Notice(notice),
            Ok(()) if self.story.chosen().is_some() => {
                self.scene.look(Look::Chosen, &mut self.story);
            }
            Ok(()) => {}
        }
    }

    /// Lets time pass, and tells whether the picture has changed.
    pub(super) fn elapse(&mut self, time: Duration) -> bool {
        if !self.is_playing {
            return false;
        }
        self.owed += time.min(SLOWEST_FRAME).as_secs_f64() * f64::from(self.speed());
        let ticks = self.owed as Tick;
        if ticks > 0 {
            self.owed = self.owed.fract();
            self.go(Step::Play(ticks));
            self.is_playing = !self.story.rests();
        }
        ticks > 0
    }

    pub(super) fn press(&mut self, key: KeyCode) {
        match (std::mem::take(&mut self.mode), keys::action(key)) {
            (Mode::Prompt(text), _) => self.edit(text, key),
            (Mode::Help, Some(Action::Help)) | (_, None) => {}
            (_, Some(action)) => self.act(action),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::PlayOrPause => (self.is_playing, self.owed) = (!self.is_playing, 0.),
            Action::Speed(change) => {
                self.gear = self.gear.saturating_add_signed(change).min(SPEEDS.len() - 1);
            }
            Action::Step(step) => self.go(step),
            Action::AskForTick => self.mode = Mode::Prompt(String::new()),
            Action::Look(look) => self.scene.look(look, &mut self.story),
            Action::Help => self.mode = Mode::Help,
        }
    }

    fn edit(&mut self, mut text: String, key: KeyCode) {
        match key {
            KeyCode::Esc => return,
            KeyCode::Enter if text.is_empty() => return,
            KeyCode::Enter => return self.go(Step::Typed(text)),
            KeyCode::Backspace => drop(text.pop()),
            KeyCode::Char(c) if c.is_ascii_graphic() && text.len() < LONGEST_TICK => text.push(c),
            _ => {}
        }
        self.mode = Mode::Prompt(text);
    }
}
