//! `headon generate`: seeded inputs.

use std::io::Write;

use headon_core::{Answer, NoAnswer, Part, carts, particles};
use headon_std::input::Options;

use crate::args::Generate;
use crate::failure::Failure;
use crate::machine::{Machine, with_spinner};
use crate::print;
use crate::source::Source;

/// Maps to draw before giving up on one whose carts come down to one.
const TRIES: u64 = 100;

pub(crate) fn run(kind: &Generate, out: &mut impl Write) -> Result<(), Failure> {
    match *kind {
        Generate::Traps { ref folder } => crate::traps::run(folder, out),
        Generate::Particles { count, planted, last_tick, seed } => {
            let recipe =
                particles::Recipe { count, planted: count * planted / 100, last_tick, seed };
            Ok(particles::generate(recipe)
                .try_for_each(|it| print::particle(out, [it.p, it.v, it.a]))?)
        }
        Generate::Carts { size, count, seed } => {
            let mut text = Vec::new();
            for attempt in 0..TRIES {
                // In the top byte, so that a second try is not the first of the next seed.
                let recipe = carts::Recipe { side: size, carts: count, seed: seed ^ attempt << 56 };
                text.resize(recipe.bytes(), 0);
                let map = with_spinner("drawing a map", || carts::generate(recipe, &mut text));
                let Some(map) = map else { continue };
                if comes_down(map)? {
                    return Ok(out.write_all(map)?);
                }
            }
            let cause = format_args!(
                "found no map of size {size} on which {count} carts fit, and come down to one"
            );
            Err(Failure::new(cause, "give a larger --size, a smaller --count or another --seed"))
        }
    }
}

/// Whether the carts come down to one. An even number cannot, so any map will do for that.
fn comes_down(map: &[u8]) -> Result<bool, Failure> {
    Source::decode("the new map".into(), map.into(), Options::default()).with_puzzle(|job| {
        let answer = job.puzzle.answer(Part::Two, job.scratch, &mut Machine::new());
        Ok(!matches!(
            answer.map_err(|error| job.source.blame(error))?,
            Answer::None(NoAnswer::NeverMeet(_))
        ))
    })
}
