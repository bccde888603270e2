//! The oracle for ticks that stepping cannot reach, in integers that cannot overflow.

use dashu_int::IBig;
use dashu_int::ops::{SquareRootRem, UnsignedAbs};
use headon_core::Tick;
use headon_core::particles::{Particle, State};

use super::aim::axes;

/// A tick `t`, and `t(t+1)/2`.
struct Moment {
    t: IBig,
    triangle: IBig,
}

impl Moment {
    fn new(tick: Tick) -> Self {
        let t = IBig::from(tick);
        Self { triangle: ((&t + IBig::ONE) * &t) >> 1_usize, t }
    }

    fn position(&self, [p, v, a]: [i64; 3]) -> IBig {
        &self.triangle * a + &self.t * v + p
    }

    fn place(&self, particle: &Particle) -> [i128; 3] {
        axes(particle).map(|axis| narrow(self.position(axis)))
    }
}

fn narrow(number: IBig) -> i128 {
    i128::try_from(number).expect("the tick is at most MAX_TICK")
}

pub(super) fn place(particle: &Particle, tick: Tick) -> [i128; 3] {
    Moment::new(tick).place(particle)
}

pub(super) fn state(particle: &Particle, tick: Tick) -> State {
    State {
        p: place(particle, tick),
        v: axes(particle).map(|[_, v, a]| narrow(IBig::from(tick) * a + v)),
        a: particle.a.map(i128::from),
    }
}

/// `[Δp, Δv, Δa]` on each axis.
pub(super) fn gaps(first: &Particle, second: &Particle) -> [[i64; 3]; 3] {
    let (first, second) = (axes(first), axes(second));
    [0, 1, 2].map(|axis| [0, 1, 2].map(|order| first[axis][order] - second[axis][order]))
}

/// The ticks at which a gap is zero, ascending, or `None` for all of them. The school formula only
/// proposes ticks: each is then put into the motion itself.
pub(super) fn roots(gap @ [p, v, a]: [i64; 3]) -> Option<Vec<Tick>> {
    let b = IBig::from(2 * v + a);
    let discriminant: IBig = &b * &b - IBig::from(a) * p * 8;
    let proposals = match gap {
        [0, 0, 0] => return None,
        [_, 0, 0] => vec![],
        [_, _, 0] => vec![IBig::from(-p / v)],
        _ if discriminant < IBig::ZERO => vec![],
        _ => match discriminant.unsigned_abs().sqrt_rem() {
            (root, rest) if rest.is_zero() => vec![(-&b - &root) / (2 * a), (root - b) / (2 * a)],
            _ => vec![],
        },
    };
    let mut ticks: Vec<Tick> = proposals.iter().flat_map(Tick::try_from).collect();
    ticks.sort_unstable();
    ticks.dedup();
    ticks.retain(|&tick| Moment::new(tick).position(gap).is_zero());
    Some(ticks)
}

/// The first tick that the [`roots`] of all three axes have in common.
pub(super) fn first_common(roots: &[Option<Vec<Tick>>; 3]) -> Option<Tick> {
    let lists = || roots.iter().flatten();
    let ticks = lists().flatten().copied().chain([0]);
    ticks.filter(|tick| lists().all(|list| list.contains(tick))).min()
}

/// The tick from which both answers are final, in a swarm with no number past `bound`.
///
/// Two distances differ by `A·t(t+1)/2 + V·t + P`, where `V` and `P` are at most `6·bound`. Past
/// `12·bound`, the first term that is not zero outweighs the rest. So it does in any one gap.
pub(super) fn final_tick(bound: u32) -> Tick {
    12 * Tick::from(bound) + 1
}

/// The particles that are closest once that is final.
pub(super) fn closest(swarm: &[Particle]) -> Vec<u32> {
    let end = Moment::new(final_tick(1 << 31));
    let distance = |particle| end.place(particle).map(i128::abs).iter().sum();
    let distances: Vec<i128> = swarm.iter().map(distance).collect();
    let least = distances.iter().min();
    (0..).zip(&distances).filter(|&(_, it)| Some(it) == least).map(|(id, _)| id).collect()
}
