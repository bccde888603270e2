//! Both parts of a puzzle, for a person or as JSON.

use std::io::{self, Write};

use headon_core::{Answer, Puzzle, Tick, particles};
use serde_json::{Value, json};

use crate::solve::Finding;
use headon_std::words::{counted, listed};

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
        let tie = match answer {
            Answer::Closest { ties: 1.., .. } if self.horizon.is_none() => {
                format!(", tied with {}", listed(self.tied(), MAX_LISTED))
            }
            Answer::Closest { ties: ties @ 1.., .. } => {
                format!(", tied with {}", counted(ties as usize, "other"))
            }
            _ => String::new(),
        };
        format!("{}{tie}", answer.meaning(self.horizon))
    }

    /// The particles that tie with the answer to part 1 for all time.
    fn tied(&self) -> impl Iterator<Item = u32> {
        let swarm = match (self.puzzle, self.horizon) {
            (Puzzle::Particles(swarm), None) => swarm,
            _ => &[],
        };
        particles::closest(swarm).skip(1)
    }

    pub(crate) fn json(&self, findings: [&Finding; 2]) -> Value {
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
