//! "Got a different answer?": what `headon why` finds, for `page/why.js`.

use headon_std::input::{Options, Text};
use headon_std::why::{Suspect, why};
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
        finding.suspects.iter().map(move |suspect| describe(suspect, finding.number()))
    });
    json!({
        "headline": verdict.headline(),
        "suspects": suspects.collect::<Vec<_>>(),
        "remarks": verdict.remarks(),
    })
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
