//! From bytes to a puzzle that owns its memory, or to the reason why not.
//!
//! ```
//! use headon_std::input::{Options, Text};
//!
//! let mut loaded = Text::decode(b"->-<-").read(Options::default())?;
//! let (puzzle, scratch) = loaded.with_scratch()?;
//! assert_eq!(puzzle.solve(scratch, &mut ())[0]?.to_string(), "2,0");
//!
//! let refusal = Text::decode(b"-&gt;-&lt;-").read(Options::default()).unwrap_err();
//! assert!(refusal.cause.contains("HTML"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diagnosis;
mod evidence;
mod json;
mod lines;
mod loaded;
mod refusal;

use std::borrow::Cow;
use std::fmt::Display;

use encoding_rs::{Encoding, UTF_8};
use headon_core::{Error, Fault, Position};

pub use loaded::Loaded;
pub use refusal::{Excerpt, Refusal};

/// The most bytes in an input. A front end refuses more before it has read them.
pub const MAX_BYTES: u64 = 1 << 30;

/// How to read a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Take an [ambiguous](Refusal::is_ambiguous) text as it stands.
    pub verbatim: bool,
}

/// An input as UTF-8, which need not be valid.
#[derive(Clone, Debug)]
pub struct Text<'a>(Cow<'a, [u8]>);

impl<'a> Text<'a> {
    /// Takes UTF-8 as it is, and converts UTF-16 that has its byte-order mark.
    pub fn decode(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        let bytes = bytes.into();
        Self(match Encoding::for_bom(&bytes) {
            Some((encoding, _)) if encoding != UTF_8 => {
                encoding.decode(&bytes).0.into_owned().into_bytes().into()
            }
            _ => bytes,
        })
    }

    /// The text, without a byte-order mark.
    pub fn as_bytes(&self) -> &[u8] {
        self.0.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.0)
    }

    /// Reads either puzzle in its own format, or particles in JSON.
    ///
    /// # Errors
    /// The text is bad, ambiguous or over a limit, or memory has run out.
    pub fn read(&self, options: Options) -> Result<Loaded, Refusal> {
        let text = self.as_bytes();
        if json::is_array_of_objects(text) {
            return json::particles(text).map(Loaded::of_swarm);
        }
        Loaded::of_text(text, options.verbatim)
            .map_err(|error| self.blame(self.hidden_frames(error, options).unwrap_or(error)))
    }

    /// The puzzle's later frames have marks that no input has, and a reader stops at those before
    /// it can compare the frames above.
    fn hidden_frames(&self, error: Error, options: Options) -> Option<Error> {
        let text = self.as_bytes();
        let above = text.get(..lines::start_of(text, error.at?.line))?;
        let is_worth_it = !options.verbatim && above.len() <= evidence::SAMPLE;
        let error = is_worth_it.then(|| Loaded::of_text(above, false).err())??;
        (error.fault == Fault::Frames).then_some(error)
    }

    /// Dresses an error of the core about this text, and names its likely cause.
    pub fn blame(&self, error: Error) -> Refusal {
        diagnosis::of(self.as_bytes(), error)
    }

    /// A refusal in the caller's own words, at a place in this text if it has one.
    pub fn refuse(&self, at: Option<Position>, cause: impl Display, help: &str) -> Refusal {
        Refusal::new(self.as_bytes(), at, cause, help)
    }
}
