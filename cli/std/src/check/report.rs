//! How a check came out, for a person.

use std::fmt::{self, Write};

use headon_core::{Error, Part};

use super::account::Account;
use super::session::Fault;
use super::suspects::Suspects;
use super::{End, Run};
use crate::mistakes::{Mistake, Slip, Truth};
use crate::prose::paragraph;
use crate::reply::Reply;
use crate::why::{Suspect, list};
use crate::words::{counted, printable};

/// The most lines of an input, and their most characters, that are shown.
const INPUT_LINES: usize = 40;
const LINE_CHARS: usize = 160;

/// The most lines that are shown from each end of each of a program's streams.
const OUTPUT_LINES: usize = 4;

/// How a check came out. `Display` gives all of it, in lines for a terminal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many inputs were tried, up to the first failure.
    pub tried: usize,
    /// The parts that were judged.
    pub parts: Vec<Part>,
    /// The first failure, shrunk.
    pub failure: Option<Failure>,
    pub(super) asked: Option<Part>,
    pub(super) doubts: Vec<String>,
}

/// An input that the program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The part that it fails.
    pub part: Part,
    /// The input.
    pub input: String,
    /// Whether that is one of the person's own, as it stands.
    pub is_own: bool,
    /// The right answer.
    pub expected: Reply,
    /// The program's, unless it crashed, timed out or printed none.
    pub got: Option<Reply>,
    /// The known mistakes that give it, and all that the program answered in the parts they bear on.
    pub mistakes: Vec<&'static str>,
    run: Run,
    /// What to call the input.
    title: String,
    /// What happens in it, and what the mistakes do, laid out.
    account: String,
}

impl Failure {
    /// `origin` is the person's file that it comes from, and whether that was shrunk.
    pub(super) fn new(
        fault: &Fault<'_>,
        origin: Option<(&str, bool)>,
        suspects: &Suspects,
    ) -> Result<Self, Error> {
        let &Fault { part, got, .. } = fault;
        Truth::of_text(&fault.text, |truth| {
            let named = suspects.giving(truth, part, got);
            let mut blamed = Vec::new();
            if let Some(got) = got {
                for (mistake, forms) in &named {
                    blamed.push(Suspect::new(truth, mistake, forms, part, got, &mut ())?);
                }
            }
            let account = match blamed[..] {
                [] => Account::full(truth, part, got)?,
                _ => Account::brief(truth, part)?,
            };
            let account =
                fmt::from_fn(|f| account.write(f).and_then(|()| blame(f, &named, &blamed)));
            Ok(Self {
                part,
                input: fault.text.clone(),
                is_own: matches!(origin, Some((_, false))),
                expected: truth.right(part).expect("only a part with an answer is failed"),
                got,
                mistakes: named.iter().map(|(mistake, _)| mistake.name).collect(),
                run: fault.run.clone(),
                title: match origin {
                    None => "this input".into(),
                    Some((name, true)) => format!("this input, shrunk from {}", printable(name)),
                    Some((name, false)) => printable(name),
                },
                account: account.to_string(),
            })
        })
    }

    /// A person's file, which the program fails only as it is saved.
    pub(super) fn of_form(fault: &Fault<'_>) -> Result<Self, Error> {
        let own = fault.own.expect("it is the person's file");
        let advice = format!(
            "Your program is right on the same puzzle in the format that the site serves. So it \
             misreads {} as that is saved: look at its line ends, its padding, its encoding, and \
             the indent of its first row.",
            printable(own.name)
        );
        let mut failure = Self::new(fault, Some((own.name, false)), &Suspects::default())?;
        failure.input = String::from_utf8_lossy(own.bytes).into();
        failure.account = format!("\n{}", fmt::from_fn(|f| paragraph(f, "", &advice)));
        Ok(failure)
    }
}

/// `blamed` are the `named` mistakes with their moments, if the program gave an answer.
fn blame(out: &mut dyn Write, named: &[(&Mistake, Vec<Slip>)], blamed: &[Suspect]) -> fmt::Result {
    match named.len() {
        0 => writeln!(out, "\nNo known mistake explains all of your program's answers.")?,
        1 => writeln!(out, "\nOne known mistake gives the same results as your program:")?,
        count => writeln!(out, "\n{count} known mistakes give the same results as your program:")?,
    }
    for (mistake, forms) in named.iter().filter(|_| blamed.is_empty()) {
        writeln!(out, "\n{}", mistake.name)?;
        paragraph(out, "  ", &format!("{} That leaves no answer here.", mistake.told(forms)))?;
        paragraph(out, "  ", &format!("The rule: {}", mistake.rule))?;
    }
    list(out, blamed)
}

impl Run {
    /// What it printed, safe for a terminal, under a title for each stream. Of a long one it gives
    /// both ends, as languages differ on where the cause of a crash goes.
    pub fn excerpt(&self) -> String {
        let mut text = String::new();
        for (title, stream) in [("Its output", &self.out), ("Its standard error", &self.err)] {
            let mut lines: Vec<_> = stream.lines().filter(|line| !line.trim().is_empty()).collect();
            if lines.len() > 2 * OUTPUT_LINES + 1 {
                lines.splice(OUTPUT_LINES..lines.len() - OUTPUT_LINES, ["…"]);
            }
            if !lines.is_empty() {
                text = format!("{text}\n{title}:\n{}", indented(lines.into_iter()));
            }
        }
        text
    }
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let shown = |line: &str| {
        let (kept, cut) = line.split_at(line.floor_char_boundary(LINE_CHARS));
        format!("    {}{}\n", printable(kept.trim_end()), if cut.is_empty() { "" } else { "…" })
    };
    lines.map(shown).collect()
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, expected) = (self.part.number(), self.expected);
        let lines = self.input.trim_end().lines();
        write!(f, "Your program fails part {number} of {}", self.title)?;
        match lines.clone().count() {
            ..=INPUT_LINES => writeln!(f, ":\n\n{}", indented(lines))?,
            count => writeln!(f, ", which has {count} lines.\n")?,
        }
        writeln!(f, "Right answer:  {expected}")?;
        let seconds = self.run.took.as_secs_f64();
        match (self.got, &self.run.end) {
            (Some(got), _) => writeln!(f, "Your program:  {got}")?,
            (None, End::Success) => writeln!(f, "Your program:  printed no answer to it")?,
            (None, End::Crash(how)) => writeln!(f, "Your program:  crashed ({})", printable(how))?,
            (None, End::TimeOut) => {
                let help = "if it is only slow, raise --timeout";
                writeln!(f, "Your program:  timed out after {seconds:.1} s ({help})")?;
            }
        }
        f.write_str(&self.run.excerpt())?;
        f.write_str(&self.account)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(failure) = &self.failure {
            return failure.fmt(f);
        }
        let inputs = counted(self.tried, "input");
        if let [part] = self.parts[..] {
            let (number, other) = (part.number(), 2 - part as u8);
            writeln!(f, "Passed: part {number} is right on all {inputs}.")?;
            if self.asked.is_none() {
                let doubt = format!(
                    "Part {other} was not judged, as nothing in the output looks like its answer. \
                     If your program prints one, check again with --part {other}."
                );
                paragraph(f, "", &doubt)?;
            }
        } else {
            writeln!(f, "Passed: both parts are right on all {inputs}.")?;
        }
        self.doubts.iter().try_for_each(|doubt| paragraph(f, "", doubt))
    }
}
