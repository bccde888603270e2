//! A solved run, as the simulators play it: its answers, its events, and a moment within it.
//!
//! A front end turns keys and passing time into [`Step`]s, and draws what the story then holds.
//!
//! ```
//! use headon_std::input::{Options, Text};
//! use headon_std::story::{Step, Story};
//!
//! let mut loaded = Text::decode(b"->--<-".to_vec()).read(Options::default())?;
//! let (puzzle, scratch) = loaded.with_scratch()?;
//! let mut story = Story::new(puzzle, scratch, &mut ())?;
//! story.step(Step::NextEvent)?;
//! assert_eq!(story.moment().tick, 2);
//! assert_eq!(story.narration(), "Collision 1 of 1 at 3,0: cart 0 hits cart 1 head on");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod event;
mod step;
mod words;

use headon_core::carts::{self, Derailment, Partway, Track};
use headon_core::particles::{self, MAX_TICK, Particle};
use headon_core::{Answer, Error, Host, Part, Puzzle, Tick, Word};

pub use event::{Cause, Event};
pub use step::{Moment, Moves, Step};

/// The timeline of a run in which nothing happens after tick 0.
const QUIET_TICKS: Tick = 100;

/// The core's history of either puzzle.
#[derive(Debug)]
enum Run<'a> {
    Particles(&'a [Particle], particles::Outcome<'a>),
    Carts(Box<carts::Outcome<'a>>),
}

/// A solved run, and the moment of it that is being shown.
#[derive(Debug)]
pub struct Story<'a> {
    run: Run<'a>,
    answers: [Result<Answer, Error>; 2],
    events: Vec<Event>,
    moment: Moment,
    /// Those that the last step has picked out.
    picked: Vec<u32>,
}

impl<'a> Story<'a> {
    /// Solves a puzzle, and stands at its tick 0.
    ///
    /// # Errors
    /// `scratch` is too small, or `host` stops the solver. A derailment is an event, not an error.
    pub fn new(
        puzzle: Puzzle<'a>,
        scratch: &'a mut [Word],
        host: &mut dyn Host,
    ) -> Result<Self, Error> {
        let (answers, events, run) = match puzzle {
            Puzzle::Particles(swarm) => {
                let closest = puzzle.answer(Part::One, scratch, host)?;
                let outcome = particles::solve(swarm, particles::Method::Auto, scratch, host)?;
                let mut ids = vec![0; swarm.len()];
                let events = outcome.collisions(&mut ids)?.map(Event::from).collect();
                ([Ok(closest), Ok(outcome.answer())], events, Run::Particles(swarm, outcome))
            }
            Puzzle::Carts(track) => {
                let outcome = carts::solve(track, carts::Method::Auto, scratch, host)?;
                let crashes = outcome.crashes().map(Event::from);
                let events = crashes.chain(outcome.derailment().map(Event::from)).collect();
                (outcome.answers(), events, Run::Carts(Box::new(outcome)))
            }
        };
        let mut story = Self { run, answers, events, moment: Moment::default(), picked: vec![] };
        story.moment = story.end_of(0);
        Ok(story)
    }

