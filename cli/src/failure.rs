//! How a command ends, and how a failure is shown.

use std::fmt::Display;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use headon_std::input::{Excerpt, Refusal};
use headon_std::words::printable;

/// The exit code.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    Done = 0,
    /// There is no answer, or the one that was judged is wrong.
    Negative = 1,
    Failed = 2,
}

pub(crate) enum Failure {
    /// Whoever read the output has gone, which is no fault.
    ClosedPipe,
    Told {
        cause: String,
        help: String,
        /// The text around the fault, and the number of its line.
        excerpt: Option<(Excerpt, u32)>,
    },
}

impl Failure {
    pub(crate) fn new(cause: impl Display, help: impl Display) -> Self {
        Self::Told { cause: cause.to_string(), help: help.to_string(), excerpt: None }
    }

    /// A refusal of the input called `name`.
    pub(crate) fn within(name: &str, refusal: Refusal) -> Self {
        let cause = format!("{name}:{}{refusal}", if refusal.at.is_some() { "" } else { " " });
        let way_out =
            if refusal.is_ambiguous { "; or pass --verbatim, if it is meant" } else { "" };
        let excerpt = refusal.excerpt.zip(refusal.at.map(|at| at.line));
        Self::Told { cause, help: refusal.help + way_out, excerpt }
    }

    /// Shows the failure on standard error.
    pub(crate) fn report(self) -> Status {
        let Self::Told { cause, help, excerpt } = self else { return Status::Done };
        let mut group = Group::with_title(Level::ERROR.primary_title(printable(&cause)));
        if let Some((excerpt, line)) = &excerpt {
            let parts @ [before, culprit, _] = excerpt.parts();
            let span = AnnotationKind::Primary.span(before.len()..before.len() + culprit.len());
            let snippet = Snippet::source(parts.concat()).line_start(*line as usize);
            group = group.element(snippet.annotation(span));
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
            _ => Self::new(format!("cannot write the output: {error}"), "check where it is sent"),
        }
    }
}

/// Tells the user something on standard error.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "note: {}", printable(&message.to_string()));
}
