//! Mine Cart Madness: the generators and checks of the target `carts`.

pub mod late;
pub mod maps;

mod history;
mod runs;
mod views;

use headon_core::carts::{self, Method, Run, Track};
use headon_core::{Fault, Puzzle, Tick, Word};

use crate::{Dice, failure, parse};
use history::History;

/// Checks all that the core says about a map against up to `limit` ticks of the reference.
pub fn check(text: &str, limit: Tick, dice: &mut Dice) {
    let mut memory = Vec::new();
    let track = read(text, &mut memory);
    let history = History::of(track, limit);
    let (least, full) = (carts::least_scratch(&track), carts::full_scratch(&track));
    // `Auto` is `Windows` until a long quiet, which is slow to reach.
    let count = if limit > 100_000 || dice.one_in(8) { 3 } else { 2 };
    for &method in &[Method::Windows, Method::Laps, Method::Auto][..count] {
        runs::check(&history, method, dice.scratch_size(least, full), dice);
    }
    views::check(&history, dice.scratch_size(least, full), dice);

    let (scratch, refusal) = (&mut vec![0; least - 1], Some(Fault::Memory(least).into()));
    assert_eq!(Run::new(track, Method::Auto, scratch).err(), refusal, "one word too few");
    assert_eq!(carts::state(&track, &[], 0, scratch).err(), refusal, "one word too few");
}

/// Checks a map with each method in each size of scratch from the least to `extra` words more.
pub fn check_every_scratch(text: &str, limit: Tick, extra: usize, dice: &mut Dice) {
    let mut memory = Vec::new();
    let history = History::of(read(text, &mut memory), limit);
    let least = carts::least_scratch(&history.track);
    for words in least..=least + extra {
        runs::check(&history, Method::Windows, words, dice);
        runs::check(&history, Method::Laps, words, dice);
    }
}

fn read<'a>(text: &str, memory: &'a mut Vec<Word>) -> Track<'a> {
    failure::blame(text.into());
    *memory = vec![0; parse::needed(text.as_bytes())];
    match headon_core::read_verbatim(text.as_bytes(), memory).map(|input| input.puzzle) {
        Ok(Puzzle::Carts(track)) => track,
        other => panic!("a map was read as {other:?}"),
    }
}
