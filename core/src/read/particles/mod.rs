//! Lines to a swarm, in chunks of any size.

mod clues;
mod fast;
mod frames;
mod header;
mod lex;
mod line;

use fearless_simd::dispatch;

use self::frames::Blocks;
use self::lex::Lexer;
use self::line::{Line, Reading};
use super::text::Decoder;
use crate::bounds::Bounded;
use crate::halt::Sure;
use crate::particles::{MAX_PARTICLES, Particle};
use crate::scratch::words;
use crate::{Error, Fault, Note, Notes, Position, simd};

/// A particle as the site serves it.
const SERVED: &[u8] = b"p=<0,0,0>, v=<0,0,0>, a=<0,0,0>\n";

/// The same, with the longest numbers.
const LONGEST_SERVED: usize = SERVED.len() + 9 * 10;

#[inline(always)]
fn has_fast_path() -> bool {
    simd::has_vectors() && cfg!(target_endian = "little")
}

pub(crate) struct Parser {
    lexer: Lexer,
    line: Line,
    /// Particles read, whether or not there was room for them.
    count: usize,
    blocks: Blocks,
    header: Option<Note>,
    trailer: Option<Note>,
}

impl Parser {
    pub(crate) fn new() -> Self {
        Self {
            lexer: Lexer::new(),
            line: Line::default(),
            count: 0,
            blocks: Blocks::default(),
            header: None,
            trailer: None,
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// At the start of a text, takes lines in the site's own form, which needs no learning.
    pub(crate) fn take_served(
        &mut self,
        text: &mut Decoder,
        chunk: &mut &[u8],
        room: &mut [Particle],
    ) {
        let is_gap = |byte: &&u8| !byte.is_ascii_digit() && **byte != b'-';
        let mut gaps = chunk.iter().take(LONGEST_SERVED).filter(is_gap);
        if has_fast_path() && SERVED.iter().filter(is_gap).all(|byte| gaps.next() == Some(byte)) {
            text.pass_lines(self.take_batches(SERVED, chunk, room) as u32);
        }
    }

    /// Reads a particle by the grammar, then as many as follow with just the same shape.
    pub(crate) fn feed(
        &mut self,
        text: &mut Decoder,
        mut chunk: &[u8],
        room: &mut [Particle],
    ) -> Result<(), Error> {
        // The fast path waits until less of the chunk is left than this.
        let mut retry_at = chunk.len();
        loop {
            let (start, at, count) = (chunk, text.at, self.count);
            let is_whole = at.column == 1 && text.is_idle();
            while self.count == count {
                let Some((c, at)) = text.next(&mut chunk) else { return Ok(()) };
                self.push(c, at, room)?;
            }
            if !has_fast_path() {
                continue;
            }
            text.finish_line(&mut chunk);
            let lines = text.at.line.minus(at.line);
            if is_whole
                && chunk.len() < retry_at
                && (lines == 1 || self.blocks.are_known())
                && let Some(sample @ [.., b'\n']) = start.get(..start.len().minus(chunk.len()))
            {
                let more = self.take_batches(sample, &mut chunk, room);
                text.pass_lines(lines.saturating_mul(more as u32));
                retry_at = chunk.len().saturating_sub(fast::RETRY_AFTER);
            }
        }
    }

    /// Takes lines like `sample` off `chunk`, and returns how many particles they were.
    // Not inlined, so that its buffers are on the stack only while it runs.
    #[inline(never)]
    fn take_batches(&mut self, sample: &[u8], chunk: &mut &[u8], room: &mut [Particle]) -> usize {
        let mut swarm = fast::Swarm { room, count: self.count };
        dispatch!(simd::level(), simd => fast::read(simd, sample, chunk, &mut swarm));
        swarm.count.minus(core::mem::replace(&mut self.count, swarm.count))
    }

    #[inline]
    pub(crate) fn push(
        &mut self,
        c: char,
        at: Position,
        room: &mut [Particle],
    ) -> Result<(), Error> {
        if let Some(lexeme) = self.lexer.push(c, at) {
            self.line.push(&lexeme);
        }
        if c == '\n' { self.end_line(at, room) } else { Ok(()) }
    }

    fn end_line(&mut self, at: Position, room: &mut [Particle]) -> Result<(), Error> {
        match core::mem::take(&mut self.line).finish(at) {
            Reading::Blank => self.blocks.end_at(self.count, at.line),
            Reading::Text(_) if self.count == 0 => {
                self.header = self.header.or(Some(Note::Header(at.line)));
            }
            Reading::Text(error) | Reading::Damaged(error) => return Err(error),
            Reading::Particle { .. } if self.count >= MAX_PARTICLES => {
                return Err(Fault::TooManyParticles.at(Position { column: 1, ..at }));
            }
            Reading::Particle { particle, has_trailer, counts_columns } => {
                if counts_columns && self.count == 0 {
                    self.header = self.header.or(Some(Note::Numbered(at.line)));
                }
                if let Some(slot) = room.get_mut(self.count) {
                    *slot = particle;
                }
                self.count = self.count.plus(1);
                self.trailer = self.trailer.or(has_trailer.then_some(Note::Trailer(at.line)));
            }
        }
        Ok(())
    }

    /// Checks the swarm, which is the first [`Parser::count`] particles of `room`.
    pub(crate) fn finish(&self, room: &[Particle], is_verbatim: bool) -> Result<Notes, Error> {
        let swarm = room.get(..self.count).ok_or(Fault::Memory(words::<Particle>(self.count)))?;
        if swarm.is_empty() {
            return Err(self.header.map_or(Fault::Empty, |_| Fault::NoParticles).into());
        }
        if !is_verbatim && let Some(line) = self.blocks.second_frame(swarm) {
            return Err(Fault::Frames.at(Position { line, column: 1 }));
        }
        let mut notes = Notes::new();
        for note in [self.header, self.trailer].into_iter().flatten() {
            notes.push(note).ok().sure()?;
        }
        Ok(notes)
    }
}
