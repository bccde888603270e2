//! How a command ends, and how a failure is shown.

use std::fmt::Display;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use headon_core::Position;

/// The exit code.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    Done = 0,
    NoAnswer = 1,
    Failed = 2,
}

/// Characters shown on each side of a fault.
const CONTEXT: usize = 48;

pub(crate) enum Failure {
    /// Whoever read the output has gone, which is no fault.
    ClosedPipe,
    Told {
        cause: String,
        help: String,
        excerpt: Option<Excerpt>,
    },
}

/// The part of a line around a fault.
pub(crate) struct Excerpt {
    line: usize,
    text: String,
    /// The byte in `text` to point at.
    caret: usize,
}

impl Failure {
    pub(crate) fn new(cause: impl Display, help: impl Display) -> Self {
        Self::Told { cause: cause.to_string(), help: help.to_string(), excerpt: None }
    }

    /// A failure in the input called `name`, at a place in its `text` if it has one.
    pub(crate) fn within(
        name: &str,
        text: &[u8],
        at: Option<Position>,
        cause: impl Display,
        help: &str,
    ) -> Self {
        let place = at.map(|at| format!(":{}:{}", at.line, at.column)).unwrap_or_default();
        let excerpt = at.map(|at| Excerpt::new(text, at));
        Self::Told { cause: format!("{name}{place}: {cause}"), help: help.into(), excerpt }
    }

    /// Shows the failure on standard error.
    pub(crate) fn report(self) -> Status {
        let Self::Told { cause, help, excerpt } = self else { return Status::Done };
        let mut group = Group::with_title(Level::ERROR.primary_title(printable(&cause)));
        if let Some(Excerpt { line, text, caret }) = &excerpt {
            let end = text.ceil_char_boundary(caret + 1);
            let snippet = Snippet::source(text).line_start(*line);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(*caret..end)));
        }
        let report = Renderer::styled().render(&[group.element(Level::HELP.message(help))]);
        // With standard error gone too, the exit code is all that is left.
        let _ = writeln!(anstream::stderr(), "{report}");
        Status::Failed
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(
                format_args!("cannot write the output: {error}"),
                "check where it is sent",
            ),
        }
    }
}

impl Excerpt {
    fn new(text: &[u8], at: Position) -> Self {
        let column = at.column as usize - 1;
        let skipped = column.saturating_sub(CONTEXT);
        let mut line = headon_core::line_of(text, at.line).skip(skipped);
        let before: String = line.by_ref().take(column - skipped).collect();
        let after: String = line.by_ref().take(CONTEXT).collect();
        let cut = |is_cut| if is_cut { "..." } else { "" };
        let before = format!("{}{}", cut(skipped > 0), printable(&before));
        let text = format!("{before}{}{} ", printable(&after), cut(line.next().is_some()));
        Self { line: at.line as usize, text, caret: before.len() }
    }
}

/// Tells the user something on standard error.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "note: {}", printable(&message.to_string()));
}

/// Text with nothing in it that a terminal would obey: no control or direction characters.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(c)),
        '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{61c}' => {
            None
        }
        _ => Some(c).filter(|c| !c.is_control()),
    };
    text.chars().map(|c| shown(c).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
