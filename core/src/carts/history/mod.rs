//! What a solved map tells: its crashes, how it ends, the carts at any tick, and the moves within
//! one.

mod moves;
mod playback;
mod record;
mod state;
#[cfg(test)]
mod tests;

pub use moves::{Move, Moves, Partway, moves};
pub use state::{State, state};

use core::fmt;

use super::solve::{self, Lap, Method, Run};
use super::{Crash, Derailment, Place, Track};
use crate::halt::Sure;
use crate::host::listener;
use crate::pace::Pace;
use crate::scratch::{take, words};
use crate::{Answer, Error, Fault, Host, Part, Tick, Word};
use playback::Playback;
use record::Record;

/// The words that [`solve`] and [`state_at`] need for this many carts, on top of a [`Run`]'s.
pub const fn history_scratch(carts: usize) -> usize {
    words::<Record>(carts / 2).saturating_add(Playback::scratch(carts))
}

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Ending {
    /// One cart is left. It may still derail: see [`Outcome::derailment`].
    LastCart {
        /// The cart.
        id: u16,
        /// Where it stands at the end of `tick`.
        at: Place,
        /// The first tick that leaves it alone.
        tick: Tick,
    },
    /// No cart is left.
    NoCarts {
        /// The tick of the last crash.
        tick: Tick,
    },
    /// Two or more carts run for ever.
    NeverMeet {
        /// How many.
        carts: u16,
    },
    /// A cart derails before any of those is settled.
    Derailed(Derailment),
}

/// The whole history of a map, from [`solve`].
pub struct Outcome<'a> {
    answers: [Result<Answer, Error>; 2],
    ending: Ending,
    derailment: Option<Derailment>,
    playback: Playback<'a>,
}

/// Finds every crash that ever happens, and how the run ends. The outcome is the same for every
/// `method` and size of `scratch`.
///
/// ```
/// # use headon_core::{Puzzle, carts::{CrashKind, Ending, Method, solve}};
/// let mut memory = [0; 1024];
/// let input = headon_core::read(b"->--<-", &mut memory)?;
/// let Puzzle::Carts(track) = input.puzzle else { panic!() };
/// let mut outcome = solve(track, Method::Auto, input.spare, &mut ())?;
/// assert_eq!(outcome.ending(), Ending::NoCarts { tick: 2 });
/// assert!(outcome.crashes().map(|crash| crash.kind).eq([CrashKind::HeadOn]));
/// assert_eq!(outcome.state(1, &mut ())?.drawing().to_string(), "--><--\n");
/// assert_eq!(outcome.moves(2, &mut ())?.len(), 1);
/// # Ok::<(), headon_core::Error>(())
/// ```
///
/// # Errors
/// `scratch` is too small, or `host` stops the work. A derailment is an [`Ending`], and no error.
pub fn solve<'a>(
    track: Track<'a>,
    method: Method,
    scratch: &'a mut [Word],
    host: &mut dyn Host,
) -> Result<Outcome<'a>, Error> {
    let (playback, (answers, ending)) = record(track, method, scratch, |run, keep| {
        let derailment = loop {
            match run.next(host) {
                Ok(Some(crash)) => keep(crash)?,
                Ok(None) => break None,
                Err(error) => break Some(Derailment::of(error)?),
            }
        };
        let answers = Part::BOTH.map(|part| run.answer(part, host));
        for error in answers.into_iter().filter_map(Result::err) {
            Derailment::of(error)?;
        }
        let ending = match (derailment, answers[1], run.left()) {
            (Some(derailment), ..) => Ending::Derailed(derailment),
            (_, Ok(Answer::LastCart { id, at, tick }), _) => Ending::LastCart { id, at, tick },
            (.., 0) => Ending::NoCarts { tick: run.latest() },
            (.., carts) => Ending::NeverMeet { carts },
        };
        Ok((answers, ending))
    })?;
    let derailment = match ending {
        Ending::Derailed(derailment) => Some(derailment),
        Ending::LastCart { id, .. } => {
            let cart = track.carts().iter().find(|cart| cart.id == id).sure()?;
            let mut listener = listener(host);
            let mut pace = Pace::new(&mut listener, "following the last cart", 1);
            match solve::paced_lap(&track, *cart, || pace.spend(1))? {
                Lap::Open(error) => Some(Derailment::of(error)?),
                Lap::Closed(_) => None,
            }
        }
        Ending::NoCarts { .. } | Ending::NeverMeet { .. } => None,
    };
    Ok(Outcome { answers, ending, derailment, playback })
}

