//! A solved map's crashes and ending, and its states and moves in any order, against the reference's.

use std::collections::BTreeMap;

use arbitrary::Arbitrary;
use headon_core::carts::{self, Cart, Ending, Method, Move, Moves, Outcome, State};
use headon_core::{Answer, Error, Fault, Part, Tick};

use super::Setup;
use super::stepped::{End, Stepped};
use crate::case::{Size, one_of, within};
use crate::host::Crew;

/// A tick to look at.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(super) struct Seek {
    #[arbitrary(with = one_of(&[Near::Previous, Near::Previous, Near::Crash, Near::End, Near::Any, Near::Far]))]
    near: Near,
    /// Which crash or tick, and how many moves into the tick.
    which: Size,
    #[arbitrary(with = within(-2..=2))]
    offset: i64,
}

/// Most ticks are dull, so a seek goes near one that is not.
#[derive(Clone, Copy, Debug)]
enum Near {
    /// The one before it, as in playing or stepping back.
    Previous,
    Crash,
    /// The last tick that was stepped.
    End,
    Any,
    /// Far past that, if the reference knows what happens there.
    Far,
}

impl Seek {
    pub(super) fn tick(self, stepped: &Stepped<'_>, previous: Tick) -> Tick {
        let Stepped { ref crashes, ticks, end, .. } = *stepped;
        let tick = match self.near {
            Near::Previous => previous,
            Near::Crash if !crashes.is_empty() => crashes[self.which.index(crashes.len())].tick,
            Near::End => ticks,
            Near::Crash | Near::Any => self.which.index(ticks as usize) as Tick,
            Near::Far => ticks + self.which.up_to(1 << 60) as Tick,
        };
        let last = if matches!(end, End::OutOfTicks) { ticks } else { Tick::MAX };
        tick.saturating_add_signed(self.offset).min(last)
    }
}

/// Checks [`carts::solve`] and [`carts::state_at`].
pub(super) fn check(stepped: &Stepped<'_>, method: Method, setup: &Setup) {
    let track = stepped.track;
    let least = carts::least_scratch(&track) + carts::history_scratch(track.carts().len());
    let refusal = carts::solve(track, method, &mut vec![0; least - 1], &mut ()).err();
    assert_eq!(refusal, Some(Fault::Memory(least).into()), "one word too few");

    let mut previous = 0;
    let ticks = setup.seeks.map(|seek| {
        previous = seek.tick(stepped, previous);
        previous
    });
    let states = stepped.states(ticks.iter().flat_map(|&tick| [tick.saturating_sub(1), tick]));
    let words = setup.rooms[3].words(least, carts::full_scratch(&track));
    super::with_retry(&track, method, words, |words| {
        let (scratch, crew) = (&mut setup.dice().memory(words), &mut Crew::new(setup.staff));
        let how = format_args!("{method:?} in {words} words, against stepping");
        let solved = carts::solve(track, method, scratch, crew);
        let Some(outcome) = crew.unless_stopped(solved) else { return Ok(()) };
        let mut outcome =
            super::unless_short(outcome)?.unwrap_or_else(|it| panic!("{how}: {it:?}"));
        summary(&outcome, stepped);

        for (&tick, seek) in ticks.iter().zip(setup.seeks) {
            // A stop must leave the outcome fit for the next call.
            let crew = &mut Crew::new(setup.staff);
            let state = outcome.state(tick, crew).map(carts_of);
            if let Some(state) = crew.unless_stopped(state) {
                assert_eq!(state, states[&tick], "{how}: the state at tick {tick}, of {ticks:?}");
            }
            if seek.offset % 2 == 0 {
                let (told, before) =
                    (outcome.moves(tick, &mut ()), &states[&tick.saturating_sub(1)]);
                assert_eq!(told.as_ref().err(), before.as_ref().err(), "{how}: in tick {tick}");
                if let (Ok(told), Ok(before)) = (told, before) {
                    within_a_tick(told, stepped, tick, before, seek.which);
                }
            }
        }
        Ok(())
    });

    // It always takes `Auto`, which can be slow to reach a far tick.
    if ticks[0] <= stepped.ticks || method == Method::Auto {
        super::with_retry(&track, Method::Auto, words, |words| {
            let state = carts::state_at(track, ticks[0], &mut setup.dice().memory(words), &mut ())
                .map(carts_of);
            assert_eq!(super::unless_short(state)?, states[&ticks[0]], "`state_at` {}", ticks[0]);
            Ok(())
        });
    }
}

