//! What C lends to a solver.

use core::ffi::c_void;
use core::ops::Range;

use headon_core::{Answer, Fault, Host, Part, Puzzle};

use super::error::Failure;
use super::pointers::{lent, one};

/// The unit of lent memory. What the words hold beforehand never matters.
pub type headon_word = u64;

/// What a solver is lent. Fields that are not needed can be zero.
#[repr(C)]
pub struct headon_host {
    /// The solver's working memory, which is free again when the call returns.
    pub scratch: *mut headon_word,
    /// The length of scratch.
    pub words: usize,
    /// Called often during the work: feed a watchdog here. True ends it in HEADON_STOPPED.
    pub should_stop: Option<unsafe extern "C" fn(context: *mut c_void) -> bool>,
    /// Passed to should_stop.
    pub context: *mut c_void,
}

impl Host for &headon_host {
    fn should_stop(&mut self) -> bool {
        // SAFETY: the contract.
        self.should_stop.is_some_and(|should_stop| unsafe { should_stop(self.context) })
    }
}

/// Answers one part of a puzzle that lies at the addresses in `inputs`.
#[inline(always)]
#[expect(clippy::inline_always, reason = "so that each caller links only its own solver")]
pub(super) unsafe fn answer(
    puzzle: Puzzle<'_>,
    inputs: &[Range<usize>],
    part: Part,
    host: *const headon_host,
) -> Result<Answer, Failure> {
    // SAFETY: the contract.
    let mut host = unsafe { one(host) }?;
    // SAFETY: the contract.
    let scratch = unsafe { lent(host.scratch, host.words, inputs) }?;
    Ok(puzzle.answer(part, scratch, &mut host)?)
}

/// Why an answer is not of the kind that its part has.
pub(super) fn other(answer: Answer) -> Failure {
    match answer {
        Answer::None(reason) => Failure::NoAnswer(reason),
        _ => Failure::Core(Fault::Internal.into()),
    }
}
