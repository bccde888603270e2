//! A host that does all that threads could do to a search, but repeatably.

use std::collections::BTreeSet;

use arbitrary::Arbitrary;
use headon_core::particles::{Meeting, Search};
use headon_core::{Host, Word};

use crate::Dice;
use crate::case::one_of;

/// The choices for a [`Crew`].
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(crate) struct Staff {
    #[arbitrary(with = one_of(&[1, 1, 2, 3, 4]))]
    workers: usize,
    /// The seed of who gets which task, and of the order of their meetings.
    deal: u8,
}

/// Deals a search's tasks out to workers, and passes on their meetings in any order.
pub(crate) struct Crew {
    dice: Dice<'static>,
    workers: usize,
    /// The stages whose progress it has heard of.
    pub(crate) stages: BTreeSet<&'static str>,
}

impl Crew {
    pub(crate) fn new(Staff { workers, deal }: Staff) -> Self {
        Self { dice: Dice::seeded(deal.into()), workers, stages: BTreeSet::new() }
    }
}

impl Host for Crew {
    fn progress(&mut self, stage: &'static str, done: u64, total: u64) {
        assert!(done <= total, "{stage}: {done} of {total}");
        self.stages.insert(stage);
    }

    fn share(
        &mut self,
        search: &Search<'_>,
        scratch: &mut [Word],
        found: &mut (dyn FnMut(&[Meeting]) + Send),
    ) -> bool {
        if self.workers == 1 {
            return ().share(search, scratch, found);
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
