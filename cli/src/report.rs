//! Both parts of a puzzle, for a person or as JSON.

use std::io::{self, Write};

use headon_core::{Answer, Error, Puzzle, Tick, particles};
use headon_std::reply::Kind;
use headon_std::words::{counted, listed, population};
use serde::Serialize;

use crate::print;

/// A part's answer, or `None` if stepping did not reach it.
pub(crate) type Finding = Result<Option<Answer>, Error>;

/// The most ids that a line for a person lists.
const MAX_LISTED: usize = 8;

pub(crate) struct Report<'a> {
    pub(crate) puzzle: Puzzle<'a>,
    /// How far stepping looked, if that was the method.
    pub(crate) horizon: Option<Tick>,
}

impl Report<'_> {
    pub(crate) fn for_a_person(
        &self,
        findings: [&Finding; 2],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (count, noun) = population(self.puzzle);
        writeln!(out, "{}: {}", Kind::of(self.puzzle).title(), counted(count, noun))?;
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
        let tie = self.tie(answer).map(|others| format!(", tied with {others}"));
        format!("{}{}", answer.meaning(self.horizon), tie.unwrap_or_default())
    }

    /// Who is exactly as close as the answer to part 1, if anyone is.
    pub(crate) fn tie(&self, answer: Answer) -> Option<String> {
        let Answer::Closest { ties: ties @ 1.., .. } = answer else { return None };
        Some(match self.horizon {
            None => listed(self.tied(), MAX_LISTED),
            Some(_) => counted(ties as usize, "other"),
        })
    }

    /// The particles that tie with the answer to part 1 for all time.
    fn tied(&self) -> impl Iterator<Item = u32> {
        let swarm = match (self.puzzle, self.horizon) {
            (Puzzle::Particles(swarm), None) => swarm,
            _ => &[],
        };
        particles::closest(swarm).skip(1)
    }

    pub(crate) fn as_json(&self, findings: [&Finding; 2], out: &mut dyn Write) -> io::Result<()> {
        let (puzzle, count) = (Kind::of(self.puzzle).to_string(), population(self.puzzle).0);
        let [part1, part2] = findings.map(|finding| match *finding {
            Ok(Some(answer)) => self.part_json(answer),
            Ok(None) => PartJson::None { answer: (), reason: "not reached".into() },
            Err(error) => PartJson::Error { answer: (), error: error.fault.to_string() },
        });
        print::json(out, &Json { puzzle, count, stepped_to: self.horizon, part1, part2 })
    }

    fn part_json(&self, answer: Answer) -> PartJson {
        match answer {
            Answer::Closest { id, ties } => {
                let tied_with = self.horizon.is_none().then(|| self.tied().collect());
                PartJson::Closest { answer: id, ties, tied_with }
            }
            Answer::Survivors { count, collisions, last } => {
                PartJson::Survivors { answer: count, collisions, tick: last }
            }
            Answer::FirstCrash(crash) => PartJson::FirstCrash {
                answer: answer.to_string(),
                tick: crash.tick,
                ids: crash.ids(),
            },
            Answer::LastCart { id, tick, .. } => {
                PartJson::LastCart { answer: answer.to_string(), tick, id }
            }
            Answer::None(reason) => PartJson::None { answer: (), reason: reason.to_string() },
        }
    }
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    stepped_to: Option<Tick>,
    part1: PartJson,
    part2: PartJson,
}

/// `()` prints as `null`.
#[derive(Serialize)]
#[serde(untagged)]
enum PartJson {
    Closest {
        answer: u32,
        ties: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        tied_with: Option<Vec<u32>>,
    },
    Survivors {
        answer: u32,
        collisions: u32,
        tick: Option<Tick>,
    },
    FirstCrash {
        answer: String,
        tick: Tick,
        ids: [u16; 2],
    },
    LastCart {
        answer: String,
        tick: Tick,
        id: u16,
    },
    None {
        answer: (),
        reason: String,
    },
    Error {
        answer: (),
        error: String,
    },
}
