//! Counts a solver's work, so that the host hears from it at a steady rate.
//!
//! A *step* is one particle, cart, cell or pair that is looked at.

use super::halt::Abort;
use super::target::threshold;

/// The steps between two calls of the host. Fewer would answer a watchdog or a stop sooner, but
/// the calls would begin to show in a large CPU's time.
pub(crate) const STRIDE: usize = threshold(2048, 64);

/// Hears that `done` of `total` parts of a stage are finished, and returns whether to stop.
pub(crate) type Listener<'a> = dyn FnMut(&'static str, u64, u64) -> bool + 'a;

pub(crate) struct Pace<'a> {
    listener: &'a mut Listener<'a>,
    /// What the listener hears next.
    pub(crate) stage: &'static str,
    pub(crate) done: u64,
    pub(crate) total: u64,
    /// The steps that are left before that.
    credit: usize,
    /// How often it has been called, which measures the work so far.
    pub(crate) strides: usize,
}

impl<'a> Pace<'a> {
    /// The listener hears of the first step at once.
    pub(crate) fn new(listener: &'a mut Listener<'a>, stage: &'static str, total: u64) -> Self {
        Self { listener, stage, done: 0, total, credit: 0, strides: 0 }
    }

    /// Counts `steps`. More than [`STRIDE`] at once count as that many, so take a long loop in parts.
    #[inline(always)]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Abort> {
        match self.credit.checked_sub(steps) {
            Some(credit) => {
                self.credit = credit;
                Ok(())
            }
            None => self.check_in(steps),
        }
    }

    #[cold]
    fn check_in(&mut self, steps: usize) -> Result<(), Abort> {
        self.credit = STRIDE.saturating_sub(steps);
        self.strides = self.strides.saturating_add(1);
        let stops = (self.listener)(self.stage, self.done, self.total);
        if stops { Err(Abort::Stopped) } else { Ok(()) }
    }
}
