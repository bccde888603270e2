//! The particle solver on one thread, without parsing: how it grows, and the swarms that weaken it.

use divan::Bencher;
use headon_core::particles::{self, Method, Particle, Recipe};
use headon_fuzz::particles::hard::Family;

fn main() {
    divan::main();
}

fn solve(bencher: Bencher, swarm: &[Particle], words: usize) {
    let mut scratch = vec![0; words];
    bencher.bench_local(|| {
        particles::solve(swarm, Method::Auto, &mut scratch, &mut ()).expect("room").answer()
    });
}

fn solve_in_full(bencher: Bencher, swarm: &[Particle]) {
    solve(bencher, swarm, particles::full_scratch(swarm.len()));
}

/// A fifth are planted to collide, at ticks up to 3,000.
#[divan::bench(args = [1000, 10_000, 100_000, 1_000_000, 4_000_000], sample_count = 3)]
fn growth(bencher: Bencher, count: u32) {
    let recipe = Recipe { count, planted: count / 5, last_tick: 3000, seed: 0 };
    solve_in_full(bencher, &particles::generate(recipe).collect::<Vec<_>>());
}

#[divan::bench(args = Family::ALL, sample_count = 3)]
fn family_20000(bencher: Bencher, family: Family) {
    solve_in_full(bencher, &family.swarm(20_000, 0));
}

#[divan::bench(args = Family::ALL.into_iter().filter(|it| !it.is_quadratic()), sample_count = 3)]
fn family_200000(bencher: Bencher, family: Family) {
    solve_in_full(bencher, &family.swarm(200_000, 0));
}

/// With 8 KiB of scratch past the least.
#[divan::bench(args = Family::ALL, sample_count = 1)]
fn tight_5000(bencher: Bencher, family: Family) {
    solve(bencher, &family.swarm(5000, 0), particles::least_scratch(5000) + 1024);
}
