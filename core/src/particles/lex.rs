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
    /// Letters, in lower case.
    Word {
        first: char,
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
            (Token::Word { first, length, .. }, Token::Word { last, .. }) => {
                Token::Word { first, last, length: length.saturating_add(1) }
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
            Token::Word { first: letter, last: letter, length: 1 }
        }
        '<' | '(' | '[' | '{' | '⟨' => Token::Open,
        '>' | ')' | ']' | '}' | '⟩' => Token::Close,
        ',' | ';' | ':' | '=' | '|' | '@' | '"' | '\'' | '`' | '“' | '”' => Token::Separator(c),
        _ if c.is_whitespace() => Token::Separator(' '),
        _ => Token::Other(c),
    }
}
