//! A host that does all that threads could do to a search, but repeatably.

use std::collections::BTreeSet;

use arbitrary::Arbitrary;
use headon_core::particles::{Meeting, Search};
use headon_core::{Error, Fault, Host, Word};

use crate::Dice;
use crate::case::{one_of, weighted};

/// A host that fails a solve which does not end. libFuzzer would wait for twenty minutes, and a
/// test for ever.
#[derive(Default)]
pub(crate) struct Watchdog {
    calls: u32,
}

impl Host for Watchdog {
    fn progress(&mut self, stage: &'static str, done: u64, total: u64) {
        /// Far more work than any case takes. A microcontroller's build compares all pairs of laps.
        const MOST_CALLS: u32 = if cfg!(headon_scalar) { 1 << 26 } else { 1 << 21 };
        self.calls += 1;
        assert!(self.calls < MOST_CALLS, "{stage} does not end");
        assert!(done <= total, "{stage}: {done} of {total}");
    }
}

/// The choices for a [`Crew`].
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(crate) struct Staff {
    #[arbitrary(with = one_of(&[1, 1, 2, 3, 4]))]
    workers: usize,
    /// The seed of who gets which task, and of the order of their meetings.
    deal: u8,
    /// How often it says no, when asked whether to stop, before it says yes.
    #[arbitrary(with = weighted(&[(12, None), (1, Some(0)), (1, Some(1)), (1, Some(7)), (1, Some(60))]))]
    patience: Option<u32>,
    /// Whether its workers leave a search undone when the patience ends, without being asked.
    gives_up: bool,
}

impl Staff {
    /// The same, but it never stops a solve.
    pub(crate) fn patient(self) -> Self {
        Self { patience: None, ..self }
    }
}

/// Deals a search's tasks out to workers, and passes on their meetings in any order.
pub(crate) struct Crew {
    dice: Dice,
    workers: usize,
    patience: Option<u32>,
    gives_up: bool,
    has_stopped: bool,
    watchdog: Watchdog,
    /// The stages whose progress it has heard of.
    pub(crate) stages: BTreeSet<&'static str>,
}

impl Crew {
    pub(crate) fn new(Staff { workers, deal, patience, gives_up }: Staff) -> Self {
        let dice = Dice::seeded(deal.into());
        Self {
            dice,
            workers,
            patience,
            gives_up,
            has_stopped: false,
            watchdog: Watchdog::default(),
            stages: BTreeSet::new(),
        }
    }

    /// The result of work that this crew has hosted. If it has stopped that, the result must say so.
    pub(crate) fn unless_stopped<T>(&self, result: Result<T, Error>) -> Option<Result<T, Error>> {
        let error = result.as_ref().err();
        let is_stopped = error.is_some_and(|error| error.fault == Fault::Stopped);
        assert_eq!(is_stopped, self.has_stopped, "whether it was stopped: the error is {error:?}");
        (!is_stopped).then_some(result)
    }
}

impl Host for Crew {
    fn progress(&mut self, stage: &'static str, done: u64, total: u64) {
        self.watchdog.progress(stage, done, total);
        self.stages.insert(stage);
    }

    /// It says yes only once, so a solver that goes on after that is found out.
    fn should_stop(&mut self) -> bool {
        let stops = self.patience == Some(0);
        self.patience = self.patience.and_then(|patience| patience.checked_sub(1));
        self.has_stopped |= stops;
        stops
    }

    fn share(
        &mut self,
        search: &Search<'_>,
        scratch: &mut [Word],
        found: &mut (dyn FnMut(&[Meeting]) + Send),
    ) -> bool {
        if self.gives_up && self.should_stop() {
            return false;
        }
        if self.workers == 1 {
            let tasks = &mut (0..search.tasks());
            return search.run_watched(tasks, scratch, found, &mut |stage, done, total| {
                self.progress(stage, done, total);
                self.should_stop()
            });
        }
        let mut hands = vec![Vec::new(); self.workers];
        for task in 0..search.tasks() {
            hands[self.dice.below(self.workers)].push(task);
        }
        let mut meetings = Vec::new();
        let complete = hands.into_iter().all(|tasks| {
            let mut scratch = self.dice.memory(search.scratch());
            search.run(&mut tasks.into_iter(), &mut scratch, &mut |batch| meetings.extend(batch))
        });
        assert!(meetings.is_empty() || search.particles() > 1, "a meeting takes two");
        self.dice.shuffle(&mut meetings);
        found(&meetings);
        complete
    }
}
