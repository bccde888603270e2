//! How a call ends.

use core::ffi::c_char;
use core::fmt;
use core::mem::MaybeUninit;

use headon_core::{Error, Fault, NoAnswer, Word};

use super::pointers::{one, out, print};

/// How a call ended. Only HEADON_OK writes a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum headon_status {
    HEADON_OK = 0,
    /// It is proved that there is no answer, at any tick.
    HEADON_NO_ANSWER = 1,
    /// A pointer is null or misaligned, the scratch overlaps the puzzle, or a reader is not open.
    HEADON_BAD_ARGUMENT = 2,
    /// The input is empty, damaged, or not the puzzle.
    HEADON_BAD_INPUT = 3,
    /// The text looks miscopied. A verbatim reader takes it as it stands.
    HEADON_AMBIGUOUS = 4,
    /// There are over 4,000,000 particles, 65,535 carts, or 4,096 rows or columns.
    HEADON_OVER_LIMIT = 5,
    /// A cart leaves the track before the answer is settled.
    HEADON_DERAILED = 6,
    /// The scratch, or an array for a reader, is too small. The error says how much is needed.
    HEADON_TOO_LITTLE_MEMORY = 7,
    /// The host's should_stop returned true.
    HEADON_STOPPED = 8,
    /// A check inside headon failed. This is a bug: please report it.
    HEADON_INTERNAL = 9,
}

/// More on how a call ended. Pass NULL in its place if the status is enough.
#[repr(C)]
pub struct headon_error {
    /// What the call returned.
    pub status: headon_status,
    /// Where in the text, counting from 1. It is 0 if the error has no place.
    pub line: u32,
    /// As line, in characters.
    pub column: u32,
    /// With HEADON_TOO_LITTLE_MEMORY, the bytes to lend next time. Otherwise 0.
    pub bytes_needed: usize,
    /// For headon_error_text and headon_error_help.
    pub opaque: [MaybeUninit<u64>; 5],
}

/// What `headon_error::opaque` holds, unless the status is `HEADON_OK`.
#[derive(Clone, Copy)]
pub(super) enum Failure {
    BadArgument,
    NoAnswer(NoAnswer),
    Core(Error),
}

const _: () = assert!(size_of::<Failure>() <= size_of::<[u64; 5]>());

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl Failure {
    fn status(self) -> headon_status {
        match self {
            Self::BadArgument => headon_status::HEADON_BAD_ARGUMENT,
            Self::NoAnswer(_) => headon_status::HEADON_NO_ANSWER,
            Self::Core(error) => match error.fault {
                Fault::TooManyParticles | Fault::TooManyCarts | Fault::MapTooLarge => {
                    headon_status::HEADON_OVER_LIMIT
                }
                Fault::Derailed { .. } => headon_status::HEADON_DERAILED,
                Fault::Memory(_) => headon_status::HEADON_TOO_LITTLE_MEMORY,
                Fault::Stopped => headon_status::HEADON_STOPPED,
                Fault::Internal => headon_status::HEADON_INTERNAL,
                fault if fault.is_ambiguous() => headon_status::HEADON_AMBIGUOUS,
                _ => headon_status::HEADON_BAD_INPUT,
            },
        }
    }
}

/// Does the work of a call, and tells C how it ended.
pub(super) unsafe fn call(
    error: *mut headon_error,
    work: impl FnOnce() -> Result<(), Failure>,
) -> headon_status {
    if !error.is_aligned() {
        return headon_status::HEADON_BAD_ARGUMENT;
    }
    let failure = work().err();
    // SAFETY: the contract.
    report(failure, unsafe { out(error) }.ok())
}

fn report(
    failure: Option<Failure>,
    error: Option<&mut MaybeUninit<headon_error>>,
) -> headon_status {
    let status = failure.map_or(headon_status::HEADON_OK, Failure::status);
    let Some(error) = error else { return status };
    let opaque = [MaybeUninit::uninit(); _];
    let error = error.write(headon_error { status, line: 0, column: 0, bytes_needed: 0, opaque });
    if let Some(failure) = failure {
        // SAFETY: it fits, as asserted above.
        unsafe { error.opaque.as_mut_ptr().cast::<Failure>().write_unaligned(failure) };
    }
    if let Some(Failure::Core(Error { fault, at, .. })) = failure {
        if let Some(at) = at {
            (error.line, error.column) = (at.line, at.column);
        }
        if let Fault::Memory(words) = fault {
            error.bytes_needed = words.saturating_mul(size_of::<Word>());
        }
    }
    status
}

/// What `report` kept.
unsafe fn failure(error: *const headon_error) -> Option<Failure> {
    // SAFETY: the contract.
    let Ok(error) = (unsafe { one(error) }) else { return Some(Failure::BadArgument) };
    // SAFETY: with any other status, `report` wrote one.
    (error.status != headon_status::HEADON_OK)
        .then(|| unsafe { error.opaque.as_ptr().cast::<Failure>().read_unaligned() })
}

/// Writes the cause of an error that a call filled in, as in "4:7: a decimal, where ...".
///
/// Like snprintf, it writes at most size bytes, of which the last is a NUL, and returns the length
/// of the whole text. A program that calls no function for text links no messages.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_error_text(
    error: *const headon_error,
    buffer: *mut c_char,
    size: usize,
) -> usize {
    // SAFETY: the contract.
    let failure = unsafe { failure(error) };
    let text = fmt::from_fn(|f| match failure {
        None => Ok(()),
        Some(Failure::BadArgument) => f.write_str("a bad argument"),
        Some(Failure::NoAnswer(reason)) => write!(f, "{reason}"),
        Some(Failure::Core(error)) => write!(f, "{error}"),
    });
    // SAFETY: the contract.
    unsafe { print(&text, buffer, size) }
}

/// As headon_error_text, for what a user can do about it. That can be empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_error_help(
    error: *const headon_error,
    buffer: *mut c_char,
    size: usize,
) -> usize {
    // SAFETY: the contract.
    let help = match unsafe { failure(error) } {
        Some(Failure::Core(error)) => error.fault.help(),
        _ => "",
    };
    // SAFETY: the contract.
    unsafe { print(&fmt::from_fn(|f| f.write_str(help)), buffer, size) }
}
