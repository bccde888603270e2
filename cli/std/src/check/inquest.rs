//! The *inquest* that follows a failure. It tells apart the *suspects*, which are the known mistakes
//! that could explain it, and then shrinks the input.

use std::time::Duration;

use headon_core::Error;

use super::report::Failure;
use super::session::{Fault, Session};
use super::suspects::Suspects;
use super::{End, Program, Unjudged};
use crate::mistakes::Truth;
use crate::traps::{Fairness, shrink};

/// The most runs after a failure, and the most time in them. More gives a smaller input, later.
const MAX_RUNS: usize = 300;
const MAX_TIME: Duration = Duration::from_secs(20);

/// An input of more lines is shrunk at any price.
const SCREEN_LINES: usize = 24;

/// From here on, a run is given up after this many times what it should take, and this much more.
const PATIENCE: u32 = 3;
const GRACE: Duration = Duration::from_millis(200);

/// The grace until a run is first given up, so that a busy machine does not pass for a hang.
const FIRST_GRACE: Duration = Duration::from_secs(2);

struct Inquest<'s, 'a, P> {
    session: &'s mut Session<'a, P>,
    suspects: Suspects,
    runs: usize,
    spent: Duration,
    /// How long a unit of [`effort`] took on the person's input, if the failure is on that.
    pace: Duration,
    grace: Duration,
}

/// Holds the inquest into the `first` fault.
pub(super) fn hold<'a, P: Program>(
    session: &mut Session<'a, P>,
    first: &Fault<'a>,
) -> Result<Failure, Unjudged<P::Error>> {
    let suspects = Suspects::new(session.plan.kind, first.part, session.finder.parts());
    let is_timed = first.own.is_some() && first.run.end != End::TimeOut;
    let pace = if is_timed { first.run.took.div_f64(effort(&first.text)?) } else { Duration::ZERO };
    let grace = if first.run.end == End::TimeOut { GRACE } else { FIRST_GRACE };
    let mut inquest = Inquest { session, suspects, runs: 0, spent: Duration::ZERO, pace, grace };
    let timeout = inquest.session.plan.timeout;

    // If the same puzzle passes in the site's own format, it is the file's form that fails.
    let mut fault = first.clone();
    if first.own.is_some_and(|own| own.bytes != first.text.as_bytes()) {
        match inquest.attempt(&first.text, timeout)? {
            Some(served) => fault = served,
            None => return Ok(Failure::of_form(first)?),
        }
    }
    inquest.weigh_record()?;
    let large = inquest.tell_apart(fault)?;
    let is_from_first = large.text == first.text;
    let small = inquest.shrink(large)?;
    // Telling the suspects apart may have led to another input.
    let origin =
        first.own.filter(|_| is_from_first).map(|own| (own.name, small.text != first.text));
    Ok(Failure::new(&small, origin, &inquest.suspects)?)
}

