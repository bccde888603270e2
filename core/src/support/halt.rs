//! The ways in which work ends without a result. None of them may read as "found nothing".

use crate::{Error, Fault};

/// Ends the whole solve in an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abort {
    /// The host asked for it.
    Stopped,
    /// A case that cannot happen has happened.
    Internal,
}

impl From<Abort> for Error {
    fn from(abort: Abort) -> Self {
        match abort {
            Abort::Stopped => Fault::Stopped.into(),
            Abort::Internal => Fault::Internal.into(),
        }
    }
}

/// Ends one method, which may have a budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The budget is spent. Another method must do the work.
    GaveUp,
    Abort(Abort),
}

impl From<Abort> for Halt {
    fn from(abort: Abort) -> Self {
        Self::Abort(abort)
    }
}

/// For a value that must be there, such as the item at an index that is in range.
pub(crate) trait Sure<T> {
    /// Its absence fails an assertion in debug and fuzz builds, and is an error in the others.
    fn sure(self) -> Result<T, Abort>;
}

impl<T> Sure<T> for Option<T> {
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn sure(self) -> Result<T, Abort> {
        debug_assert!(self.is_some(), "a case that cannot happen has happened");
        self.ok_or(Abort::Internal)
    }
}
