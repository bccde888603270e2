//! A story in words.

use headon_core::carts::Move;
use headon_core::{Answer, Puzzle, particles};

use super::event::MAX_LISTED;
use super::{Cause, Moment, Moves, Story};
use crate::reply::Kind;
use crate::words::{counted, listed, population};

impl Story<'_> {
    /// The puzzle's name.
    pub fn title(&self) -> &'static str {
        Kind::of(self.puzzle()).title()
    }

    /// `17 carts`, or `1000 particles`: those at the start.
    pub fn population(&self) -> String {
        let (count, noun) = population(self.puzzle());
        counted(count, noun)
    }

    fn puzzle(&self) -> Puzzle<'_> {
        self.track().map_or(Puzzle::Particles(self.swarm()), Puzzle::Carts)
    }

    /// Each answer as the puzzle's site takes it, or a word for why there is none.
    pub fn values(&self) -> [String; 2] {
        self.answers.map(|answer| match answer {
            Ok(Answer::None(_)) => "no answer".into(),
            Ok(answer) => answer.to_string(),
            Err(_) => "derailed".into(),
        })
    }

    /// What each answer is, or why there is none.
    pub fn meanings(&self) -> [String; 2] {
        self.answers.map(|answer| match answer {
            Ok(answer @ Answer::Closest { id, ties, .. }) => {
                let others = || listed(particles::closest(self.swarm()).skip(1), MAX_LISTED);
                let tie = (ties > 0).then(|| format!(", tied with {}", others()));
                let end = self.removed_at(id).map(|tick| {
                    format!(". It collides in tick {tick}, but part 1 ignores collisions")
                });
                [Some(answer.meaning(None).to_string()), tie, end].into_iter().flatten().collect()
            }
            Ok(answer) => answer.meaning(None).to_string(),
            Err(error) => error.fault.to_string(),
        })
    }

    /// What happens at this moment, or else what comes next.
    pub fn narration(&self) -> String {
        let Moment { tick, moves, fresh, past, chosen } = self.moment;
        if let Some(moves) = moves {
            return tell_move(moves);
        }
        if let Some(index) = chosen.or(self.derailing().map(|_| past - 1)) {
            return self.tell_event(index);
        }
        match (self.answers[1], past - fresh) {
            (Ok(Answer::LastCart { id, at, tick: last, .. }), _) if last == tick => {
                format!("Part 2 is settled: cart {id} is the last, at {at}")
            }
            (Ok(Answer::Survivors { count, last, .. }), _) if last == Some(tick) => {
                format!("Part 2 is settled: {} left for ever", counted(count as usize, "particle"))
            }
            (_, 0) => self.foretell(),
            (_, 1) => self.tell_event(fresh),
            (_, count) => format!("{count} collisions in this tick"),
        }
    }

    fn tell_event(&self, index: usize) -> String {
        let event = &self.events[index];
        let who = match &event.cause {
            Cause::Collision(_) => format!("particles {}", event.who()),
            Cause::Crash(crash) => format!("{crash} {}", crash.kind),
            Cause::Derailment(derailment) => return format!("The run ends here: {derailment}"),
        };
        let (number, count) = (index + 1, self.collisions().len());
        format!("Collision {number} of {count} at {}: {who}", event.place())
    }

    fn foretell(&self) -> String {
        match (self.collisions().get(self.moment.past), self.derailment(), self.answers[1]) {
            (Some(next), ..) => format!("The next collision is in tick {}", next.tick),
            (_, Some(derailment), _) => format!("Ahead: {derailment}"),
            (.., Ok(Answer::None(reason))) => format!("No later collision: {reason}"),
            _ => "No later collision, ever".into(),
        }
    }
}

fn tell_move(Moves { made, count, latest: Move { cart, crash, .. } }: Moves) -> String {
    let end = match crash {
        Some(crash) => format!(" and hits cart {} {}", crash.struck, crash.kind),
        None => format!(", facing {}", cart.heading()),
    };
    format!("Move {made} of {count}: cart {} enters {}{end}", cart.id, cart.at)
}
