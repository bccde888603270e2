//! All that crosses to the JavaScript of `page/worker.js`.

#![expect(unsafe_code, reason = "this is the foreign boundary")]

use headon_core::Host;
use headon_std::story::Story;
use serde_json::{Value, json};

use crate::{frame, open, verdict};

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Writes the next of the byte strings whose lengths an export was given.
    fn input(to: *mut u8);
    /// Adds an array to the next reply, under a name.
    safe fn array(name: *const u8, name_len: usize, bytes: *const u8, len: usize);
    safe fn reply(json: *const u8, len: usize);
    safe fn progress(stage: *const u8, stage_len: usize, share: f64);
}

/// Solves an input of `len` bytes. Returns what `step` takes, or null if the input is refused.
#[unsafe(no_mangle)]
extern "C" fn solve(len: usize, verbatim: bool, echo: bool) -> Option<Box<Story<'static>>> {
    let (story, solution) = open(receive(len), verbatim, echo);
    send(&solution);
    story.map(Box::new)
}

/// Takes steps, which are `len` bytes of JSON, and sends the frame that they lead to.
#[unsafe(no_mangle)]
extern "C" fn step(story: &mut Story<'_>, len: usize) {
    let steps = serde_json::from_slice(&receive(len)).expect("the page takes known steps");
    send(&frame(story, steps).unwrap_or_else(|error| json!({ "failure": error.to_string() })));
}

/// Holds an answer of `answer_len` bytes against an input of `len` bytes.
#[unsafe(no_mangle)]
extern "C" fn why(len: usize, verbatim: bool, answer_len: usize) {
    let (bytes, answer) = (receive(len), receive(answer_len));
    send(&verdict::of(bytes, verbatim, &String::from_utf8_lossy(&answer)));
}

fn receive(len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    // SAFETY: the worker writes `len` bytes, and `bytes` has that many.
    unsafe { input(bytes.as_mut_ptr()) };
    bytes
}

fn send(value: &Value) {
    let json = value.to_string();
    reply(json.as_ptr(), json.len());
}

/// Adds numbers to the next reply. There can be too many of them for JSON.
pub(crate) fn attach<T>(name: &str, numbers: &[T]) {
    array(name.as_ptr(), name.len(), numbers.as_ptr().cast(), size_of_val(numbers));
}

/// The page's progress bar.
pub(crate) struct Progress;

impl Host for Progress {
    fn progress(&mut self, stage: &'static str, done: u64, total: u64) {
        progress(stage.as_ptr(), stage.len(), done as f64 / total.max(1) as f64);
    }
}
