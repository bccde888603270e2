//! "Got a different answer?": what `headon why` finds, for `page/why.js`.

use headon_std::input::{Options, Text};
use headon_std::why::{Finding, Suspect, Verdict, why};
use serde_json::{Value, json};

use crate::boundary::Progress;

pub(crate) fn of(bytes: Vec<u8>, verbatim: bool, answer: &str) -> Value {
    let loaded = match Text::decode(bytes).read(Options { verbatim }) {
        Ok(loaded) => loaded,
        Err(refusal) => return json!({ "failure": refusal.cause }),
    };
    let verdict = match why(loaded.puzzle(), answer, None, &mut Progress) {
        Ok(verdict) => verdict,
        Err(error) => {
            let headline = format!("No verdict, as {error}: {}.", error.help());
            return json!({ "headline": headline, "suspects": [], "remarks": [] });
        }
    };
    let suspects = verdict.findings.iter().flat_map(|finding| {
        finding.suspects.iter().map(move |suspect| describe(suspect, number(finding)))
    });
    json!({
        "headline": verdict.headline(),
        "suspects": suspects.collect::<Vec<_>>(),
        "remarks": remarks(&verdict),
    })
}

fn number(finding: &Finding) -> u8 {
    finding.part as u8 + 1
}

fn describe(Suspect { words, rule, moment, .. }: &Suspect, part: u8) -> Value {
    json!({
        "part": part,
        "words": words,
        "rule": rule,
        "story": moment.story,
        "picture": moment.picture,
        "tick": moment.tick.to_string(),
        "ids": moment.ids,
    })
}

/// What goes below the suspects, or in their place.
fn remarks(verdict @ Verdict { answer, findings, .. }: &Verdict) -> Vec<String> {
    if verdict.is_right() {
        return Vec::new();
    }
    if findings.iter().any(|finding| !finding.suspects.is_empty()) {
        return vec![format!("A mistake that gives {answer} need not be the one that you made.")];
    }
    let is_general = |fact: &String| findings.iter().all(|it| it.facts.contains(fact));
    let mut remarks = vec![format!("No known mistake gives {answer} on this input.")];
    remarks.extend(findings[0].facts.iter().filter(|fact| is_general(fact)).cloned());
    for finding @ Finding { facts, untried, .. } in findings {
        let mut own: Vec<_> = facts.iter().filter(|fact| !is_general(fact)).cloned().collect();
        if !untried.is_empty() {
            own.push(format!("It takes too long to try {}.", untried.join(", ")));
        }
        if !own.is_empty() {
            remarks.push(format!("If it is meant for part {}: {}", number(finding), own.join(" ")));
        }
    }
    remarks
}
