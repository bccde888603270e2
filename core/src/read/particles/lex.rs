//! Characters to tokens: numbers, words and single marks.

use crate::Position;
use crate::bounds::Bounded;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    /// Digits, with their sign. The size stops growing once it is past any `i32`.
    Number {
        negative: bool,
        size: u32,
    },
    /// A sign with no digits, so far.
    Sign {
        negative: bool,
    },
    Word(Word),
    /// White space, or punctuation that only separates.
    Separator(char),
    Open,
    Close,
    Other(char),
}

/// Letters and underscores, in lower case. A label is known by its first and last letters, so that
/// `p`, `pos` and `position` all name one vector, and `px`, `pos_x` and `x_pos` one of its axes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Word {
    pub(super) first: char,
    /// The next letter behind any underscores, or an underscore if there is none.
    pub(super) second: char,
    pub(super) last: char,
    pub(super) length: u8,
    /// How many of its letters are those of `VELOCITY`, in their places.
    velocity: u8,
}

/// The one name of a vector that ends like an axis.
const VELOCITY: &[u8] = b"velocity";

impl Word {
    const fn new(letter: char) -> Self {
        Self {
            first: letter,
            second: '_',
            last: letter,
            length: 1,
            velocity: (letter == 'v') as u8,
        }
    }

    fn followed_by(self, letter: char) -> Self {
        let is_spelled = VELOCITY.get(usize::from(self.length)) == Some(&(letter as u8));
        Self {
            first: self.first,
            second: if self.second == '_' { letter } else { self.second },
            last: letter,
            length: self.length.saturating_add(1),
            velocity: self.velocity.plus(is_spelled.into()),
        }
    }

    pub(super) fn is_velocity(self) -> bool {
        self.velocity == self.length && usize::from(self.length) == VELOCITY.len()
    }
}

/// A whole token, and the one that starts right behind it.
pub(super) struct Lexeme {
    pub(super) token: Token,
    pub(super) at: Position,
    pub(super) next: Token,
}

pub(super) struct Lexer {
    token: Token,
    at: Position,
}

impl Lexer {
    pub(super) const fn new() -> Self {
        Self { token: Token::Separator(' '), at: Position { line: 1, column: 1 } }
    }

    /// Takes a character, and returns the token that it ends.
    #[inline(always)]
    pub(super) fn push(&mut self, c: char, at: Position) -> Option<Lexeme> {
        let next = classify(c);
        self.token = match (self.token, next) {
            (Token::Sign { negative }, Token::Number { size, .. }) => {
                Token::Number { negative, size }
            }
            (Token::Number { negative, size }, Token::Number { size: digit, .. }) => {
                Token::Number { negative, size: size.saturating_mul(10).saturating_add(digit) }
            }
            (Token::Word(word), Token::Word(next)) => Token::Word(word.followed_by(next.first)),
            (token, _) => {
                self.token = next;
                return Some(Lexeme { token, at: core::mem::replace(&mut self.at, at), next });
            }
        };
        None
    }
}

#[inline(always)]
fn classify(c: char) -> Token {
    match c {
        '0'..='9' => Token::Number { negative: false, size: u32::from(c) & 0xf },
        '-' | '\u{2212}' | '\u{2013}' => Token::Sign { negative: true },
        '+' => Token::Sign { negative: false },
        'a'..='z' | 'A'..='Z' | '_' => Token::Word(Word::new(c.to_ascii_lowercase())),
        '<' | '(' | '[' | '{' | '⟨' => Token::Open,
        '>' | ')' | ']' | '}' | '⟩' => Token::Close,
        ',' | ';' | ':' | '=' | '|' | '@' | '"' | '\'' | '`' | '“' | '”' => Token::Separator(c),
        _ if c.is_whitespace() => Token::Separator(' '),
        _ => Token::Other(c),
    }
}

/// 0, 1 or 2, for the first letter of position, velocity or acceleration.
#[inline]
pub(super) fn vector_of(letter: char) -> Option<usize> {
    ['p', 'v', 'a'].iter().position(|&label| label == letter)
}

#[inline]
pub(super) fn axis_of(letter: char) -> Option<usize> {
    ['x', 'y', 'z'].iter().position(|&label| label == letter)
}
