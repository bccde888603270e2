//! From one moment of a story to another.

use headon_core::Tick;
use headon_core::carts::Move;
use serde::Deserialize;

use super::{Run, Story};
use crate::words::parse_tick;

/// A point in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The tick that has just ended, or whose moves are being stepped through.
    pub tick: Tick,
    /// Those moves.
    pub moves: Option<Moves>,
    /// The index of this tick's first event.
    pub fresh: usize,
    /// How many events have happened.
    pub past: usize,
    /// The index of the event that the last step went to.
    pub chosen: Option<usize>,
}

/// How far a tick has been stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moves {
    /// How many of its moves are made: at least one.
    pub made: usize,
    /// How many it has.
    pub count: usize,
    /// The last that is made.
    pub latest: Move,
}

/// A change of moment.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// To the end of this tick.
    GoTo(Tick),
    /// To the end of the tick that a person has typed.
    Typed(String),
    /// To the end of the timeline.
    End,
    /// So many ticks forward, or back.
    Ticks(i64),
    /// So many ticks forward, but not past one at which play [rests](Story::rests).
    Play(Tick),
    /// One cart's move forward.
    NextMove,
    /// One cart's move back.
    PreviousMove,
    /// To the event with this index.
    Choose(usize),
    /// To the event after the chosen one. With none chosen, those of the present tick come first.
    NextEvent,
    /// The same, backward.
    PreviousEvent,
    /// To the event of the present tick that removes the first of these particles or carts. If
    /// there is none, they become the [cast](Story::cast) until the next step.
    PickOut(Vec<u32>),
}

impl Story<'_> {
    /// Takes a step, as far as the run goes.
    ///
    /// # Errors
    /// A sentence that says why it fell short.
    pub fn step(&mut self, step: Step) -> Result<(), String> {
        let Moment { tick, moves, fresh, past, chosen } = self.moment;
        // The first step forward from within a tick finishes it.
        let done = tick - Tick::from(self.is_partway());
        self.picked.clear();
        match step {
            Step::GoTo(tick) => self.go_to(tick),
            Step::Typed(text) => match parse_tick(&text) {
                Some(tick) => self.go_to(tick),
                None => Err(format!("{text} is not a tick: give one such as 250 or 1e14")),
            },
            Step::End => self.go_to(self.end()),
            Step::Ticks(change @ 1..) => self.go_to(done.saturating_add_signed(change)),
            Step::Ticks(change) => self.go_to(tick.saturating_add_signed(change)),
            Step::Play(ticks) => {
                let rest = self.resting_ticks().filter(|&rest| rest > done).min();
                self.go_to(done.saturating_add(ticks).min(rest.unwrap_or(tick)))
            }
            Step::NextMove => match moves {
                Some(Moves { made, count, .. }) if made < count => self.go_to_move(tick, made + 1),
                _ if tick == self.limit() => self.go_to(tick.saturating_add(1)),
                _ => self.go_to_move(tick + 1, 1),
            },
            Step::PreviousMove => {
                // A derailment comes after the last move of its tick.
                if moves.is_none() && self.derailing().is_some() {
                    self.go_to_move(tick, usize::MAX)?;
                    if self.moment.moves.is_some() {
                        return Ok(());
                    }
                }
                self.go_to_move(tick, moves.map_or(usize::MAX, |moves| moves.made))?;
                match self.moment.moves {
                    Some(Moves { made: made @ 2.., .. }) => self.go_to_move(tick, made - 1),
                    _ => self.go_to_move(tick.saturating_sub(1), usize::MAX),
                }
            }
            Step::Choose(index) => self.choose(Some(index), "There is no such collision"),
            Step::NextEvent => {
                let next = chosen.map_or(if moves.is_some() { past } else { fresh }, |it| it + 1);
                self.choose(Some(next), "No later collision, ever")
            }
            Step::PreviousEvent => {
                self.choose(chosen.unwrap_or(past).checked_sub(1), "No earlier collision")
            }
            Step::PickOut(ids) => {
                let is_in = |index: usize, id| self.events[index].removed().contains(id);
                self.moment.chosen =
                    (fresh..past).find(|&index| ids.first().is_some_and(|id| is_in(index, id)));
                self.picked = ids;
                Ok(())
            }
        }
    }

    /// Whether more is to happen in this moment's tick.
    pub fn is_partway(&self) -> bool {
        let Moment { tick, moves, .. } = self.moment;
        let derails = self.derailment().is_some_and(|derailment| derailment.tick == tick);
        moves.is_some_and(|moves| moves.made < moves.count || derails)
    }

    /// Whether play that has come to this moment pauses.
    pub fn rests(&self) -> bool {
        self.resting_ticks().any(|tick| tick == self.moment.tick)
    }

    /// The ticks of part 2, of the last event, and of the last frame.
    fn resting_ticks(&self) -> impl Iterator<Item = Tick> {
        self.settled()[1].into_iter().chain([self.end(), self.limit()])
    }

    pub(super) fn end_of(&self, tick: Tick) -> Moment {
        let fresh = self.events.partition_point(|event| event.tick < tick);
        let past = self.events.partition_point(|event| event.tick <= tick);
        Moment { tick, moves: None, fresh, past, chosen: None }
    }

    fn go_to(&mut self, tick: Tick) -> Result<(), String> {
        self.moment = self.end_of(tick.min(self.limit()));
        match self.derailment() {
            _ if tick <= self.limit() => Ok(()),
            Some(_) => Err(self.narration()),
            None => Err(format!("The last tick that can be shown is {}", self.limit())),
        }
    }

    /// To after so many moves of a tick, or all that it has. Without any, to the tick's end.
    fn go_to_move(&mut self, tick: Tick, made: usize) -> Result<(), String> {
        let mut moment = self.end_of(tick);
        let Run::Carts(outcome) = &mut self.run else {
            return Err("Particles all move at once: . and , step a tick".into());
        };
        let moves = outcome.moves(tick, &mut ()).map_err(|error| error.to_string())?;
        let (made, count) = (made.min(moves.len()), moves.len());
        if let Some(latest) = made.checked_sub(1).and_then(|last| moves.get(last)) {
            moment.moves = Some(Moves { made, count, latest });
            moment.past = moves.crashes_after(made);
        }
        self.moment = moment;
        Ok(())
    }

    fn choose(&mut self, index: Option<usize>, lack: &str) -> Result<(), String> {
        let event = index.and_then(|index| self.events.get(index)).ok_or(lack)?;
        self.moment = Moment { chosen: index, ..self.end_of(event.tick) };
        Ok(())
    }
}
