//! Finds several ticks of one swarm, copied one under another as the puzzle prints them.

use crate::bounds::Bounded;
use crate::particles::Particle;

/// The first two blocks of particles, as empty lines divide them.
#[derive(Default)]
pub(super) struct Blocks {
    /// How many particles stand above each block's end, or 0 until it has ended.
    first_end: usize,
    second_end: usize,
    second_line: u32,
}

impl Blocks {
    /// Hears of an empty line below `count` particles.
    pub(super) fn end_at(&mut self, count: usize, line: u32) {
        if self.first_end == 0 || self.first_end == count {
            (self.first_end, self.second_line) = (count, line.saturating_add(1));
        } else if self.second_end == 0 {
            self.second_end = count;
        }
    }

    /// Whether more empty lines would change nothing.
    pub(super) fn are_known(&self) -> bool {
        self.second_end > 0
    }

    /// The line of the second block, if that is the first one a tick later. Particles may be
    /// missing from it, but not just one, as a collision takes two or more.
    pub(super) fn second_frame(&self, swarm: &[Particle]) -> Option<u32> {
        let both = if self.second_end == 0 { swarm } else { swarm.get(..self.second_end)? };
        let (first, second) = both.split_at_checked(self.first_end)?;
        let mut earlier = first.iter();
        let is_frame = !second.is_empty()
            && first.len() != second.len().plus(1)
            && second.iter().all(|later| earlier.any(|earlier| becomes(earlier, later)));
        is_frame.then_some(self.second_line)
    }
}

/// Whether one tick turns a particle into another. `Particle::at` would cost a small chip the code
/// for 128-bit products.
fn becomes(earlier: &Particle, later: &Particle) -> bool {
    earlier.axes().into_iter().zip(later.axes()).all(|([p, v, a], [next_p, next_v, next_a])| {
        a == next_a && v.checked_add(a) == Some(next_v) && p.checked_add(next_v) == Some(next_p)
    })
}
