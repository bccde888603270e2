//! A puzzle together with the memory that it lies in.

use std::fmt;
use std::io::Read;

use headon_core::particles::{MAX_PARTICLES, Particle};
use headon_core::{Error, Fault, Input, Note, Notes, Puzzle, Reader, Word};
use self_cell::{MutBorrow, self_cell};

use super::refusal::Refusal;
use super::{Options, json};

/// Bytes that hold a puzzle of the usual size and its scratch too, in one allocation. More would
/// take longer to clear.
const SMALL_JOB: usize = 152 << 10;

/// Bytes of a stream that are read at a time. They should stay in the second-level cache.
const CHUNK: usize = 256 << 10;

enum Storage {
    Words(Vec<Word>),
    Swarm(Vec<Particle>),
}

self_cell!(
    struct Stored {
        owner: MutBorrow<Storage>,
        #[covariant]
        dependent: Input,
    }
);

/// A puzzle that has been read, and owns its memory.
pub struct Loaded {
    stored: Stored,
    /// Scratch of its own, once the spare memory has proved too small.
    scratch: Vec<Word>,
}

impl Loaded {
    pub(super) fn of_swarm(swarm: Vec<Particle>) -> Self {
        Self::new(Storage::Swarm(swarm), &[], false).expect("only a text can be refused")
    }

    pub(super) fn of_text(text: &[u8], verbatim: bool) -> Result<Self, Error> {
        // If there is not that much, a reader with no memory still finds any fault, or the need.
        let mut memory = zeroed(likely_words(text.len())).unwrap_or_default();
        loop {
            let words = memory.len();
            match Self::new(Storage::Words(memory), text, verbatim) {
                Err(Error { fault: Fault::Memory(needed), .. }) if needed > words => {
                    memory = zeroed(needed)?;
                }
                result => return result,
            }
        }
    }

    /// Reads a large swarm from a file of `size` bytes, without ever holding all of its text.
    ///
    /// `None` for a small file, a map, JSON, or anything that goes wrong. [`Text`](super::Text)
    /// must then be given the file from its start, and will say what is wrong.
    pub fn stream(mut file: impl Read, size: u64, options: Options) -> Option<Self> {
        let size = usize::try_from(size).ok().filter(|&size| size > CHUNK)?;
        let mut chunk = vec![0; CHUNK];
        file.read_exact(&mut chunk).ok()?;
        let start = chunk.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&chunk);
        if json::is_array_of_objects(start) || !start.iter().any(u8::is_ascii_digit) {
            return None;
        }
        let storage = MutBorrow::new(Storage::Words(zeroed(likely_words(size)).ok()?));
        let stored = Stored::try_new(storage, |storage| {
            let Storage::Words(words) = storage.borrow_mut() else { return Err(()) };
            let reader = Reader::new(words);
            let mut reader = if options.verbatim { reader.verbatim() } else { reader };
            let mut length = CHUNK;
            while length > 0 {
                reader.feed(&chunk[..length]).map_err(drop)?;
                length = file.read(&mut chunk).map_err(drop)?;
            }
            reader.finish().map_err(drop)
        });
        Some(Self { stored: stored.ok()?, scratch: Vec::new() })
    }

    fn new(storage: Storage, text: &[u8], verbatim: bool) -> Result<Self, Error> {
        let read = if verbatim { headon_core::read_verbatim } else { headon_core::read };
        let stored =
            Stored::try_new(MutBorrow::new(storage), |storage| match storage.borrow_mut() {
                Storage::Words(words) => read(text, words),
                Storage::Swarm(swarm) => Ok(Input {
                    puzzle: Puzzle::Particles(swarm),
                    notes: Notes::new(),
                    spare: &mut [],
                }),
            })?;
        Ok(Self { stored, scratch: Vec::new() })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> Puzzle<'_> {
        self.stored.borrow_dependent().puzzle
    }

    /// What was passed over or repaired. Show these to the user.
    pub fn notes(&self) -> &[Note] {
        &self.stored.borrow_dependent().notes
    }

    /// The puzzle, and its [full scratch](Puzzle::full_scratch) or more.
    ///
    /// # Errors
    /// Memory has run out.
    pub fn with_scratch(&mut self) -> Result<(Puzzle<'_>, &mut [Word]), Refusal> {
        let (puzzle, spare) =
            self.stored.with_dependent_mut(|_, input| (input.puzzle, &mut *input.spare));
        let words = puzzle.full_scratch();
        if spare.len() >= words {
            return Ok((puzzle, spare));
        }
        if self.scratch.len() < words {
            self.scratch = zeroed(words).map_err(|fault| Refusal::plain(&[], fault.into()))?;
        }
        Ok((puzzle, &mut self.scratch))
    }
}

/// Twice a text holds any swarm, and any map but a very ragged one. The system hands out zeroed
/// pages only as they are touched, so room that is not used costs little.
fn likely_words(text_bytes: usize) -> usize {
    let bytes =
        text_bytes.saturating_mul(2).clamp(SMALL_JOB, MAX_PARTICLES * size_of::<Particle>());
    bytes / size_of::<Word>()
}

fn zeroed(words: usize) -> Result<Vec<Word>, Fault> {
    bytemuck::try_zeroed_vec(words).map_err(|()| Fault::Memory(words))
}

impl fmt::Debug for Loaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut loaded = f.debug_struct("Loaded");
        loaded.field("puzzle", &self.puzzle()).field("notes", &self.notes()).finish_non_exhaustive()
    }
}
