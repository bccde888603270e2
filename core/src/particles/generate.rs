//! Seeded swarms like the puzzle's: groups that are aimed at one place, then random particles.

use super::Particle;
use crate::bounds::Bounded;
use crate::random::Random;

/// What [`generate`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// How many particles.
    pub count: u32,
    /// How many of them are aimed to collide, in groups of 2 to 10.
    pub planted: u32,
    /// The last tick of a planted collision. Up to [`Recipe::MAX_LAST_TICK`].
    pub last_tick: u16,
    /// The same seed gives the same swarm.
    pub seed: u64,
}

impl Recipe {
    /// The latest `last_tick` at which every starting position fits an `i32`.
    pub const MAX_LAST_TICK: u16 = 10_000;

    /// Like a real input.
    pub const PUZZLE: Self = Self { count: 1000, planted: 510, last_tick: 39, seed: 0 };
}

/// The particles of a recipe.
///
/// ```
/// # use headon_core::particles::{Recipe, generate};
/// assert_eq!(generate(Recipe::PUZZLE).count(), 1000);
/// ```
pub fn generate(recipe: Recipe) -> impl Iterator<Item = Particle> {
    let mut random = Random::new(recipe.seed);
    let last_tick = i32::from(recipe.last_tick.min(Recipe::MAX_LAST_TICK));
    let (mut group, mut tick, mut place) = (0_u32, 0, [0; 3]);
    (0..recipe.count).map(move |id| {
        let left = recipe.planted.min(recipe.count).saturating_sub(id);
        if group == 0 && left >= 2 {
            group = left.min(random.between(2, 10) as u32);
            tick = random.between(last_tick.min(10), last_tick);
            place = [(); 3].map(|()| random.between(-50, 50));
        }
        let mut vector = |bound: i32| [(); 3].map(|()| random.between(0.minus(bound), bound));
        let mut particle = Particle { p: vector(5000), v: vector(150), a: vector(20) };
        if group > 0 {
            group -= 1;
            // Run the motion back from the place: 20 times the triangle of 10,000 fits 30 bits.
            let travelled = Particle { p: [0; 3], ..particle }.place(tick as u64);
            for ((p, place), travelled) in particle.p.iter_mut().zip(place).zip(travelled) {
                *p = place.minus(travelled as i32);
            }
        }
        particle
    })
}