/// The crashes, the answers and the ending, as far as the reference has got.
fn summary(outcome: &Outcome<'_>, stepped: &Stepped<'_>) {
    let is_whole = !matches!(stepped.end, End::OutOfTicks);
    let seen = outcome.crashes().take_while(|crash| is_whole || crash.tick <= stepped.ticks);
    assert_eq!(seen.collect::<Vec<_>>(), stepped.crashes, "the crashes, against stepping");
    for &Cart { id, .. } in stepped.track.carts() {
        let crash = outcome.crashes().find(|crash| crash.ids().contains(&id));
        assert_eq!(outcome.crash_of(id), crash, "the crash of cart {id}");
    }

    let answers = Part::BOTH.map(|part| stepped.answer(part));
    for (told, expected) in outcome.answers().into_iter().zip(answers) {
        assert_eq!(told, expected.unwrap_or(told), "an answer, against stepping");
    }
    if is_whole {
        assert_eq!(outcome.derailment().map(Error::from), stepped.derailment());
        let expected = match (stepped.early_derailment(), answers[1], stepped.left.len() as u16) {
            (Some(_), ..) => Ending::Derailed(outcome.derailment().expect("just compared")),
            (_, Some(Ok(Answer::LastCart { id, at, tick })), _) => {
                Ending::LastCart { id, at, tick }
            }
            (.., 0) => Ending::NoCarts { tick: stepped.crashes.last().map_or(0, |it| it.tick) },
            (.., carts) => Ending::NeverMeet { carts },
        };
        assert_eq!(outcome.ending(), expected, "the ending, against stepping");
    }
}

/// The carts of a state, which all its views must agree on.
fn carts_of(state: State<'_>) -> Vec<Cart> {
    let mut by_id = state.carts().to_vec();
    by_id.sort_by_key(|cart| cart.id);
    assert_eq!(state.by_id().collect::<Vec<_>>(), by_id, "the carts by id");
    let ids = 0..=by_id.last().map_or(0, |cart| cart.id + 1);
    assert_eq!(
        ids.filter_map(|id| state.cart(id)).collect::<Vec<_>>(),
        by_id,
        "each cart by its id"
    );
    state.carts().to_vec()
}

/// The moves of `tick`, and the carts after some of them.
fn within_a_tick(told: Moves<'_>, stepped: &Stepped<'_>, tick: Tick, before: &[Cart], made: Size) {
    let moves = if tick == 0 { vec![] } else { stepped.moves(tick, before) };
    assert_eq!(
        told.iter().collect::<Vec<_>>(),
        moves,
        "the moves of tick {tick}, against stepping"
    );
    assert_eq!((told.len(), told.is_empty()), (moves.len(), moves.is_empty()));
    let derailment = stepped.derailment().filter(|_| tick == stepped.ticks);
    assert_eq!(told.derailment().map(Error::from), derailment, "in tick {tick}");

    let made = made.index(moves.len() + 2);
    let (done, to_come) = moves.split_at(made.min(moves.len()));
    let mut carts: BTreeMap<_, _> = before.iter().map(|&cart| (cart.id, (cart, false))).collect();
    let mut crashes = stepped.crashes.partition_point(|crash| crash.tick < tick);
    for &Move { cart, crash } in done {
        carts.insert(cart.id, (cart, true));
        carts.retain(|id, _| crash.is_none_or(|crash| !crash.ids().contains(id)));
        crashes += usize::from(crash.is_some());
    }
    let next = |id| to_come.iter().map(|step| step.cart).find(|cart| cart.id == id);
    let expected = carts.into_iter().map(|(id, (cart, has_moved))| (cart, has_moved, next(id)));
    let partway = told.partway(made).map(|it| (it.cart, it.has_moved, it.next));
    let how = format_args!("after {made} moves of tick {tick}");
    assert_eq!(partway.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{how}");
    assert_eq!(told.crashes_after(made), crashes, "{how}");
}
