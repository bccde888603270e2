//! The first inputs, which show where a program prints its answers.

use std::sync::OnceLock;

use fastrand::Rng;
use headon_core::Part;

use crate::mistakes::{Mistake, Truth};
use crate::reply::{Kind, Reply};
use crate::traps::{Fairness, sample};

/// Their sizes. Each is the most harmless of `CHOICE` random inputs.
const SIZES: [u32; 4] = [2, 5, 8, 10];
const CHOICE: usize = 12;

pub(super) struct Probe {
    pub(super) text: String,
    pub(super) right: [Option<Reply>; 2],
    /// What the known mistakes give for each part.
    pub(super) mistaken: [Vec<Reply>; 2],
}

/// Inputs whose answers differ, and on which few mistakes leave a program without an answer.
pub(super) fn probes(kind: Kind) -> &'static [Probe] {
    static FOUND: [OnceLock<Vec<Probe>>; 2] = [const { OnceLock::new() }; 2];
    FOUND[kind as usize].get_or_init(|| {
        let (mut random, mut probes) = (Rng::with_seed(0), Vec::<Probe>::new());
        for size in SIZES {
            let choice = (0..CHOICE).map(|_| Probe::random(kind, size, &mut random));
            let best = choice.max_by_key(|probe| {
                let mut earlier = probes.iter().flat_map(|it| it.right);
                let is_new = earlier.all(|answer| !probe.right.contains(&answer));
                (is_new, probe.mistaken.iter().map(Vec::len).sum::<usize>())
            });
            probes.extend(best);
        }
        probes
    })
}

impl Probe {
    fn random(kind: Kind, size: u32, random: &mut Rng) -> Self {
        let text = sample(kind, size, Fairness::Typical, random);
        let slips = || Mistake::all(kind).iter().flat_map(|mistake| mistake.forms);
        let answers = Truth::of_text(&text, |truth| {
            let mistaken = |part| slips().filter_map(|&it| truth.mistaken(it, part).ok()).collect();
            Ok((truth.undoubted(), Part::BOTH.map(mistaken)))
        });
        let (right, mistaken) = answers.expect("it has been solved before");
        Self { text, right, mistaken }
    }
}
