//! Every way to read a text, each with all that it tells in one form.

use headon_core::carts::Cart;
use headon_core::particles::Particle;
use headon_core::{Error, Input, MapReader, Note, Puzzle, Reader, Room, SwarmReader, Word};

/// All that a reading tells.
#[derive(Debug, PartialEq)]
pub(super) struct Model {
    pub(super) printed: String,
    /// A map's cells, carts and first line, which printing does not show in full.
    pub(super) map: Option<(Vec<u8>, Vec<Cart>, u32)>,
    pub(super) notes: Vec<Note>,
}

impl Model {
    pub(super) fn new(puzzle: Puzzle<'_>, notes: &[Note]) -> Self {
        let map = match puzzle {
            Puzzle::Particles(_) => None,
            Puzzle::Carts(track) => {
                let (cells, _, carts, first_line) = track.parts();
                Some((cells.to_vec(), carts.to_vec(), first_line))
            }
        };
        Self { printed: puzzle.to_string(), map, notes: notes.to_vec() }
    }
}

/// A text, and how it is fed to a reader.
#[derive(Clone, Copy, Debug)]
pub(super) struct Feed<'a> {
    pub(super) text: &'a [u8],
    /// The sizes of its chunks, over and over. Some may be zero.
    pub(super) chunks: &'a [usize],
    pub(super) is_verbatim: bool,
}

impl Feed<'_> {
    /// Reads with [`Reader`]. Returns the words that it took too.
    pub(super) fn either(self, memory: &mut [Word]) -> Result<(Model, usize), Error> {
        let (lent, reader) = (memory.len(), Reader::new(memory));
        let reader = if self.is_verbatim { reader.verbatim() } else { reader };
        let Input { puzzle, notes, spare } = self.drive(reader, Reader::feed, Reader::finish)?;
        Ok((Model::new(puzzle, &notes), lent - spare.len()))
    }

    pub(super) fn swarm(self, room: &mut (impl Room<Particle> + ?Sized)) -> Result<Model, Error> {
        let reader = SwarmReader::new(room);
        let reader = if self.is_verbatim { reader.verbatim() } else { reader };
        let (swarm, notes) = self.drive(reader, SwarmReader::feed, SwarmReader::finish)?;
        Ok(Model::new(Puzzle::Particles(swarm), &notes))
    }

    pub(super) fn map(self, cells: &mut [u8], carts: &mut [Cart]) -> Result<Model, Error> {
        let reader = MapReader::new(cells, carts);
        let reader = if self.is_verbatim { reader.verbatim() } else { reader };
        let (track, notes) = self.drive(reader, MapReader::feed, MapReader::finish)?;
        Ok(Model::new(Puzzle::Carts(track), &notes))
    }

    /// Goes on feeding after an error, as every later call must repeat it.
    fn drive<R, T>(
        self,
        mut reader: R,
        feed: impl Fn(&mut R, &[u8]) -> Result<(), Error>,
        finish: impl FnOnce(R) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (mut text, mut error) = (self.text, None);
        for &size in self.chunks.iter().cycle() {
            let (chunk, rest) = text.split_at(size.min(text.len()));
            let fed = feed(&mut reader, chunk).err();
            assert!(error.is_none() || fed == error, "{error:?}, and then {fed:?}");
            (text, error) = (rest, fed);
            if text.is_empty() {
                break;
            }
        }
        let result = finish(reader);
        assert!(error.is_none() || result.as_ref().err() == error.as_ref(), "{error:?} is lost");
        result
    }
}
