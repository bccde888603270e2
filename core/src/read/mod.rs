//! Bytes to a puzzle, whichever one they are.
//!
//! Both grammars read the first lines. A whole particle or a whole row of a map settles which one
//! goes on, and that choice also picks the error that the user sees: a title is passed over above
//! particles, but refused above a map.

mod carts;
mod particles;
mod sniff;
mod text;

use crate::{Error, Fault, Note, Position, Puzzle, Word};
use sniff::Sniffer;
use text::Decoder;

pub use text::line_of;

/// How many characters may follow the first one that rules out a map, before data must start.
const MAX_HEADER: u32 = 1 << 16;

/// A puzzle that has been read.
#[derive(Debug)]
pub struct Input<'a> {
    /// The puzzle, which lies in the memory that the reader was lent.
    pub puzzle: Puzzle<'a>,
    /// What was passed over or repaired. Show these to the user.
    pub notes: heapless::Vec<Note, 2>,
    /// The rest of that memory, to serve as a solver's scratch.
    pub spare: &'a mut [Word],
}

/// Reads a whole input at once.
///
/// # Errors
/// As [`Reader::finish`].
pub fn read<'a>(text: &[u8], memory: &'a mut [Word]) -> Result<Input<'a>, Error> {
    let mut reader = Reader::new(memory);
    reader.feed(text)?;
    reader.finish()
}

/// Reads either puzzle from UTF-8 text, in chunks of any size.
///
/// It keeps 36 bytes a particle, or a byte a cell and 8 a cart. When its memory is full it goes on
/// counting, so a reader with no memory tells how much an input needs.
///
/// ```
/// # use headon_core::{Puzzle, Reader};
/// let mut memory = [0; 64];
/// let mut reader = Reader::new(&mut memory);
/// reader.feed(b"->-")?;
/// reader.feed(b"-<-")?;
/// assert!(matches!(reader.finish()?.puzzle, Puzzle::Carts(_)));
/// # Ok::<(), headon_core::Error>(())
/// ```
pub struct Reader<'a> {
    memory: &'a mut [Word],
    text: Decoder,
    particles: particles::Parser,
    carts: carts::Parser,
    state: State,
}

enum State {
    Open(Doubt),
    Particles,
    Carts,
    Failed(Error),
}

/// What is known while the input could be either puzzle.
#[derive(Default)]
struct Doubt {
    sniffer: Sniffer,
    not_particles: Option<Error>,
    not_carts: Option<Error>,
    header: u32,
}

impl Doubt {
    /// Why text that has ended, or run on too long, is no puzzle.
    fn verdict(&self) -> Option<Error> {
        if self.sniffer.is_logged_out() {
            Some(Fault::LoggedOut.into())
        } else if let Some(
            error @ Error { fault: Fault::NotTrack(char::REPLACEMENT_CHARACTER), .. },
        ) = self.not_carts
            && self.sniffer.is_blank()
        {
            Some(Error { fault: Fault::Binary, ..error })
        } else if self.sniffer.is_blank() {
            Some(Fault::Empty.into())
        } else if self.not_carts.is_none() || self.sniffer.is_mostly_track() {
            self.not_carts
        } else {
            self.not_particles.or(Some(Fault::Unrecognised.into()))
        }
    }
}

impl<'a> Reader<'a> {
    /// A reader that keeps the puzzle in `memory`.
    pub fn new(memory: &'a mut [Word]) -> Self {
        Self {
            memory,
            text: Decoder::new(),
            particles: particles::Parser::new(),
            carts: carts::Parser::new(),
            state: State::Open(Doubt::default()),
        }
    }

    /// Reads the next piece of the text.
    ///
    /// # Errors
    /// The text is bad or over a limit. Every later call gives the same error.
    pub fn feed(&mut self, mut chunk: &[u8]) -> Result<(), Error> {
        while matches!(self.state, State::Open(_)) {
            let Some((c, at)) = self.text.next(&mut chunk) else { return Ok(()) };
            if let Some(state) = self.probe(c, at) {
                self.state = state;
            }
        }
        match self.state {
            State::Particles => self.particles.feed(&mut self.text, chunk, self.memory),
            State::Carts => self.carts.feed(&mut self.text, chunk, self.memory),
            State::Failed(error) => Err(error),
            State::Open(_) => Ok(()),
        }
        .inspect_err(|&error| self.state = State::Failed(error))
    }

    /// Gives a character to both grammars. Returns the next state, if that settles it.
    fn probe(&mut self, c: char, at: Position) -> Option<State> {
        let State::Open(doubt) = &mut self.state else { return None };
        if c < ' ' && !c.is_whitespace() {
            return Some(State::Failed(Fault::Binary.at(at)));
        }
        if doubt.not_carts.is_none() {
            doubt.not_carts = self.carts.push(c, at, self.memory).err();
        } else {
            doubt.header = doubt.header.saturating_add(1);
        }
        // A particle has digits, so the map has given up its memory before one is stored.
        if doubt.not_particles.is_none() {
            doubt.not_particles = self.particles.push(c, at, self.memory).err();
        }
        if self.particles.has_data() {
            Some(State::Particles)
        } else if doubt.sniffer.push(c) {
            Some(doubt.not_carts.map_or(State::Carts, State::Failed))
        } else if doubt.header > MAX_HEADER {
            doubt.verdict().map(State::Failed)
        } else {
            None
        }
    }

    /// Ends the text.
    ///
    /// # Errors
    /// The text is bad or over a limit, or [`Fault::Memory`] says how much the puzzle needs.
    pub fn finish(mut self) -> Result<Input<'a>, Error> {
        self.feed(b"\n")?;
        match self.state {
            State::Particles => self.particles.finish(self.memory),
            State::Open(doubt) if let Some(error) = doubt.verdict() => Err(error),
            _ => self.carts.finish(self.memory),
        }
    }
}