    /// The map, unless this is a swarm.
    pub fn track(&self) -> Option<Track<'a>> {
        match &self.run {
            Run::Particles(..) => None,
            Run::Carts(outcome) => Some(outcome.track()),
        }
    }

    /// Every particle as it starts. A map has none.
    pub fn swarm(&self) -> &'a [Particle] {
        match self.run {
            Run::Particles(swarm, _) => swarm,
            Run::Carts(_) => &[],
        }
    }

    /// Both answers. An error is the derailment that came before one was settled.
    pub fn answers(&self) -> [Result<Answer, Error>; 2] {
        self.answers
    }

    /// The tick that settles each answer, where one does.
    pub fn settled(&self) -> [Option<Tick>; 2] {
        self.answers.map(|answer| match answer {
            Ok(Answer::FirstCrash(crash)) => Some(crash.tick),
            Ok(Answer::LastCart { tick, .. }) => Some(tick),
            Ok(Answer::Survivors { last, .. }) => last,
            _ => None,
        })
    }

    /// Every collision in order, and then the derailment if there is one.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The events without the derailment.
    pub fn collisions(&self) -> &[Event] {
        &self.events[..self.events.len() - usize::from(self.derailment().is_some())]
    }

    /// The derailment that ends the run.
    pub fn derailment(&self) -> Option<Derailment> {
        match self.events.last()?.cause {
            Cause::Derailment(derailment) => Some(derailment),
            _ => None,
        }
    }

    /// Where the timeline ends: at the last event.
    pub fn end(&self) -> Tick {
        self.events.last().map(|last| last.tick).filter(|&tick| tick > 0).unwrap_or(QUIET_TICKS)
    }

    /// The last tick that can be shown. That of a derailment is shown up to the move that fails.
    pub fn limit(&self) -> Tick {
        match self.run {
            Run::Particles(..) => MAX_TICK,
            Run::Carts(_) => self.derailment().map_or(Tick::MAX, |derailment| derailment.tick),
        }
    }

    /// The moment that is being shown.
    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// The event that the last step went to.
    pub fn chosen(&self) -> Option<&Event> {
        self.events.get(self.moment.chosen?)
    }

    /// The particles or carts to look at: those of the chosen event, or those that were
    /// [picked out](Step::PickOut).
    pub fn cast(&self) -> Vec<u32> {
        self.chosen().map_or_else(|| self.picked.clone(), Event::removed)
    }

    /// The cart that derails at this very moment.
    pub fn derailing(&self) -> Option<u16> {
        let derailment = self.derailment()?;
        (self.moment.past == self.events.len()).then_some(derailment.cart)
    }

    /// The carts at this moment, by id, each with its next move if it has one. A swarm has none.
    ///
    /// # Errors
    /// Only a bug in the core.
    pub fn carts(&mut self) -> Result<Vec<Partway>, Error> {
        let (tick, made) = match self.moment {
            Moment { tick, moves: Some(moves), .. } => (tick, moves.made),
            Moment { tick, .. } if tick == self.limit() => (tick, usize::MAX),
            Moment { tick, .. } => (tick + 1, 0),
        };
        self.carts_within(tick, made)
    }

    /// The carts before the first move of this moment's tick, by id.
    ///
    /// # Errors
    /// Only a bug in the core.
    pub fn carts_before(&mut self) -> Result<Vec<Partway>, Error> {
        self.carts_within(self.moment.tick, 0)
    }

    fn carts_within(&mut self, tick: Tick, made: usize) -> Result<Vec<Partway>, Error> {
        let Run::Carts(outcome) = &mut self.run else { return Ok(Vec::new()) };
        Ok(outcome.moves(tick, &mut ())?.partway(made).collect())
    }

    /// The particles that are left at this moment, by id, and their places. A map has none.
    pub fn particles(&self) -> impl Iterator<Item = (u32, [i128; 3])> + use<'a> {
        let left = match self.run {
            Run::Particles(_, outcome) => outcome.state(self.moment.tick),
            Run::Carts(_) => None,
        };
        left.into_iter().flatten().map(|(id, state)| (id, state.p))
    }

    /// Where a particle is after a tick, or would be without collisions.
    pub fn place(&self, id: u32, tick: Tick) -> Option<[i128; 3]> {
        Some(self.swarm().get(id as usize)?.at(tick)?.p)
    }

    /// The tick of the collision that removes a particle, if one does.
    pub fn removed_at(&self, id: u32) -> Option<Tick> {
        match self.run {
            Run::Particles(_, outcome) => outcome.removed_at(id),
            Run::Carts(_) => None,
        }
    }

    /// The particle that answers part 1, and whether it is a *ghost*: one that a collision has
    /// removed by this moment, which part 1 ignores.
    pub fn closest(&self) -> Option<(u32, bool)> {
        let Ok(Answer::Closest { id, .. }) = self.answers[0] else { return None };
        Some((id, self.removed_at(id).is_some_and(|tick| tick <= self.moment.tick)))
    }
}
