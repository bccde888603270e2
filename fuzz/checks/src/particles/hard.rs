//! Swarms that are far inside the limits, and that would each make a naive sieve slow.

use std::array::from_fn;

use fastrand::Rng;
use headon_core::particles::Particle;

/// A kind of swarm, at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Nothing is planted.
    Random,
    /// All but a hundredth are at the origin at tick 10.
    PileUp,
    /// The same at tick 5,000.
    LatePileUp,
    /// A pile-up whose three lowest ids are hit on the way.
    Knocked,
    /// Ten knocked pile-ups at the origin, with shuffled ids.
    Piles,
    /// All touch at the origin at tick 1,000, each with a double root.
    Tangent,
    /// All are at the origin at tick 100, and would be again 1,155 ticks later.
    DoublePile,
    /// Each goes through the origin, at a tick of its own.
    Fountain,
    /// Particle `i` would meet `i + 1` at tick `i + 1`.
    Chain,
    /// Chains of 1,000 that accelerate, with shuffled ids.
    AcceleratingChains,
    /// All but a hundredth are copies of one particle.
    Duplicates,
    /// The same, but the others move on a lattice through it, with 41·43·47·53 in its spacing.
    LatticeTwins,
    /// A pile-up of five particles, each many times over.
    PileOfCopies,
    /// Thirty copies of each.
    Copies,
    /// At rest, with every prime up to 19 in the spacing.
    StillLattice,
    /// At rest but for a hundredth, all times 41·43·47·53.
    StirredLattice,
    /// Random, times 3·5·7·11·13·19.
    MovingLattice,
    /// Nine in ten are on a line, all with one motion.
    Procession,
    /// In a box so small that many meetings are cancelled by earlier ones.
    Dense,
    /// Groups of 40 on short tracks, in which each meets all 20 that come the other way.
    Jousts,
    /// Random, in a plane.
    Flat,
    /// Random, on the x axis.
    Line,
    /// Two trains that meet head on. Each particle would meet half of the other train.
    Trains,
}

impl Family {
    /// Every family, from the cheapest to those whose cost grows fastest.
    pub const ALL: [Self; 23] = [
        Self::Random,
        Self::PileUp,
        Self::LatePileUp,
        Self::Knocked,
        Self::Piles,
        Self::Tangent,
        Self::DoublePile,
        Self::Fountain,
        Self::Chain,
        Self::AcceleratingChains,
        Self::Duplicates,
        Self::LatticeTwins,
        Self::PileOfCopies,
        Self::Copies,
        Self::StillLattice,
        Self::StirredLattice,
        Self::MovingLattice,
        Self::Procession,
        Self::Dense,
        Self::Jousts,
        Self::Flat,
        Self::Line,
        Self::Trains,
    ];

    /// Whether its particles move along one line, so that it costs about all pairs.
    pub fn is_quadratic(self) -> bool {
        matches!(self, Self::Line | Self::Trains)
    }

    /// A swarm of `count` particles. The same seed gives the same swarm.
    pub fn swarm(self, count: usize, seed: u64) -> Vec<Particle> {
        let rng = &mut Rng::with_seed(seed);
        let mut swarm = match self {
            Self::Knocked => knocked(count, 10, rng),
            Self::Piles => {
                (1..=10).flat_map(|pile| knocked(count.div_ceil(10), 35 * pile, rng)).collect()
            }
            Self::Chain => chain(count, 0, rng),
            Self::AcceleratingChains => {
                (0..count.div_ceil(1000)).flat_map(|_| chain(count.min(1000), 20, rng)).collect()
            }
            _ => (0..count).map(|id| self.particle(id as i32, count, seed, rng)).collect(),
        };
        swarm.truncate(count);
        if matches!(self, Self::Piles | Self::AcceleratingChains) {
            rng.shuffle(&mut swarm);
        }
        swarm
    }

