//! A host that measures work.

use headon_core::Host;

/// A solver calls its host once for a fixed number of steps, so the calls count its work.
#[derive(Debug)]
pub struct Meter {
    /// The calls so far.
    pub calls: u64,
    /// Stops the solver at this call.
    pub limit: u64,
}

impl Host for Meter {
    fn progress(&mut self, stage: &'static str, done: u64, total: u64) {
        assert!(done <= total, "{stage}: {done} of {total}");
        self.calls += 1;
    }

    fn should_stop(&mut self) -> bool {
        self.calls >= self.limit
    }
}
