//! What a solver may ask of the program around it.

use crate::Word;
use crate::particles::{Meeting, Search};

/// Threads and a progress display, for programs that have them. Pass `&mut ()` for neither.
pub trait Host {
    /// Hears that `done` of `total` steps of the named stage are finished. Stages can repeat.
    fn progress(&mut self, _stage: &'static str, _done: u64, _total: u64) {}

    /// Asked after each call of [`Host::progress`]. True ends the solve in
    /// [`Fault::Stopped`](crate::Fault::Stopped).
    fn should_stop(&mut self) -> bool {
        false
    }

    /// Runs every task of `search`, and passes what they find to `found`, in any order.
    ///
    /// The default runs them here, in `scratch`. A host with threads calls [`Search::run`] on each,
    /// with one shared source of tasks. Returns false if any of those calls did, or if it left a
    /// task undone. The solve then ends in [`Fault::Stopped`](crate::Fault::Stopped).
    fn share(
        &mut self,
        search: &Search<'_>,
        scratch: &mut [Word],
        found: &mut (dyn FnMut(&[Meeting]) + Send),
    ) -> bool {
        search.run_watched(&mut (0..search.tasks()), scratch, found, &mut listener(self))
    }
}

impl Host for () {}

/// A host, as the listener of a [`Pace`](crate::pace::Pace).
pub(crate) fn listener<H: Host + ?Sized>(
    host: &mut H,
) -> impl FnMut(&'static str, u64, u64) -> bool {
    |stage, done, total| {
        host.progress(stage, done, total);
        host.should_stop()
    }
}
