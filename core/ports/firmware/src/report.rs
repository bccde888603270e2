//! Output, by semihosting. Results go to standard output; reasons and notes to standard error.

use core::fmt::Display;

use headon_core::{Answer, Error, Fault};
use semihosting::{eprintln, println};

/// The exit status.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    Done = 0,
    /// The input is bad, or too much for the board.
    Refused = 2,
    /// A panic, or a fault of the CPU.
    Crashed = 3,
}

pub(crate) fn exit(status: Status) -> ! {
    semihosting::process::exit(status as i32)
}

pub(crate) fn note(text: &dyn Display) {
    eprintln!("note: {text}");
}

pub(crate) fn figure(name: &str, value: u64) {
    println!("{name}: {value}");
}

/// Tells of an error from a call that was lent `lent` bytes.
pub(crate) fn error(error: Error, lent: usize) -> Status {
    let gap = if error.at.is_some() { "" } else { " " };
    eprintln!("error: input:{gap}{error}");
    if let Fault::Memory(_) = error.fault {
        note(&format_args!("the board has {lent} bytes of RAM for it"));
    }
    eprintln!("help: {}", error.fault.help());
    Status::Refused
}

/// Prints the parts that are settled, and then why any other is not.
pub(crate) fn results(results: &[Result<Answer, Error>; 2], lent: usize) -> Status {
    for (part, result) in ["1", "2"].into_iter().zip(results) {
        let Ok(answer) = result else { continue };
        println!("part {part}: {answer}");
        if let Answer::None(reason) = answer {
            note(&format_args!("part {part} has no answer: {reason}"));
        }
    }
    match results {
        [Err(cause), _] | [_, Err(cause)] => error(*cause, lent),
        _ => Status::Done,
    }
}
