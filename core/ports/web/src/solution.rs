//! The first reply: the answers and the events of an input, or why it is refused.

use headon_core::Answer;
use headon_std::input::{Excerpt, Refusal, Text};
use headon_std::story::Story;
use serde_json::{Value, json};

use crate::boundary::attach;
use crate::{carts, particles};

pub(crate) fn fault(refusal: &Refusal) -> Value {
    json!({
        "cause": refusal.cause,
        "help": refusal.help,
        "at": refusal.at.map(|at| [at.line, at.column]),
        "excerpt": refusal.excerpt.as_ref().map(Excerpt::parts),
        "isAmbiguous": refusal.is_ambiguous,
    })
}

pub(crate) fn solved(story: &Story<'_>, text: &Text<'_>, mut notes: Vec<String>) -> Value {
    let events = story.events();
    attach("ticks", &events.iter().map(|event| event.tick).collect::<Vec<_>>());
    attach("places", &events.iter().map(|event| particles::drawn(event.at)).collect::<Vec<_>>());
    let captions: Vec<_> = events.iter().map(|it| [it.place(), it.who()].join("\t")).collect();

    let failure = story.answers().into_iter().find_map(Result::err);
    if let (None, Some(derailment)) = (failure, story.derailment()) {
        notes.push(format!("after the answers are settled, {derailment}"));
    }
    notes.extend(particles::thinning(story));
    let track = story.track().inspect(|track| attach("cells", &carts::cells(track)));
    let map = track.map(|it| format!(" on a map of {} by {}", it.width(), it.height()));
    json!({
        "puzzle": if track.is_some() { "carts" } else { "particles" },
        "title": story.title(),
        "size": story.population() + &map.unwrap_or_default(),
        "width": track.map(|track| track.width()),
        "answers": answers(story),
        "end": story.end().to_string(),
        "limit": story.limit().to_string(),
        "captions": captions.join("\n"),
        "collisions": story.collisions().len(),
        "notes": notes,
        "fault": failure.map(|error| fault(&text.blame(error))),
    })
}

fn answers(story: &Story<'_>) -> [Value; 2] {
    let (values, meanings) = (story.values(), story.meanings());
    std::array::from_fn(|part| {
        let at = match story.answers()[part] {
            Ok(Answer::FirstCrash(crash)) => Some(crash.at),
            Ok(Answer::LastCart { at, .. }) => Some(at),
            _ => None,
        };
        json!({
            "value": values[part],
            "meaning": meanings[part],
            "tick": story.settled()[part].map(|tick| tick.to_string()),
            "at": at.map(|at| [at.x, at.y]),
        })
    })
}
