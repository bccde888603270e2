//! Finds which particles would meet, and when, without trying all pairs.
//!
//! A [`Search`] is a swarm in *parts*, whose members can only meet each other. Each part is a task,
//! which threads can share. `group` decides how to search one, and `sieve` does most of the work.

mod buckets;
mod bulk;
mod cells;
mod class;
mod crowds;
mod few;
mod finder;
mod group;
mod lanes;
mod pairs;
mod shadow;
mod sieve;
mod suspects;

use core::ops::Range;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::Particle;
use crate::Word;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::pace::{Listener, Pace};
use crate::scratch::{most_that_fit, smaller, sum, take, words};
use crate::target::IS_MICROCONTROLLER;
use few::FEW;
use finder::Finder;

pub(super) use cells::Lens;
pub use cells::Modulus;
pub(super) use class::Class;
pub use finder::Meeting;
pub(super) use finder::SOLVE_STEPS;
pub(super) use group::TRIES;
pub(super) use shadow::Shadow;

/// What the host is told that a search is doing.
pub(super) const STAGE: &str = "sieving";

/// Full scratch lets one pile go through this many sieves. More would find a later pile's tick
/// without trying its pairs, and take memory in every swarm.
const FULL_DEPTH: usize = 4;

/// How [`solve`](super::solve) finds the pairs that meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Chosen from the swarm.
    Auto,
    /// Every pair.
    Pairs,
    /// The first sieve has this modulus, however weak it is.
    #[doc(hidden)]
    Sieve(Modulus),
    /// The swarm is split by this modulus, however small it is.
    #[doc(hidden)]
    Split(Modulus),
}

/// The words in which a task takes `count` particles at once, with room for `depth` sieves.
const fn scratch(count: usize, depth: usize) -> usize {
    if IS_MICROCONTROLLER {
        let count = smaller(count, FEW);
        return sum([words::<u32>(count), words::<Shadow>(count)]);
    }
    sum([words::<u32>(count), group::scratch(count, depth)])
}

/// The least words in which a task can search `count` particles, in blocks.
pub(super) const fn least_scratch(count: usize) -> usize {
    let at_once = if IS_MICROCONTROLLER { FEW } else { FEW / 2 };
    scratch(smaller(count, at_once), 1)
}

/// The words that give a task of `count` particles its full speed.
pub(super) const fn full_scratch(count: usize) -> usize {
    scratch(count, FULL_DEPTH)
}

/// How many of `count` particles a task can take at once, in `words` that are at least the least.
/// A microcontroller's parts are so small that it only tries pairs.
pub(super) fn capacity(count: usize, words: usize) -> usize {
    if IS_MICROCONTROLLER {
        return count.min(FEW);
    }
    most_that_fit(count, words, |count| scratch(count, 1))
}

/// Particles in parts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parts<'a> {
    /// The ids, part by part, and ascending in each. `None` stands for the whole swarm, in order.
    pub(super) ids: Option<&'a [u32]>,
    /// Where each part ends among them.
    pub(super) ends: &'a [u32],
    /// The ticks at which no two parts can meet. Only these are searched.
    pub(super) class: Class,
}

type Tasks<'a> = dyn Iterator<Item = u32> + 'a;
type Found<'a> = dyn FnMut(&[Meeting]) + 'a;
type Work = fn(&Search<'_>, &mut Tasks<'_>, &mut [Word], &mut Found<'_>, &mut Listener<'_>) -> bool;

