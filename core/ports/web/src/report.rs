//! What both puzzles tell once they are solved: notes, answers and collisions.

use core::fmt::{self, Display};

use headon_core::{Answer, Error, Tick};

use crate::field::{self, Field, Kind};

/// The most ids that are listed for a person.
const MAX_LISTED: usize = 10;

pub(crate) fn note(note: impl Display) {
    field::text("notes", format_args!("{note}\n"));
}

pub(crate) fn answers(answers: [Result<Answer, Error>; 2]) {
    let names = [("answer1", "meaning1"), ("answer2", "meaning2")];
    for (answer, (value, reason)) in answers.into_iter().zip(names) {
        match answer {
            Ok(Answer::None(_)) => field::text(value, "no answer"),
            Ok(answer) => field::text(value, answer),
            Err(_) => field::text(value, "error"),
        }
        match answer {
            Ok(answer) => field::text(reason, answer.meaning(None)),
            Err(error) => field::text(reason, error.fault),
        }
    }
}

/// The list of collisions, which is written in their order.
pub(crate) struct Collisions {
    ticks: Field,
    places: Field,
    captions: Field,
}

impl Collisions {
    pub(crate) fn new() -> Self {
        Self {
            ticks: Field::new(Kind::Ticks, "ticks"),
            places: Field::new(Kind::Numbers, "places"),
            captions: Field::new(Kind::Text, "captions"),
        }
    }

    pub(crate) fn push(&mut self, tick: Tick, drawn: &[f64], at: impl Display, who: impl Display) {
        self.ticks.push(&tick.to_le_bytes());
        self.places.push_numbers(drawn);
        self.captions.push_text(format_args!("{at}\t{who}\n"));
    }
}

/// `1 cart`, `2 carts`.
pub(crate) fn counted(count: usize, noun: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

/// Writes `1, 2, 3`, or the first few ids and `and 5 more`.
pub(crate) fn list(f: &mut fmt::Formatter<'_>, mut ids: impl Iterator<Item = u32>) -> fmt::Result {
    for (index, id) in ids.by_ref().take(MAX_LISTED).enumerate() {
        write!(f, "{}{id}", if index == 0 { "" } else { ", " })?;
    }
    match ids.count() {
        0 => Ok(()),
        more => write!(f, " and {more} more"),
    }
}
