//! Part 2: from meetings to the collisions that really happen.
//!
//! A search gives every particle its earliest meeting. If its partner has none that is earlier,
//! both must live to see it, so that collision is certain, in whatever order it is noticed.
//! On puzzle inputs this settles everything. Those left open, whose partner may be
//! gone by then, are searched again among themselves. A particle holds one meeting at a time, so no
//! number of meetings can overflow a buffer.

use super::fate::Fate;
use super::filter::Shadow;
use super::{MAX_PARTICLES, Meeting, Method, Outcome, Particle, first_meeting, plan};
use crate::scratch::{take, words};
use crate::{Error, Fault, Host, Tick, Word};

/// With this few fates open, looking each up is cheaper than another search.
const FEW: usize = 8;

/// After this many searches that settle under an eighth, more would not pay.
const STALLS: u8 = 3;

/// The words of scratch that [`solve`] needs for `count` particles: one each, and a few hundred.
pub fn least_scratch(count: usize) -> usize {
    words::<Fate>(count).saturating_add(plan::scratch(count.min(plan::LEAST)))
}

/// The words of scratch that give [`solve`] its full speed on `count` particles.
pub fn full_scratch(count: usize) -> usize {
    words::<Fate>(count).saturating_add(plan::scratch(count))
}

/// Finds every collision that ever happens. The outcome is the same for every `method`, `host`
/// and size of `scratch`.
///
/// ```
/// # use headon_core::particles::{Method, Particle, solve};
/// let moving = |p, v| Particle { p: [p, 0, 0], v: [v, 0, 0], a: [0; 3] };
/// let swarm = [moving(0, 1), moving(2, 0), moving(5, -1)];
/// let mut scratch = [0; 512];
/// let outcome = solve(&swarm, Method::Auto, &mut scratch, &mut ())?;
/// assert_eq!([0, 1, 2].map(|id| outcome.removed_at(id)), [Some(2), Some(2), None]);
/// # Ok::<(), headon_core::Error>(())
/// ```
///
/// # Errors
/// The swarm is over [`MAX_PARTICLES`], or `scratch` is under [`least_scratch`].
pub fn solve<'a>(
    swarm: &'a [Particle],
    method: Method,
    mut scratch: &'a mut [Word],
    host: &mut dyn Host,
) -> Result<Outcome<'a>, Error> {
    if swarm.len() > MAX_PARTICLES {
        return Err(Fault::TooManyParticles.into());
    }
    let least = least_scratch(swarm.len());
    let enough = scratch.len() >= least;
    let fates = take(&mut scratch, swarm.len()).filter(|_| enough).ok_or(Fault::Memory(least))?;
    fates.fill(Fate::UNKNOWN);
    let mut ledger = Ledger { swarm, fates, floor: None };

    let (mut open, mut stalls) = (swarm.len(), 0_u8);
    loop {
        plan::search(&mut ledger, method, scratch, host);
        let before = core::mem::replace(&mut open, ledger.settle_certain());
        stalls = stalls.saturating_add(u8::from(open > before.saturating_sub(before / 8)));
        if open <= FEW || stalls == STALLS {
            break;
        }
        ledger.reopen();
    }
    ledger.follow_chains(open, host);
    Ok(Outcome { swarm, fates: ledger.fates })
}

/// The swarm and its fates so far.
pub(super) struct Ledger<'a> {
    pub(super) swarm: &'a [Particle],
    fates: &'a mut [Fate],
    /// No open particle has a meeting before this tick. `None` in the first search.
    floor: Option<Tick>,
}

