//! What each slip makes of a swarm.

mod closest;
mod collisions;

use std::cell::OnceCell;

use headon_core::particles::{self, Method, Particle};
use headon_core::{Answer, Error, Host, Part, Puzzle, Tick, Word};

use super::Silent;
use crate::reply::Reply;
use crate::words::counted;
pub(crate) use closest::{Size, TieBreak};
pub(crate) use collisions::{Pile, Root};

/// A program may stop after any number of ticks up to this, or after a round number beyond it.
const EVERY_TICK_UP_TO: Tick = 1000;

/// A small change to the rules. Its row in the table of mistakes says what it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    PositionFirst,
    Smooth,
    ByAcceleration(Size, TieBreak),
    Euclidean,
    AmongSurvivors,
    FromOne,
    ClosestAt(Tick),
    StopsAt(Tick),
    /// It stops after this many ticks in a row without a collision.
    StopsWhenQuiet(Tick),
    NotReset,
    /// Each place loses its particles two at a time, or just two.
    Pairs {
        once: bool,
    },
    OneSurvives,
    Ghosts,
    ZeroAxis,
    LinearAxis,
    /// Only this root is tried, on this many axes from x on.
    OneRoot {
        root: Root,
        axes: usize,
    },
    CountsRemoved,
}

impl Slip {
    /// The same slip with each number of ticks that a program might use, if it has such a number.
    pub(super) fn with_any_ticks(self) -> Box<dyn Iterator<Item = Self>> {
        let with = match self {
            Self::ClosestAt(_) => Self::ClosestAt,
            Self::StopsAt(_) => Self::StopsAt,
            Self::StopsWhenQuiet(_) => Self::StopsWhenQuiet,
            _ => return Box::new([self].into_iter()),
        };
        let round = (3..9).flat_map(|power| [2, 3, 5, 10].map(|digit| digit * 10_u64.pow(power)));
        Box::new((1..=EVERY_TICK_UP_TO).chain(round).map(with))
    }

    /// What sets the forms from this one to `last` apart from the others of their mistake.
    pub(super) fn detail(self, last: Self) -> Option<String> {
        let span = |from: Tick, to: Tick, noun| match to - from {
            0 => format!("after {}", counted(from as usize, noun)),
            _ => format!("after {from} to {to} {noun}s"),
        };
        Some(match (self, last) {
            (Self::ClosestAt(from), Self::ClosestAt(to))
            | (Self::StopsAt(from), Self::StopsAt(to)) => span(from, to, "tick"),
            (Self::StopsWhenQuiet(from), Self::StopsWhenQuiet(to)) => span(from, to, "quiet tick"),
            (Self::ByAcceleration(_, TieBreak::First), _) => "as by taking the first".into(),
            (Self::ByAcceleration(_, TieBreak::Last), _) => "as by taking the last".into(),
            (Self::ByAcceleration(_, TieBreak::Slowest), _) => "as by the smallest |v|".into(),
            (Self::ByAcceleration(_, TieBreak::Nearest), _) => "as by the smallest |p|".into(),
            _ => return None,
        })
    }

    /// The particle whose true motion is the mistaken motion of this one, with its distances
    /// doubled for `Smooth`. `None` if that does not fit.
    fn in_true_motion(self, Particle { mut p, mut v, mut a }: Particle) -> Option<Particle> {
        let scale = if self == Self::Smooth { 2 } else { 1 };
        for ((p, v), a) in p.iter_mut().zip(&mut v).zip(&mut a) {
            *p = p.checked_mul(scale)?;
            *v = v.checked_mul(scale)?.checked_sub(*a)?;
            *a = a.checked_mul(scale)?;
        }
        Some(Particle { p, v, a })
    }
}

/// A swarm and its true run.
pub(crate) struct Swarm<'a> {
    pub(crate) particles: &'a [Particle],
    pub(crate) answers: [Answer; 2],
    /// The true collisions, in order.
    pub(crate) collisions: Vec<Pile>,
    /// The tick that removes each particle.
    pub(crate) removed_at: Vec<Option<Tick>>,
    /// Wherever paths meet, even those of removed particles.
    meetings: OnceCell<Result<Vec<Pile>, Silent>>,
    /// Part 2 with `PositionFirst`, and with `Smooth`.
    misled: [OnceCell<Result<Reply, Silent>>; 2],
}

