//! The `headon` command: arguments, files, threads and printing, around `headon-core` and
//! `headon-std`.
//!
//! It is a library only so that the benchmarks can call it. Programs should use `headon-core`.

mod args;
mod bench;
mod check;
mod events;
mod explain;
mod failure;
mod generate;
mod machine;
mod print;
mod report;
mod solve;
mod source;
mod state;
mod step;
mod traps;
mod usage;
#[cfg(feature = "watch")]
pub mod watch;
mod why;

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};

use clap::CommandFactory;

use args::{Args, Command};
use failure::{Failure, Status};
use source::Source;

pub use bench::solve_bytes;

/// As much as a pipe holds.
const OUTPUT_BUFFER: usize = 64 << 10;

/// Runs a command line, with `out` as its standard output, and returns the exit code.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>, out: &mut dyn Write) -> u8 {
    let words: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, out);
    let result = usage::parse(&words).and_then(|args| execute(&args, &mut out));
    // Results come out before the failure that ended them.
    let flushed = match out.flush().map_err(Failure::from) {
        // A verdict stands, whether or not anyone read it.
        Err(Failure::ClosedPipe) => Ok(()),
        flushed => flushed,
    };
    result.and_then(|status| flushed.map(|()| status)).unwrap_or_else(Failure::report) as u8
}

fn execute(args: &Args, out: &mut BufWriter<&mut dyn Write>) -> Result<Status, Failure> {
    let Some(command) = &args.command else {
        if args.solve.input.file.is_none() && args.solve.is_plain() && io::stdin().is_terminal() {
            Args::command().print_help()?;
            return Ok(Status::Done);
        }
        return solve::run(&args.solve, out);
    };
    if !args.solve.is_plain() || args.solve.input.file.is_some() {
        return Err(Failure::new(
            "the command must come first",
            "put options and the file behind it, as in `headon events --json FILE`",
        ));
    }
    match command {
        Command::Events { json, input } => {
            Source::open(input)?.with_puzzle(|job| events::run(job, *json, out))
        }
        Command::State { tick, json, input } => {
            Source::open(input)?.with_puzzle(|job| state::run(job, *tick, *json, out))
        }
        Command::Explain(args) => explain::run(args, out),
        Command::Check(args) => return check::run(args, out),
        Command::Why(args) => return why::run(args, out),
        #[cfg(feature = "watch")]
        Command::Watch { tick, input } => watch::run(input, *tick),
        Command::Generate(kind) => generate::run(kind, out),
        Command::Bench { verbatim, files } => bench::run(files, *verbatim, out),
        Command::Completions { shell } => {
            // This generator panics if a write fails, so it gets memory to write to.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Args::command(), "headon", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
    .map(|()| Status::Done)
}
