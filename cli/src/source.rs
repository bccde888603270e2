//! From a file to a puzzle in memory.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;
use headon_core::particles::{MAX_PARTICLES, Particle};
use headon_core::{Error, Fault, Note, Position, Puzzle, Word};

use crate::args::Input;
use crate::failure::{self, Failure};
use crate::json;

/// The most bytes in an input.
const MAX_BYTES: u64 = 1 << 30;

/// Bytes that hold a small puzzle and its scratch too, in one allocation.
const SMALL_JOB: usize = 120 << 10;

/// An input as UTF-8, and what messages call it.
pub(crate) struct Source<'a> {
    pub(crate) name: Cow<'a, str>,
    text: Cow<'a, [u8]>,
}

/// A puzzle, with all that a command needs to work on it.
pub(crate) struct Job<'a> {
    pub(crate) source: &'a Source<'a>,
    pub(crate) puzzle: Puzzle<'a>,
    pub(crate) scratch: &'a mut [Word],
}

impl<'a> Source<'a> {
    pub(crate) fn open(input: &'a Input) -> Result<Self, Failure> {
        let (name, bytes) = read(input.file.as_deref().unwrap_or(Path::new("-")))?;
        Ok(Self::decode(name, bytes.into()))
    }

    pub(crate) fn decode(name: Cow<'a, str>, bytes: Cow<'a, [u8]>) -> Self {
        let text = match Encoding::for_bom(&bytes) {
            Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into_bytes().into(),
            None => bytes,
        };
        Self { name, text }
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

    pub(crate) fn parse<T>(
        &self,
        command: impl FnOnce(Job<'_>, &[Note]) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let run = |puzzle: Puzzle<'_>, notes: &[Note], spare: &mut [Word]| {
            let words = puzzle.full_scratch();
            let scratch = if spare.len() >= words { spare } else { &mut vec![0; words] };
            command(Job { source: self, puzzle, scratch }, notes)
        };
        if json::is_array_of_objects(&self.text) {
            return run(Puzzle::Particles(&json::particles(self, &self.text)?), &[], &mut []);
        }
        // Twice the text holds any swarm, and any map but a very ragged one. The system hands out
        // zeroed pages only as they are touched, so room that is not used costs little.
        let bytes = (self.text.len() * 2).min(MAX_PARTICLES * size_of::<Particle>());
        let mut words = bytes.max(SMALL_JOB) / size_of::<Word>();
        loop {
            match headon_core::read(&self.text, &mut vec![0; words]) {
                Ok(input) => return run(input.puzzle, &input.notes, input.spare),
                Err(Error { fault: Fault::Memory(needed), .. }) if needed > words => words = needed,
                Err(Error { fault: fault @ (Fault::Unrecognised | Fault::TooManyNumbers), at })
                    if json::is_likely(&self.text) =>
                {
                    return Err(self.failure(at, fault, json::HELP));
                }
                Err(error) => return Err(self.blame(error)),
            }
        }
    }

    /// Dresses an error of the core.
    pub(crate) fn blame(&self, error: Error) -> Failure {
        self.failure(error.at, error.fault, error.fault.help())
    }

    pub(crate) fn failure(
        &self,
        at: Option<Position>,
        cause: impl std::fmt::Display,
        help: &str,
    ) -> Failure {
        Failure::within(&self.name, &self.text, at, cause, help)
    }
}

/// The name and the bytes of a file, or of standard input for `-`.
pub(crate) fn read(path: &Path) -> Result<(Cow<'_, str>, Vec<u8>), Failure> {
    let is_stdin = path == Path::new("-");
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
