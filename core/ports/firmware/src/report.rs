//! Output, by semihosting. Results go to standard output; reasons and notes to standard error.

use core::fmt::{self, Arguments, Display, Write as _};

use headon_core::{Answer, Error, Fault};
use semihosting::io::{self, Write as _};

/// The exit status.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    Done = 0,
    /// The host takes no more output.
    Unheard = 1,
    /// The input is bad, or too much for the board.
    Refused = 2,
    /// A panic, or a fault of the CPU.
    Crashed = 3,
}

pub(crate) fn exit(status: Status) -> ! {
    semihosting::process::exit(status as i32)
}

/// Ends the program from a state that cannot be trusted to print.
pub(crate) extern "C" fn crash() -> ! {
    exit(Status::Crashed)
}

pub(crate) fn note(text: &dyn Display) {
    Stream::Messages.line("note: ", format_args!("{text}"));
}

pub(crate) fn figure(label: &str, value: u64) {
    Stream::Results.line(label, format_args!("{value}"));
}

/// Tells why the input did not get as far as the reader.
#[cfg(uart)]
pub(crate) fn refusal(cause: &dyn Display, help: &'static str) -> Status {
    Stream::Messages.line("error: input: ", format_args!("{cause}"));
    Stream::Messages.line("help: ", format_args!("{}", Plain(help)));
    Status::Refused
}

/// Tells of an error from a call that was lent `lent` bytes.
pub(crate) fn error(error: Error, lent: usize) -> Status {
    let label = if error.at.is_some() { "error: input:" } else { "error: input: " };
    Stream::Messages.line(label, format_args!("{error}"));
    if let Fault::Memory(_) = error.fault {
        note(&format_args!("the board has {} bytes of RAM for it", lent as u64));
    }
    // A compiled-in input has passed the reader, so the advice on bad text can stay out of flash.
    if cfg!(uart) || matches!(error.fault, Fault::Derailed { .. } | Fault::Memory(_)) {
        Stream::Messages.line("help: ", format_args!("{}", Plain(error.fault.help())));
    }
    Status::Refused
}

/// Prints the parts that are settled, and then why any other is not.
pub(crate) fn results(results: &[Result<Answer, Error>; 2], lent: usize) -> Status {
    for (label, result) in ["part 1: ", "part 2: "].iter().zip(results) {
        let Ok(answer) = result else { continue };
        Stream::Results.line(label, format_args!("{answer}"));
        if let Answer::None(reason) = answer {
            note(&format_args!("{}{reason}", Plain(label)));
        }
    }
    match results {
        [Err(cause), _] | [_, Err(cause)] => error(*cause, lent),
        _ => Status::Done,
    }
}

/// Text without the padding that `str` supports, which costs 700 bytes of flash.
pub(crate) struct Plain(pub(crate) &'static str);

impl Display for Plain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

enum Stream {
    Results,
    Messages,
}

impl Stream {
    fn line(mut self, label: &str, text: Arguments<'_>) {
        if self.write_str(label).and(self.write_fmt(text)).and(self.write_str("\n")).is_err() {
            exit(Status::Unheard);
        }
    }
}

impl fmt::Write for Stream {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        match self {
            Self::Results => io::stdout().and_then(|mut out| out.write_all(text.as_bytes())),
            Self::Messages => io::stderr().and_then(|mut out| out.write_all(text.as_bytes())),
        }
        .map_err(|_| fmt::Error)
    }
}
