//! A run: from mishaps to the crashes that really happen, and to the answers.

mod advance;
mod agenda;
mod contacts;
mod index;
mod laps;
mod window;

pub(super) use advance::{advance, leap};
pub use laps::{Lap, lap};

use super::motion::{Lookahead, Runner};
use super::{Crash, CrashKind, Track};
use crate::halt::Sure;
use crate::scratch::{most_that_fit, sum, take, words};
use crate::slices::retain;
use crate::{Answer, Error, Fault, Host, NoAnswer, Part, Tick, Word};
use agenda::{Agenda, Mishap};
use contacts::Contacts;
use index::Index;
use laps::Laps;
use window::{MAX_SPAN, Window};

/// After the work of this many moves with no crash, try laps. The wait doubles with each try that
/// gives up.
const PATIENCE: u64 = 1 << 18;

/// A try may walk one move of a lap for this many that were stepped. Such a move costs several.
const LAP_COST: u64 = 16;

/// Looking at a pair of carts in a window takes about as long as this many moves.
const PAIR_COST: usize = 8;

/// How a [`Run`] finds its crashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Windows, until a quiet spell has cost more than laps would.
    Auto,
    /// The fast simulation alone. It cannot prove "never", so give it a last tick.
    Windows,
    /// The analytic solver alone.
    Laps,
}

/// Mishaps that the agenda holds for `count` carts.
fn agenda_size(count: usize) -> usize {
    count.saturating_add(4)
}

/// The words that a run of `count` carts holds from start to end.
fn kept(count: usize) -> usize {
    sum([words::<Lookahead>(1), words::<Runner>(count), words::<Mishap>(agenda_size(count))])
}

/// The words of scratch that a [`Run`] needs to start: about sixteen a cart, and 270.
/// A proof by laps can ask for more.
pub fn least_scratch(track: &Track<'_>) -> usize {
    let count = track.carts().len();
    kept(count).saturating_add(window::scratch(count, 1).max(Laps::scratch(count)))
}

/// The words of scratch that give full speed on this map, and suffice for any proof.
pub fn full_scratch(track: &Track<'_>) -> usize {
    let (count, cells) = (track.carts().len(), track.cells.len());
    // A cell has twelve poses at most. A small map's laps are quick even in parts.
    let visits =
        if cells < 1 << 16 { contacts::least_scratch(cells * 12) } else { Index::scratch(cells) };
    let windows = window::scratch(count, 32).max(window::scratch(count.min(64), MAX_SPAN));
    sum([least_scratch(track), windows.max(visits), super::history_scratch(count)])
}

/// The crashes of a map, in order.
///
/// ```
/// # use headon_core::{Puzzle, carts::{Method, Run}};
/// let mut memory = [0; 1024];
/// let input = headon_core::read(b"->--<-", &mut memory)?;
/// let Puzzle::Carts(track) = input.puzzle else { panic!() };
/// let mut run = Run::new(track, Method::Auto, input.spare)?;
/// let crash = run.next(&mut ())?.expect("a crash");
/// assert_eq!((crash.tick, crash.at.x), (2, 3));
/// assert_eq!(run.next(&mut ())?, None);
/// # Ok::<(), headon_core::Error>(())
/// ```
pub struct Run<'a> {
    track: Track<'a>,
    method: Method,
    lookahead: &'a Lookahead,
    /// The carts that were running at the last search, as they stand at tick `base`.
    runners: &'a mut [Runner],
    agenda: Agenda<'a>,
    scratch: &'a mut [Word],
    base: Tick,
    /// The ticks after `base` that the last search covered. Laps cover all.
    covered: Tick,
    /// The ticks in the next window.
    span: usize,
    /// Work since the last crash, counted in moves, and how many to allow before laps are tried.
    quiet: u64,
    patience: u64,
    left: u16,
    first: Option<Crash>,
    /// The tick of the latest crash, or 1.
    latest: Tick,
}

