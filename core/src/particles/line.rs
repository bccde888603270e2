//! The grammar of one line: nine whole numbers, with any labels, brackets and separators that
//! agree with the order p, v, a.

use super::Particle;
use super::lex::{Lexeme, Token};
use crate::{Error, Fault, Position};

/// What a whole line is.
pub(super) enum Reading {
    /// Nothing but separators and closing brackets.
    Blank,
    /// A particle, and whether text behind it was passed over.
    Particle(Particle, bool),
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
}

/// Text behind a particle is passed over, unless it looks like another particle.
#[derive(Default)]
struct Trailer {
    has_content: bool,
    /// The open bracket, and how many numbers have followed it.
    bracket: Option<(Position, u8)>,
}

/// What tells a damaged particle from a title.
#[derive(Default)]
struct Clues {
    /// A lone `p`, while only spaces have followed it.
    p: Option<Position>,
    has_label: bool,
    /// Numbers that are not the end of a word, as in the header `x1,y1,z1`.
    numbers: u8,
    in_word: bool,
    /// The vector that the last word named, and the first word that named an earlier one.
    vector: usize,
    disorder: Option<Position>,
    words: u8,
    has_prose: bool,
}

impl Line {
    #[inline(always)]
    pub(super) fn push(&mut self, lexeme: &Lexeme) {
        let label = self.clues.push(lexeme);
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
                    Token::Other('.') | Token::Word { first: 'e', .. } => {
                        return Err(Fault::Decimal);
                    }
                    Token::Sign { .. } => return Err(Fault::LooseSign),
                    _ => {}
                }
                let value = if negative { -i64::from(size) } else { i64::from(size) };
                let value = i32::try_from(value).map_err(|_| Fault::OutOfRange)?;
                self.numbers.push(value).map_err(|_| Fault::TooManyNumbers)?;
            }
            Token::Word { first, last, length } => {
                let (vector, axis) = (vector_of(first), axis_of(last));
                let fits = match (vector, axis) {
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
                let passed_over = self.trailer.is_some_and(|trailer| trailer.has_content);
                return Reading::Particle(bytemuck::cast(numbers), passed_over);
            }
        };
        match self.clues {
            Clues { has_label: true, .. } | Clues { numbers: 3.., .. } => Reading::Damaged(error),
            // Passing over a header with its columns in another order would misread every row.
            Clues { disorder: Some(at), words: 3 | 9, has_prose: false, .. } => {
                Reading::Damaged(Fault::LabelOrder.at(at))
            }
            _ => Reading::Text(error),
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

impl Clues {
    /// Returns the start of a `p=` label.
    #[inline(always)]
    fn push(&mut self, &Lexeme { token, at, .. }: &Lexeme) -> Option<Position> {
        let after_word = core::mem::replace(&mut self.in_word, matches!(token, Token::Word { .. }));
        let p = self.p.take();
        match token {
            Token::Separator(' ') => self.p = p,
            Token::Separator('=') if p.is_some() => {
                self.has_label = true;
                return p;
            }
            Token::Number { .. } if !after_word => self.numbers = self.numbers.saturating_add(1),
            Token::Word { first, length, .. } => {
                self.p = (first == 'p' && length == 1).then_some(at);
                self.words = self.words.saturating_add(1);
                match vector_of(first).or(axis_of(first).filter(|_| length == 1).map(|_| 0)) {
                    Some(vector) if vector < self.vector => {
                        self.disorder = self.disorder.or(Some(at));
                    }
                    Some(vector) => self.vector = vector,
                    None => self.has_prose = true,
                }
            }
            _ => {}
        }
        None
    }
}

fn vector_of(letter: char) -> Option<usize> {
    ['p', 'v', 'a'].iter().position(|&label| label == letter)
}

fn axis_of(letter: char) -> Option<usize> {
    ['x', 'y', 'z'].iter().position(|&label| label == letter)
}
