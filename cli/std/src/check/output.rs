//! Where a program prints its answers.
//!
//! Nothing is assumed of the format. A few first runs, whose right answers are known, leave the
//! *spots* in the output that fit them, and each later run that passes narrows those down.

use headon_core::Part;

use super::probes::Probe;
use crate::reply::{self, Kind, Reply, words};

/// How many answers from either end of the output have a spot by their position alone.
const MAX_POSITION: usize = 8;

/// The bytes on each side of a number that make its label.
const LABEL_BYTES: usize = 48;

/// Words by which a line hints at its part, if it names none.
const HINTS: [&[&str]; 2] =
    [&["first", "closest", "nearest"], &["last", "final", "left", "remain", "surviv"]];

/// Something in the output that could be an answer.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Candidate {
    pub(super) reply: Reply,
    /// The letters before it on its line, and the word behind it.
    label: String,
    /// The part that the words around it speak of.
    said: Option<Part>,
}

/// All the candidates in a program's output.
pub(super) fn candidates(kind: Kind, output: &str) -> Vec<Candidate> {
    let (mut found, mut heading) = (Vec::new(), None);
    for line in output.split(['\n', '\r']) {
        let replies = reply::find(kind, line);
        if replies.is_empty() {
            heading = named_part(line).or(heading);
            continue;
        }
        let heading = heading.take();
        for (reply, at) in replies {
            let before =
                &line[line.ceil_char_boundary(at.start.saturating_sub(LABEL_BYTES))..at.start];
            let after = &line[at.end..line.floor_char_boundary(at.end + LABEL_BYTES)];
            let letters = before.chars().chain(words(after).next().unwrap_or_default().chars());
            found.push(Candidate {
                reply,
                label: letters.filter(|c| c.is_alphabetic()).collect(),
                said: named_part(before).or(heading).or(hinted(before)).or(hinted(after)),
            });
        }
    }
    found
}

/// The last part that `text` names, as in `Part 2`, `part_two` or `p2`.
fn named_part(text: &str) -> Option<Part> {
    let text = text.to_lowercase().replace("part ", "part").replace("part_", "part");
    words(&text).rev().find_map(|word| match word.strip_prefix("part").unwrap_or(word) {
        "p1" => Some(Part::One),
        "p2" => Some(Part::Two),
        rest if rest == word => None,
        "1" | "one" | "a" | "i" => Some(Part::One),
        "2" | "two" | "b" | "ii" => Some(Part::Two),
        _ => None,
    })
}

fn hinted(text: &str) -> Option<Part> {
    words(&text.to_lowercase()).rev().find_map(|word| {
        let mut parts = Part::BOTH.into_iter();
        parts.find(|&part| HINTS[part as usize].iter().any(|hint| word.starts_with(hint)))
    })
}

/// A place in the output: so many candidates from one end, among those of some sort.
#[derive(Clone, Debug, PartialEq)]
struct Spot {
    among: Among,
    from_end: bool,
    skipped: usize,
}

#[derive(Clone, Debug, PartialEq)]
enum Among {
    Said(Part),
    Labelled(String),
    All,
}

impl Spot {
    /// Every spot for a part that can be made from these candidates, the likeliest first.
    fn all(part: Part, candidates: &[Candidate]) -> Vec<Self> {
        let mut labels: Vec<_> = candidates.iter().map(|it| &it.label).collect();
        labels.sort_unstable();
        labels.dedup();
        let labelled = labels.into_iter().map(|label| Among::Labelled(label.clone()));
        let sorts = [Among::Said(part)].into_iter().chain(labelled).map(|among| (among, 0));
        let sorts = sorts.chain((0..MAX_POSITION).map(|skipped| (Among::All, skipped)));
        let ends = [part == Part::Two, part == Part::One];
        sorts
            .flat_map(|(among, skipped)| {
                ends.map(|from_end| Self { among: among.clone(), from_end, skipped })
            })
            .collect()
    }

    fn index(&self, candidates: &[Candidate]) -> Option<usize> {
        let mut indices = (0..candidates.len()).filter(|&index| match &self.among {
            Among::Said(part) => candidates[index].said == Some(*part),
            Among::Labelled(label) => candidates[index].label == *label,
            Among::All => true,
        });
        if self.from_end { indices.nth_back(self.skipped) } else { indices.nth(self.skipped) }
    }

