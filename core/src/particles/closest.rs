//! Part 1. For large `t` each axis keeps the sign of its leading coefficient, so the Manhattan
//! distance becomes one polynomial, and polynomials compare by their coefficients.

use core::cmp::Ordering;

use super::Particle;
use crate::bounds::Bounded;
use crate::{Answer, Error, Fault};

/// The ids of the particles that stay closest to the origin, ascending. More than one is a tie.
///
/// ```
/// # use headon_core::particles::{Particle, closest};
/// let speeding = Particle { p: [0; 3], v: [0; 3], a: [1, 0, 0] };
/// let braking = Particle { v: [-5, 0, 0], ..speeding };
/// assert!(closest(&[speeding, braking]).eq([1]));
/// ```
pub fn closest(swarm: &[Particle]) -> impl Iterator<Item = u32> {
    let Nearest { distance: nearest, first, ties } = Nearest::of(swarm);
    let from_first = (first..swarm.len()).zip(swarm.get(first..).unwrap_or_default());
    let tied = from_first.filter(move |(_, particle)| distance(particle) == nearest);
    tied.map(|(id, _)| id as u32).take((ties as usize).plus(1))
}

/// The answer to part 1.
pub(super) fn answer(swarm: &[Particle]) -> Result<Answer, Error> {
    let Nearest { first, ties, .. } = Nearest::of(swarm);
    if swarm.is_empty() {
        Err(Fault::Empty.into())
    } else {
        Ok(Answer::Closest { id: first as u32, ties })
    }
}

struct Nearest {
    distance: [i64; 3],
    first: usize,
    ties: u32,
}

impl Nearest {
    fn of(swarm: &[Particle]) -> Self {
        let mut nearest = Self { distance: [i64::MAX; 3], first: 0, ties: 0 };
        // The leading coefficient alone rules out nearly every particle.
        for (id, particle) in swarm.iter().enumerate() {
            if leading(particle) <= nearest.distance[0] {
                let distance = distance(particle);
                match distance.cmp(&nearest.distance) {
                    Ordering::Less => nearest = Self { distance, first: id, ties: 0 },
                    Ordering::Equal => nearest.ties = nearest.ties.plus(1),
                    Ordering::Greater => {}
                }
            }
        }
        nearest
    }
}

#[inline]
fn leading(particle: &Particle) -> i64 {
    let [x, y, z] = particle.a.map(|a| i64::from(a.unsigned_abs()));
    x + y + z
}

/// The coefficients of `t(t+1)/2`, `t` and 1. Three 32-bit terms fit 34 bits.
fn distance(particle: &Particle) -> [i64; 3] {
    let (mut linear, mut constant) = (0_i64, 0_i64);
    for [p, v, a] in (0..3).map(|axis| particle.axis(axis)) {
        let sign = if (a, v, p) < (0, 0, 0) { -1 } else { 1 };
        (linear, constant) = (linear.plus(sign * i64::from(v)), constant.plus(sign * i64::from(p)));
    }
    [leading(particle), linear, constant]
}
