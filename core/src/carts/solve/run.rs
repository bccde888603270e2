//! A run: from mishaps to the crashes that really happen, and to the answers.

use core::fmt;

use super::mishap::Mishap;
use super::search::{Method, Search};
use crate::bounds::Bounded;
use crate::carts::motion::Pose;
use crate::carts::{Crash, CrashKind, Track};
use crate::halt::{Abort, Sure};
use crate::host::listener;
use crate::pace::Pace;
use crate::{Answer, Error, Host, NoAnswer, Part, Tick, Word};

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
    search: Search<'a>,
    first: Option<Crash>,
    /// The tick of the latest crash, or 1.
    latest: Tick,
    /// What has ended the run.
    failure: Option<Error>,
}

impl<'a> Run<'a> {
    /// A run at tick 0. Its crashes are the same for every `method` and size of `scratch`.
    ///
    /// # Errors
    /// `scratch` is under [`least_scratch`](super::least_scratch).
    #[inline]
    pub fn new(track: Track<'a>, method: Method, scratch: &'a mut [Word]) -> Result<Self, Error> {
        Ok(Self {
            search: Search::new(track, method, scratch)?,
            first: None,
            latest: 1,
            failure: None,
        })
    }

    /// The next crash. `None` once no two carts are left, or once it is proved that they never meet.
    ///
    /// # Errors
    /// A cart derails first, a proof needs more scratch, or `host` stops the work. Every later call
    /// gives the same error.
    pub fn next(&mut self, host: &mut dyn Host) -> Result<Option<Crash>, Error> {
        self.next_until(self.last_tick(), host)
    }

    /// The next crash, if it comes by the end of tick `until`.
    ///
    /// # Errors
    /// As [`Run::next`]. Here, even a last cart that derails by then is an error.
    pub fn next_until(&mut self, until: Tick, host: &mut dyn Host) -> Result<Option<Crash>, Error> {
        self.step(until, true, &mut Pace::new(&mut listener(host), STAGE, 0))
    }

    /// Runs as far as one part needs, and answers it.
    ///
    /// # Errors
    /// As [`Run::next`].
    pub fn answer(&mut self, part: Part, host: &mut dyn Host) -> Result<Answer, Error> {
        let track = self.search.track;
        if let Some(reason) = track.settled_by_count(part) {
            return Ok(Answer::None(reason));
        }
        let mut listener = listener(host);
        let pace = &mut Pace::new(&mut listener, STAGE, 0);
        loop {
            if let (Part::One, Some(crash)) = (part, self.first) {
                return Ok(Answer::FirstCrash(crash));
            }
            let left = self.left();
            self.step(self.last_tick(), false, pace)?;
            if self.left() == left {
                break;
            }
        }
        if self.left() != 1 {
            return Ok(Answer::None(NoAnswer::NeverMeet(self.left())));
        }
        let last = self.search.runners.iter().find(|it| it.is_running()).sure()?;
        let id = last.id;
        let (start, ticks) = match self.latest.checked_sub(self.search.base) {
            Some(ticks) => (last.pose, ticks),
            // `next_until` has taken it further.
            None => (
                Pose::of(*track.carts().iter().find(|it| it.id == id).sure()?, &track),
                self.latest,
            ),
        };
        let pose = self.search.pose_after(start, ticks, pace)?;
        Ok(Answer::LastCart { id, at: track.place(pose.cell()), tick: self.latest })
    }

    /// The carts that have not crashed so far.
    pub(in crate::carts) fn left(&self) -> u16 {
        self.search.left
    }

    /// The tick of the latest crash so far, or 1.
    pub(in crate::carts) fn latest(&self) -> Tick {
        self.latest
    }

    /// How far the answers need the run. The last cart still has to finish its tick.
    fn last_tick(&self) -> Tick {
        if self.left() > 1 { Tick::MAX } else { self.latest }
    }

    /// Makes the next crash happen. Telling its kind takes a walk, so it returns only the first
    /// crash of the run, or one that `is_wanted`.
    fn step(
        &mut self,
        until: Tick,
        is_wanted: bool,
        pace: &mut Pace<'_>,
    ) -> Result<Option<Crash>, Error> {
        if let Some(error) = self.failure {
            return Err(error);
        }
        let result = self.search.next(until, pace).and_then(|mishap| {
            let Some(mishap) = mishap else { return Ok(None) };
            self.latest = mishap.tick;
            if !is_wanted && self.first.is_some() {
                return Ok(None);
            }
            let crash = self.describe(&mishap, pace)?;
            self.first.get_or_insert(crash);
            Ok(Some(crash))
        });
        self.failure = result.err();
        result
    }

    fn describe(&mut self, mishap: &Mishap, pace: &mut Pace<'_>) -> Result<Crash, Abort> {
        let (&Mishap { tick, from, .. }, carts) = (mishap, mishap.carts());
        let (mover, struck) = (*self.search.runner(carts[0])?, *self.search.runner(carts[1])?);
        let mut pose = self.search.struck_pose(struck, tick.minus(1), pace)?;
        let track = &self.search.track;
        // Of two neighbouring cells, the mover can be next to only one.
        let struck_had_moved = ![1, track.stride()].contains(&from.abs_diff(pose.cell()));
        if struck_had_moved {
            pose = pose.step(track).sure()?;
        }
        let kind = if from == pose.ahead(track) {
            CrashKind::HeadOn
        } else if from == pose.back(track).cell() {
            CrashKind::FromBehind
        } else {
            CrashKind::FromTheSide
        };
        let (mover, struck) = (mover.id, struck.id);
        Ok(Crash { tick, at: track.place(pose.cell()), mover, struck, kind, struck_had_moved })
    }
}

/// What a host hears of before a search names its own stage.
const STAGE: &str = "following carts";

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run")
            .field("left", &self.left())
            .field("first", &self.first)
            .field("failure", &self.failure)
            .finish_non_exhaustive()
    }
}
