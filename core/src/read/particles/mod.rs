//! Lines to a swarm, in chunks of any size.

mod clues;
mod lex;
mod line;
mod template;

use fearless_simd::dispatch;

use self::lex::Lexer;
use self::line::{Line, Reading};
use self::template::Template;
use super::text::Decoder;
use crate::particles::{MAX_PARTICLES, Particle};
use crate::scratch::{take, view, words};
use crate::{Error, Fault, Input, Note, Position, Puzzle, Word, simd};

pub(crate) struct Parser {
    lexer: Lexer,
    line: Line,
    /// Particles read, whether or not there was room for them.
    count: usize,
    header: Option<Note>,
    trailer: Option<Note>,
}

impl Parser {
    pub(crate) fn new() -> Self {
        Self { lexer: Lexer::new(), line: Line::default(), count: 0, header: None, trailer: None }
    }

    pub(crate) fn has_data(&self) -> bool {
        self.count > 0
    }

    /// Reads a line by the grammar, then as many as follow with just the same shape.
    pub(crate) fn feed(
        &mut self,
        text: &mut Decoder,
        mut chunk: &[u8],
        memory: &mut [Word],
    ) -> Result<(), Error> {
        loop {
            let (start, at, count) = (chunk, text.at, self.count);
            let is_whole = at.column == 1 && text.is_idle();
            loop {
                let Some((c, at)) = text.next(&mut chunk) else { return Ok(()) };
                self.push(c, at, memory)?;
                if c == '\n' {
                    break;
                }
            }
            text.finish_line(&mut chunk);
            if is_whole && text.is_idle() && self.count > count && simd::has_vectors() {
                let line = start.len().saturating_sub(chunk.len());
                let room = view(memory);
                let end = room.len().min(MAX_PARTICLES);
                if let Some([sample, room @ ..]) = room.get_mut(count..end) {
                    let (more, empty) = dispatch!(simd::level(), simd => {
                        Template::learn(simd, start, line, sample).map_or((0, 0), |it| it.read(simd, &mut chunk, room))
                    });
                    self.count = self.count.saturating_add(more);
                    text.pass_lines(empty.saturating_add(more as u32));
                }
            }
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, c: char, at: Position, memory: &mut [Word]) -> Result<(), Error> {
        if let Some(lexeme) = self.lexer.push(c, at) {
            self.line.push(&lexeme);
        }
        if c == '\n' { self.end_line(at, memory) } else { Ok(()) }
    }

    fn end_line(&mut self, at: Position, memory: &mut [Word]) -> Result<(), Error> {
        match core::mem::take(&mut self.line).finish(at) {
            Reading::Blank => {}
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
                if let Some(slot) = view(memory).get_mut(self.count) {
                    *slot = particle;
                }
                self.count = self.count.saturating_add(1);
                self.trailer = self.trailer.or(has_trailer.then_some(Note::Trailer(at.line)));
            }
        }
        Ok(())
    }

    pub(crate) fn finish(self, mut memory: &mut [Word]) -> Result<Input<'_>, Error> {
        let swarm =
            take(&mut memory, self.count).ok_or(Fault::Memory(words::<Particle>(self.count)))?;
        let mut notes = heapless::Vec::new();
        for note in [self.header, self.trailer].into_iter().flatten() {
            let _ = notes.push(note);
        }
        Ok(Input { puzzle: Puzzle::Particles(swarm), notes, spare: memory })
    }
}
