//! The facts about a refused text on which a diagnosis rests.

use headon_core::{Error, Fault};

use super::lines;

/// The bytes that a diagnosis looks at, from the start of the text and from the line of the fault.
/// It holds any real input several times, and keeps the refusal of a huge one quick.
pub(super) const SAMPLE: usize = 1 << 18;

/// The fewest characters of track that show a line to be a row of a map.
const SHORTEST_ROW: usize = 3;

pub(super) struct Evidence {
    pub(super) fault: Fault,
    /// The start of the text.
    pub(super) head: String,
    /// The text from the start of the fault's line. Empty if the fault has no place.
    pub(super) rest: String,
    /// How many lines stand above the fault's.
    above: usize,
}

impl Evidence {
    pub(super) fn new(text: &[u8], Error { fault, at }: Error) -> Self {
        let from = |start: usize| {
            let sample = String::from_utf8_lossy(&text[start..text.len().min(start + SAMPLE)]);
            sample.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
        };
        let rest = at.map(|at| from(lines::start_of(text, at.line))).unwrap_or_default();
        Self { fault, head: from(0), rest, above: at.map_or(0, |at| at.line as usize - 1) }
    }

    /// Whether the start of the text, or the line of the fault, has any of these in any case.
    pub(super) fn has_any(&self, marks: &[&str]) -> bool {
        let texts = [&self.head, self.line()].map(str::to_ascii_lowercase);
        marks.iter().any(|mark| texts.iter().any(|text| text.contains(mark)))
    }

    /// The line of the fault.
    pub(super) fn line(&self) -> &str {
        self.rest.lines().next().unwrap_or_default()
    }

    pub(super) fn lines_above(&self) -> impl Iterator<Item = &str> {
        self.head.lines().take(self.above)
    }

    /// The lines that look like rows of a map.
    pub(super) fn rows(&self) -> impl Iterator<Item = &str> {
        self.head.lines().filter(|line| is_row(line))
    }

    /// Whether there are rows, and all of them pass `test`.
    pub(super) fn all_rows(&self, test: impl Fn(&str) -> bool) -> bool {
        self.is_map() && self.rows().all(test)
    }

    /// Whether the text is more a map than a swarm. A table's `|---|` has no curve and no cart.
    pub(super) fn is_map(&self) -> bool {
        self.rows().any(|row| row.contains(['/', '\\', '<', '>', '^', 'v']))
            && self.rows().count() > self.head.lines().filter(|line| is_particle(line)).count()
    }

    /// Whether the reader met something that belongs to neither puzzle, and not a flaw in one.
    pub(super) fn is_foreign(&self) -> bool {
        match self.fault {
            Fault::Unrecognised | Fault::NotParticle(_) | Fault::NotTrack(_) | Fault::Tab => true,
            // Letters, digits and brackets mean something in a particle, so they fail in many ways.
            Fault::Bracket
            | Fault::Decimal
            | Fault::IdColumn
            | Fault::LabelOrder
            | Fault::LooseSign
            | Fault::OutOfRange
            | Fault::TooFewNumbers(_)
            | Fault::TooManyNumbers => self.is_map() || !is_particle(self.line()),
            _ => false,
        }
    }
}

pub(super) fn is_track(c: char) -> bool {
    "-|/\\+^>v<".contains(c)
}

/// Whether most of a line is track, and it is more than a rule.
pub(super) fn is_row(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !" \t.\"',".contains(*c));
    let track = marks().filter(|&c| is_track(c)).count();
    let is_long = track >= SHORTEST_ROW || track == marks().count();
    is_long && track * 2 > marks().count() && marks().any(|c| is_track(c) && c != '-')
}

/// Whether a line is a particle, or what is left of one.
pub(super) fn is_particle(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
    let is_answer = ["answer", "total", "part 1", "part 2", "part1", "part2"]
        .iter()
        .any(|it| line.contains(it));
    let is_cut = line.starts_with("p=") || (numbers > 0 && line.contains(['<', '>']));
    (numbers >= 3 || is_cut) && !is_answer && !is_row(&line)
}
