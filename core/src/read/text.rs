//! Bytes to characters and their positions, in chunks of any size.
//!
//! The grammars see every line end as `\n`, every no-break space as a space, and no byte-order
//! mark.

use crate::Position;

/// The characters of one line of a text, as a [`Position`] counts them: for showing an error.
///
/// ```
/// assert!(headon_core::line_of(b"one\r\ntwo\r\n", 2).eq("two".chars()));
/// ```
pub fn line_of(mut text: &[u8], line: u32) -> impl Iterator<Item = char> {
    let mut decoder = Decoder::new();
    core::iter::from_fn(move || decoder.next(&mut text))
        .skip_while(move |(_, at)| at.line < line)
        .map_while(|(c, _)| (c != '\n').then_some(c))
        .fuse()
}

#[derive(Debug)]
pub(crate) struct Decoder {
    /// Where the next character stands.
    pub(crate) at: Position,
    /// The start of a character that is not yet whole.
    pending: heapless::Vec<u8, 4>,
    after_return: bool,
}

impl Decoder {
    pub(crate) const fn new() -> Self {
        Self {
            at: Position { line: 1, column: 1 },
            pending: heapless::Vec::new(),
            after_return: false,
        }
    }

    /// Whether the next byte stands for itself, so that a fast path may take over.
    pub(crate) fn is_idle(&self) -> bool {
        self.pending.is_empty() && !self.after_return
    }

    /// Takes the next character off `bytes`, or all that is left of them.
    #[inline]
    pub(crate) fn next(&mut self, bytes: &mut &[u8]) -> Option<(char, Position)> {
        loop {
            let byte = *bytes.first()?;
            let decoded = if byte.is_ascii() && !self.pending.is_empty() {
                self.pending.clear();
                Some(char::REPLACEMENT_CHARACTER)
            } else {
                bytes.split_off_first();
                if byte.is_ascii() { Some(char::from(byte)) } else { self.assemble(byte) }
            };
            let after_return = core::mem::replace(&mut self.after_return, decoded == Some('\r'));
            let at = self.at;
            let c = match decoded {
                None | Some('\u{feff}') => continue,
                Some('\n') if after_return => continue,
                Some('\n' | '\r') => {
                    self.pass_lines(1);
                    return Some(('\n', at));
                }
                Some('\u{a0}' | '\u{2007}' | '\u{202f}') => ' ',
                Some(c) => c,
            };
            self.pass_columns(1);
            return Some((c, at));
        }
    }

    /// Takes the LF of a CRLF whose CR has just ended a line, if it is there.
    pub(crate) fn finish_line(&mut self, bytes: &mut &[u8]) {
        if self.after_return && bytes.first() == Some(&b'\n') {
            self.after_return = false;
            bytes.split_off_first();
        }
    }

    #[cold]
    fn assemble(&mut self, byte: u8) -> Option<char> {
        let fits = self.pending.push(byte).is_ok();
        let c = match str::from_utf8(&self.pending) {
            Ok(text) => text.chars().next(),
            Err(error) if fits && error.error_len().is_none() => return None,
            Err(_) => Some(char::REPLACEMENT_CHARACTER),
        };
        self.pending.clear();
        c
    }

    pub(crate) fn pass_lines(&mut self, lines: u32) {
        self.at = Position { line: self.at.line.saturating_add(lines), column: 1 };
    }

    pub(crate) fn pass_columns(&mut self, columns: u32) {
        self.at.column = self.at.column.saturating_add(columns);
    }
}
