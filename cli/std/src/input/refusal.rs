//! Why an input gets no answer, ready to show.

use std::fmt::{self, Display};
use std::ops::Range;

use headon_core::{Error, Position};

use super::lines;
use crate::words::printable;

/// Characters shown on each side of a fault.
const CONTEXT: usize = 48;

/// Why an input, or one of its parts, gets no answer. Its text is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub help: String,
    /// Where it is, if anywhere.
    pub at: Option<Position>,
    /// The text around that place.
    pub excerpt: Option<Excerpt>,
    /// Whether [`Options::verbatim`](super::Options::verbatim) overrules it. The front end should
    /// add how to ask for that.
    pub is_ambiguous: bool,
}

/// The part of a line around a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    text: String,
    culprit: Range<usize>,
}

impl Refusal {
    pub(super) fn new(text: &[u8], at: Option<Position>, cause: impl Display, help: &str) -> Self {
        let excerpt = at.map(|at| Excerpt::new(text, at));
        let (cause, help) = (printable(&cause.to_string()), printable(help));
        Self { cause, help, at, excerpt, is_ambiguous: false }
    }

    /// An error in the core's own words.
    pub(super) fn plain(text: &[u8], Error { fault, at }: Error) -> Self {
        Self { is_ambiguous: fault.is_ambiguous(), ..Self::new(text, at, fault, fault.help()) }
    }
}

/// `LINE:COLUMN: cause`, or the cause alone.
impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.at {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Refusal {}

impl Excerpt {
    fn new(text: &[u8], at: Position) -> Self {
        let column = at.column.saturating_sub(1) as usize;
        let skipped = column.saturating_sub(CONTEXT);
        let mut line =
            headon_core::line_of(&text[lines::start_of(text, at.line)..], 1).skip(skipped);
        let [before, culprit, after] = [column - skipped, 1, CONTEXT]
            .map(|count| printable(&line.by_ref().take(count).collect::<String>()));
        let cut = |is_cut| if is_cut { "…" } else { "" };
        let (before, culprit) = (format!("{}{before}", cut(skipped > 0)), format!("{culprit:1}"));
        Self {
            text: format!("{before}{culprit}{after}{}", cut(line.next().is_some())),
            culprit: before.len()..before.len() + culprit.len(),
        }
    }

    /// The text before the fault, the character at it, and the text after it. `…` marks a cut, and
    /// a space stands for the end of the line.
    pub fn parts(&self) -> [&str; 3] {
        let Range { start, end } = self.culprit;
        [&self.text[..start], &self.text[start..end], &self.text[end..]]
    }
}