impl Ledger<'_> {
    pub(super) fn fate(&self, id: u32) -> Fate {
        self.fates.get(id as usize).copied().unwrap_or(Fate::SURVIVES)
    }

    /// Whether this is the first search, in which every particle is open.
    pub(super) fn is_fresh(&self) -> bool {
        self.floor.is_none()
    }

    fn set(&mut self, id: u32, fate: Fate) {
        if let Some(slot) = self.fates.get_mut(id as usize) {
            *slot = fate;
        }
    }

    /// The particles that a search must look at, from id `first` on: the open ones, and the leader
    /// of each settled collision that an open one could still run into.
    pub(super) fn members(&self, first: u32) -> impl Iterator<Item = u32> {
        (first..self.fates.len() as u32).filter(|&id| {
            let fate = self.fate(id);
            fate.is_open() || (fate.other() == id && Some(fate.tick()) >= self.floor)
        })
    }

    /// Keeps each meeting for each open particle in it that has no earlier one.
    #[inline(never)]
    pub(super) fn record(&mut self, meetings: &[Meeting]) {
        for &Meeting { tick, ids: [first, second] } in meetings {
            for (id, partner) in [(first, second), (second, first)] {
                let fate = self.fate(id);
                if fate.is_open() && !self.fate(partner).is_gone_by(tick) {
                    self.set(id, fate.min(Fate::meets(tick, partner)));
                }
            }
        }
    }

    /// Settles an open particle if its fate is certain. A partner has no meeting before its own
    /// fate's tick, even if that fate is outdated, so it lives at least that long.
    #[inline]
    fn try_settle(&mut self, id: u32) -> bool {
        let fate = self.fate(id);
        let (tick, partner) = (fate.tick(), fate.other());
        if fate == Fate::UNKNOWN {
            self.set(id, Fate::SURVIVES);
        } else if self.fate(partner).tick() == tick {
            // The partner is the lowest other id in that place, so one of the two is the leader.
            let removed = Fate::removed(tick, id.min(partner));
            self.set(id, removed);
            self.set(partner, removed);
        } else {
            return false;
        }
        true
    }

    /// Settles every fate that is certain, and returns how many are still open, at most.
    #[inline(never)]
    fn settle_certain(&mut self) -> usize {
        let ids = 0..self.fates.len() as u32;
        ids.fold(0, |open, id| {
            open.saturating_add(usize::from(self.fate(id).is_open() && !self.try_settle(id)))
        })
    }

    /// Forgets the meetings of the open particles, before another search.
    fn reopen(&mut self) {
        let mut floor = Tick::MAX;
        for fate in self.fates.iter_mut().filter(|fate| fate.is_open()) {
            floor = floor.min(fate.tick());
            *fate = Fate::UNKNOWN;
        }
        self.floor = Some(floor);
    }

    /// Settles the rest one at a time. From any open particle, going on to its partner leads to
    /// ever earlier meetings, and so to one that is certain or outdated. This is the
    /// nearest-neighbour chain of clustering, and needs about three look-ups a particle at worst.
    fn follow_chains(&mut self, open: usize, host: &mut dyn Host) {
        let total = self.fates.len() as u32;
        for start in (0..total).take_while(|_| open > 0) {
            let mut id = start;
            while self.fate(start).is_open() {
                let partner = self.fate(id).other();
                if self.try_settle(id) {
                    id = start;
                } else if self.fate(partner).is_open() {
                    id = partner;
                } else {
                    host.progress("settling", start.into(), total.into());
                    self.look_up(id);
                }
            }
        }
    }

    /// Finds the earliest meeting of one particle anew.
    fn look_up(&mut self, id: u32) {
        let Some(particle) = self.swarm.get(id as usize) else { return };
        let shadow = Shadow::of(particle);
        let meetings = self.members(0).filter(|&other| other != id).filter_map(|other| {
            let partner = self.swarm.get(other as usize)?;
            let tick = shadow
                .may_meet(&Shadow::of(partner))
                .then(|| first_meeting(particle, partner))??;
            (!self.fate(other).is_gone_by(tick)).then_some(Fate::meets(tick, other))
        });
        self.set(id, meetings.min().unwrap_or(Fate::UNKNOWN));
    }
}
