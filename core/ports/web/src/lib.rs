//! The core as WebAssembly: it solves one input, and then tells the page what to draw at any tick.
//!
//! Each input gets an instance of its own. `page/replies.d.ts` lists what the replies hold. Ticks
//! are strings there, as JavaScript would round a number.

mod boundary;
mod carts;
mod particles;
mod solution;
mod verdict;

use headon_core::Error;
use headon_std::input::{Options, Refusal, Text};
use headon_std::story::{Step, Story};
use serde_json::{Value, json};

use crate::boundary::Progress;

/// Solves an input. The reply has its answers or its fault, and with `echo` its text.
fn open(bytes: Vec<u8>, verbatim: bool, echo: bool) -> (Option<Story<'static>>, Value) {
    let text = Text::decode(bytes);
    let (story, mut reply) = match solve(&text, verbatim) {
        Ok((story, reply)) => (Some(story), reply),
        Err(refusal) => (None, json!({ "fault": solution::fault(&refusal) })),
    };
    reply["text"] = json!(echo.then(|| String::from_utf8_lossy(text.as_bytes())));
    (story, reply)
}

fn solve(text: &Text<'_>, verbatim: bool) -> Result<(Story<'static>, Value), Refusal> {
    // The story borrows this for as long as the instance lives.
    let loaded = Box::leak(Box::new(text.read(Options { verbatim })?));
    let notes = loaded.notes().iter().map(ToString::to_string).collect();
    let (puzzle, scratch) = loaded.with_scratch()?;
    let story = Story::new(puzzle, scratch, &mut Progress).map_err(|it| text.blame(it))?;
    let reply = solution::solved(&story, text, notes);
    Ok((story, reply))
}

/// Takes steps. The reply is what the page then draws.
fn frame(story: &mut Story<'_>, steps: Vec<Step>) -> Result<Value, Error> {
    let is_playing = matches!(steps.last(), Some(Step::Play(_)));
    let notice = steps.into_iter().fold(None, |_, step| story.step(step).err());
    let left = match story.track() {
        Some(_) => carts::frame(story)?,
        None => particles::frame(story),
    };
    let moment = story.moment();
    Ok(json!({
        "tick": moment.tick.to_string(),
        "isPartway": story.is_partway(),
        "census": format!("{left} of {}", story.population()),
        "narration": story.narration(),
        "notice": notice,
        "fresh": moment.fresh,
        "past": moment.past,
        "chosen": moment.chosen,
        "rests": is_playing && story.rests(),
    }))
}
