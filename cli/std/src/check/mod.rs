//! Tests a person's own program against the exact solver, and shrinks the first input that it fails.
//!
//! Running the program is the caller's job, behind [`Program`]. A few *probes* show where it prints
//! its answers. Then come the [traps](crate::traps), random fair inputs, and the person's own.

mod account;
mod inquest;
mod output;
mod probes;
mod report;
mod session;
mod suspects;

use std::time::Duration;

use headon_core::{Error, Part, Puzzle};

use crate::reply::Kind;
pub use report::{Failure, Report};

/// The program under test.
pub trait Program {
    /// Why it could not be run at all.
    type Error;

    /// Runs it on `input`, for no longer than `limit`.
    ///
    /// # Errors
    /// It cannot be started, or the person has asked to stop.
    fn run(&mut self, input: &[u8], limit: Duration) -> Result<Run, Self::Error>;

    /// Hears that `done` of at most `total` runs of the named stage are over.
    fn progress(&mut self, _stage: &'static str, _done: usize, _total: usize) {}
}

/// Stands in a [`Run`]'s stream for a middle that was too long to keep.
pub const GAP: &str = "\n[headon left out some output here]\n";

/// What one run of the program did.
#[derive(Clone, Debug)]
pub struct Run {
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
    /// How it ended.
    pub end: End,
    /// How long it ran.
    pub took: Duration,
}

impl Run {
    /// The stream with the answers. Some loggers write to standard error, so that counts when there
    /// is nothing else.
    fn answers(&self) -> &str {
        if self.out.trim().is_empty() && self.end == End::Success { &self.err } else { &self.out }
    }

    fn may_hide_answers(&self) -> bool {
        self.end == End::Success && self.answers().contains(GAP)
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// With exit code 0.
    Success,
    /// In another way, such as `exit status: 1`.
    Crash(String),
    /// It was still running at its limit.
    TimeOut,
}

/// What to test.
#[derive(Clone, Debug)]
pub struct Plan<'a> {
    /// The puzzle.
    pub kind: Kind,
    /// The one part to judge. With none, it is whichever the program prints.
    pub part: Option<Part>,
    /// Whether to go beyond what real inputs hold.
    pub strict: bool,
    /// How many random inputs. With none it is 100, or fewer for a slow program.
    pub runs: Option<usize>,
    /// The same seed gives the same ones.
    pub seed: u64,
    /// The longest that one run may take.
    pub timeout: Duration,
    /// The person's own inputs.
    pub inputs: Vec<OwnInput<'a>>,
}

/// An input that the person gave.
#[derive(Clone, Copy, Debug)]
pub struct OwnInput<'a> {
    /// What to call it.
    pub name: &'a str,
    /// The file, which the program gets as it is.
    pub bytes: &'a [u8],
    /// What it holds.
    pub puzzle: Puzzle<'a>,
}

/// Why a program could not be judged. Each [`Run`] is one that shows it.
#[derive(Clone, Debug)]
pub enum Unjudged<E> {
    /// [`Program::run`] failed.
    Program(E),
    /// The solver did.
    Solver(Error),
    /// It gave the same answers for different inputs.
    IgnoresInput(Run),
    /// It crashed or timed out on every probe, or printed nothing like an answer.
    NoAnswer(Run),
    /// It did so on every probe, but not on an input of the real size.
    NeedsLifeSize(Run),
    /// Nothing that it prints is right for a part that is to be judged, or says that it means one.
    WhichPart(Run),
    /// The answer that it seems to lack may be in the [`GAP`].
    PrintsTooMuch(Run),
}

impl<E> From<Error> for Unjudged<E> {
    fn from(error: Error) -> Self {
        Self::Solver(error)
    }
}

/// Carries out `plan` on `program`.
///
/// ```
/// # use headon_std::check::{End, Plan, Program, Run, check};
/// # use std::time::Duration;
/// /// Takes it that nothing ever collides.
/// struct Hopeful;
///
/// impl Program for Hopeful {
///     type Error = ();
///     fn run(&mut self, input: &[u8], _: Duration) -> Result<Run, ()> {
///         let out = format!("Part 2: {}", input.iter().filter(|&&byte| byte == b'\n').count());
///         Ok(Run { out, err: String::new(), end: End::Success, took: Duration::ZERO })
///     }
/// }
///
/// let (kind, timeout) = (headon_std::reply::Kind::Particles, Duration::from_secs(1));
/// let plan = Plan { kind, part: None, strict: false, runs: None, seed: 0, timeout, inputs: vec![] };
/// let failure = check(&plan, &mut Hopeful).unwrap().failure.unwrap();
/// assert_eq!(failure.input.lines().count(), 3);
/// ```
///
/// # Errors
/// The program could not be judged.
pub fn check<P: Program>(plan: &Plan<'_>, program: &mut P) -> Result<Report, Unjudged<P::Error>> {
    let mut session = session::Session::new(plan, program);
    let fault = session.first_fault()?;
    if let Some(fault) = fault.as_ref().filter(|fault| fault.run.may_hide_answers()) {
        return Err(Unjudged::PrintsTooMuch(fault.run.clone()));
    }
    let (tried, parts) = (session.tried, session.finder.parts());
    let failure = fault.map(|fault| inquest::hold(&mut session, &fault)).transpose()?;
    Ok(Report { tried, parts, asked: plan.part, failure, doubts: session.doubts })
}
