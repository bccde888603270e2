//! The history of a swarm: its collisions in order, and its state at any tick.

use super::fate::Fate;
use super::{MAX_TICK, Particle, State};
use crate::bounds::Bounded;
use crate::simd::vectorized;
use crate::{Answer, Error, Fault, Tick, heap, slices};

/// Particles that are removed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Collision<'a> {
    /// When.
    pub tick: Tick,
    /// Where.
    pub at: [i128; 3],
    /// Which: two or more, ascending.
    pub ids: &'a [u32],
}

/// The fate of every particle, from [`solve`](super::solve).
#[derive(Clone, Copy, Debug)]
pub struct Outcome<'a> {
    pub(super) swarm: &'a [Particle],
    pub(super) fates: &'a [Fate],
}

impl<'a> Outcome<'a> {
    /// The answer to part 2.
    pub fn answer(&self) -> Answer {
        vectorized!({
            let (mut count, mut collisions, mut end) = (0_u32, 0_u32, 0);
            for (id, &fate) in self.fates.iter().enumerate() {
                let survives = fate == Fate::SURVIVES;
                count = count.plus(survives.into());
                collisions = collisions.plus((fate.other() as usize == id).into());
                end = end.max(if survives { 0 } else { fate.tick() + 1 });
            }
            Answer::Survivors { count, collisions, last: end.checked_sub(1) }
        })
    }

    /// The tick of the collision that removes a particle, if one does.
    pub fn removed_at(&self, id: u32) -> Option<Tick> {
        self.fates.get(id as usize).filter(|&&fate| fate != Fate::SURVIVES).map(|fate| fate.tick())
    }

    /// The particles that are left after `tick`, with their ids. `None` past [`MAX_TICK`].
    pub fn state(self, tick: Tick) -> Option<impl Iterator<Item = (u32, State)> + 'a> {
        let ids = 0..self.swarm.len() as u32;
        let left = ids
            .zip(self.swarm)
            .filter(move |&(id, _)| self.removed_at(id).is_none_or(|end| end > tick));
        (tick <= MAX_TICK)
            .then(|| left.filter_map(move |(id, particle)| Some((id, particle.at(tick)?))))
    }

    /// Every collision, by tick and then by lowest id. Their ids are kept in `ids`.
    ///
    /// ```
    /// # use headon_core::particles::{Collision, Method, Particle, solve};
    /// let swarm = [Particle::default(); 2];
    /// let (mut scratch, mut ids) = ([0; 512], [0; 2]);
    /// let outcome = solve(&swarm, Method::Auto, &mut scratch, &mut ())?;
    /// assert!(outcome.collisions(&mut ids)?.eq([Collision { tick: 0, at: [0; 3], ids: &[0, 1] }]));
    /// # Ok::<(), headon_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// `ids` has no slot for some particle that is removed. Here, [`Fault::Memory`] counts those
    /// slots. One for each particle of the swarm is always enough.
    pub fn collisions(
        self,
        ids: &'a mut [u32],
    ) -> Result<impl Iterator<Item = Collision<'a>>, Error> {
        let removed = (0..self.fates.len() as u32).filter(|&id| self.removed_at(id).is_some());
        let count = slices::count(removed.clone());
        let ids = ids.get_mut(..count).ok_or(Fault::Memory(count))?;
        ids.iter_mut().zip(removed).for_each(|(slot, id)| *slot = id);

        let fate = move |id: u32| self.fates.get(id as usize).copied();
        heap::sort(ids, |&id| (fate(id), id));
        Ok(slices::runs(ids, move |&id| fate(id)).filter_map(move |ids| {
            let leader = *ids.first()?;
            let tick = self.removed_at(leader)?;
            Some(Collision { tick, at: self.swarm.get(leader as usize)?.at(tick)?.p, ids })
        }))
    }
}
