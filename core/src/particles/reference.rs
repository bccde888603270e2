//! The puzzle's rules, one tick at a time. It shares no arithmetic with the solver: this is what
//! the tests and the fuzzer trust.

use super::{Collision, Particle, State};
use crate::scratch::words;
use crate::{Answer, Error, Fault, Tick, heap, slices};

/// A particle in a [`Simulation`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    id: u32,
    state: State,
    /// The tick of its collision, and the lowest id in that.
    removed: Option<(Tick, u32)>,
}

/// A swarm that moves tick by tick. Removed particles move on unseen, for the sake of part 1.
///
/// ```
/// # use headon_core::particles::{Particle, reference::{Body, Simulation}};
/// let swarm = [Particle { v: [1, 0, 0], ..Particle::default() }, Particle { p: [1, 0, 0], ..Particle::default() }];
/// let (mut bodies, mut ids) = ([Body::default(); 2], [0; 2]);
/// let mut simulation = Simulation::new(&swarm, &mut bodies, &mut ids)?;
/// simulation.step();
/// assert_eq!(simulation.collisions().count(), 1);
/// # Ok::<(), headon_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Simulation<'a> {
    bodies: &'a mut [Body],
    /// The ids of the bodies, as they are ordered now.
    ids: &'a mut [u32],
    tick: Tick,
}

impl<'a> Simulation<'a> {
    /// The swarm at tick 0, with that tick's collisions made.
    ///
    /// # Errors
    /// `bodies` or `ids` is shorter than `swarm`.
    pub fn new(
        swarm: &[Particle],
        bodies: &'a mut [Body],
        ids: &'a mut [u32],
    ) -> Result<Self, Error> {
        let states = swarm.iter().map(|particle| {
            let [p, v, a] =
                [particle.p, particle.v, particle.a].map(|vector| vector.map(i128::from));
            State { p, v, a }
        });
        Self::resume(0, states, bodies, ids)
    }

    /// As [`Simulation::new`], for particles that are in `states` at `tick`.
    #[doc(hidden)]
    pub fn resume(
        tick: Tick,
        states: impl ExactSizeIterator<Item = State>,
        bodies: &'a mut [Body],
        ids: &'a mut [u32],
    ) -> Result<Self, Error> {
        let count = states.len();
        let room = bodies.get_mut(..count).zip(ids.get_mut(..count));
        let (bodies, ids) = room.ok_or(Fault::Memory(words::<(Body, u32)>(count)))?;
        for (id, (body, state)) in (0..u32::MAX).zip(bodies.iter_mut().zip(states)) {
            *body = Body { id, state, removed: None };
        }
        let mut simulation = Self { bodies, ids, tick };
        simulation.collide();
        Ok(simulation)
    }

    /// Runs one tick. Nothing saturates in fewer than 2^48 of them.
    pub fn step(&mut self) {
        self.tick = self.tick.saturating_add(1);
        for Body { state, .. } in &mut *self.bodies {
            for ((p, v), a) in state.p.iter_mut().zip(&mut state.v).zip(state.a) {
                *v = v.saturating_add(a);
                *p = p.saturating_add(*v);
            }
        }
        self.collide();
    }

    fn collide(&mut self) {
        // The living stand before the removed.
        let living = self.bodies.partition_point(|body| body.removed.is_none());
        let mut rest = self.bodies.get_mut(..living).unwrap_or_default();
        heap::sort(rest, |body| (body.state.p, body.id));
        let mut collided = false;
        while let Some(&Body { id: lowest, state, .. }) = rest.first() {
            let count = rest.iter().position(|body| body.state.p > state.p).unwrap_or(rest.len());
            for body in
                rest.split_off_mut(..count).unwrap_or_default().iter_mut().filter(|_| count > 1)
            {
                body.removed = Some((self.tick, lowest));
                collided = true;
            }
        }
        if collided {
            heap::sort(self.bodies, |body| (body.removed, body.id));
            self.ids.iter_mut().zip(&*self.bodies).for_each(|(id, body)| *id = body.id);
        }
    }

    /// The collisions of the current tick, by lowest id.
    pub fn collisions(&self) -> impl Iterator<Item = Collision<'_>> {
        let mut ids = &*self.ids;
        slices::runs(self.bodies, |body| body.removed).filter_map(move |group| {
            let ids = ids.split_off(..group.len())?;
            let body = group.first()?;
            (body.removed?.0 == self.tick).then_some(Collision {
                tick: self.tick,
                at: body.state.p,
                ids,
            })
        })
    }

    /// The particles that are left, with their ids, in no particular order.
    pub fn state(&self) -> impl Iterator<Item = (u32, State)> {
        self.bodies.iter().filter(|body| body.removed.is_none()).map(|body| (body.id, body.state))
    }

    /// Both answers as they stand after `limit` ticks from tick 0.
    pub fn answers(mut self, limit: Tick, mut watch: impl FnMut(Tick)) -> [Answer; 2] {
        let (mut collisions, mut last) = (0_u32, None);
        loop {
            for collision in self.collisions() {
                (collisions, last) = (collisions.saturating_add(1), Some(collision.tick));
            }
            if self.tick >= limit {
                break;
            }
            watch(self.tick);
            self.step();
        }
        let distance = |body: &Body| {
            body.state.p.iter().fold(0_u128, |sum, p| sum.saturating_add(p.unsigned_abs()))
        };
        let (least, id) =
            self.bodies.iter().map(|body| (distance(body), body.id)).min().unwrap_or_default();
        let ties = slices::count(
            self.bodies.iter().filter(|body| distance(body) == least && body.id != id),
        ) as u32;
        let count = slices::count(self.state()) as u32;
        [Answer::Closest { id, ties }, Answer::Survivors { count, collisions, last }]
    }
}
