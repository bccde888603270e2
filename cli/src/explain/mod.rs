//! `headon explain`: the working for one pair.

mod carts;
mod particles;

use std::io::Write;

use headon_core::Puzzle;

use crate::failure::Failure;
use crate::source::Job;

pub(crate) fn run(mut job: Job<'_>, ids: [u32; 2], out: &mut dyn Write) -> Result<(), Failure> {
    let (noun, count) = match job.puzzle {
        Puzzle::Particles(swarm) => ("particle", swarm.len()),
        Puzzle::Carts(track) => ("cart", track.carts().len()),
    };
    let help = format_args!("give two different ids; they count from 0, and there are {count}");
    if let Some(id) = ids.into_iter().find(|&id| id as usize >= count) {
        return Err(job.source.failure(
            None,
            format_args!("there is no {noun} {id}"),
            &help.to_string(),
        ));
    }
    if ids[0] == ids[1] {
        return Err(Failure::new(format_args!("a {noun} cannot meet itself"), help));
    }
    match job.puzzle {
        Puzzle::Particles(swarm) => particles::explain(swarm, ids, &mut job, out),
        Puzzle::Carts(track) => carts::explain(track, ids.map(|id| id as u16), &mut job, out),
    }
}
