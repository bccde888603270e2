//! Small inputs to test a program on: random fair ones, and traps that expose each known mistake.
//!
//! An input is *fair* if a real one could be like it. A *trap* is found, not stored: it is the first
//! random input on which the mistake shows, shrunk.

mod fair;
mod maps;
mod shrink;
mod swarms;

use std::sync::OnceLock;

use fastrand::Rng;
use headon_core::Part;

use crate::mistakes::{Mistake, Silent, Slip, Truth};
use crate::reply::{Kind, Reply};
pub(crate) use fair::Fairness;
pub(crate) use shrink::shrink;

/// The random inputs that are searched for traps. The rarest mistake takes a few thousand.
const MAX_SEARCHED: usize = 50_000;

/// A tiny fair input on which a mistake shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trap {
    /// The mistake. One that takes several forms can need several traps.
    pub mistake: &'static Mistake,
    /// The input, in the format that the puzzle site serves.
    pub input: String,
    /// The right answers.
    pub answers: [Reply; 2],
    /// What a program with the mistake gives for each part, if anything.
    pub mistaken: [Option<Reply>; 2],
}

/// Traps for every usual form of every known mistake, in each part that it bears on.
///
/// ```
/// use headon_std::{reply::Kind, traps::traps};
/// let trap = &traps(Kind::Particles)[0];
/// assert_ne!(trap.mistaken, trap.answers.map(Some));
/// ```
pub fn traps(kind: Kind) -> &'static [Trap] {
    static FOUND: [OnceLock<Vec<Trap>>; 2] = [const { OnceLock::new() }; 2];
    FOUND[kind as usize].get_or_init(|| search(kind))
}

fn search(kind: Kind) -> Vec<Trap> {
    let (mut random, mut pool, mut traps) = (Rng::with_seed(0), Vec::new(), Vec::<Trap>::new());
    for mistake in Mistake::all(kind) {
        let own = traps.len();
        for (slip, part) in goals(mistake) {
            let springs = |truth: &Truth<'_>| springs(truth, slip, part, slip == mistake.forms[0]);
            let springs_on = |text: &str| Truth::of_text(text, |it| Ok(springs(it))) == Ok(true);
            if traps[own..].iter().any(|trap| springs_on(&trap.input)) {
                continue;
            }
            let found = (0..MAX_SEARCHED).find(|&index| {
                if index == pool.len() {
                    let size = random.u32(..=TRAP_SIZE);
                    pool.push(sample(kind, size, Fairness::Typical, &mut random));
                }
                springs_on(&pool[index])
            });
            let found = &pool[found.expect("every form in the table can show in its parts")];
            let input = shrink(found, Fairness::Typical, |_, truth| Some(springs(truth)));
            let results = Truth::of_text(&input, |truth| {
                let answers = Part::BOTH.map(|it| truth.right(it).expect("it is fair"));
                Ok((answers, Part::BOTH.map(|it| truth.mistaken(slip, it).ok())))
            });
            let (answers, mistaken) = results.expect("it has been solved before");
            traps.push(Trap { mistake, input, answers, mistaken });
        }
    }
    traps
}

/// Each form of a mistake that is sure to show on some input, with each part that it shows in.
fn goals(mistake: &Mistake) -> impl Iterator<Item = (Slip, Part)> {
    let forms = mistake.forms.iter().filter(|slip| !slip.is_a_choice());
    forms.flat_map(|&slip| mistake.parts.iter().map(move |&part| (slip, part)))
}

/// Whether the slip shows on an input, in a way that makes a good trap. The mistaken run must end,
/// so that nobody waits for a time-out, and the most usual form must give answers that `why` can
/// start from.
fn springs(truth: &Truth<'_>, slip: Slip, part: Part, must_answer: bool) -> bool {
    let other = if part == Part::One { Part::Two } else { Part::One };
    let ends = |run: Result<Reply, Silent>| run.is_ok() || !must_answer && run == Err(Silent::Lost);
    let run = truth.mistaken(slip, part);
    ends(run)
        && [part, other].iter().all(|&part| run.ok() != truth.right(part))
        && ends(truth.mistaken(slip, other))
}

/// The size of the largest small input, and of the largest that a trap starts from.
pub(crate) const FULL_SIZE: u32 = 10;
const TRAP_SIZE: u32 = 3;

/// A random input that `fairness` admits. `size` goes from 0 to [`FULL_SIZE`].
pub(crate) fn sample(kind: Kind, size: u32, fairness: Fairness, random: &mut Rng) -> String {
    let is_strict = fairness == Fairness::Strict;
    loop {
        let text = match kind {
            Kind::Particles => swarms::random(size, is_strict, random),
            Kind::Carts => maps::random(size, is_strict, random),
        };
        if let Some(text) = text.filter(|text| fairness.admits_text(text)) {
            return text;
        }
    }
}

/// An input of the real ones' size.
pub(crate) fn life_size(kind: Kind) -> String {
    let text = |seed| match kind {
        Kind::Particles => Some(swarms::life_size(seed)),
        Kind::Carts => maps::life_size(seed),
    };
    (0..MAX_SEARCHED as u64)
        .filter_map(text)
        .find(|text| Fairness::Fair.admits_text(text))
        .expect("most of them are fair")
}
