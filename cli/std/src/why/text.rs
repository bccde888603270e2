//! A verdict, for a person.

use std::collections::BTreeSet;
use std::fmt;

use super::{Suspect, Verdict};
use crate::prose::{block, paragraph};
use crate::words::joined;

impl Verdict {
    /// Whether the answer is right, for the part that was asked about or for either.
    pub fn is_right(&self) -> bool {
        self.findings.iter().any(|finding| finding.right)
    }

    /// One sentence: whether it is right, and what is.
    pub fn headline(&self) -> String {
        let mut findings: Vec<_> = self.findings.iter().collect();
        findings.sort_by_key(|finding| finding.number());
        if let Some(finding) = findings.iter().find(|finding| finding.right) {
            return format!("{} is the right answer to part {}.", self.answer, finding.number());
        }
        let parts = findings.into_iter().map(|finding| match &finding.expected {
            Some(expected) => format!("part {} is {expected}", finding.number()),
            None => format!("part {} has no answer", finding.number()),
        });
        format!("{} is not right: {}.", self.answer, joined(&parts.collect::<Vec<_>>(), ", and "))
    }

    /// The paragraphs that go below the suspects, or in their place.
    pub fn remarks(&self) -> Vec<String> {
        let Self { answer, findings } = self;
        if self.is_right() {
            return Vec::new();
        }
        if findings.iter().any(|finding| !finding.suspects.is_empty()) {
            return vec!["A match is no proof that you made the mistake.".into()];
        }
        let is_general = |fact: &String| findings.iter().all(|it| it.facts.contains(fact));
        let mut remarks =
            vec![format!("No known mistake was found to give {answer} on this input.")];
        remarks.extend(findings[0].facts.iter().filter(|fact| is_general(fact)).cloned());
        for finding in findings {
            let own: Vec<_> = finding.facts.iter().filter(|fact| !is_general(fact)).collect();
            if !own.is_empty() {
                let (number, own) = (finding.number(), joined(&own, " "));
                remarks.push(format!("If it is meant for part {number}: {own}"));
            }
        }
        let untried: BTreeSet<_> = findings.iter().flat_map(|it| it.untried.clone()).collect();
        if !untried.is_empty() {
            let names = Vec::from_iter(untried).join(", ");
            remarks
                .push(format!("Not ruled out, as their runs take too long or never end: {names}."));
        }
        remarks
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        if self.is_right() {
            return Ok(());
        }
        for finding in self.findings.iter().filter(|finding| !finding.suspects.is_empty()) {
            let count = match finding.suspects.len() {
                1 => "One known mistake gives".into(),
                count => format!("{count} known mistakes give"),
            };
            writeln!(f, "\n{count} {} for part {} of this input:", self.answer, finding.number())?;
            list(f, &finding.suspects)?;
        }
        for remark in self.remarks() {
            writeln!(f)?;
            paragraph(f, "", &remark)?;
        }
        writeln!(
            f,
            "\n`headon check` can run your program, and find a tiny input that it gets wrong."
        )
    }
}

/// Writes each suspect behind an empty line. A moment that several share is shown once.
pub(crate) fn list(out: &mut dyn fmt::Write, suspects: &[Suspect]) -> fmt::Result {
    for (index, Suspect { name, words, rule, moment }) in suspects.iter().enumerate() {
        writeln!(out, "\n{name}")?;
        paragraph(out, "  ", words)?;
        let is_alike = |it: &&Suspect| {
            (&it.moment.story, &it.moment.picture) == (&moment.story, &moment.picture)
        };
        if let Some(earlier) = suspects[..index].iter().find(is_alike) {
            writeln!(out, "  It goes astray just as {} does.", earlier.name)?;
        } else {
            paragraph(out, "  ", &moment.story)?;
            block(out, "    ", &moment.picture)?;
            if !moment.picture.is_empty() {
                writeln!(out)?;
            }
        }
        paragraph(out, "  ", &format!("The rule: {rule}"))?;
    }
    Ok(())
}