    fn read(&self, candidates: &[Candidate]) -> Option<Reply> {
        self.index(candidates).map(|index| candidates[index].reply)
    }
}

/// What a run on a probe printed.
pub(super) struct Probed {
    pub(super) probe: &'static Probe,
    pub(super) candidates: Vec<Candidate>,
}

/// The spots that may hold each part's answer. A part that the program does not print has none.
#[derive(Default)]
pub(super) struct Finder([Vec<Spot>; 2]);

impl Finder {
    /// Learns from runs that each printed a candidate. `only` is the part that the person named.
    pub(super) fn learn(probes: &[Probed], only: Option<Part>) -> Self {
        let mut finder = Self(Part::BOTH.map(|part| fitting(probes, part)));
        let first = &probes[0].candidates;
        let taken = finder.0.each_ref().map(|spots| spots.first().and_then(|it| it.index(first)));
        // An answer that is wrong in an unknown way shows only by its words or its position: as one
        // of exactly two, or as the last in the output if the person named its part.
        let is_pair = probes.iter().all(|probe| probe.candidates.len() == 2);
        for (part, other) in [(Part::One, taken[1]), (Part::Two, taken[0])] {
            let is_meant = |spot: &Spot| match (spot.index(first), &spot.among) {
                (index, _) if index.is_none() || index == other => false,
                (_, Among::Said(_)) => true,
                (Some(index), Among::All) if is_pair && other.is_none() => index == part as usize,
                (Some(index), Among::All) if is_pair && first[index].label.is_empty() => true,
                (_, among) => only == Some(part) && *among == Among::All && spot.from_end,
            };
            if finder.0[part as usize].is_empty() {
                finder.0[part as usize].extend(Spot::all(part, first).into_iter().find(is_meant));
            }
            if only.is_some_and(|only| only != part) {
                finder.0[part as usize].clear();
            }
        }
        finder
    }

    /// The parts that the program prints.
    pub(super) fn parts(&self) -> Vec<Part> {
        Part::BOTH.into_iter().filter(|&it| !self.0[it as usize].is_empty()).collect()
    }

    /// Whether the probes show answers to both parts, and always the same two.
    pub(super) fn is_constant(&self, probes: &[Probed]) -> bool {
        probes.len() > 2
            && self.0.iter().all(|spots| {
                let read = |probe: &Probed| spots.first()?.read(&probe.candidates);
                read(&probes[0]).is_some() && probes.iter().all(|it| read(it) == read(&probes[0]))
            })
    }

    /// A run's answer to a part. If some spots hold the `right` one, the others are forgotten.
    pub(super) fn read(
        &mut self,
        part: Part,
        candidates: &[Candidate],
        right: Reply,
    ) -> Option<Reply> {
        let spots = &mut self.0[part as usize];
        if spots.iter().any(|spot| spot.read(candidates) == Some(right)) {
            spots.retain(|spot| spot.read(candidates) == Some(right));
        }
        spots.iter().find_map(|spot| spot.read(candidates))
    }
}

/// The spots that best hold a part's answer: right in half the runs, or always one that is known.
fn fitting(probes: &[Probed], part: Part) -> Vec<Spot> {
    let score = |spot: &Spot| {
        let (mut right, mut known) = (0, 0);
        for Probed { probe, candidates } in probes {
            let Some(reply) = spot.read(candidates) else { continue };
            let is_right = Some(reply) == probe.right[part as usize];
            right += usize::from(is_right);
            known += usize::from(is_right || probe.mistaken[part as usize].contains(&reply));
        }
        (2 * right >= probes.len() || known == probes.len()).then_some(right + known)
    };
    let spots = Spot::all(part, &probes[0].candidates);
    let scores: Vec<_> = spots.iter().map(score).collect();
    let best = scores.iter().copied().max().flatten();
    spots
        .into_iter()
        .zip(scores)
        .filter(|(_, it)| it.is_some() && *it == best)
        .map(|it| it.0)
        .collect()
}
