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

/// A solved input.
struct Session {
    story: Story<'static>,
}

impl Session {
    /// Solves an input. The reply has its answers or its fault, and with `echo` its text.
    fn open(bytes: Vec<u8>, verbatim: bool, echo: bool) -> (Option<Self>, Value) {
        let text = Text::decode(bytes);
        let (session, mut reply) = match Self::solve(&text, verbatim) {
            Ok((session, reply)) => (Some(session), reply),
            Err(refusal) => (None, json!({ "fault": solution::fault(&refusal) })),
        };
        reply["text"] = json!(echo.then(|| String::from_utf8_lossy(text.as_bytes())));
        (session, reply)
    }

    fn solve(text: &Text<'_>, verbatim: bool) -> Result<(Self, Value), Refusal> {
        let loaded = Box::leak(Box::new(text.read(Options { verbatim })?));
        let notes = loaded.notes().iter().map(ToString::to_string).collect();
        let (puzzle, scratch) = loaded.with_scratch()?;
        let story = Story::new(puzzle, scratch, &mut Progress).map_err(|it| text.blame(it))?;
        let reply = solution::solved(&story, text, notes);
        Ok((Self { story }, reply))
    }

    fn frame(&mut self, steps: Vec<Step>) -> Result<Value, Error> {
        let story = &mut self.story;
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
}
