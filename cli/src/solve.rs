//! `headon [FILE]`: the answers, for a person, for the puzzle site, or as JSON.

use std::io::Write;

use headon_core::{Answer, Part};

use crate::args::{Method, Solve};
use crate::failure::{Failure, Status, note};
use crate::machine::Machine;
use crate::report::{Finding, Report};
use crate::source::{Job, Source};
use crate::step;

pub(crate) fn run(args: &Solve, out: &mut dyn Write) -> Result<Status, Failure> {
    if args.ticks.is_some() && args.method != Method::Step {
        let help = "use --ticks with --method step";
        return Err(Failure::new("the exact method has no tick limit", help));
    }
    Source::open(&args.input)?.with_puzzle(|job| solve(job, args, out))
}

fn solve(job: Job<'_>, args: &Solve, out: &mut dyn Write) -> Result<Status, Failure> {
    let Job { source, puzzle, scratch } = job;
    let parts = if args.part.is_some() { args.part.as_slice() } else { &Part::BOTH };
    let horizon =
        (args.method == Method::Step).then(|| args.ticks.unwrap_or(step::default_ticks(&puzzle)));
    let findings: Vec<Finding> = match (horizon, parts) {
        (Some(ticks), _) => step::findings(&puzzle, parts, ticks),
        (None, &[part]) => vec![puzzle.answer(part, scratch, &mut Machine::new()).map(Some)],
        (None, _) => {
            puzzle.solve(scratch, &mut Machine::new()).map(|answer| answer.map(Some)).into()
        }
    };

    let report = Report { puzzle, horizon };
    match &findings[..] {
        [first, second] if args.json => report.as_json([first, second], out)?,
        [first, second] => report.for_a_person([first, second], out)?,
        [Ok(Some(answer))] if !matches!(answer, Answer::None(_)) => writeln!(out, "{answer}")?,
        _ => {}
    }
    out.flush()?;

    if let Some(ticks) = horizon {
        note(format_args!("stepped no further than tick {ticks}"));
    }
    let mut status = Status::Done;
    for (&part, finding) in parts.iter().zip(&findings) {
        let number = part.number();
        match finding {
            Ok(Some(Answer::None(reason))) => {
                note(format_args!("part {number} has no answer: {reason}"));
                status = if args.part.is_some() { Status::Negative } else { status };
            }
            Ok(Some(answer))
                if args.part.is_some()
                    && let Some(others) = report.tie(*answer) =>
            {
                note(format_args!("particle {answer} is tied with {others}: the lowest id wins"));
            }
            Ok(None) => {
                note(format_args!(
                    "part {number} was not reached: raise --ticks, or use the exact method"
                ));
                status = Status::Negative;
            }
            _ => {}
        }
    }
    let error = findings.iter().find_map(|finding| finding.err());
    error.map_or(Ok(status), |error| Err(source.blame(error)))
}
