//! `headon explain`: the working for one pair.

use std::io::Write;

use headon_std::explain::explain;
use headon_std::words::population;

use crate::args::{Explain, Input};
use crate::failure::Failure;
use crate::machine::Machine;
use crate::source::{Job, Source};

pub(crate) fn run(args: &Explain, out: &mut dyn Write) -> Result<(), Failure> {
    // Behind `2,8`, the next word is the file.
    let (ids, file) = match (&args.second, &args.input.file) {
        (file, None) if args.first.contains(',') => (args.first.clone(), file),
        (Some(second), file) => (format!("{},{}", args.first, second.display()), file),
        (None, file) => (args.first.clone(), file),
    };
    let numbers: Result<Vec<u32>, _> =
        ids.split(',').map(str::trim).filter(|id| !id.is_empty()).map(str::parse).collect();
    let Ok(&[first, second]) = numbers.as_deref() else {
        return Err(Failure::new(
            format_args!("{ids} is not a pair of ids"),
            "give two, as in `headon explain 2 8 FILE` or `headon explain 2,8 FILE`",
        ));
    };
    let input = Input { file: file.clone(), ..args.input };
    Source::open(&input)?.with_puzzle(|job| pair(job, [first, second], out))
}

fn pair(job: Job<'_>, ids: [u32; 2], out: &mut dyn Write) -> Result<(), Failure> {
    let Job { source, puzzle, scratch } = job;
    let (count, noun) = population(puzzle);
    let help = format!("give two different ids; they count from 0, and there are {count}");
    if let Some(id) = ids.into_iter().find(|&id| id as usize >= count) {
        return Err(source.failure(None, format_args!("there is no {noun} {id}"), &help));
    }
    if ids[0] == ids[1] {
        return Err(Failure::new(format_args!("a {noun} cannot meet itself"), help));
    }
    let text = explain(puzzle, ids, scratch, &mut Machine::new());
    Ok(out.write_all(text.map_err(|error| source.blame(error))?.as_bytes())?)
}
