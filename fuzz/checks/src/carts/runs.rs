//! A run's crashes and answers, against the reference's.

use headon_core::carts::{self, Crash, Method, Run};
use headon_core::{Answer, Error, Fault, NoAnswer, Part, Puzzle, Tick};

use super::history::{End, History};
use crate::Dice;
use crate::host::Crew;

/// Crashes, and the error that ends them.
type Told = (Vec<Crash>, Option<Error>);

/// Checks one method in `words` of scratch. A proof may ask for more, once, but not at full size.
pub(super) fn check(history: &History<'_>, method: Method, words: usize, dice: &mut Dice) {
    let mut trial = Trial { history, method, words, seed: dice.below(256) as u64 };
    if let Err(needed) = trial.run() {
        let full = carts::full_scratch(&history.track);
        assert!(
            words < needed && needed <= full,
            "{method:?} in {words} asks for {needed} of {full}"
        );
        trial.words = needed;
        assert_eq!(trial.run(), Ok(()), "{method:?} in the {needed} words that it asked for");
    }
}

struct Trial<'a> {
    history: &'a History<'a>,
    method: Method,
    words: usize,
    seed: u64,
}

impl Trial<'_> {
    /// `Err` has the words that the solver asks for.
    fn run(&self) -> Result<(), usize> {
        let &Self { history, method, words, seed } = self;
        let History { track, ref crashes, ticks, end, .. } = *history;
        let how = format!("{method:?} in {words} words, against stepping");
        let dice = &mut Dice::seeded(seed);
        let (scratch, host) = (&mut dice.memory(words), &mut Crew::new(dice.any()));
        let can_prove = method != Method::Windows;
        let derailment = if let End::Derails(error) = end { Some(error) } else { None };

        // Up to some tick, then up to the last, and then for ever.
        let mut run = Run::new(track, method, scratch).expect(&how);
        let pause = dice.size(ticks as usize) as Tick - 1;
        let (early, late) = crashes.split_at(crashes.partition_point(|crash| crash.tick <= pause));
        assert_eq!(
            drain(|| run.next_until(pause, host))?,
            (early.into(), None),
            "{how}, to {pause}"
        );
        assert_eq!(drain(|| run.next_until(ticks, host))?, (late.into(), derailment), "{how}");
        if derailment.is_some() || (can_prove && matches!(end, End::Repeats(_))) {
            assert_eq!(drain(|| run.next_until(Tick::MAX, host))?, (vec![], derailment), "{how}");
        }
        // Laps that give up fall back on windows, which would hide it.
        assert_eq!(host.stages.contains("running carts"), method != Method::Laps, "{how}");

        // `next` does not follow a last cart past the tick that leaves it alone.
        let is_decided = track.carts().len() - 2 * crashes.len() < 2;
        if is_decided || derailment.is_some() || (can_prove && matches!(end, End::Repeats(_))) {
            let decided_at = crashes.last().map_or(1, |crash| crash.tick);
            let derailment = derailment.filter(|_| !is_decided || ticks == decided_at);
            let mut run = Run::new(track, method, scratch).expect(&how);
            assert_eq!(drain(|| run.next(host))?, (crashes.clone(), derailment), "{how}");
        }

        let mut parts = [Part::One, Part::Two];
        let expected = parts.map(|part| history.answer(part));
        dice.shuffle(&mut parts);
        let mut run = Run::new(track, method, scratch).expect(&how);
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

fn unless_short<T>(result: Result<T, Error>) -> Result<Result<T, Error>, usize> {
    match result {
        Err(Error { fault: Fault::Memory(needed), .. }) => Err(needed),
        other => Ok(other),
    }
}
