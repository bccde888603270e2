//! The known mistakes that explain all that a program has answered so far.

use headon_core::Part;

use crate::mistakes::{Mistake, Silent, Slip, Truth};
use crate::reply::{Kind, Reply};

/// What came of one run: the answer to each part that was judged, or `None` if it broke off.
pub(super) type Seen = Option<[Option<Reply>; 2]>;

/// Runs that each suspect must stand, beyond those before the failure. Small answers often agree by
/// chance.
const TESTS_EACH: usize = 8;

struct Entry {
    mistake: &'static Mistake,
    forms: Vec<Slip>,
    tests: usize,
}

#[derive(Default)]
pub(super) struct Suspects {
    entries: Vec<Entry>,
    /// The parts that the program prints.
    parts: Vec<Part>,
}

impl Suspects {
    /// All that bear on the part that `failed`.
    pub(super) fn new(kind: Kind, failed: Part, parts: Vec<Part>) -> Self {
        let bearing = Mistake::all(kind).iter().filter(|mistake| mistake.parts.contains(&failed));
        let entries =
            bearing.map(|mistake| Entry { mistake, forms: mistake.every_form(), tests: 0 });
        Self { entries: entries.collect(), parts }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Keeps those that could have led to what was `seen`, in the parts that they bear on.
    pub(super) fn narrow(&mut self, truth: &Truth<'_>, seen: Seen) {
        for Entry { mistake, forms, .. } in &mut self.entries {
            forms.retain(|&slip| match seen {
                None => is_silent(truth, mistake, slip),
                Some(replies) => mistake.parts.iter().all(|&part| {
                    replies[part as usize].is_none_or(|reply| {
                        match truth.gives(slip, part, reply) {
                            Ok(gives) => gives,
                            // What a program prints once its carts are lost depends on its language.
                            Err(Silent::Lost) => Some(reply) != truth.right(part),
                            Err(Silent::TooLong) => true,
                        }
                    })
                }),
            });
        }
        self.entries.retain(|entry| !entry.forms.is_empty());
    }

    /// Whether a run on this input would tell two suspects apart, or test one that still needs it.
    /// It is counted if so.
    pub(super) fn is_tested_by(&mut self, truth: &Truth<'_>) -> bool {
        let mut is_test = self.parts.iter().any(|&part| {
            let bearing = self.entries.iter().filter(|it| it.mistake.parts.contains(&part));
            let mut replies = bearing.filter_map(|it| truth.mistaken(it.forms[0], part).ok());
            replies.next().is_some_and(|first| replies.any(|reply| reply != first))
        });
        // A choice of answers fits so many runs by chance that it must stand all of them.
        is_test |= self.entries.iter().any(|entry| entry.forms[0].is_a_choice());
        for entry in self.entries.iter_mut().filter(|entry| entry.tests < TESTS_EACH) {
            let ends = [entry.forms[0], entry.forms[entry.forms.len() - 1]];
            let shows = ends.iter().any(|&slip| {
                let runs: Vec<_> =
                    self.parts.iter().map(|&it| (truth.mistaken(slip, it), it)).collect();
                runs.iter().all(|(run, _)| *run != Err(Silent::TooLong))
                    && runs.iter().any(|&(run, part)| run.ok() != truth.right(part))
            });
            entry.tests += usize::from(shows);
            is_test |= shows;
        }
        is_test
    }

    /// Whether any suspect would make a program fail this part of an input.
    pub(super) fn may_fail(&self, truth: &Truth<'_>, part: Part) -> bool {
        let mut forms = self.entries.iter().flat_map(|entry| &entry.forms);
        forms
            .any(|&slip| slip.is_a_choice() || truth.mistaken(slip, part).ok() != truth.right(part))
    }

    /// Those that give exactly `got` for this part, or like the program give nothing, with their
    /// forms that do.
    pub(super) fn giving(
        &self,
        truth: &Truth<'_>,
        part: Part,
        got: Option<Reply>,
    ) -> Vec<(&'static Mistake, Vec<Slip>)> {
        let each = self.entries.iter().map(|Entry { mistake, forms, .. }| {
            let gives = |&slip: &Slip| match got {
                Some(reply) => truth.gives(slip, part, reply) == Ok(true),
                None => is_silent(truth, mistake, slip),
            };
            (*mistake, forms.iter().copied().filter(gives).collect::<Vec<_>>())
        });
        each.filter(|(_, forms)| !forms.is_empty()).collect()
    }
}

fn is_silent(truth: &Truth<'_>, mistake: &Mistake, slip: Slip) -> bool {
    mistake.parts.iter().any(|&part| truth.mistaken(slip, part).is_err())
}
