//! Tells a map from other text, before either grammar has proved itself.

const LOGGED_OUT: &[u8] = b"log in to get your puzzle input";

#[derive(Default)]
pub(crate) struct Sniffer {
    /// Characters of track, and others. White space is neither.
    track: u32,
    other: u32,
    line: Line,
    /// How much of `LOGGED_OUT` the text has just spelled.
    spelled: usize,
}

/// What the current line has. A ruler has no curve and no cart, and a comment's `//` nothing else.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "any of them can go together")]
struct Line {
    straight: bool,
    curve: bool,
    cart: bool,
    prose: bool,
}

impl Sniffer {
    /// Takes a character, and returns whether it ends a line that only a map would have.
    pub(crate) fn push(&mut self, c: char) -> bool {
        if let Some(&wanted) = LOGGED_OUT.get(self.spelled) {
            self.spelled = if c == char::from(wanted) { self.spelled.saturating_add(1) } else { 0 };
        }
        if c == '\n' {
            let line = core::mem::take(&mut self.line);
            return !line.prose && (line.cart || (line.curve && line.straight));
        }
        if super::carts::is_track(c) {
            self.track = self.track.saturating_add(1);
            match c {
                '-' | '|' | '+' => self.line.straight = true,
                '/' | '\\' => self.line.curve = true,
                _ => self.line.cart = true,
            }
        } else if !c.is_whitespace() && c != char::REPLACEMENT_CHARACTER {
            self.other = self.other.saturating_add(1);
            self.line.prose = true;
        }
        false
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.track == 0 && self.other == 0
    }

    pub(crate) fn is_mostly_track(&self) -> bool {
        self.track / 2 > self.other
    }

    pub(crate) fn is_logged_out(&self) -> bool {
        self.spelled == LOGGED_OUT.len()
    }
}