/// Independent tasks that together find meetings. Only a [`Host`](crate::Host) with threads has a
/// use for it.
#[derive(Debug)]
pub struct Search<'a> {
    swarm: &'a [Particle],
    parts: Parts<'a>,
    method: Method,
    /// How many particles earlier searches have covered, of how many in all.
    progress: [u64; 2],
    /// Every host has a `share`. Calling through this keeps the search out of programs that only
    /// solve maps.
    work: Work,
    /// About how much work the tasks have done. Two threads that end at once may lose a count.
    strides: AtomicUsize,
    is_broken: AtomicBool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        swarm: &'a [Particle],
        parts: Parts<'a>,
        method: Method,
        progress: [u64; 2],
    ) -> Self {
        let (strides, is_broken) = (AtomicUsize::new(0), AtomicBool::new(false));
        Self { swarm, parts, method, progress, work, strides, is_broken }
    }

    /// The number of tasks. They are numbered from 0.
    pub fn tasks(&self) -> u32 {
        self.parts.ends.len() as u32
    }

    /// The number of particles searched.
    pub fn particles(&self) -> usize {
        self.parts.ends.last().map_or(0, |&end| end as usize)
    }

    /// The words of scratch that each call of [`Search::run`] needs.
    pub fn scratch(&self) -> usize {
        let sizes = (0..self.tasks()).filter_map(|task| Some(self.part(task)?.len()));
        full_scratch(sizes.max().unwrap_or(0))
    }

    /// What the tasks do, for a progress display.
    pub fn stage(&self) -> &'static str {
        STAGE
    }

    /// Runs `tasks`. Returns false if it could not finish them: the search is then void, and other
    /// threads may as well stop.
    pub fn run(
        &self,
        tasks: &mut dyn Iterator<Item = u32>,
        scratch: &mut [Word],
        found: &mut dyn FnMut(&[Meeting]),
    ) -> bool {
        self.run_watched(tasks, scratch, found, &mut |_, _, _| false)
    }

    /// As [`Search::run`]. All the while it tells `watcher` what [`Host::progress`] takes, and stops
    /// if that returns true.
    ///
    /// [`Host::progress`]: crate::Host::progress
    pub fn run_watched(
        &self,
        tasks: &mut dyn Iterator<Item = u32>,
        scratch: &mut [Word],
        found: &mut dyn FnMut(&[Meeting]),
        watcher: &mut dyn FnMut(&'static str, u64, u64) -> bool,
    ) -> bool {
        (self.work)(self, tasks, scratch, found, watcher)
    }

    /// The strides that the search took, given whether the host says that it finished.
    pub(super) fn conclude(&self, is_finished: bool) -> Result<usize, Abort> {
        match (self.is_broken.load(Relaxed), is_finished) {
            (true, _) => Err(Abort::Internal),
            (false, false) => Err(Abort::Stopped),
            (false, true) => Ok(self.strides.load(Relaxed)),
        }
    }

    fn part(&self, task: u32) -> Option<Range<u32>> {
        let before = self.parts.ends.get(..task as usize)?;
        Some(before.last().copied().unwrap_or(0)..*self.parts.ends.get(task as usize)?)
    }

    /// Searches a part. One that does not fit the scratch is cut into blocks, and every two blocks
    /// are searched together.
    fn run_task(
        &self,
        finder: &mut Finder<'_, '_>,
        task: u32,
        scratch: &mut [Word],
    ) -> Result<(), Abort> {
        let part = self.part(task).sure()?;
        if part.len() < 2 {
            return Ok(());
        }
        let room = capacity(part.len(), scratch.len());
        let size = (if room == part.len() { room } else { room / 2 }) as u32;
        let block = |start: u32| start..start.plus(size).min(part.end);
        let mut first = block(Some(part.start).filter(|_| size > 0).sure()?);
        let mut second = block(first.end);
        loop {
            finder.pace.done = self.progress[0].plus(first.start.into());
            self.search_together(finder, [first.clone(), second.clone()], scratch)?;
            if second.end == part.end {
                first = block(first.end);
                second = first.clone();
            }
            second = block(second.end);
            if second.is_empty() {
                return Ok(());
            }
        }
    }

    fn search_together(
        &self,
        finder: &mut Finder<'_, '_>,
        [first, second]: [Range<u32>; 2],
        mut scratch: &mut [Word],
    ) -> Result<(), Abort> {
        let ids: &mut [u32] = take(&mut scratch, first.len().plus(second.len())).sure()?;
        let (front, back) = ids.split_at_mut_checked(first.len()).sure()?;
        for (slots, block) in [(front, first), (back, second)] {
            for (slot, index) in slots.iter_mut().zip(block) {
                *slot = self
                    .parts
                    .ids
                    .map_or(Some(&index), |ids| ids.get(index as usize))
                    .copied()
                    .sure()?;
            }
        }
        if IS_MICROCONTROLLER {
            return few::try_ids(finder, ids, self.parts.class, scratch);
        }
        group::search(finder, ids, self.parts.class, self.method, scratch)
    }
}

fn work(
    search: &Search<'_>,
    mut tasks: &mut Tasks<'_>,
    scratch: &mut [Word],
    found: &mut Found<'_>,
    listener: &mut Listener<'_>,
) -> bool {
    let mut pace = Pace::new(listener, STAGE, search.progress[1]);
    let mut finder = Finder::new(search.swarm, &mut pace, found);
    let end = (&mut tasks).try_for_each(|task| search.run_task(&mut finder, task, scratch));
    finder.flush();
    search.strides.store(search.strides.load(Relaxed).saturating_add(pace.strides), Relaxed);
    if end == Err(Abort::Internal) {
        search.is_broken.store(true, Relaxed);
    }
    end.is_ok()
}
