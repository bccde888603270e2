//! `headon [FILE]`: the answers, for a person, for the puzzle site, or as JSON.

use std::io::Write;

use headon_core::{Answer, Part};

use crate::args::{Method, Solve};
use crate::failure::{Failure, Status, note};
use crate::machine::Machine;
use crate::report::{Finding, Report};
use crate::source::Job;
use crate::step;

pub(crate) fn run(
    Job { source, puzzle, scratch }: Job<'_>,
    args: &Solve,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let parts: &[Part] = match args.part {
        Some(1) => &[Part::One],
        Some(_) => &[Part::Two],
        None => &[Part::One, Part::Two],
    };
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
        let number = part as u8 + 1;
        match finding {
            Ok(Some(Answer::None(reason))) => {
                note(format_args!("part {number} has no answer: {reason}"));
                status = if args.part.is_some() { Status::NoAnswer } else { status };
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
                status = Status::NoAnswer;
            }
            _ => {}
        }
    }
    findings
        .iter()
        .find_map(|finding| finding.err())
        .map_or(Ok(status), |error| Err(source.blame(error)))
}
