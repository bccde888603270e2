//! A verdict, for a person.

use std::fmt;

use super::{Finding, Suspect, Verdict};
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
        findings.sort_by_key(|finding| number(finding));
        if let Some(finding) = findings.iter().find(|finding| finding.right) {
            return format!("{} is the right answer to part {}.", self.answer, number(finding));
        }
        let parts = findings.into_iter().map(|finding| match &finding.expected {
            Some(expected) => format!("part {} is {expected}", number(finding)),
            None => format!("part {} has no answer", number(finding)),
        });
        format!("{} is not right: {}.", self.answer, joined(&parts.collect::<Vec<_>>(), ", and "))
    }
}

fn number(finding: &Finding) -> u8 {
    finding.part as u8 + 1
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
            writeln!(f, "\n{count} {} for part {} of this input:", self.answer, number(finding))?;
            list(f, &finding.suspects)?;
        }
        if self.findings.iter().any(|finding| !finding.suspects.is_empty()) {
            return writeln!(f, "\nA match is no proof. `headon check` tests your program itself.");
        }

        writeln!(f, "\nNo known mistake was found to give {} on this input.", self.answer)?;
        let mut untried = Vec::<&str>::new();
        let is_general = |fact: &&String| self.findings.iter().all(|it| it.facts.contains(fact));
        let mut general = self.findings[0].facts.iter().filter(is_general);
        general.try_for_each(|fact| paragraph(f, "  ", fact))?;
        for finding in &self.findings {
            let mut facts = finding.facts.iter().filter(|fact| !is_general(fact)).peekable();
            if facts.peek().is_some() {
                writeln!(f, "\nIf it is meant for part {}:", number(finding))?;
            }
            facts.try_for_each(|fact| paragraph(f, "  ", fact))?;
            untried.extend(&finding.untried);
        }
        untried.sort_unstable();
        untried.dedup();
        if !untried.is_empty() {
            let names = joined(&untried, ", ").to_string();
            let text = format!("Not ruled out, as their runs take too long or never end: {names}.");
            writeln!(f)?;
            paragraph(f, "", &text)?;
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
