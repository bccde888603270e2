//! `headon [FILE]`: the answers, for a person, for the puzzle site, or as JSON.

use std::io::{self, Write};

use headon_core::{Answer, Error, Part, Puzzle, Tick, particles};
use serde_json::{Value, json};

use crate::args::{Method, Solve};
use crate::failure::{Failure, Status, note};
use crate::machine::Machine;
use crate::source::Job;
use crate::step;

/// A part's answer, or `None` if stepping did not reach it.
pub(crate) type Finding = Result<Option<Answer>, Error>;

/// The most ids that a line for a person lists.
const MAX_LISTED: usize = 8;

pub(crate) fn run(
    Job { source, puzzle, scratch }: Job<'_>,
    args: &Solve,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let parts: &[Part] = match args.part {
        Some(1) => &[Part::One],
        Some(_) => &[Part::Two],
        None => &[Part::One, Part::Two],
    };
    let horizon =
        (args.method == Method::Step).then(|| args.ticks.unwrap_or(step::default_ticks(&puzzle)));
    let findings: Vec<Finding> = match (horizon, parts) {
        (Some(ticks), _) => step::findings(&puzzle, parts, ticks),
        (None, &[part]) => vec![puzzle.answer(part, scratch, &mut Machine::new()).map(Some)],
        (None, _) => {
            puzzle.solve(scratch, &mut Machine::new()).map(|answer| answer.map(Some)).into()
        }
    };

    let report = Report { puzzle, horizon };
    match &findings[..] {
        [first, second] if args.json => writeln!(out, "{}", report.json([first, second]))?,
        [first, second] => report.for_a_person([first, second], out)?,
        [Ok(Some(answer))] if !matches!(answer, Answer::None(_)) => writeln!(out, "{answer}")?,
        _ => {}
    }
    out.flush()?;

    if let Some(ticks) = horizon {
        note(format_args!("stepped no further than tick {ticks}"));
    }
    let mut status = Status::Done;
    for (&part, finding) in parts.iter().zip(&findings) {
        let number = part as u8 + 1;
        match finding {
            Ok(Some(Answer::None(reason))) => {
                note(format_args!("part {number} has no answer: {reason}"));
                status = if args.part.is_some() { Status::NoAnswer } else { status };
            }
            Ok(None) => {
                note(format_args!(
                    "part {number} was not reached: raise --ticks, or use the exact method"
                ));
                status = Status::NoAnswer;
            }
            _ => {}
        }
    }
    findings
        .iter()
        .find_map(|finding| finding.err())
        .map_or(Ok(status), |error| Err(source.blame(error)))
}

struct Report<'a> {
    puzzle: Puzzle<'a>,
    /// How far stepping looked, if that was the method.
    horizon: Option<Tick>,
}

impl Report<'_> {
    fn for_a_person(&self, findings: [&Finding; 2], out: &mut dyn Write) -> io::Result<()> {
        match self.puzzle {
            Puzzle::Particles(swarm) => {
                writeln!(out, "Particle Swarm: {}", counted(swarm.len(), "particle"))?;
            }
            Puzzle::Carts(track) => {
                writeln!(out, "Mine Cart Madness: {}", counted(track.carts().len(), "cart"))?;
            }
        }
        for (number, finding) in (1..).zip(findings) {
            match *finding {
                Ok(Some(Answer::None(_))) => writeln!(out, "Part {number}: no answer")?,
                Ok(Some(answer)) => {
                    writeln!(out, "Part {number}: {answer}  ({})", self.meaning(answer))?;
                }
                Ok(None) => writeln!(out, "Part {number}: not reached")?,
                Err(_) => {}
            }
        }
        Ok(())
    }

    fn meaning(&self, answer: Answer) -> String {
        match answer {
            Answer::Closest { ties, .. } => {
                let when =
                    self.horizon.map_or("in the long run".into(), |tick| format!("at tick {tick}"));
                let tie =
                    match self.tied().take(MAX_LISTED).map(|id| id.to_string()).collect::<Vec<_>>()
                    {
                        _ if ties == 0 => String::new(),
                        ids if ids.is_empty() => {
                            format!(", tied with {}", counted(ties as usize, "other"))
                        }
                        ids if ids.len() == ties as usize => {
                            format!(", tied with {}", ids.join(", "))
                        }
                        ids => format!(
                            ", tied with {} and {} more",
                            ids.join(", "),
                            ties as usize - ids.len()
                        ),
                    };
                format!("closest to the origin {when}{tie}")
            }
            Answer::Survivors { collisions, last, .. } => {
                let when = self.horizon.map_or("for ever".into(), |tick| format!("at tick {tick}"));
                let last =
                    last.map(|tick| format!(", the last at tick {tick}")).unwrap_or_default();
                format!("left {when}, after {}{last}", counted(collisions as usize, "collision"))
            }
            Answer::FirstCrash(crash) => {
                format!(
                    "the first crash: cart {} hits cart {} in tick {}",
                    crash.mover, crash.struck, crash.tick
                )
            }
            Answer::LastCart { id, tick, .. } => {
                format!("the last cart: cart {id}, after tick {tick}")
            }
            Answer::None(reason) => reason.to_string(),
        }
    }

    /// The particles that tie with the answer to part 1 for all time.
    fn tied(&self) -> impl Iterator<Item = u32> {
        let swarm = match (self.puzzle, self.horizon) {
            (Puzzle::Particles(swarm), None) => swarm,
            _ => &[],
        };
        particles::closest(swarm).skip(1)
    }

    fn json(&self, findings: [&Finding; 2]) -> Value {
        let mut object = match self.puzzle {
            Puzzle::Particles(swarm) => json!({ "puzzle": "particles", "count": swarm.len() }),
            Puzzle::Carts(track) => json!({ "puzzle": "carts", "count": track.carts().len() }),
        };
        if let Some(ticks) = self.horizon {
            object["stepped_to"] = ticks.into();
        }
        for (key, finding) in ["part1", "part2"].into_iter().zip(findings) {
            object[key] = match *finding {
                Ok(Some(answer)) => self.answer_json(answer),
                Ok(None) => json!({ "answer": null, "reason": "not reached" }),
                Err(error) => json!({ "answer": null, "error": error.fault.to_string() }),
            };
        }
        object
    }

    fn answer_json(&self, answer: Answer) -> Value {
        match answer {
            Answer::Closest { id, ties } if self.horizon.is_some() => {
                json!({ "answer": id, "ties": ties })
            }
            Answer::Closest { id, ties } => {
                json!({ "answer": id, "ties": ties, "tied_with": self.tied().collect::<Vec<_>>() })
            }
            Answer::Survivors { count, collisions, last } => {
                json!({ "answer": count, "collisions": collisions, "tick": last })
            }
            Answer::FirstCrash(crash) => {
                json!({ "answer": answer.to_string(), "tick": crash.tick, "ids": crash.ids() })
            }
            Answer::LastCart { id, tick, .. } => {
                json!({ "answer": answer.to_string(), "tick": tick, "id": id })
            }
            Answer::None(reason) => json!({ "answer": null, "reason": reason.to_string() }),
        }
    }
}

/// `1 cart`, `2 carts`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