impl<'a, P: Program> Inquest<'_, 'a, P> {
    fn attempt(
        &mut self,
        text: &str,
        limit: Duration,
    ) -> Result<Option<Fault<'a>>, Unjudged<P::Error>> {
        let run = self.session.run(text.as_bytes(), limit)?;
        (self.runs, self.spent) = (self.runs + 1, self.spent + run.took);
        if run.may_hide_answers() {
            return Ok(None);
        }
        Ok(self.session.judge(text.into(), run)?)
    }

    /// One run with little patience. Its time-out proves nothing, so no suspect is judged by that.
    fn hurry(
        &mut self,
        stage: &'static str,
        text: &str,
    ) -> Result<Option<Fault<'a>>, Unjudged<P::Error>> {
        self.session.program.progress(stage, self.runs, MAX_RUNS);
        let expected = self.session.slowest + self.pace.mul_f64(effort(text)?);
        let limit = self.session.plan.timeout.min(expected * PATIENCE + self.grace);
        let fault = self.attempt(text, limit)?;
        if fault.as_ref().is_some_and(|fault| fault.run.end == End::TimeOut) {
            self.session.record.pop();
            self.grace = GRACE;
        }
        self.weigh_record()?;
        Ok(fault)
    }

    fn is_spent(&self) -> bool {
        self.runs >= MAX_RUNS || self.spent >= MAX_TIME
    }

    /// Holds the suspects to the runs that they have not yet been held to, the latest first.
    fn weigh_record(&mut self) -> Result<(), Error> {
        while let Some((text, seen)) =
            self.session.record.pop().filter(|_| !self.suspects.is_empty())
        {
            Truth::of_text(&text, |truth| {
                self.suspects.narrow(truth, seen);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Tries further inputs on which a suspect would show. Returns the most telling failure: a wrong
    /// answer that one of them gives, if there is any.
    fn tell_apart(&mut self, first: Fault<'a>) -> Result<Fault<'a>, Unjudged<P::Error>> {
        let mut faults = vec![first];
        while let Some(text) = self.session.untried.next()
            && !self.suspects.is_empty()
            && self.spent < MAX_TIME / 2
        {
            if Truth::of_text(&text, |truth| Ok(self.suspects.is_tested_by(truth)))? {
                faults.extend(self.hurry("telling mistakes apart", &text)?);
            }
        }
        let is_named = |&Fault { ref text, part, got, .. }: &Fault<'_>| {
            let suspects = &self.suspects;
            Truth::of_text(text, |it| {
                Ok(suspects.may_fail(it, part) && !suspects.giving(it, part, got).is_empty())
            }) == Ok(true)
        };
        let named = faults.iter().filter(|fault| fault.got.is_some() && is_named(fault));
        let smallest = named.min_by_key(|fault| fault.text.lines().count());
        let wrong = faults.iter().find(|fault| fault.got.is_some());
        Ok(smallest.or(wrong).unwrap_or(&faults[0]).clone())
    }

    /// The smallest input found that fails. Once it fits a screen, it must go on failing in the same
    /// part and the same way.
    fn shrink(&mut self, mut fault: Fault<'a>) -> Result<Fault<'a>, Unjudged<P::Error>> {
        let way = |it: &Fault<'_>| (it.part, it.got.is_some(), std::mem::discriminant(&it.run.end));
        let (text, mut sure, mut stop) = (fault.text.clone(), fault.clone(), Ok(()));
        shrink(&text, Fairness::of(&text), |text, truth| {
            if self.is_spent() {
                return None;
            }
            // With a suspect, no run is spent on an input that it would get right.
            if !self.suspects.is_empty() && !self.suspects.may_fail(truth, fault.part) {
                return Some(false);
            }
            let found = self.hurry("shrinking", text).map_err(|error| stop = Err(error)).ok()?;
            let is_large = fault.text.lines().count() > SCREEN_LINES;
            let Some(found) = found.filter(|it| is_large || way(it) == way(&fault)) else {
                return Some(false);
            };
            fault = found;
            if fault.run.end != End::TimeOut {
                sure = fault.clone();
            }
            Some(true)
        });
        stop?;
        if fault.text == sure.text {
            return Ok(sure);
        }
        // It was given up on in a hurry, so the time-out has yet to be shown.
        self.session.program.progress("waiting for it to time out", 0, 1);
        let shown = self.attempt(&fault.text, self.session.plan.timeout)?;
        self.weigh_record()?;
        Ok(shown.unwrap_or(sure))
    }
}

/// Roughly how long a plain program takes on an input, beside other inputs to the same puzzle.
fn effort(text: &str) -> Result<f64, Error> {
    Truth::of_text(text, |truth| {
        let ticks = match truth {
            Truth::Particles(_) => 0,
            Truth::Carts(map) => map.history.crashes().next_back().map_or(0, |crash| crash.tick),
        };
        Ok(text.lines().count() as f64 + ticks as f64)
    })
}
