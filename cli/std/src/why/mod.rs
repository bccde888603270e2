//! Why an answer is wrong: the known mistakes that give it, and where each leaves the true run.

mod carts;
mod particles;
mod text;

use std::fmt;

use headon_core::particles::closest;
use headon_core::{Answer, Error, Fault, Host, Part, Puzzle, Tick};

use crate::mistakes::{Mistake, Silent, Slip, Truth};
use crate::reply::{self, Kind, Reply};
pub(crate) use text::list;

/// What is known of an answer. `Display` gives all of it, in lines for a terminal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The answer, as the puzzle site takes it.
    pub answer: String,
    /// The part that it is right for, or else each part that was tried, the likeliest first.
    pub findings: Vec<Finding>,
}

/// An answer, held against one part.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The part.
    pub part: Part,
    /// Its right answer, if it has one.
    pub expected: Option<String>,
    /// Whether that is the answer that was given.
    pub right: bool,
    /// The known mistakes that give the answer. That does not show that one of them was made.
    pub suspects: Vec<Suspect>,
    /// What else is known of it, in sentences.
    facts: Vec<String>,
    /// The mistakes that were not followed to an answer, as that would take too long.
    untried: Vec<&'static str>,
}

/// A known mistake that gives an answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suspect {
    /// Its name in the table.
    pub name: &'static str,
    /// What a program with it does.
    pub words: String,
    /// What the puzzle asks for instead.
    pub rule: &'static str,
    /// Where it goes astray.
    pub moment: Moment,
}

/// Where a mistaken run first leaves the true one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Moment {
    /// The tick in which it does.
    pub tick: Tick,
    /// Who is involved.
    pub ids: Vec<u32>,
    /// What the rules do there, and what the mistake does.
    pub story: String,
    /// The same in a few lines for a fixed-width font, or none.
    pub picture: String,
}

/// Why [`why`] has no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyError {
    /// The text is not an answer to this kind of puzzle.
    NotAnAnswer(Kind),
    /// The input could not be solved.
    Solver(Error),
}

impl WhyError {
    /// What to do about it.
    pub fn help(&self) -> &'static str {
        match self {
            Self::NotAnAnswer(Kind::Particles) => "give one whole number, such as 344",
            Self::NotAnAnswer(Kind::Carts) => "give one place as X,Y, such as 7,3",
            Self::Solver(error) => error.fault.help(),
        }
    }
}

impl fmt::Display for WhyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAnAnswer(kind) => write!(f, "that cannot be an answer for {kind}"),
            Self::Solver(error) => error.fault.fmt(f),
        }
    }
}

impl std::error::Error for WhyError {}

/// Holds `answer`, as a person typed it, against one part or both.
///
/// ```
/// let mut memory = [0; 64];
/// let puzzle = headon_core::read(b"->---<-", &mut memory)?.puzzle;
/// let verdict = headon_std::why::why(puzzle, "0,3", None, &mut ())?;
/// assert_eq!(verdict.findings[0].suspects[0].name, "y-before-x");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// `answer` is none, a cart derails before any of those parts is settled, or `host` asks to stop.
pub fn why(
    puzzle: Puzzle<'_>,
    answer: &str,
    part: Option<Part>,
    host: &mut dyn Host,
) -> Result<Verdict, WhyError> {
    let kind = Kind::of(puzzle);
    let [(reply, _)] = reply::find(kind, answer)[..] else {
        return Err(WhyError::NotAnAnswer(kind));
    };
    let parts = part.map_or(Part::BOTH.to_vec(), |part| vec![part]);
    let findings = Truth::with(puzzle, host, |truth, host| {
        if let Some(&part) = parts.iter().find(|&&part| truth.right(part) == Some(reply)) {
            return Ok(vec![Finding { right: true, ..Finding::new(truth, part) }]);
        }
        // Part 2 is never settled without part 1.
        truth.answer(parts[0])?;
        parts.iter().map(|&part| examine(truth, kind, part, reply, host)).collect()
    });
    let mut findings: Vec<Finding> = findings.map_err(WhyError::Solver)?;
    findings.sort_by_key(|it| (it.suspects.is_empty(), it.expected.is_none(), it.facts.is_empty()));
    Ok(Verdict { answer: reply.to_string(), findings })
}

