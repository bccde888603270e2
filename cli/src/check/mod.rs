//! `headon check`: runs a person's own program against the exact solver.

mod folder;
mod process;

use std::fs::{self, File};
use std::io::{self, Write};

use headon_std::check::{self, End, OwnInput, Plan, Report, Unjudged};
use headon_std::input::{Loaded, Options, Text};
use headon_std::reply::Kind;
use serde::Serialize;

use crate::args::Check;
use crate::failure::{Failure, Status, note};
use crate::{print, source};
use process::Process;

pub(crate) fn run(args: &Check, out: &mut dyn Write) -> Result<Status, Failure> {
    let mut files = Vec::new();
    for path in &args.inputs {
        let (name, bytes) = source::read(path)?;
        let loaded = load(&name, &bytes, args)?;
        files.push((name, bytes, loaded));
    }
    let inputs =
        files.iter().map(|(name, bytes, it)| OwnInput { name, bytes, puzzle: it.puzzle() });
    let &Check { puzzle: kind, part, strict, runs, seed, timeout, .. } = args;
    let runs = runs.map(|it| it as usize);
    let plan = Plan { kind, part, strict, runs, seed, timeout, inputs: inputs.collect() };

    let result = check::check(&plan, &mut Process::new(args)?);
    let report = result.map_err(|unjudged| excuse(unjudged, args))?;
    let status = if report.failure.is_none() { Status::Done } else { Status::Negative };
    if args.json {
        print::json(out, &Json::from(&report))?;
    } else {
        write!(out, "{report}")?;
        match report.failure.filter(|it| !it.is_own).map(|it| save(&it.input)) {
            Some(Ok(name)) => writeln!(out, "\nSaved. To see it run: headon watch {name}")?,
            Some(Err(error)) => note(format_args!("cannot save the input here: {error}")),
            None => {}
        }
    }
    Ok(status)
}

fn load(name: &str, bytes: &[u8], args: &Check) -> Result<Loaded, Failure> {
    let loaded = Text::decode(bytes).read(Options { verbatim: args.verbatim });
    let loaded = loaded.map_err(|refusal| Failure::within(name, refusal))?;
    match Kind::of(loaded.puzzle()) {
        kind if kind == args.puzzle => {
            loaded.notes().iter().for_each(|it| note(format_args!("{name}: {it}")));
            Ok(loaded)
        }
        kind => Err(Failure::new(
            format_args!("{name} holds {kind}, not {}", args.puzzle),
            format_args!("use `headon check {kind}`, or another input"),
        )),
    }
}

/// Saves an input under the first name that is free, or that already holds it.
fn save(input: &str) -> io::Result<String> {
    let mut name = "headon-failure.txt".to_owned();
    for number in 2_u64.. {
        let is_as_long = fs::metadata(&name).is_ok_and(|it| it.len() == input.len() as u64);
        match File::create_new(&name) {
            Ok(mut file) => return file.write_all(input.as_bytes()).map(|()| name),
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if is_as_long && fs::read(&name).is_ok_and(|it| it == input.as_bytes()) => break,
            Err(_) => name = format!("headon-failure-{number}.txt"),
        }
    }
    Ok(name)
}

/// Says why the program could not be judged, and shows what it printed.
fn excuse(unjudged: Unjudged<Failure>, args: &Check) -> Failure {
    let feeding = match &args.file {
        Some(name) => format!("check that it opens {}, by that relative path", name.display()),
        None => "the input is on standard input; if the program opens a fixed name, pass --file \
                 NAME, and if it takes a path, put {} in COMMAND"
            .into(),
    };
    let (cause, help, run) = match unjudged {
        Unjudged::Program(failure) => return failure,
        Unjudged::Solver(error) => return Failure::new(error.fault, error.fault.help()),
        Unjudged::IgnoresInput(run) => (
            "seems not to read its input: it gave the same answers for different ones".into(),
            feeding,
            run,
        ),
        Unjudged::NeedsLifeSize(run) => (
            "answers an input of the real size, but no small one".into(),
            "let it take the size from its input, in place of 1000 particles or 150 by 150 cells"
                .into(),
            run,
        ),
        Unjudged::PrintsTooMuch(run) => (
            "prints too much to search, and a right answer is not near the start or the end".into(),
            "have it print less, or print the answers last".into(),
            run,
        ),
        Unjudged::WhichPart(run) if args.part.is_some() => (
            "seems to answer only the other part".into(),
            "have it print the part that --part names, or leave that option out".into(),
            run,
        ),
        Unjudged::WhichPart(run) => (
            "prints no answer that is right for either part, and does not say which it means"
                .into(),
            "pass --part 1 or --part 2".into(),
            run,
        ),
        Unjudged::NoAnswer(run) => match &run.end {
            End::Success => {
                let example = if args.puzzle == Kind::Carts { "7,3" } else { "344" };
                let help = format!("have it print one such as {example}; also, {feeding}");
                ("prints no answer that headon can find".into(), help, run)
            }
            End::Crash(how) => (format!("fails on each of the first inputs ({how})"), feeding, run),
            End::TimeOut => (
                format!("does not end within {} s on the first inputs", args.timeout.as_secs_f64()),
                format!("have it exit once it has answered, or raise --timeout; also, {feeding}"),
                run,
            ),
        },
    };
    let help = format!("{}\n{}", headon_std::words::printable(&help), run.excerpt());
    Failure::new(format_args!("the program {cause}"), help.trim_end())
}

#[derive(Serialize)]
struct Json<'a> {
    passed: bool,
    tried: usize,
    failure: Option<FailureJson<'a>>,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    part: u8,
    input: &'a str,
    expected: String,
    got: Option<String>,
    mistakes: &'a [&'a str],
}

impl<'a> From<&'a Report> for Json<'a> {
    fn from(report: &'a Report) -> Self {
        let failure = report.failure.as_ref().map(|failure| FailureJson {
            part: failure.part.number(),
            input: &failure.input,
            expected: failure.expected.to_string(),
            got: failure.got.map(|got| got.to_string()),
            mistakes: &failure.mistakes,
        });
        Self { passed: failure.is_none(), tried: report.tried, failure }
    }
}
