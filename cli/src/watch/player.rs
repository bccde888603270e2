//! From keys and passing time to a moment of the run.

use std::time::Duration;

use headon_core::Tick;
use ratatui::crossterm::event::KeyCode;

use super::keys::{self, Action, Audience};
use super::scene::{Look, Moment, Scene};
use super::story::Story;

/// Ticks a second.
const SPEEDS: [u32; 12] = [1, 2, 5, 10, 20, 60, 120, 300, 1000, 10_000, 100_000, 1_000_000];

/// A slower frame than this slows the play down. To catch up would make the next one slower still.
const SLOWEST_FRAME: Duration = Duration::from_millis(100);

/// The most characters that the prompt takes: enough for any tick.
const LONGEST_TICK: usize = 20;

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
    pub(super) story: Story,
    pub(super) scene: Box<dyn Scene + 'a>,
    pub(super) moment: Moment,
    pub(super) mode: Mode,
    pub(super) is_playing: bool,
    /// An index into `SPEEDS`.
    gear: usize,
    /// The part of a tick that play has run up since the last whole one.
    owed: f64,
}

impl<'a> Player<'a> {
    /// A player that is paused at tick 0.
    pub(super) fn new(name: String, story: Story, scene: Box<dyn Scene + 'a>) -> Self {
        // A puzzle's swarm is done in 40 ticks, and its carts in some 10,000.
        let gear = if story.audience == Audience::Carts { 4 } else { 2 };
        let moment = Moment { passed: story.collisions_by(0), ..Moment::default() };
        Self { name, story, scene, moment, mode: Mode::Watching, is_playing: false, gear, owed: 0. }
    }

    /// Ticks a second.
    pub(super) fn speed(&self) -> u32 {
        SPEEDS[self.gear]
    }

    /// Pauses at the end of a tick, or as near to it as the run goes.
    pub(super) fn go_to(&mut self, tick: Tick) {
        if tick > self.story.limit {
            self.mode = Mode::Notice(match self.story.derailment {
                Some(derailment) => format!("The run ends here: {derailment}"),
                None => format!("The last tick that can be shown is {}", self.story.limit),
            });
        }
        let tick = tick.min(self.story.limit);
        self.moment = Moment { tick, moves: None, passed: self.story.collisions_by(tick) };
        self.is_playing = false;
    }

    /// Lets time pass, and tells whether the picture has changed. Play rests at the last event.
    pub(super) fn elapse(&mut self, time: Duration) -> bool {
        if !self.is_playing {
            return false;
        }
        self.owed += time.min(SLOWEST_FRAME).as_secs_f64() * f64::from(self.speed());
        let (ticks, now, finale) = (self.owed as Tick, self.moment.tick, self.story.finale());
        if ticks == 0 {
            return false;
        }
        self.owed = self.owed.fract();
        let stop = if now < finale { finale } else { self.story.limit };
        self.go_to(now.saturating_add(ticks).min(stop));
        self.is_playing = self.moment.tick < stop;
        true
    }

    pub(super) fn press(&mut self, key: KeyCode) {
        match (std::mem::take(&mut self.mode), keys::action(key)) {
            (Mode::Prompt(text), _) => self.edit(text, key),
            (Mode::Help, Some(Action::Help)) | (_, None) => {}
            (_, Some(action)) => self.act(action),
        }
    }

    fn act(&mut self, action: Action) {
        let Moment { tick, moves, passed } = self.moment;
        match action {
            Action::PlayOrPause => (self.is_playing, self.owed) = (!self.is_playing, 0.),
            Action::Speed(change) => {
                self.gear = self.gear.saturating_add_signed(change).min(SPEEDS.len() - 1);
            }
            Action::Ticks(1) if self.is_within_tick() => self.go_to(tick),
            Action::Ticks(change) => self.go_to(tick.saturating_add_signed(change)),
            Action::NextMove | Action::PreviousMove if self.story.audience != Audience::Carts => {
                self.mode = Mode::Notice("Particles all move at once: . and , step a tick".into());
            }
            Action::NextMove => match moves {
                Some(made) if self.is_within_tick() => self.go_to_move(tick, made + 1),
                _ if tick == self.story.limit => self.go_to(tick.saturating_add(1)),
                _ => self.go_to_move(tick + 1, 1),
            },
            Action::PreviousMove => match moves.unwrap_or_else(|| self.scene.moves(tick).len()) {
                0 | 1 => self.go_to_move(tick.saturating_sub(1), usize::MAX),
                made => self.go_to_move(tick, made - 1),
            },
            Action::NextCollision if passed < self.story.collisions.len() => self.select(passed),
            Action::NextCollision if self.story.derailment.is_some() => self.go_to(Tick::MAX),
            Action::NextCollision => self.mode = Mode::Notice("No later collision, ever".into()),
            Action::PreviousCollision => {
                let is_at_one =
                    self.story.collisions[..passed].last().is_some_and(|last| last.tick == tick);
                match passed.checked_sub(1 + usize::from(is_at_one)) {
                    Some(index) => self.select(index),
                    None => self.mode = Mode::Notice("No earlier collision".into()),
                }
            }
            Action::Start => self.go_to(0),
            Action::Finale => match self.story.collisions.len().checked_sub(1) {
                Some(last) if self.story.derailment.is_none() => self.select(last),
                _ => self.go_to(self.story.finale()),
            },
            Action::AskForTick => self.mode = Mode::Prompt(String::new()),
            Action::Look(look) => self.scene.look(look, self.moment),
            Action::Help => self.mode = Mode::Help,
        }
    }

    /// Whether some cart has yet to move in the present tick.
    fn is_within_tick(&mut self) -> bool {
        self.moment.moves.is_some_and(|made| made < self.scene.moves(self.moment.tick).len())
    }

    /// Pauses after so many moves of a tick, or after all that it has.
    fn go_to_move(&mut self, tick: Tick, made: usize) {
        self.go_to(tick);
        let moves = self.scene.moves(tick);
        if !moves.is_empty() {
            let (made, to_come) = moves.split_at(made.min(moves.len()));
            self.moment.moves = Some(made.len());
            self.moment.passed -= to_come.iter().filter(|it| it.crash.is_some()).count();
        }
    }

    fn select(&mut self, collision: usize) {
        self.go_to(self.story.collisions[collision].tick);
        self.moment.passed = collision + 1;
        self.scene.look(Look::At(collision), self.moment);
    }

    fn edit(&mut self, mut text: String, key: KeyCode) {
        match key {
            KeyCode::Esc => return,
            KeyCode::Enter if text.is_empty() => return,
            KeyCode::Enter => {
                return match parse_tick(&text) {
                    Some(tick) => self.go_to(tick),
                    None => self.mode = Mode::Notice(format!("{text} is not a tick")),
                };
            }
            KeyCode::Backspace => drop(text.pop()),
            KeyCode::Char(c @ ('0'..='9' | 'e' | '.' | '-')) if text.len() < LONGEST_TICK => {
                text.push(c);
            }
            _ => {}
        }
        self.mode = Mode::Prompt(text);
    }
}

/// `250`, or `1e14`.
fn parse_tick(text: &str) -> Option<Tick> {
    let (digits, exponent) = text.split_once('e').unwrap_or((text, "0"));
    digits.parse::<Tick>().ok()?.checked_mul(Tick::checked_pow(10, exponent.parse().ok()?)?)
}