impl Finding {
    /// The part's number: 1 or 2.
    pub fn number(&self) -> u8 {
        self.part.number()
    }

    fn new(truth: &Truth<'_>, part: Part) -> Self {
        let expected = truth.right(part).map(|reply| reply.to_string());
        Self { part, expected, right: false, suspects: vec![], facts: vec![], untried: vec![] }
    }
}

fn examine(
    truth: &mut Truth<'_>,
    kind: Kind,
    part: Part,
    reply: Reply,
    host: &mut dyn Host,
) -> Result<Finding, Error> {
    let mut finding = Finding::new(truth, part);
    let no_answer = match truth.answer(part) {
        Ok(Answer::None(reason)) => Some(reason.to_string()),
        Err(error) => Some(error.fault.to_string()),
        Ok(_) => None,
    };
    if let Some(reason) = no_answer {
        finding.facts.push(format!("Part {} has no answer: {reason}.", finding.number()));
        return Ok(finding);
    }
    if let (Truth::Particles(swarm), Part::One) = (&truth, part)
        && closest(swarm.particles).any(|id| Reply::Number(id.into()) == reply)
    {
        let tie = format!("Particle {reply} ties with particle {}", swarm.closest());
        finding
            .facts
            .push(format!("{tie} for ever. That is no mistake: headon gives the lowest id."));
        return Ok(finding);
    }

    if let (Truth::Particles(swarm), Part::Two) = (&truth, part) {
        swarm.prepare(host);
    }
    let mistakes = Mistake::all(kind);
    for (done, mistake) in (0..).zip(mistakes).filter(|(_, it)| it.parts.contains(&part)) {
        let (mut forms, mut is_untried) = (Vec::new(), false);
        host.progress("trying known mistakes", done, mistakes.len() as u64);
        for slip in mistake.every_form() {
            if host.should_stop() {
                return Err(Fault::Stopped.into());
            }
            match truth.gives(slip, part, reply) {
                Ok(true) => forms.push(slip),
                Ok(false) | Err(Silent::Lost) => {}
                Err(Silent::TooLong) => is_untried = true,
            }
        }
        if !forms.is_empty() {
            finding.suspects.push(Suspect::new(truth, mistake, &forms, part, reply, host)?);
        } else if is_untried {
            finding.untried.push(mistake.name);
        }
    }
    finding.facts = facts(truth, part, reply, host)?;
    Ok(finding)
}

/// What can be said of a wrong answer without a mistake that gives it.
pub(crate) fn facts(
    truth: &mut Truth<'_>,
    part: Part,
    reply: Reply,
    host: &mut dyn Host,
) -> Result<Vec<String>, Error> {
    let other = if part == Part::One { Part::Two } else { Part::One };
    let mut facts = match truth {
        Truth::Particles(swarm) => particles::facts(swarm, part, reply),
        Truth::Carts(map) => carts::facts(map, part, reply, host)?,
    };
    if truth.right(other) == Some(reply) {
        facts.insert(0, format!("{reply} is the answer to part {}.", other.number()));
    }
    Ok(facts)
}

impl Suspect {
    /// A mistake, of which these `forms` give the wrong `reply`.
    pub(crate) fn new(
        truth: &mut Truth<'_>,
        mistake: &'static Mistake,
        forms: &[Slip],
        part: Part,
        reply: Reply,
        host: &mut dyn Host,
    ) -> Result<Self, Error> {
        let moment = match (truth, forms[0]) {
            (Truth::Particles(swarm), Slip::Particles(slip)) => {
                particles::moment(swarm, slip, part, reply)
            }
            (Truth::Carts(map), Slip::Carts(slip)) => carts::moment(map, slip, part, host)?,
            _ => unreachable!("a slip of the other puzzle gives no answer"),
        };
        Ok(Self { name: mistake.name, words: mistake.told(forms), rule: mistake.rule, moment })
    }
}
