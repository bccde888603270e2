//! The particle solver on one thread, without parsing: how it grows, and the swarms that weaken it.

use divan::Bencher;
use fastrand::Rng;
use headon_core::particles::{self, Method, Particle, Recipe};

fn main() {
    divan::main();
}

#[derive(Clone, Copy, Debug)]
enum Family {
    Random,
    /// All in one place at tick 10, or at tick 5,000.
    PileUp,
    LatePileUp,
    /// Copies of one particle, or ten each of many.
    Duplicates,
    TenCopies,
    /// At rest, with every prime up to 19 in the spacing.
    StillLattice,
    /// Random, times 3·5·7·11·13·19.
    MovingLattice,
    FlatFlock,
    Flat,
    /// In a box so small that many meetings are cancelled by earlier ones.
    Dense,
    Line,
}

use Family::{
    Dense, Duplicates, Flat, FlatFlock, LatePileUp, Line, MovingLattice, PileUp, Random,
    StillLattice, TenCopies,
};

const FAMILIES: [Family; 11] = [
    Random,
    PileUp,
    LatePileUp,
    Duplicates,
    TenCopies,
    StillLattice,
    MovingLattice,
    FlatFlock,
    Flat,
    Dense,
    Line,
];

impl Family {
    fn swarm(self, count: usize) -> Vec<Particle> {
        (0..count).map(|id| self.particle(id)).collect()
    }

    fn particle(self, id: usize) -> Particle {
        let seed = match self {
            Duplicates => 0,
            TenCopies => id / 10,
            _ => id,
        };
        let mut rng = Rng::with_seed(seed as u64);
        let mut vector = |bound: i32| [(); 3].map(|()| rng.i32(-bound..=bound));
        let random = Particle { p: vector(5000), v: vector(150), a: vector(20) };
        let scaled = |by: [i32; 3]| {
            let [p, v, a] =
                [random.p, random.v, random.a].map(|it| [0, 1, 2].map(|axis| it[axis] * by[axis]));
            Particle { p, v, a }
        };
        let aimed = |tick| {
            let travelled = Particle { p: [0; 3], ..random }.at(tick).expect("an early tick").p;
            Particle { p: travelled.map(|way| -way as i32), ..random }
        };
        match self {
            Random | Duplicates | TenCopies => random,
            PileUp => aimed(10),
            LatePileUp => aimed(5000),
            StillLattice => {
                let p = [id % 60, id / 60 % 60, id / 3600].map(|step| step as i32 * 9_699_690);
                Particle { p, ..Particle::default() }
            }
            MovingLattice => scaled([285_285; 3]),
            FlatFlock => Particle { p: scaled([1, 1, 0]).p, v: [1, 2, 0], a: [0, 1, 0] },
            Flat => scaled([1, 1, 0]),
            Dense => Particle { p: vector(60), v: vector(10), a: vector(2) },
            Line => scaled([1, 0, 0]),
        }
    }
}

fn solve(bencher: Bencher, swarm: &[Particle], method: Method, words: usize) {
    let mut scratch = vec![0; words];
    bencher.bench_local(|| {
        particles::solve(swarm, method, &mut scratch, &mut ()).expect("enough scratch").answer()
    });
}

fn solve_in_full(bencher: Bencher, swarm: &[Particle], method: Method) {
    solve(bencher, swarm, method, particles::full_scratch(swarm.len()));
}

/// A fifth are planted to collide, at ticks up to 3,000.
fn planted(count: u32) -> Vec<Particle> {
    particles::generate(Recipe { count, planted: count / 5, last_tick: 3000, seed: 0 }).collect()
}

#[divan::bench(args = [1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000], sample_count = 5)]
fn growth(bencher: Bencher, count: u32) {
    solve_in_full(bencher, &planted(count), Method::Auto);
}

#[divan::bench(args = [1000, 3000, 10_000, 30_000], sample_count = 3)]
fn growth_of_all_pairs(bencher: Bencher, count: u32) {
    solve_in_full(bencher, &planted(count), Method::Pairs);
}

/// A line is left out: it costs all pairs.
#[divan::bench(args = &FAMILIES[..10], sample_count = 3)]
fn family_200000(bencher: Bencher, family: Family) {
    solve_in_full(bencher, &family.swarm(200_000), Method::Auto);
}

#[divan::bench(args = FAMILIES, sample_count = 3)]
fn family_10000(bencher: Bencher, family: Family) {
    solve_in_full(bencher, &family.swarm(10_000), Method::Auto);
}

#[divan::bench(args = FAMILIES, sample_count = 3)]
fn family_10000_all_pairs(bencher: Bencher, family: Family) {
    solve_in_full(bencher, &family.swarm(10_000), Method::Pairs);
}

/// The words of scratch for 10,000 particles with 8 KiB to spare for the sieve.
const TIGHT: usize = 10_000 + 1024;

#[divan::bench(args = FAMILIES, sample_count = 1)]
fn tight_10000(bencher: Bencher, family: Family) {
    solve(bencher, &family.swarm(10_000), Method::Auto, TIGHT);
}

#[divan::bench(args = FAMILIES, sample_count = 1)]
fn tight_10000_all_pairs(bencher: Bencher, family: Family) {
    solve(bencher, &family.swarm(10_000), Method::Pairs, TIGHT);
}
