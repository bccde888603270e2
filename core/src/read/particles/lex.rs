//! Characters to tokens: numbers, words and single marks.

use crate::Position;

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
    /// Letters, in lower case. `second` passes over underscores, and is one if there is no other.
    Word {
        first: char,
        second: char,
        last: char,
        length: u8,
    },
    /// White space, or punctuation that only separates.
    Separator(char),
    Open,
    Close,
    Other(char),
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
            (Token::Word { first, second, length, .. }, Token::Word { last, .. }) => {
                let second = if second == '_' { last } else { second };
                Token::Word { first, second, last, length: length.saturating_add(1) }
            }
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
        'a'..='z' | 'A'..='Z' | '_' => {
            let letter = c.to_ascii_lowercase();
            Token::Word { first: letter, second: '_', last: letter, length: 1 }
        }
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