impl<'a> Swarm<'a> {
    pub(super) fn new(
        particles: &'a [Particle],
        scratch: &'a mut [Word],
        host: &mut dyn Host,
    ) -> Result<Self, Error> {
        let closest = Puzzle::Particles(particles).answer(Part::One, scratch, host)?;
        let outcome = particles::solve(particles, Method::Auto, scratch, host)?;
        let room = &mut vec![0; particles.len()];
        let piles = outcome.collisions(room)?.map(|it| Pile { tick: it.tick, ids: it.ids.into() });
        Ok(Self {
            particles,
            answers: [closest, outcome.answer()],
            collisions: piles.collect(),
            removed_at: (0..particles.len() as u32).map(|id| outcome.removed_at(id)).collect(),
            meetings: OnceCell::new(),
            misled: Default::default(),
        })
    }

    /// The answer to part 1.
    pub(crate) fn closest(&self) -> usize {
        let Answer::Closest { id, .. } = self.answers[0] else { unreachable!("it is part 1") };
        id as usize
    }

    /// The answer to part 2.
    pub(crate) fn survivors(&self) -> usize {
        let Answer::Survivors { count, .. } = self.answers[1] else { unreachable!("it is part 2") };
        count as usize
    }

    /// Does the long work of part 2 now, while `host` can watch it. What that stops counts as too long.
    pub(crate) fn prepare(&self, host: &mut dyn Host) {
        let _ = self.misled(Slip::PositionFirst, host);
        let _ = self.misled(Slip::Smooth, host);
        let _ = self.meetings(host);
    }

    fn misled(&self, slip: Slip, host: &mut dyn Host) -> Result<Reply, Silent> {
        *self.misled[usize::from(slip == Slip::Smooth)].get_or_init(|| {
            let swarm: Option<Vec<_>> =
                self.particles.iter().map(|&it| slip.in_true_motion(it)).collect();
            let puzzle = Puzzle::Particles(swarm.as_deref().ok_or(Silent::TooLong)?);
            let answer = puzzle.answer(Part::Two, &mut vec![0; puzzle.full_scratch()], host);
            answer.ok().and_then(Reply::of).ok_or(Silent::TooLong)
        })
    }

    fn meetings(&self, host: &mut dyn Host) -> Result<&[Pile], Silent> {
        let meetings = self.meetings.get_or_init(|| collisions::meetings(self, host));
        meetings.as_deref().map_err(|&why| why)
    }

    pub(super) fn mistaken(&self, slip: Slip, part: Part) -> Result<Reply, Silent> {
        Ok(Reply::number(match (part, slip) {
            (Part::One, _) => closest::pick(self, slip).ok_or(Silent::Lost)?,
            (Part::Two, Slip::PositionFirst | Slip::Smooth) => return self.misled(slip, &mut ()),
            (Part::Two, Slip::CountsRemoved) => self.particles.len() - self.survivors(),
            (Part::Two, _) => self.particles.len() - collisions::removed(self, slip)?,
        }))
    }

    pub(super) fn gives(&self, slip: Slip, part: Part, reply: Reply) -> Result<bool, Silent> {
        let id = reply.id(self.particles.len());
        Ok(match (part, slip) {
            (Part::One, Slip::ByAcceleration(size, TieBreak::Any)) => {
                id.is_some_and(|id| closest::has_least_acceleration(self, size, id))
            }
            (Part::One, Slip::ClosestAt(tick)) => {
                id.is_some_and(|id| closest::is_closest_at(self, tick, id))
            }
            _ => self.mistaken(slip, part)? == reply,
        })
    }

    /// The tick that removes each particle, with a slip that concerns collisions.
    pub(crate) fn fates(&self, slip: Slip) -> Result<Vec<Option<Tick>>, Silent> {
        collisions::fates(self, slip)
    }
}
