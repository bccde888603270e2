//! Running the program on one input after another, up to the first that it fails.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use headon_core::{Error, Part};

use super::output::{Finder, Probed, candidates};
use super::probes::probes;
use super::suspects::Seen;
use super::{End, OwnInput, Plan, Program, Run, Unjudged};
use crate::mistakes::Truth;
use crate::reply::Reply;
use crate::traps::{self, FULL_SIZE, Fairness, sample};
use crate::words::{counted, printable};

/// The random inputs, unless the person gives a number. Then a program that has run for
/// `USUAL_TIME` in all is spared the rest, once it has had `LEAST_TRIED` inputs, which covers the traps.
const USUAL_RUNS: usize = 100;
const USUAL_TIME: Duration = Duration::from_secs(10);
const LEAST_TRIED: usize = 55;

/// An input that the program failed.
#[derive(Clone)]
pub(super) struct Fault<'a> {
    /// In the format that the puzzle's site serves.
    pub(super) text: String,
    /// The person's file, if the program was given that.
    pub(super) own: Option<OwnInput<'a>>,
    pub(super) part: Part,
    /// `None` if it crashed, timed out or printed no answer.
    pub(super) got: Option<Reply>,
    pub(super) run: Run,
}

pub(super) struct Session<'a, P> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) program: &'a mut P,
    pub(super) finder: Finder,
    /// The traps and random inputs that are still to be tried.
    pub(super) untried: std::vec::IntoIter<String>,
    /// Each input that was judged, and what came of it.
    pub(super) record: Vec<(String, Seen)>,
    pub(super) tried: usize,
    /// The longest run on a trap or a random input that has ended by itself.
    pub(super) slowest: Duration,
    /// Whether it always ends in a crash, as when it asserts the answers to its owner's input.
    always_crashes: bool,
    /// What was not judged, in sentences.
    pub(super) doubts: Vec<String>,
}

impl<'a, P: Program> Session<'a, P> {
    pub(super) fn new(plan: &'a Plan<'a>, program: &'a mut P) -> Self {
        let (finder, untried, record, tried, slowest, always_crashes, doubts) = Default::default();
        Self { plan, program, finder, untried, record, tried, slowest, always_crashes, doubts }
    }

