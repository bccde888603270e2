//! What a search by laps is given, and what comes of it.

use crate::Tick;
use crate::carts::Track;
use crate::pace::STRIDE;

/// Visits that do not fit the index at once are taken in parts. More than this many would look like
/// a hang.
pub(super) const MAX_PARTS: usize = 64;

/// What a whole search mostly costs for each move of a lap.
const LAP_COST: usize = 32;

/// One try.
pub(in crate::carts::solve) struct Trial<'a> {
    pub(in crate::carts::solve) track: &'a Track<'a>,
    /// The tick after which the runners have their poses.
    pub(in crate::carts::solve) base: Tick,
    /// The strides of work that it may do.
    pub(in crate::carts::solve) budget: usize,
    /// Whether no cart has crashed since the last try.
    pub(in crate::carts::solve) is_quiet: bool,
}

impl Trial<'_> {
    /// The total length of laps that the budget could pay for. Measuring gives up past that.
    pub(super) fn longest(&self) -> u32 {
        // Where carts still crash, laps have many meetings to work out, and get cheaper by waiting.
        let moves = if self.is_quiet { STRIDE / LAP_COST } else { STRIDE / LAP_COST / 2 };
        u32::try_from(self.budget.saturating_mul(moves)).unwrap_or(u32::MAX)
    }
}

/// How a search that did not give up has ended.
pub(in crate::carts::solve) enum Verdict {
    /// The agenda has been given every mishap that can happen.
    All,
    /// It has been given the earliest.
    Earliest,
    /// The laps need more scratch.
    Short,
}