impl<'a> Run<'a> {
    /// A run at tick 0. Its crashes are the same for every `method` and size of `scratch`.
    ///
    /// # Errors
    /// `scratch` is under [`least_scratch`].
    pub fn new(
        track: Track<'a>,
        method: Method,
        mut scratch: &'a mut [Word],
    ) -> Result<Self, Error> {
        let (count, least) = (track.carts().len(), least_scratch(&track));
        let left = u16::try_from(count).map_err(|_| Fault::TooManyCarts)?;
        let (true, Some([lookahead]), Some(runners), Some(slots)) = (
            scratch.len() >= least,
            take::<Lookahead>(&mut scratch, 1),
            take(&mut scratch, count),
            take(&mut scratch, agenda_size(count)),
        ) else {
            return Err(Fault::Memory(least).into());
        };
        lookahead.prepare(&track);
        for (runner, &cart) in runners.iter_mut().zip(track.carts()) {
            *runner = Runner::new(cart, &track);
        }
        Ok(Self {
            track,
            method,
            lookahead,
            runners,
            agenda: Agenda::new(slots),
            scratch,
            base: 0,
            covered: 0,
            span: 1 << (8192 / count.max(1)).clamp(2, MAX_SPAN).ilog2(),
            quiet: 0,
            patience: PATIENCE,
            left,
            first: None,
            latest: 1,
        })
    }

    /// The next crash. `None` once no two carts are left, or once it is proved that they never meet.
    ///
    /// # Errors
    /// A cart derails first, or a proof needs more scratch. Every later call gives the same error.
    pub fn next(&mut self, host: &mut dyn Host) -> Result<Option<Crash>, Error> {
        // The last cart still has to finish the tick.
        self.next_until(if self.left > 1 { Tick::MAX } else { self.latest }, host)
    }

    /// The next crash, if it comes by the end of tick `until`.
    ///
    /// # Errors
    /// As [`Run::next`]. Here, even a last cart that derails by then is an error.
    pub fn next_until(&mut self, until: Tick, host: &mut dyn Host) -> Result<Option<Crash>, Error> {
        loop {
            if let Some(mishap) = self.agenda.first() {
                if mishap.tick > until {
                    return Ok(None);
                }
                let crash = self.apply(mishap, host)?;
                self.agenda.pop();
                if crash.is_some() {
                    return Ok(crash);
                }
            } else if self.left == 0
                || (!self.agenda.overflowed && self.base.saturating_add(self.covered) >= until)
            {
                return Ok(None);
            } else {
                self.search(until, host)?;
            }
        }
    }

    /// The carts that have not crashed so far.
    pub(super) fn left(&self) -> u16 {
        self.left
    }

    /// The tick of the latest crash so far, or 1.
    pub(super) fn latest(&self) -> Tick {
        self.latest
    }

    /// Makes a mishap happen, unless one of its carts is gone.
    fn apply(
        &mut self,
        Mishap { tick, from, at, runners }: Mishap,
        host: &mut dyn Host,
    ) -> Result<Option<Crash>, Error> {
        let id = |runner: u32| {
            self.runners.get(runner as usize).filter(|it| it.is_running()).map(|it| it.id)
        };
        let [Some(mover), Some(struck)] = runners.map(id) else { return Ok(None) };
        if mover == struck {
            return Err(self.track.derailment(mover, tick, self.track.place(from)));
        }
        let runner = |index: u32| self.runners.get(index as usize).copied().sure();
        let mut pair = [runner(runners[0])?, runner(runners[1])?];
        advance(&self.track, &mut pair, self.base..tick.saturating_sub(1), self.scratch, host)?;
        let [way, before] = pair.map(|runner| runner.pose);
        let struck_had_moved = before.cell() != at;
        let hit = if struck_had_moved { before.step(&self.track).sure()? } else { before };
        let kind = if way.heading() == hit.heading().opposite() {
            CrashKind::HeadOn
        } else if way.heading() == hit.back(&self.track).heading() {
            CrashKind::FromBehind
        } else {
            CrashKind::FromTheSide
        };
        for runner in runners {
            if let Some(runner) = self.runners.get_mut(runner as usize) {
                runner.crash();
            }
        }
        let crash = Crash { tick, at: self.track.place(at), mover, struck, kind, struck_had_moved };
        self.first.get_or_insert(crash);
        (self.left, self.latest) = (self.left.saturating_sub(2), tick);
        (self.quiet, self.patience) = (0, PATIENCE);
        Ok(Some(crash))
    }

