//! The mistakes that people make in their own solutions, and the answers that those give.
//!
//! A [`Mistake`] is a row of one table. It stands for a class of bugs, and takes one or more
//! *forms*, each a small change to the rules: a `Slip`. A `Truth` is the true run of an input,
//! and tells what a slip would make of it.

pub(crate) mod carts;
pub(crate) mod particles;
mod table;

use headon_core::{Answer, Error, Host, Part, Puzzle, Word};

use crate::reply::{Kind, Reply};

/// A class of bugs.
#[derive(Debug)]
pub struct Mistake {
    /// What `why`, `check` and the traps call it.
    pub name: &'static str,
    /// What a program with it does.
    pub words: &'static str,
    /// What the puzzle asks for instead.
    pub rule: &'static str,
    /// The parts whose answers it can change.
    pub parts: &'static [Part],
    /// Its usual forms. The first is the most usual.
    pub(crate) forms: &'static [Slip],
}

impl Mistake {
    /// Every known mistake in one of the puzzles.
    pub fn all(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Particles => table::PARTICLES,
            Kind::Carts => table::CARTS,
        }
    }

    /// Its usual forms, and the same with any other number of ticks.
    pub(crate) fn every_form(&self) -> Vec<Slip> {
        match self.forms {
            [Slip::Particles(slip)] => slip.with_any_ticks().map(Slip::Particles).collect(),
            forms => forms.to_vec(),
        }
    }

    /// Its words, narrowed to those of its `forms` that fit.
    pub(crate) fn told(&self, forms: &[Slip]) -> String {
        let detail = match (forms.first(), forms.last()) {
            (Some(Slip::Particles(first)), Some(Slip::Particles(last))) => first.detail(*last),
            (Some(Slip::Carts(slip)), _) if forms.len() == 1 && self.forms.len() > 1 => {
                slip.detail()
            }
            _ => None,
        };
        detail.map_or(self.words.into(), |detail| format!("{} Here, {detail}.", self.words))
    }
}

/// One form of a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    Particles(particles::Slip),
    Carts(carts::Slip),
}

impl Slip {
    /// Whether it leaves a program a choice of answers, and the right one is always among them.
    pub(crate) fn is_a_choice(self) -> bool {
        use particles::{Size, Slip::ByAcceleration, TieBreak};
        self == Self::Particles(ByAcceleration(Size::Manhattan, TieBreak::Any))
    }
}

/// Why a mistaken run gave no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Silent {
    /// It has none: a cart leaves the map, or nothing is left to ask about.
    Lost,
    /// It was not followed to its end, if it has one.
    TooLong,
}

/// The true run of an input.
#[expect(clippy::large_enum_variant, reason = "there is one at a time, on the stack")]
pub(crate) enum Truth<'a> {
    Particles(particles::Swarm<'a>),
    Carts(carts::Map<'a>),
}

impl Truth<'_> {
    /// Solves `puzzle`, and lends its run to `work`.
    pub(crate) fn with<T>(
        puzzle: Puzzle<'_>,
        host: &mut dyn Host,
        work: impl FnOnce(&mut Truth<'_>, &mut dyn Host) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let scratch = &mut vec![0; puzzle.full_scratch()];
        let mut truth = match puzzle {
            Puzzle::Particles(swarm) => {
                Truth::Particles(particles::Swarm::new(swarm, scratch, host)?)
            }
            Puzzle::Carts(track) => Truth::Carts(carts::Map::new(track, scratch, host)?),
        };
        work(&mut truth, host)
    }

    /// The same, for a text that this crate made.
    pub(crate) fn of_text<T>(
        text: &str,
        work: impl FnOnce(&mut Truth<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let memory = &mut memory_for(text);
        let puzzle = headon_core::read_verbatim(text.as_bytes(), memory)?.puzzle;
        Truth::with(puzzle, &mut (), |truth, _| work(truth))
    }

    /// Whether such a text would be refused as ambiguous.
    pub(crate) fn needs_verbatim(text: &str) -> bool {
        headon_core::read(text.as_bytes(), &mut memory_for(text)).is_err()
    }

    pub(crate) fn answer(&self, part: Part) -> Result<Answer, Error> {
        match self {
            Self::Particles(swarm) => Ok(swarm.answers[part as usize]),
            Self::Carts(map) => map.answers[part as usize],
        }
    }

    /// The right answer, if the part has one.
    pub(crate) fn right(&self, part: Part) -> Option<Reply> {
        self.answer(part).ok().and_then(Reply::of)
    }

    /// The right answers, but for a part that has none, or a tie.
    pub(crate) fn undoubted(&self) -> [Option<Reply>; 2] {
        let is_tied = |part| matches!(self.answer(part), Ok(Answer::Closest { ties: 1.., .. }));
        Part::BOTH.map(|part| self.right(part).filter(|_| !is_tied(part)))
    }

    /// What a program with this slip answers.
    pub(crate) fn mistaken(&self, slip: Slip, part: Part) -> Result<Reply, Silent> {
        match (self, slip) {
            (Self::Particles(swarm), Slip::Particles(slip)) => swarm.mistaken(slip, part),
            (Self::Carts(map), Slip::Carts(slip)) => map.mistaken(slip, part),
            _ => Err(Silent::Lost),
        }
    }

    /// Whether a program with this slip can answer `reply`.
    pub(crate) fn gives(&self, slip: Slip, part: Part, reply: Reply) -> Result<bool, Silent> {
        match (self, slip) {
            (Self::Particles(swarm), Slip::Particles(slip)) => swarm.gives(slip, part, reply),
            _ => Ok(self.mistaken(slip, part)? == reply),
        }
    }
}

/// Room to read a text with padded rows, even if a cart stands in every cell.
fn memory_for(text: &str) -> Vec<Word> {
    vec![0; 2 * text.len() + 64]
}
