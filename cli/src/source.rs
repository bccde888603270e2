//! From a file to a puzzle in memory.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Display;
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::Path;

use headon_core::{Error, Note, Position, Puzzle, Word};
use headon_std::input::{Loaded, MAX_BYTES, Options, Refusal, Text};

use crate::args::Input;
use crate::failure::{self, Failure};

/// The path that stands for standard input.
const STDIN: &str = "-";

/// An input, how to read it, and what messages call it.
pub(crate) struct Source<'a> {
    pub(crate) name: Cow<'a, str>,
    text: Text<'a>,
    options: Options,
    /// A large swarm that was read straight from its file. No later failure has a place in a
    /// swarm's text, so `text` is then empty.
    streamed: Cell<Option<Loaded>>,
}

/// A puzzle, with all that a command needs to work on it.
pub(crate) struct Job<'a> {
    pub(crate) source: &'a Source<'a>,
    pub(crate) puzzle: Puzzle<'a>,
    pub(crate) scratch: &'a mut [Word],
}

impl<'a> Source<'a> {
    pub(crate) fn open(input: &'a Input) -> Result<Self, Failure> {
        let path = input.file.as_deref().unwrap_or(Path::new(STDIN));
        let options = Options { verbatim: input.verbatim };
        if let Some(loaded) = stream(path, options) {
            let source = Self::decode(path.to_string_lossy(), Cow::default(), options);
            return Ok(Self { streamed: Cell::new(Some(loaded)), ..source });
        }
        let (name, bytes) = read(path)?;
        Ok(Self::decode(name, bytes.into(), options))
    }

    pub(crate) fn decode(name: Cow<'a, str>, bytes: Cow<'a, [u8]>, options: Options) -> Self {
        Self { name, text: Text::decode(bytes), options, streamed: Cell::default() }
    }

    /// Parses the input, shows its notes, and runs `command` on it.
    pub(crate) fn with_puzzle<T>(
        &self,
        command: impl FnOnce(Job<'_>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.parse(|job, notes| {
            for note in notes {
                failure::note(format_args!("{}: {note}", self.name));
            }
            command(job)
        })
    }

    /// The same, but it hands the notes to `command`.
    pub(crate) fn parse<T>(
        &self,
        command: impl FnOnce(Job<'_>, &[Note]) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let loaded = self.streamed.take().map_or_else(|| self.text.read(self.options), Ok);
        let mut loaded = loaded.map_err(|refusal| self.named(refusal))?;
        let notes = loaded.notes().to_vec();
        let (puzzle, scratch) = loaded.with_scratch().map_err(|refusal| self.named(refusal))?;
        command(Job { source: self, puzzle, scratch }, &notes)
    }

    /// Dresses an error of the core.
    pub(crate) fn blame(&self, error: Error) -> Failure {
        self.named(self.text.blame(error))
    }

    pub(crate) fn failure(&self, at: Option<Position>, cause: impl Display, help: &str) -> Failure {
        self.named(self.text.refuse(at, cause, help))
    }

    fn named(&self, refusal: Refusal) -> Failure {
        Failure::within(&self.name, refusal)
    }
}

/// Only a regular file will do, as any failure is followed by a second reading.
fn stream(path: &Path, options: Options) -> Option<Loaded> {
    let size = path.metadata().ok().filter(Metadata::is_file)?.len();
    (path != Path::new(STDIN) && size <= MAX_BYTES).then_some(())?;
    Loaded::stream(File::open(path).ok()?, size, options)
}

/// The name and the bytes of a file, or of standard input for `-`.
pub(crate) fn read(path: &Path) -> Result<(Cow<'_, str>, Vec<u8>), Failure> {
    let is_stdin = path == Path::new(STDIN);
    let name = if is_stdin { "<stdin>".into() } else { path.to_string_lossy() };
    let bytes = if is_stdin {
        read_within_limit(io::stdin().lock(), 0)
    } else {
        File::open(path).and_then(|file| read_within_limit(&file, file.metadata()?.len()))
    };
    match bytes {
        Ok(Some(bytes)) => Ok((name, bytes)),
        Ok(None) => Err(Failure::new(
            format_args!("{name}: over the limit of 1 GiB of input"),
            "use a smaller input",
        )),
        Err(error) => Err(Failure::new(
            format_args!("cannot read {name}: {error}"),
            "give the path of a puzzle input, or see `headon --help`",
        )),
    }
}

fn read_within_limit(reader: impl Read, size: u64) -> io::Result<Option<Vec<u8>>> {
    if size > MAX_BYTES {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok((read as u64 <= MAX_BYTES).then_some(bytes))
}
