//! A run's crashes and answers, against the reference's.

use headon_core::carts::{self, Crash, Method, Run};
use headon_core::{Answer, Error, Fault, NoAnswer, Part, Puzzle, Tick};

use super::stepped::{End, Stepped};
use super::{Setup, unless_short};
use crate::host::{Crew, Watchdog};

/// Crashes, and the error that ends them.
type Told = (Vec<Crash>, Option<Error>);

/// Checks one method in `words` of scratch.
pub(super) fn check(stepped: &Stepped<'_>, method: Method, words: usize, setup: &Setup) {
    super::with_retry(&stepped.track, method, words, |words| trial(stepped, method, words, setup));
}

/// Checks only the crashes of `Laps`, in several sizes of scratch near the least. Its queue then
/// overflows, and each size cuts it off at another crash.
pub(super) fn check_overflows(stepped: &Stepped<'_>, setup: &Setup) {
    /// The words that give the queue one more slot.
    const STEP: usize = 16;
    let Stepped { track, ref crashes, ticks, .. } = *stepped;
    let sizes = (carts::least_scratch(&track)..).step_by(STEP);
    for words in sizes.take(crashes.len().saturating_sub(2).min(12)) {
        let (scratch, host) = (&mut setup.dice().memory(words), &mut Watchdog::default());
        let mut run = Run::new(track, Method::Laps, scratch).expect("the least scratch");
        // A refusal for want of memory is for `check` to judge.
        if let Ok(told) = drain(|| run.next_until(ticks, host)) {
            let expected = (crashes.clone(), stepped.derailment());
            assert_eq!(told, expected, "Laps in {words} words, against stepping");
        }
    }
}

/// `Err` has the words that the solver asks for.
fn trial(stepped: &Stepped<'_>, method: Method, words: usize, setup: &Setup) -> Result<(), usize> {
    let Stepped { track, ref crashes, ticks, end, .. } = *stepped;
    let how = format_args!("{method:?} in {words} words, against stepping");
    let (scratch, host) = (&mut setup.dice().memory(words), &mut Crew::new(setup.staff.patient()));
    let (can_prove, derailment) = (method != Method::Windows, stepped.derailment());
    let is_proved = can_prove && matches!(end, End::Repeats(_));

    // Up to some tick, then up to the last, and then for ever.
    let mut run = Run::new(track, method, scratch).expect("the least scratch");
    let pause = setup.pause.up_to(ticks as usize) as Tick - 1;
    let (early, late) = crashes.split_at(crashes.partition_point(|crash| crash.tick <= pause));
    assert_eq!(drain(|| run.next_until(pause, host))?, (early.into(), None), "{how}, to {pause}");
    assert_eq!(drain(|| run.next_until(ticks, host))?, (late.into(), derailment), "{how}");
    if derailment.is_some() || is_proved {
        assert_eq!(drain(|| run.next_until(Tick::MAX, host))?, (vec![], derailment), "{how}");
    }
    let expected = Part::BOTH.map(|part| stepped.answer(part));
    if let (None, Some(last @ Ok(Answer::LastCart { .. }))) = (derailment, expected[1]) {
        assert_eq!(run.answer(Part::Two, host), last, "{how}, once the run has gone past it");
    }
    // Laps that give up fall back on windows, which would hide it.
    assert_eq!(host.stages.contains("running carts"), method != Method::Laps, "{how}");

    // This host may stop the run. It then goes on where it was, or else says again that it was stopped.
    if stepped.is_decided() || derailment.is_some() || is_proved {
        let (mut run, crew) =
            (Run::new(track, method, scratch).expect("as before"), &mut Crew::new(setup.staff));
        let (mut told, mut error) = drain(|| run.next(crew))?;
        let is_stopped = crew.unless_stopped(error.map_or(Ok(()), Err)).is_none();
        if is_stopped {
            let (more, end) = drain(|| run.next(&mut ()))?;
            (told, error) = ([told, more].concat(), end);
        }
        if is_stopped && error == Some(Fault::Stopped.into()) {
            assert!(crashes.starts_with(&told), "{how}: {told:?} before a stop");
        } else {
            assert_eq!((&told, error), (crashes, stepped.early_derailment()), "{how}");
        }
    }

    let mut parts = Part::BOTH;
    parts.rotate_left(setup.is_part_two_first.into());
    let mut run = Run::new(track, method, scratch).expect("as before");
    for part in parts {
        if let Some(expected) = expected[part as usize]
            && (can_prove || !matches!(expected, Ok(Answer::None(NoAnswer::NeverMeet(_)))))
        {
            assert_eq!(unless_short(run.answer(part, host))?, expected, "{how}: {part:?}");
        }
    }
    if let (Method::Auto, [Some(one), Some(two)]) = (method, expected) {
        let [first, second] = Puzzle::Carts(track).solve(scratch, host).map(unless_short);
        assert_eq!([first?, second?], [one, two], "{how}");
        let alone = Puzzle::Carts(track).answer(Part::One, scratch, host);
        assert_eq!(unless_short(alone)?, one, "{how}");
    }
    Ok(())
}

fn drain(mut next: impl FnMut() -> Result<Option<Crash>, Error>) -> Result<Told, usize> {
    let mut crashes = Vec::new();
    loop {
        match unless_short(next())? {
            Ok(Some(crash)) => crashes.push(crash),
            end => return Ok((crashes, end.err())),
        }
        assert!(crashes.len() <= carts::MAX_CARTS / 2, "endless crashes, from {:?}", crashes[0]);
    }
}
