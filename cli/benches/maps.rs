//! The cart solver, without reading: how it grows, and the maps that weaken it.

use divan::Bencher;
use headon_core::Puzzle;
use headon_core::carts::{self, Method};
use headon_fuzz::carts::hard::Family;

fn main() {
    divan::main();
}

fn solve(bencher: Bencher, text: &str) {
    let mut memory = vec![0; text.len() / 4];
    let input = headon_core::read_verbatim(text.as_bytes(), &mut memory).expect("a sound map");
    let Puzzle::Carts(track) = input.puzzle else { unreachable!("it is a map") };
    let mut scratch = vec![0; carts::full_scratch(&track)];
    bencher.bench_local(|| {
        carts::solve(track, Method::Auto, &mut scratch, &mut ()).expect("room").ending()
    });
}

#[divan::bench(args = Family::ALL, sample_count = 3)]
fn family_1024(bencher: Bencher, family: Family) {
    solve(bencher, &family.map(1024, 0, 0));
}

#[divan::bench(args = Family::ALL, sample_count = 3)]
fn family_1024_turned(bencher: Bencher, family: Family) {
    solve(bencher, &family.map(1024, 1, 0));
}

#[divan::bench(args = Family::ALL, sample_count = 1)]
fn family_4096(bencher: Bencher, family: Family) {
    solve(bencher, &family.map(4096, 0, 0));
}
