//! `headon bench`: the time from bytes in memory to both answers.

use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use headon_core::{Answer, Host};
use headon_std::input::Options;
use headon_std::words::printable;

use crate::failure::Failure;
use crate::machine::Machine;
use crate::source::{self, Source};

/// It runs whole rounds for about this long, and at least `MIN_ROUNDS`.
const DURATION: Duration = Duration::from_secs(1);
const MIN_ROUNDS: u32 = 3;

pub(crate) fn run(files: &[PathBuf], verbatim: bool, out: &mut impl Write) -> Result<(), Failure> {
    let inputs = files.iter().map(|path| source::read(path)).collect::<Result<Vec<_>, _>>()?;
    let mut best = vec![Duration::MAX; inputs.len()];
    let (started, mut rounds, mut machine) = (Instant::now(), 0, Machine::new());
    while rounds < MIN_ROUNDS || started.elapsed() < DURATION {
        // The files take turns, so that the branch predictor cannot learn one.
        for ((name, bytes), best) in inputs.iter().zip(&mut best) {
            let start = Instant::now();
            black_box(solve(name, black_box(bytes), verbatim)?);
            *best = start.elapsed().min(*best);
        }
        rounds += 1;
        let elapsed = started.elapsed();
        let total = DURATION.max(elapsed / rounds * MIN_ROUNDS);
        machine.progress("timing", elapsed.as_millis() as u64, total.as_millis() as u64);
    }
    drop(machine);
    for ((name, _), best) in inputs.iter().zip(best) {
        writeln!(out, "{}\t{:.1}", printable(name), best.as_secs_f64() * 1e6)?;
    }
    Ok(())
}

/// All that `headon FILE` does between reading and printing, on one thread.
fn solve(name: &str, bytes: &[u8], verbatim: bool) -> Result<[Answer; 2], Failure> {
    Source::decode(name.into(), bytes.into(), Options { verbatim }).parse(|job, _| {
        let [first, second] = job.puzzle.solve(job.scratch, &mut ());
        first.and_then(|first| Ok([first, second?])).map_err(|error| job.source.blame(error))
    })
}

/// What `headon bench --verbatim` times. `None` if the input is refused.
pub fn solve_bytes(bytes: &[u8]) -> Option<[Answer; 2]> {
    solve("", bytes, true).ok()
}
