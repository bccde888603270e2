//! Reads whichever puzzle a text is.
//!
//! Both grammars read the first lines. A whole particle or a whole row of a map settles which one
//! goes on, and that choice also picks the error that the user sees: a title is passed over above
//! particles, but refused above a map.

use core::fmt;

use super::sniff::{self, Sniffer};
use super::text::Decoder;
use super::{carts, particles};
use crate::bounds::Bounded;
use crate::halt::Sure;
use crate::scratch::{take, view};
use crate::{Error, Fault, Notes, Position, Puzzle, Word};

/// How many characters may follow the first one that rules out a map, before data must start.
const MAX_HEADER: u32 = 1 << 16;

/// A puzzle that has been read.
#[derive(Debug)]
pub struct Input<'a> {
    /// The puzzle, which lies in the memory that the reader was lent.
    pub puzzle: Puzzle<'a>,
    /// What was passed over or repaired. Show these to the user.
    pub notes: Notes,
    /// The rest of that memory, to serve as a solver's scratch.
    pub spare: &'a mut [Word],
}

/// Reads a whole input at once. The [crate's example](crate) shows it.
///
/// # Errors
/// As [`Reader::finish`].
pub fn read<'a>(text: &[u8], memory: &'a mut [Word]) -> Result<Input<'a>, Error> {
    Reader::new(memory).read(text)
}

/// As [`read`], but takes an [ambiguous](Fault::is_ambiguous) text as it stands.
///
/// ```
/// # use headon_core::{Fault, read, read_verbatim};
/// let (indented, mut memory) = (b"    ->-<-", [0; 64]);
/// assert_eq!(read(indented, &mut memory).unwrap_err().fault, Fault::Indented(4));
/// assert!(read_verbatim(indented, &mut memory).is_ok());
/// ```
///
/// # Errors
/// As [`Reader::finish`].
pub fn read_verbatim<'a>(text: &[u8], memory: &'a mut [Word]) -> Result<Input<'a>, Error> {
    Reader::new(memory).verbatim().read(text)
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
    is_verbatim: bool,
}

#[derive(Debug)]
enum State {
    Open(Doubt),
    Particles,
    Carts,
    Failed(Error),
}

/// What is known while the input could be either puzzle.
#[derive(Debug, Default)]
struct Doubt {
    line: Sniffer,
    has_content: bool,
    not_particles: Option<Error>,
    not_carts: Option<Error>,
    /// Characters since `not_carts`.
    header: u32,
}

impl Doubt {
    /// Why text that has ended, or run on too long, is no puzzle.
    fn verdict(&self) -> Option<Error> {
        if !self.has_content {
            return Some(Fault::Empty.into());
        }
        self.not_carts.map(|not_carts| match not_carts.fault {
            Fault::MapTooLarge | Fault::TooManyCarts => not_carts,
            _ => self.not_particles.unwrap_or(Fault::Unrecognised.into()),
        })
    }
}

impl<'a> Reader<'a> {
    /// A reader that keeps the puzzle in `memory`.
    pub fn new(memory: &'a mut [Word]) -> Self {
        Self {
            memory,
            text: Decoder::new(),
            particles: particles::Parser::new(),
            carts: carts::Parser::default(),
            state: State::Open(Doubt::default()),
            is_verbatim: false,
        }
    }

    /// Makes it take an [ambiguous](Fault::is_ambiguous) text as it stands.
    #[must_use]
    pub fn verbatim(self) -> Self {
        Self { is_verbatim: true, ..self }
    }

    fn read(mut self, mut text: &[u8]) -> Result<Input<'a>, Error> {
        // These spare the usual inputs the slow walk through both grammars.
        self.particles.take_served(&mut self.text, &mut text, view(self.memory));
        if self.particles.count() > 0 {
            self.state = State::Particles;
        } else if sniff::starts_with_row(text) {
            self.state = State::Carts;
        }
        self.feed(text)?;
        self.finish()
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
            State::Particles => self.particles.feed(&mut self.text, chunk, view(self.memory)),
            State::Carts => self.carts.feed(&mut self.text, chunk, view(self.memory)),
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
        doubt.has_content |= c > ' ';
        if doubt.not_carts.is_none() {
            doubt.not_carts = self.carts.push(c, at, view(self.memory)).err();
        } else {
            doubt.header = doubt.header.plus(1);
        }
        // A particle has digits, so the map has given up its memory before one is stored.
        if doubt.not_particles.is_none() {
            doubt.not_particles = self.particles.push(c, at, view(self.memory)).err();
        }
        if c != '\n' {
            doubt.line.push(c);
        } else if self.particles.count() > 0 {
            return Some(State::Particles);
        } else if core::mem::take(&mut doubt.line).is_row() {
            return Some(doubt.not_carts.map_or(State::Carts, State::Failed));
        }
        if doubt.header > MAX_HEADER { doubt.verdict().map(State::Failed) } else { None }
    }

    /// Ends the text.
    ///
    /// # Errors
    /// The text is bad, ambiguous or over a limit, or [`Fault::Memory`] says how much it needs.
    pub fn finish(mut self) -> Result<Input<'a>, Error> {
        self.feed(b"\n")?;
        let mut spare = self.memory;
        let (puzzle, notes) = match self.state {
            State::Open(doubt) if let Some(error) = doubt.verdict() => return Err(error),
            State::Particles => {
                let notes = self.particles.finish(view(spare), self.is_verbatim)?;
                (Puzzle::Particles(take(&mut spare, self.particles.count()).sure()?), notes)
            }
            _ => {
                let size = self.carts.size()?;
                let cells = take(&mut spare, size.cells).ok_or(size.too_large())?;
                let carts = take(&mut spare, size.carts).ok_or(size.too_large())?;
                let (track, notes) = self.carts.finish(cells, carts, self.is_verbatim)?;
                (Puzzle::Carts(track), notes)
            }
        };
        Ok(Input { puzzle, notes, spare })
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reader = f.debug_struct("Reader");
        reader.field("at", &self.text.at).field("state", &self.state).finish_non_exhaustive()
    }
}