/// The carts that are left after `tick`. It does not solve the run past that tick.
///
/// ```
/// # use headon_core::{Puzzle, carts::state_at};
/// let mut memory = [0; 1024];
/// let input = headon_core::read(b"/>\\\n\\-/", &mut memory)?;
/// let Puzzle::Carts(track) = input.puzzle else { panic!() };
/// let state = state_at(track, 100_000_000_000_000, input.spare, &mut ())?;
/// assert_eq!(state.carts()[0].at.to_string(), "0,1");
/// # Ok::<(), headon_core::Error>(())
/// ```
///
/// # Errors
/// A cart has derailed by then, `scratch` is too small, or `host` stops the work.
pub fn state_at<'a>(
    track: Track<'a>,
    tick: Tick,
    scratch: &'a mut [Word],
    host: &mut dyn Host,
) -> Result<State<'a>, Error> {
    let (mut playback, ()) = record(track, Method::Auto, scratch, |run, keep| {
        while let Some(crash) = run.next_until(tick, host)? {
            keep(crash)?;
        }
        Ok(())
    })?;
    playback.seek(tick, host)?;
    Ok(playback.into_state())
}

/// Lets `drive` take a run as far as it likes, and makes a playback of the crashes that it keeps.
fn record<'a, T>(
    track: Track<'a>,
    method: Method,
    mut scratch: &'a mut [Word],
    drive: impl FnOnce(&mut Run<'_>, &mut dyn FnMut(Crash) -> Result<(), Error>) -> Result<T, Error>,
) -> Result<(Playback<'a>, T), Error> {
    let count = track.carts().len();
    let least = solve::least_scratch(&track).saturating_add(history_scratch(count));
    if scratch.len() < least {
        return Err(Fault::Memory(least).into());
    }
    let records: &mut [Record] = take(&mut scratch, count / 2).sure()?;
    let mut kept = 0;
    let mut keep = |crash| {
        *records.get_mut(kept).sure()? = Record::of(crash);
        kept += 1;
        Ok(())
    };
    let result = drive(&mut Run::new(track, method, scratch)?, &mut keep).map_err(|error| {
        let Fault::Memory(needed) = error.fault else { return error };
        Fault::Memory(needed.saturating_add(words::<Record>(count / 2))).into()
    })?;
    Ok((Playback::new(track, records.get(..kept).sure()?, scratch)?, result))
}

impl<'a> Outcome<'a> {
    /// The map that was solved.
    pub fn track(&self) -> Track<'a> {
        self.playback.track
    }

    /// Both parts, as [`answers`](super::answers) gives them.
    pub fn answers(&self) -> [Result<Answer, Error>; 2] {
        self.answers
    }

    /// Every crash, in order.
    pub fn crashes(
        &self,
    ) -> impl ExactSizeIterator<Item = Crash> + DoubleEndedIterator + Clone + use<'a> {
        self.playback.records.iter().map(Record::crash)
    }

    /// One of [`Outcome::crashes`].
    pub fn crash(&self, index: usize) -> Option<Crash> {
        self.playback.records.get(index).map(Record::crash)
    }

    /// The crash that removes a cart, if one does.
    pub fn crash_of(&self, id: u16) -> Option<Crash> {
        self.crash(self.playback.seat(id)?.crash.into())
    }

    /// How the run ends.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The derailment past which there is no state: that of [`Ending::Derailed`], or the last
    /// cart's, after the answers are settled.
    pub fn derailment(&self) -> Option<Derailment> {
        self.derailment
    }

    /// The carts that are left after `tick`.
    ///
    /// It goes on from the tick that was last asked for, forwards or backwards, so a step costs
    /// one tick's moves and a sort. A jump takes no longer than the carts' laps.
    ///
    /// # Errors
    /// A cart has derailed by then, or `host` stops the work.
    pub fn state(&mut self, tick: Tick, host: &mut dyn Host) -> Result<State<'_>, Error> {
        self.seek(tick, host)?;
        Ok(self.playback.state())
    }

    /// The moves within `tick`. Tick 0 has none, and a derailment cuts its own tick short.
    ///
    /// # Errors
    /// A cart has derailed in an earlier tick, or `host` stops the work.
    pub fn moves(&mut self, tick: Tick, host: &mut dyn Host) -> Result<Moves<'_>, Error> {
        self.seek(tick.saturating_sub(1), host)?;
        let derailment = self.derailment.filter(|derailment| derailment.tick == tick);
        Ok(self.playback.moves(tick, derailment)?)
    }

    fn seek(&mut self, tick: Tick, host: &mut dyn Host) -> Result<(), Error> {
        match self.derailment {
            Some(derailment) if derailment.tick <= tick => Err(derailment.into()),
            _ => self.playback.seek(tick, host),
        }
    }
}

impl fmt::Debug for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outcome")
            .field("answers", &self.answers)
            .field("ending", &self.ending)
            .field("derailment", &self.derailment)
            .finish_non_exhaustive()
    }
}
