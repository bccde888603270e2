//! An answer as a person or a program gives it, and how to find such answers in a line of text.

use std::fmt;
use std::ops::Range;

use headon_core::carts::Place;
use headon_core::{Answer, Puzzle};

/// Which of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Particle Swarm, whose answers are numbers.
    Particles,
    /// Mine Cart Madness, whose answers are places.
    Carts,
}

impl Kind {
    /// The kind of this puzzle.
    pub fn of(puzzle: Puzzle<'_>) -> Self {
        match puzzle {
            Puzzle::Particles(_) => Self::Particles,
            Puzzle::Carts(_) => Self::Carts,
        }
    }

    /// The puzzle's name.
    pub fn title(self) -> &'static str {
        if self == Self::Carts { "Mine Cart Madness" } else { "Particle Swarm" }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Particles => "particles",
            Self::Carts => "carts",
        })
    }
}

/// An answer, right or wrong. `Display` gives it as the puzzle site takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// An id, or a count.
    Number(i64),
    /// X and Y.
    Place(i64, i64),
}

impl Reply {
    /// The solver's answer, if the part has one.
    pub(crate) fn of(answer: Answer) -> Option<Self> {
        match answer {
            Answer::Closest { id: number, .. } | Answer::Survivors { count: number, .. } => {
                Some(Self::Number(number.into()))
            }
            Answer::FirstCrash(crash) => Some(crash.at.into()),
            Answer::LastCart { at, .. } => Some(at.into()),
            Answer::None(_) => None,
        }
    }

    pub(crate) fn number(number: usize) -> Self {
        Self::Number(number as i64)
    }

    /// The particle that this names, in a swarm of `count`.
    pub(crate) fn id(self, count: usize) -> Option<usize> {
        let Self::Number(id) = self else { return None };
        usize::try_from(id).ok().filter(|&id| id < count)
    }
}

impl From<Place> for Reply {
    fn from(at: Place) -> Self {
        Self::Place(at.x.into(), at.y.into())
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Place(x, y) => write!(f, "{x},{y}"),
        }
    }
}

/// Words that make the number behind them a label.
const LABELS: [&str; 5] = ["part", "day", "year", "star", "problem"];

/// Words that make the number before them a duration.
const UNITS: [&str; 9] = ["s", "ms", "us", "µs", "μs", "ns", "sec", "secs", "seconds"];

/// Whatever in `line` could be an answer to this kind of puzzle, in order, with its bytes.
pub(crate) fn find(kind: Kind, line: &str) -> Vec<(Reply, Range<usize>)> {
    let numbers = numbers(line);
    if kind == Kind::Particles {
        return numbers.into_iter().map(|(number, at)| (Reply::Number(number), at)).collect();
    }
    let numbers = with_real_parts(line, numbers);
    // A comma binds closer than a space: `tick 12 7,3` holds 7,3.
    let is_bound = |index: usize| match numbers.get(index..index + 2) {
        Some([first, second]) => matches!(&line[first.1.end..second.1.start], "," | ""),
        _ => false,
    };
    let (mut places, mut index) = (Vec::new(), 0);
    while let Some([(first, start), (second, end)]) = numbers.get(index..index + 2) {
        let between = line[start.end..end.start].to_lowercase();
        let names: Vec<_> = words(&between).filter(|word| !is_a_type(word)).collect();
        let place = match names[..] {
            _ if !is_bound(index) && is_bound(index + 1) => None,
            [] if between.chars().all(|c| !":=>".contains(c)) => Some((first, second)),
            ["y" | "row"] => Some((first, second)),
            ["x" | "col" | "column"] => Some((second, first)),
            _ => None,
        };
        places.extend(place.map(|(&x, &y)| (Reply::Place(x, y), start.start..end.end)));
        index += if place.is_some() { 2 } else { 1 };
    }
    places
}

/// Python prints the complex number 0+3j as `3j`. This puts that 0 back.
fn with_real_parts(line: &str, numbers: Vec<(i64, Range<usize>)>) -> Vec<(i64, Range<usize>)> {
    let mut all = Vec::<(i64, Range<usize>)>::new();
    for (number, at) in numbers {
        let is_imaginary = line[at.end..].split(|c: char| !c.is_alphabetic()).next() == Some("j");
        let gap = all.last().map(|(_, real)| line[real.end..at.start].trim());
        if is_imaginary && !matches!(gap, Some("+" | "-")) {
            all.push((0, at.start..at.start));
        }
        all.push((number, at));
    }
    all
}

/// As in `(np.int64(7), np.int64(3))`.
fn is_a_type(word: &str) -> bool {
    word == "np" || word.starts_with("int") || word.starts_with("float")
}

/// The runs of letters and digits.
pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The whole numbers that are not the end of a word, a label or a duration.
fn numbers(line: &str) -> Vec<(i64, Range<usize>)> {
    let (mut found, mut end) = (Vec::new(), 0);
    while let Some(start) = line[end..].find(|c: char| c.is_ascii_digit()).map(|at| end + at) {
        let rest = &line[start..];
        let length = rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len());
        end = start + length;
        let (whole, fraction) = rest[..length].split_once('.').unwrap_or((&rest[..length], ""));
        let (before, after) = (&line[..start], line[end..].trim_start());
        let label = before.trim_end_matches([' ', '_']).rsplit(|c: char| !c.is_alphabetic()).next();
        let unit = after.split(|c: char| !c.is_alphabetic()).next();
        if let Ok(number) = whole.parse::<i64>()
            && fraction.chars().all(|c| matches!(c, '0' | '.'))
            && !before.ends_with(char::is_alphabetic)
            && !label.is_some_and(|word| LABELS.iter().any(|it| it.eq_ignore_ascii_case(word)))
            && !unit.is_some_and(|word| UNITS.contains(&word))
        {
            let signed = before.strip_suffix('-').filter(|it| !it.ends_with(char::is_alphanumeric));
            found.push(signed.map_or((number, start..end), |it| (-number, it.len()..end)));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::{Kind, find};

    fn found(kind: Kind, line: &str) -> String {
        find(kind, line).iter().map(|(reply, _)| reply.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn places_are_found_as_languages_print_them() {
        for line in [
            "7,3",
            "Part 2: 7,3.",
            "Solution to day 12 part 1: 7,3 (took 12 ms, 0.5 s)",
            "(7, 3)",
            "[7 3]",
            "(7+3j)",
            "7.0,3.0",
            "2: 7,3",
            "tick 12 7,3",
            "Point { y: 3, x: 7 }",
            "X=7 Y=3",
            "(np.int64(7), np.int64(3))",
        ] {
            assert_eq!(found(Kind::Carts, line), "7,3", "{line}");
        }
        assert_eq!(found(Kind::Carts, "7,3 -6,4"), "7,3 -6,4");
        assert_eq!(found(Kind::Carts, "tick 5 6j (7+3j) 0j"), "0,6 7,3 0,0");
    }

    #[test]
    fn labels_and_durations_are_no_answers() {
        let line = "Day 20 part_2, p1: 12 left, #-1 (3ms, 1.5, 2 µs) 99999999999999999999";
        assert_eq!(found(Kind::Particles, line), "12 -1");
    }
}
