//! Part 1. For large `t` each axis keeps the sign of its leading coefficient, so the Manhattan
//! distance becomes one polynomial, and polynomials compare by their coefficients.

use super::Particle;
use crate::bounds::Bounded;

/// The ids of the particles that stay closest to the origin, ascending. More than one is a tie.
///
/// ```
/// # use headon_core::particles::{Particle, closest};
/// let speeding = Particle { p: [0; 3], v: [0; 3], a: [1, 0, 0] };
/// let braking = Particle { v: [-5, 0, 0], ..speeding };
/// assert!(closest(&[speeding, braking]).eq([1]));
/// ```
pub fn closest(swarm: &[Particle]) -> impl Iterator<Item = u32> {
    // The leading coefficient alone rules out nearly every particle.
    let (mut nearest, mut first, mut last) = ([i64::MAX; 3], 0, 0);
    for (id, particle) in swarm.iter().enumerate() {
        if leading(particle) <= nearest[0] {
            let distance = distance(particle);
            if distance < nearest {
                (nearest, first) = (distance, id);
            }
            if distance == nearest {
                last = id;
            }
        }
    }
    (first..=last)
        .filter(move |&id| swarm.get(id).is_some_and(|particle| distance(particle) == nearest))
        .map(|id| id as u32)
}

#[inline]
fn leading(particle: &Particle) -> i64 {
    let [x, y, z] = particle.a.map(|a| i64::from(a.unsigned_abs()));
    x + y + z
}

/// The coefficients of `t(t+1)/2`, `t` and 1. Three 32-bit terms fit 34 bits.
fn distance(particle: &Particle) -> [i64; 3] {
    let [x, y, z] = particle.axes().map(|[p, v, a]| {
        let negative = (a, v, p) < (0, 0, 0);
        [v, p].map(|value| if negative { -i64::from(value) } else { i64::from(value) })
    });
    let add = |x: i64, y: i64, z: i64| x.plus(y).plus(z);
    [leading(particle), add(x[0], y[0], z[0]), add(x[1], y[1], z[1])]
}