    pub(super) fn first_fault(&mut self) -> Result<Option<Fault<'a>>, Unjudged<P::Error>> {
        let probed = self.probe()?;
        self.untried = trials(self.plan).into_iter();
        let total = probed.len() + self.untried.len() + self.plan.inputs.len();
        // All the probes have run, so all of them count, for a mistake or against it.
        self.tried = probed.len();
        let mut spent: Duration = probed.iter().map(|(_, run)| run.took).sum();
        let faults: Result<Vec<_>, _> =
            probed.into_iter().map(|(it, run)| self.judge(it, run)).collect();
        if let Some(fault) = faults?.into_iter().flatten().min_by_key(|fault| fault.got.is_none()) {
            return Ok(Some(fault));
        }
        let mut own_inputs = self.plan.inputs.iter().copied();
        loop {
            let is_spared =
                self.plan.runs.is_none() && spent > USUAL_TIME && self.tried >= LEAST_TRIED;
            let (text, own) = if !is_spared && let Some(text) = self.untried.next() {
                (text, None)
            } else if let Some(own) = own_inputs.next() {
                (own.puzzle.to_string(), Some(own))
            } else {
                break;
            };
            self.program.progress("testing", self.tried, total);
            let run = match own {
                Some(own) => self.run(own.bytes, self.plan.timeout)?,
                None => self.run_small(&text)?,
            };
            (self.tried, spent) = (self.tried + 1, spent + run.took);
            if let Some(own) = own {
                self.note_doubts(own.name, &text, &run)?;
            }
            if let Some(fault) = self.judge(text, run)? {
                return Ok(Some(Fault { own, ..fault }));
            }
        }
        if let left @ 1.. = self.untried.len() {
            let left = counted(left, "random input");
            self.doubts
                .push(format!("To save time, it left out {left}. --runs {USUAL_RUNS} tries all."));
        }
        Ok(None)
    }

    fn note_doubts(&mut self, name: &str, text: &str, run: &Run) -> Result<(), Error> {
        let (right, name) = (Truth::of_text(text, |it| Ok(it.undoubted()))?, printable(name));
        if let Some(part) = Part::BOTH.into_iter().find(|&part| right[part as usize].is_none()) {
            let why = format!("Part {} of {name} has no one right answer", part.number());
            if run.end != End::Success {
                self.doubts.push(format!("{why}, so it is no fault that the run broke off."));
            } else if self.finder.parts().contains(&part) {
                self.doubts.push(format!("{why}, so it was not judged."));
            }
        }
        Ok(())
    }

    pub(super) fn run(&mut self, input: &[u8], limit: Duration) -> Result<Run, Unjudged<P::Error>> {
        self.program.run(input, limit).map_err(Unjudged::Program)
    }

    fn run_small(&mut self, text: &str) -> Result<Run, Unjudged<P::Error>> {
        let run = self.run(text.as_bytes(), self.plan.timeout)?;
        if run.end != End::TimeOut {
            self.slowest = self.slowest.max(run.took);
        }
        Ok(run)
    }

    /// Learns where the program prints its answers, and returns the runs that showed it.
    fn probe(&mut self) -> Result<Vec<(String, Run)>, Unjudged<P::Error>> {
        let (kind, all) = (self.plan.kind, probes(self.plan.kind));
        let (mut runs, mut probes) = (Vec::<(String, Run)>::new(), Vec::new());
        for probe in all {
            self.program.progress("finding its answers", runs.len(), all.len());
            let run = self.run_small(&probe.text)?;
            let (candidates, timed_out) =
                (candidates(kind, run.answers()), run.end == End::TimeOut);
            runs.push((probe.text.clone(), run));
            if timed_out && runs.len() > 1 {
                break;
            } else if !timed_out && !candidates.is_empty() {
                probes.push(Probed { probe, candidates });
            }
        }
        // The first run may have spent its time on building the program.
        if runs[0].1.end == End::TimeOut && runs[1].1.end != End::TimeOut {
            runs[0].1 = self.run_small(&all[0].text)?;
        }

        let shown = runs.iter().map(|(_, run)| run).min_by_key(|run| run.end != End::Success);
        let shown = shown.expect("there are probes").clone();
        let is_same = |probe: &Probed| probe.candidates == probes[0].candidates;
        let mut is_constant = probes.len() > 1 && probes.iter().all(is_same);
        if !probes.is_empty() && !is_constant {
            self.finder = Finder::learn(&probes, self.plan.part);
            is_constant = self.plan.part.is_none() && self.finder.is_constant(&probes);
        }
        self.always_crashes = runs.iter().all(|(_, run)| matches!(run.end, End::Crash(_)));
        match (is_constant || self.finder.parts().is_empty(), &shown.end) {
            (false, _) => Ok(runs),
            (true, End::Success) if is_constant => Err(Unjudged::IgnoresInput(shown)),
            (true, End::Success) if !probes.is_empty() => Err(Unjudged::WhichPart(shown)),
            (true, End::TimeOut) => Err(Unjudged::NoAnswer(shown)),
            (true, _) => {
                let run = self.run(traps::life_size(kind).as_bytes(), self.plan.timeout)?;
                let answers =
                    run.end == End::Success && !candidates(kind, run.answers()).is_empty();
                Err(if answers {
                    Unjudged::NeedsLifeSize(shown)
                } else {
                    Unjudged::NoAnswer(shown)
                })
            }
        }
    }

    /// Judges a run on `text`, and keeps a record of it.
    pub(super) fn judge(&mut self, text: String, run: Run) -> Result<Option<Fault<'a>>, Error> {
        let right = Truth::of_text(&text, |truth| Ok(truth.undoubted()))?;
        let (candidates, mut replies) = (candidates(self.plan.kind, run.answers()), [None; 2]);
        let (parts, mut failed) = (self.finder.parts(), None);
        for &part in &parts {
            let Some(right) = right[part as usize] else { continue };
            replies[part as usize] = self.finder.read(part, &candidates, right);
            failed = failed.or((replies[part as usize] != Some(right)).then_some(part));
        }
        // A crash is no fault once all that was asked for has been printed.
        let unprinted =
            Part::BOTH.into_iter().find(|it| self.plan.part.is_none() && !parts.contains(it));
        let is_whole = run.end == End::Success || run.end != End::TimeOut && self.always_crashes;
        let got = failed.and_then(|it| replies[it as usize]).filter(|_| is_whole);
        let failed = match run.end {
            _ if got.is_some() => failed,
            End::Success => failed,
            // Any program may break off in search of an answer that is not there.
            _ if right.contains(&None) => return Ok(None),
            End::Crash(_) => failed.or(unprinted),
            // Its output so far may be lost in a buffer, and the later part takes the longer.
            End::TimeOut => parts.last().copied(),
        };
        self.record.push((text.clone(), (failed.is_none() || got.is_some()).then_some(replies)));
        Ok(failed.map(|part| Fault { text, own: None, part, got, run }))
    }
}

/// The traps, and then random inputs of each size in turn. With `strict`, every other one is not fair.
fn trials(plan: &Plan<'_>) -> Vec<String> {
    let mut texts: Vec<_> = traps::traps(plan.kind).iter().map(|trap| trap.input.clone()).collect();
    let mut random = Rng::with_seed(plan.seed);
    for size in (0..=FULL_SIZE).cycle().take(plan.runs.unwrap_or(USUAL_RUNS)) {
        texts.push(sample(plan.kind, size, Fairness::Typical, &mut random));
        texts.extend(plan.strict.then(|| sample(plan.kind, size, Fairness::Strict, &mut random)));
    }
    let mut seen = HashSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    texts
}