    /// Fills the agenda: with the rest of the same ticks if it overflowed, or with the next ones.
    fn search(&mut self, until: Tick, host: &mut dyn Host) -> Result<(), Error> {
        self.runners = retain(core::mem::take(&mut self.runners), Runner::is_running);
        if !self.agenda.overflowed {
            self.base = self.base.saturating_add(core::mem::take(&mut self.covered));
            self.runners.iter_mut().for_each(|runner| runner.pose = runner.end);
        }
        let budget = match self.method {
            Method::Laps => Some(u64::MAX),
            // No crash can spare a last cart the ticks that are left.
            Method::Auto if self.quiet >= self.patience && self.left == 1 => {
                Some(until.saturating_sub(self.base))
            }
            Method::Auto if self.quiet >= self.patience => Some(self.quiet),
            Method::Auto | Method::Windows => None,
        };
        if let Some(budget) = budget
            && self.search_laps(budget, host)?.is_some()
        {
            (self.method, self.covered) = (Method::Laps, Tick::MAX);
        } else {
            self.patience = self.patience.saturating_mul(if budget.is_some() { 2 } else { 1 });
            self.search_window(host);
        }
        self.agenda.sort();
        Ok(())
    }

    /// `None` if laps would cost more than `budget` moves.
    fn search_laps(&mut self, budget: u64, host: &mut dyn Host) -> Result<Option<()>, Error> {
        let mut scratch = &mut *self.scratch;
        let Some(laps) =
            Laps::measure(&self.track, self.runners, budget / LAP_COST, &mut scratch, host)
        else {
            return Ok(None);
        };
        let is_alone = self.left == 1;
        let needed = contacts::least_scratch(laps.length as usize);
        if scratch.len() < needed && !is_alone {
            let held =
                kept(self.track.carts().len()).saturating_add(Laps::kept(self.runners.len()));
            return Err(Fault::Memory(held.saturating_add(needed)).into());
        }
        self.agenda.clear();
        laps.derailments(self.base).for_each(|mishap| self.agenda.push(mishap));
        if is_alone {
            return Ok(Some(()));
        }
        let mut contacts =
            Contacts { track: &self.track, laps: &laps, base: self.base, budget: budget / 2 };
        Ok(contacts.search(&mut self.agenda, scratch, host))
    }

    fn search_window(&mut self, host: &mut dyn Host) {
        let (count, total) = (self.runners.len(), self.track.carts().len());
        host.progress("running carts", total.saturating_sub(count) as u64, total as u64);
        // A window that is searched again must reach as far as the crashes already made in it.
        let wanted = if self.covered == 0 { self.span } else { self.covered as usize };
        let span = most_that_fit(wanted, self.scratch.len(), |span| window::scratch(count, span));
        self.agenda.clear();
        let window =
            Window { track: &self.track, lookahead: self.lookahead, base: self.base, span };
        let pairs = window.search(self.runners, &mut self.agenda, self.scratch).unwrap_or(0);

        // A longer window has fewer overheads, but more carts within reach of each other.
        let moves = count.saturating_mul(span);
        if pairs <= moves / 16 {
            self.span = self.span.saturating_mul(2).min(MAX_SPAN);
        } else if pairs > moves / 2 {
            self.span = (self.span / 2).max(1);
        }
        self.covered = span as Tick;
        self.quiet =
            self.quiet.saturating_add(moves.saturating_add(pairs.saturating_mul(PAIR_COST)) as u64);
    }

    /// Runs as far as one part needs, and answers it.
    ///
    /// # Errors
    /// As [`Run::next`].
    pub fn answer(&mut self, part: Part, host: &mut dyn Host) -> Result<Answer, Error> {
        if let Some(reason) = self.track.settled_by_count(part) {
            return Ok(Answer::None(reason));
        }
        while !(part == Part::One && self.first.is_some()) && self.next(host)?.is_some() {}
        let mut running = self.runners.iter().copied().filter(Runner::is_running);
        match (part, self.first, running.next()) {
            (Part::One, Some(crash), _) => Ok(Answer::FirstCrash(crash)),
            (Part::Two, _, Some(last)) if self.left == 1 => {
                let mut last = [last];
                advance(&self.track, &mut last, self.base..self.latest, self.scratch, host)?;
                let [Runner { pose, id, .. }] = last;
                Ok(Answer::LastCart { id, at: self.track.place(pose.cell()), tick: self.latest })
            }
            _ => Ok(Answer::None(NoAnswer::NeverMeet(self.left))),
        }
    }
}