    /// One particle of a family in which none depends on another.
    fn particle(self, id: i32, count: usize, seed: u64, rng: &mut Rng) -> Particle {
        let (any, k, is_stray) = (random(rng), vector(1000, rng), id % 100 == 99);
        let numbered = |number: i32| random(&mut Rng::with_seed(seed.wrapping_add(number as u64)));
        let times = |[p, v, a]: [i32; 3]| Particle {
            p: k.map(|k| k * p),
            v: k.map(|k| k * v),
            a: k.map(|k| k * a),
        };
        match self {
            Self::PileUp | Self::LatePileUp | Self::Duplicates if is_stray => any,
            Self::Procession if id % 10 == 9 => any,
            Self::PileUp => through([0; 3], 10, any),
            Self::LatePileUp => through([0; 3], 5000, any),
            Self::Tangent => times(with_roots(1000, 1000)),
            Self::DoublePile => times(with_roots(100, 1255)),
            Self::Fountain => through([0; 3], id.into(), Particle { v: k, ..Particle::default() }),
            Self::Duplicates => numbered(0),
            Self::PileOfCopies => through([0; 3], 3, numbered(id % 5)),
            Self::Copies => numbered(id / 30),
            Self::StillLattice => {
                let p = [id % 200, id / 200 % 200, id / 40_000].map(|step| step * 9_699_690);
                Particle { p, ..Particle::default() }
            }
            Self::LatticeTwins if !is_stray => Particle::default(),
            Self::StirredLattice | Self::LatticeTwins => {
                let v = vector(if is_stray { 9 } else { 0 }, rng);
                scaled(Particle { p: vector(400, rng), v, a: [0; 3] }, [4_391_633; 3])
            }
            Self::MovingLattice => {
                scaled(Particle { p: k, v: vector(150, rng), ..any }, [285_285; 3])
            }
            Self::Procession => Particle { p: [id, 0, 0], v: [1, 0, 0], a: [2, 0, 0] },
            Self::Dense => {
                let side = (count as f64).cbrt() as i32;
                Particle { p: vector(side, rng), v: vector(10, rng), a: vector(2, rng) }
            }
            Self::Jousts => {
                let (track, seat) = (numbered(id / 40), id % 40);
                let way = if seat < 20 { 1 } else { -1 };
                let along = |base: [i32; 3], by| base.map(|number| number + by);
                Particle { p: along(track.p, 2 * seat), v: along(track.v, way), ..track }
            }
            Self::Flat => scaled(any, [1, 1, 0]),
            Self::Line => scaled(any, [1000, 0, 0]),
            Self::Trains => {
                let way = if (id as usize) < count / 2 { 1 } else { -1 };
                Particle { p: [id, 0, 0], v: [way, 0, 0], a: [0; 3] }
            }
            _ => any,
        }
    }
}

fn vector(bound: i32, rng: &mut Rng) -> [i32; 3] {
    from_fn(|_| rng.i32(-bound..=bound))
}

fn random(rng: &mut Rng) -> Particle {
    Particle { p: vector(1_000_000, rng), v: vector(10_000, rng), a: vector(100, rng) }
}

fn scaled(Particle { p, v, a }: Particle, by: [i32; 3]) -> Particle {
    let [p, v, a] = [p, v, a].map(|vector| from_fn(|axis| vector[axis] * by[axis]));
    Particle { p, v, a }
}

/// `[p, v, a]` of the motion `(t - early)(t - late)`.
fn with_roots(early: i32, late: i32) -> [i32; 3] {
    [early * late, -(early + late + 1), 2]
}

fn place(particle: &Particle, tick: i64) -> [i128; 3] {
    particle.at(tick as u64).expect("an early tick").p
}

/// A particle with the velocity and acceleration of `motion`, that is `at` a place at `tick`.
fn through(at: [i128; 3], tick: i64, motion: Particle) -> Particle {
    let travelled = place(&Particle { p: [0; 3], ..motion }, tick);
    Particle { p: from_fn(|axis| (at[axis] - travelled[axis]) as i32), ..motion }
}

fn steady(bound: i32, rng: &mut Rng) -> Particle {
    Particle { v: vector(bound, rng), ..Particle::default() }
}

/// A pile-up at `tick`. Each of its three lowest ids is hit on the way, by the end of a chain of
/// an odd length, so that the hit is certain only once that chain is settled.
fn knocked(count: usize, tick: i64, rng: &mut Rng) -> Vec<Particle> {
    let pile = count.saturating_sub(9).max(3);
    let mut swarm: Vec<_> = (0..pile).map(|_| through([0; 3], tick, steady(9999, rng))).collect();
    for victim in 0..3 {
        let mut target = swarm[victim];
        for tick in (1..=2 * victim as i64 + 1).rev() {
            target = through(place(&target, tick), tick, steady(9999, rng));
            swarm.push(target);
        }
    }
    swarm
}

/// Each is aimed at the one before it, a tick later than that one's own meeting.
fn chain(count: usize, acceleration: i32, rng: &mut Rng) -> Vec<Particle> {
    let mut last = Particle { p: vector(1_000_000, rng), ..Particle::default() };
    let mut next = |tick| {
        // Its speed is drawn for the moment of its meeting, so that the chain stays in range.
        let a = vector(acceleration, rng);
        let v = from_fn(|axis| rng.i32(-500..=500) - a[axis] * tick as i32);
        last = through(place(&last, tick), tick, Particle { p: [0; 3], v, a });
        last
    };
    (0..count as i64).map(&mut next).collect()
}
