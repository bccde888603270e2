//! Puzzles that have shown a bug, real or planted: every file in `fuzz/regressions`.

use std::fs;

use headon_core::Puzzle;
use headon_fuzz::parse::texts::{Meaning, Text};
use headon_fuzz::particles::few::Few;
use headon_fuzz::particles::{solver, swarm};
use headon_fuzz::{Plan, carts, parse};

use crate::seeds;

#[test]
fn every_kept_puzzle_passes_every_check_that_fits_it() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../regressions");
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        eprintln!("{}", path.display());
        let text = Text { bytes: fs::read(path).unwrap(), meaning: Meaning::Unknown };
        let mut memory = vec![0; text.bytes.len() + 1000];
        let puzzle = headon_core::read_verbatim(&text.bytes, &mut memory).map(|input| input.puzzle);
        // A bug may need one size of scratch or one modulus, so each puzzle gets many setups.
        seeds(40, |dice| {
            parse::check(&text, &dice.any());
            match puzzle {
                Ok(Puzzle::Particles(few)) if few.len() <= Few::MOST => {
                    solver::check(few, &dice.any());
                    swarm::check(few, &dice.any());
                }
                Ok(Puzzle::Particles(many)) => swarm::check(many, &dice.any()),
                Ok(map @ Puzzle::Carts(_)) => {
                    carts::check(&map.to_string(), carts::TICKS, &dice.any());
                }
                Err(_) => {}
            }
        });
    }
}
