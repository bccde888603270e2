//! Reads one puzzle into the caller's own storage, and links no code for the other.

use core::fmt;

use super::room::Room;
use super::text::Decoder;
use super::{carts, particles};
use crate::bounds::Bounded;
use crate::carts::{Cart, Track};
use crate::halt::Sure;
use crate::particles::Particle;
use crate::{Error, Notes};

/// The fewest bytes of text that a particle takes: nine digits, each with a byte behind it.
const SHORTEST_PARTICLE: usize = 18;

/// Reads particles from UTF-8 text, in chunks of any size.
///
/// ```
/// # use headon_core::{SwarmReader, particles::Particle};
/// let mut swarm = heapless::Vec::<Particle, 1000>::new();
/// let mut reader = SwarmReader::new(&mut swarm);
/// reader.feed(b"p=<1,2,3>, v=<4,")?;
/// reader.feed(b"5,6>, a=<7,8,9>")?;
/// reader.finish()?;
/// assert_eq!(swarm, [Particle { p: [1, 2, 3], v: [4, 5, 6], a: [7, 8, 9] }]);
///
/// let mut reader = SwarmReader::new(&mut swarm);
/// reader.feed(b"->-<-")?;
/// assert_eq!(reader.finish().unwrap_err().to_string(), "found no particles");
/// # Ok::<(), headon_core::Error>(())
/// ```
pub struct SwarmReader<'a, R: ?Sized> {
    swarm: &'a mut R,
    text: Decoder,
    parser: particles::Parser,
    status: Result<(), Error>,
    is_verbatim: bool,
}

impl<'a, R: Room<Particle> + ?Sized> SwarmReader<'a, R> {
    /// A reader that empties `swarm`, and fills it again.
    pub fn new(swarm: &'a mut R) -> Self {
        swarm.resized(0);
        let (text, parser) = (Decoder::new(), particles::Parser::new());
        Self { swarm, text, parser, status: Ok(()), is_verbatim: false }
    }

    /// Makes it take an [ambiguous](crate::Fault::is_ambiguous) text as it stands.
    #[must_use]
    pub fn verbatim(self) -> Self {
        Self { is_verbatim: true, ..self }
    }

    /// Reads the next piece of the text.
    ///
    /// # Errors
    /// The text is bad or over a limit. That empties the swarm, and every later call repeats it.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), Error> {
        self.status?;
        let most = self.parser.count().plus(chunk.len().div_ceil(SHORTEST_PARTICLE));
        self.status = self.parser.feed(&mut self.text, chunk, self.swarm.resized(most));
        self.swarm.resized(self.status.map_or(0, |()| self.parser.count()));
        self.status
    }

    /// Ends the text, and returns the swarm and what was passed over. Show that to the user.
    ///
    /// # Errors
    /// The text is bad, ambiguous or over a limit, or [`Fault::Memory`](crate::Fault::Memory) says
    /// how much the swarm needs. The swarm is then empty.
    pub fn finish(mut self) -> Result<(&'a [Particle], Notes), Error> {
        self.feed(b"\n")?;
        let count = self.parser.count();
        let notes = self.parser.finish(self.swarm.resized(count), self.is_verbatim);
        let swarm = self.swarm.resized(if notes.is_ok() { count } else { 0 });
        notes.and_then(|notes| Ok((swarm.get(..count).sure()?, notes)))
    }
}

/// Reads a map from UTF-8 text, in chunks of any size.
///
/// ```
/// # use headon_core::{MapReader, carts::Cart, map_cells};
/// let mut cells = heapless::Vec::<u8, { map_cells(150, 150) }>::new();
/// let mut carts = heapless::Vec::<Cart, 17>::new();
/// let mut reader = MapReader::new(&mut cells, &mut carts);
/// reader.feed(b"->-")?;
/// reader.feed(b"-<-")?;
/// let (track, _notes) = reader.finish()?;
/// assert_eq!((track.width(), track.carts().len()), (6, 2));
/// # Ok::<(), headon_core::Error>(())
/// ```
pub struct MapReader<'a, R: ?Sized> {
    cells: &'a mut [u8],
    carts: &'a mut R,
    text: Decoder,
    parser: carts::Parser,
    status: Result<(), Error>,
    is_verbatim: bool,
}

impl<'a, R: Room<Cart> + ?Sized> MapReader<'a, R> {
    /// A reader that keeps the map in `cells` and `carts`. What they held is lost.
    pub fn new(cells: &'a mut (impl Room<u8> + ?Sized), carts: &'a mut R) -> Self {
        let cells = cells.resized(usize::MAX);
        carts.resized(0);
        let (text, parser) = (Decoder::new(), carts::Parser::default());
        Self { cells, carts, text, parser, status: Ok(()), is_verbatim: false }
    }

    /// Makes it take an [ambiguous](crate::Fault::is_ambiguous) text as it stands.
    #[must_use]
    pub fn verbatim(self) -> Self {
        Self { is_verbatim: true, ..self }
    }

    /// Reads the next piece of the text.
    ///
    /// # Errors
    /// The text is bad or over a limit. Every later call gives the same error.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), Error> {
        self.status?;
        self.status = self.parser.feed(&mut self.text, chunk, self.cells);
        self.status
    }

    /// Ends the text, and returns the map and what was repaired. Show that to the user.
    ///
    /// # Errors
    /// The text is bad, ambiguous or over a limit, or [`Fault::Memory`](crate::Fault::Memory) says
    /// how much the cells and the carts need together.
    pub fn finish(mut self) -> Result<(Track<'a>, Notes), Error> {
        self.feed(b"\n")?;
        let size = self.parser.size()?;
        let cells = self.cells.get_mut(..size.cells).ok_or(size.too_large())?;
        let carts = self.carts.resized(size.carts).get_mut(..size.carts).ok_or(size.too_large())?;
        self.parser.finish(cells, carts, self.is_verbatim)
    }
}

impl<R: ?Sized> fmt::Debug for SwarmReader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reader = f.debug_struct("SwarmReader");
        reader.field("at", &self.text.at).field("status", &self.status).finish_non_exhaustive()
    }
}

impl<R: ?Sized> fmt::Debug for MapReader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reader = f.debug_struct("MapReader");
        reader.field("at", &self.text.at).field("status", &self.status).finish_non_exhaustive()
    }
}
