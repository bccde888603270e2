//! The grammar of one line: nine whole numbers, with any labels, brackets and separators that
//! agree with the order p, v, a.

use super::clues::Clues;
use super::header::Header;
use super::lex::{Lexeme, Token, Word, axis_of, vector_of};
use crate::particles::Particle;
use crate::{Error, Fault, Position};

/// What a whole line is.
pub(super) enum Reading {
    /// Nothing but separators and closing brackets.
    Blank,
    Particle {
        particle: Particle,
        /// Text behind it was passed over.
        has_trailer: bool,
        /// It is just the numbers 0 to 8, as a table's unnamed columns are headed.
        counts_columns: bool,
    },
    /// No particle. Above the first one, that would be a title or a header.
    Text(Error),
    /// A particle with something wrong, wherever it stands.
    Damaged(Error),
}

#[derive(Default)]
pub(super) struct Line {
    numbers: heapless::Vec<i32, 9>,
    /// The first thing that was wrong.
    error: Option<Error>,
    depth: u32,
    has_content: bool,
    /// Present behind the bracket that closes the ninth number.
    trailer: Option<Trailer>,
    clues: Clues,
    header: Header,
}

/// Text behind a particle is passed over, unless it looks like another particle.
#[derive(Default)]
struct Trailer {
    has_content: bool,
    /// The open bracket, and how many numbers have followed it.
    bracket: Option<(Position, u8)>,
}

impl Line {
    #[inline(always)]
    pub(super) fn push(&mut self, lexeme: &Lexeme) {
        let label = self.clues.push(lexeme);
        if let Token::Word(word) = lexeme.token {
            self.header.push(word, lexeme.at);
        }
        let verdict = match &mut self.trailer {
            Some(trailer) => trailer.push(lexeme).or(label).map(|at| Fault::SecondParticle.at(at)),
            None => self.accept(lexeme).err().map(|fault| fault.at(lexeme.at)),
        };
        if verdict.is_some() && self.error.is_none() {
            self.error = verdict;
        }
    }

    #[inline(always)]
    fn accept(&mut self, &Lexeme { token, next, .. }: &Lexeme) -> Result<(), Fault> {
        let count = self.numbers.len();
        self.has_content |= !matches!(token, Token::Separator(_) | Token::Close);
        match token {
            Token::Separator(_) => {}
            Token::Number { negative, size } => {
                match next {
                    Token::Other('.') | Token::Word(Word { first: 'e', .. }) => {
                        return Err(Fault::Decimal);
                    }
                    Token::Sign { .. } => return Err(Fault::LooseSign),
                    _ => {}
                }
                let value = if negative { -i64::from(size) } else { i64::from(size) };
                let value = i32::try_from(value).map_err(|_| Fault::OutOfRange)?;
                self.numbers.push(value).map_err(|_| Fault::TooManyNumbers)?;
            }
            Token::Word(Word { first, last, length, .. }) => {
                let (vector, axis) = (vector_of(first), axis_of(last));
                let fits = match (vector, axis) {
                    (Some(0), None) if count == 1 => return Err(Fault::IdColumn),
                    (Some(0), _) if count == 9 => return Err(Fault::SecondParticle),
                    // `x1` names a column. It is not an x of 1.
                    (_, Some(_)) if matches!(next, Token::Number { .. } | Token::Sign { .. }) => {
                        false
                    }
                    (None, Some(axis)) if length == 1 => axis == count % 3,
                    (None, _) => return Err(Fault::NotParticle(first)),
                    // `vy` names an axis, but `velocity` only ends like one.
                    (Some(vector), Some(axis)) if length == 2 || !count.is_multiple_of(3) => {
                        (vector, axis) == (count / 3, count % 3)
                    }
                    (Some(vector), _) => (vector, 0) == (count / 3, count % 3),
                };
                if !fits {
                    return Err(if count.is_multiple_of(3) || axis.is_some() {
                        Fault::LabelOrder
                    } else {
                        Fault::Bracket
                    });
                }
            }
            Token::Open | Token::Close if !count.is_multiple_of(3) => return Err(Fault::Bracket),
            Token::Open => self.depth = self.depth.saturating_add(1),
            Token::Close => {
                self.depth = self.depth.saturating_sub(1);
                if count == 9 && self.depth == 0 {
                    self.trailer = Some(Trailer::default());
                }
            }
            Token::Sign { .. } => return Err(Fault::LooseSign),
            Token::Other('.') if matches!(next, Token::Number { .. }) => {
                return Err(Fault::Decimal);
            }
            Token::Other(c) => return Err(Fault::NotParticle(c)),
        }
        Ok(())
    }

    /// Ends the line, whose line break is at `end`.
    pub(super) fn finish(self, end: Position) -> Reading {
        let error = match (self.error, <[i32; 9]>::try_from(self.numbers.as_slice())) {
            (Some(error), _) => error,
            (None, _) if !self.has_content => return Reading::Blank,
            (None, Err(_)) => Fault::TooFewNumbers(self.numbers.len() as u8).at(end),
            (None, Ok(_)) if self.depth > 0 => Fault::Bracket.at(end),
            (None, Ok(numbers)) => {
                return Reading::Particle {
                    particle: bytemuck::cast(numbers),
                    has_trailer: self.trailer.is_some_and(|trailer| trailer.has_content),
                    counts_columns: numbers.into_iter().eq(0..9) && !self.header.has_words(),
                };
            }
        };
        match self.header.disorder() {
            _ if self.clues.is_particle() => Reading::Damaged(error),
            // Passing over a header with its columns in another order would misread every row.
            Some(at) => Reading::Damaged(Fault::LabelOrder.at(at)),
            None => Reading::Text(error),
        }
    }
}

impl Trailer {
    /// Returns the start of a bracket around three numbers.
    fn push(&mut self, lexeme: &Lexeme) -> Option<Position> {
        self.has_content |= !matches!(lexeme.token, Token::Separator(_) | Token::Close);
        self.bracket = match (lexeme.token, self.bracket) {
            (Token::Open, _) => Some((lexeme.at, 0)),
            (Token::Close, _) => None,
            (Token::Number { .. }, Some((at, 2))) => return Some(at),
            (Token::Number { .. }, Some((at, numbers))) => Some((at, numbers.saturating_add(1))),
            (_, bracket) => bracket,
        };
        None
    }
}
