//! `headon why`: whether an answer is right, and the known mistakes that give it if not.

use std::io::Write;
use std::path::Path;

use headon_std::why::{Finding, WhyError, why};
use serde::Serialize;
use serde_json::{Value, json};

use crate::args::Why;
use crate::failure::{Failure, Status};
use crate::machine::Machine;
use crate::print;
use crate::source::{Job, Source};

pub(crate) fn run(args: &Why, out: &mut dyn Write) -> Result<Status, Failure> {
    if args.answer.contains(char::is_alphabetic) && Path::new(&args.answer).is_file() {
        return Err(Failure::new(
            format_args!("{} is a file, not an answer", args.answer),
            "give your answer first, as in `headon why 7,3 input.txt`",
        ));
    }
    Source::open(&args.input)?.with_puzzle(|job| judge(&job, args, out))
}

fn judge(job: &Job<'_>, args: &Why, out: &mut dyn Write) -> Result<Status, Failure> {
    let verdict = why(job.puzzle, &args.answer, args.part, &mut Machine::new());
    let verdict = verdict.map_err(|error| match error {
        WhyError::Solver(error) => job.source.blame(error),
        WhyError::NotAnAnswer(_) => {
            Failure::new(format_args!("{}: {error}", args.answer), error.help())
        }
    })?;
    if args.json {
        print::json(out, &Json::from(&verdict.findings[0]))?;
    } else {
        write!(out, "{verdict}")?;
    }
    Ok(if verdict.is_right() { Status::Done } else { Status::Negative })
}

#[derive(Serialize)]
struct Json<'a> {
    right: bool,
    part: u8,
    expected: Option<&'a str>,
    mistakes: Vec<Value>,
}

impl<'a> From<&'a Finding> for Json<'a> {
    fn from(finding: &'a Finding) -> Self {
        let mistakes =
            finding.suspects.iter().map(|it| json!({ "name": it.name, "tick": it.moment.tick }));
        Self {
            right: finding.right,
            part: finding.number(),
            expected: finding.expected.as_deref(),
            mistakes: mistakes.collect(),
        }
    }
}
