//! Mine Cart Madness: the cases and checks of the target `carts`.

pub mod hard;
pub mod late;
pub mod maps;

mod drawing;
mod history;
mod runs;
mod stepped;

use arbitrary::Arbitrary;
use headon_core::carts::{self, Cart, Lap, Method, Run, Track};
use headon_core::{Error, Fault, Puzzle, Tick, Word};

use crate::case::{Room, Size, weighted};
use crate::failure::Blame;
use crate::host::Staff;
use crate::{Dice, parse};
use history::Seek;
use stepped::{End, Stepped};

/// The most ticks that the reference runs on one of the fuzzer's maps.
pub const TICKS: Tick = 2000;

/// How to check a map.
#[derive(Arbitrary, Clone, Debug)]
pub struct Setup {
    /// Whether to run `Auto` too. Only in the fuzzer's build does it turn to laps soon.
    #[arbitrary(with = weighted(&[(if cfg!(fuzzing) { 1 } else { 7 }, false), (1, true)]))]
    pub has_auto: bool,
    /// The scratch for a run with each method, and for a history.
    rooms: [Room; 4],
    staff: Staff,
    /// The tick at which a run pauses.
    pause: Size,
    is_part_two_first: bool,
    /// The ticks at which to look at a history, in this order.
    seeks: [Seek; 4],
    /// The cart whose lap is checked.
    cart: Size,
    /// The seed of what is in the scratch at first.
    garbage: u8,
}

impl Setup {
    fn dice(&self) -> Dice {
        Dice::seeded(self.garbage.into())
    }
}

/// Checks all that the core says about a map against up to `limit` ticks of the reference.
pub fn check(text: &str, limit: Tick, setup: &Setup) {
    let (_blame, mut memory) = (Blame(text), Vec::new());
    let track = read(text, &mut memory);
    let stepped = Stepped::of(track, limit);
    let (least, full) = (carts::least_scratch(&track), carts::full_scratch(&track));
    let methods = &[Method::Windows, Method::Laps, Method::Auto][..2 + usize::from(setup.has_auto)];
    for (&method, room) in methods.iter().zip(setup.rooms) {
        runs::check(&stepped, method, room.words(least, full), setup);
    }
    runs::check_overflows(&stepped, setup);
    history::check(&stepped, methods[methods.len() - 1], setup);
    let scratch = &mut setup.dice().memory(setup.rooms[3].words(least, full));
    state(&stepped, setup.seeks[3].tick(&stepped, 0), scratch);
    if stepped.derailment().is_some() {
        state(&stepped, stepped.ticks, scratch);
    }
    lap(track, track.carts()[setup.cart.index(track.carts().len())]);

    let (scratch, refusal) = (&mut vec![0; least - 1], Some(Fault::Memory(least).into()));
    assert_eq!(Run::new(track, Method::Auto, scratch).err(), refusal, "one word too few");
    assert_eq!(carts::state(&track, &[], 0, scratch).err(), refusal, "one word too few");
}

/// Checks a map with each method in each size of scratch from the least to `extra` words more.
pub fn check_every_scratch(text: &str, limit: Tick, extra: usize, dice: &mut Dice) {
    let (_blame, mut memory) = (Blame(text), Vec::new());
    let stepped = Stepped::of(read(text, &mut memory), limit);
    let least = carts::least_scratch(&stepped.track);
    for words in least..=least + extra {
        runs::check(&stepped, Method::Windows, words, &dice.any());
        runs::check(&stepped, Method::Laps, words, &dice.any());
    }
}

/// [`carts::state`] and [`carts::moves`], which are told the crashes.
fn state(stepped: &Stepped<'_>, tick: Tick, scratch: &mut [Word]) {
    let told = carts::state(&stepped.track, &stepped.crashes, tick, scratch).map(<[Cart]>::to_vec);
    // Of several carts that derail in one tick, it may name any.
    let when = |error: Error| match error.fault {
        Fault::Derailed { tick, .. } => tick,
        fault => panic!("the state at tick {tick} is {fault:?}"),
    };
    let expected = stepped.states([tick])[&tick].clone();
    if let Some(before) = expected.as_ref().ok().filter(|_| tick < stepped.ticks) {
        let moves: Vec<_> = carts::moves(&stepped.track, &stepped.crashes, tick, before).collect();
        assert_eq!(moves, stepped.moves(tick + 1, before), "the moves after tick {tick}");
    }
    assert_eq!(told.map_err(when), expected.map_err(when), "the state at tick {tick}");
}

fn lap(track: Track<'_>, cart: Cart) {
    let lap = match Stepped::of(track.with_carts(&[cart]), Tick::MAX).end {
        End::Repeats(period) => Lap::Closed(period),
        End::Derails(error) => Lap::Open(error),
        End::OutOfTicks => unreachable!("a map has too few poses for that"),
    };
    assert_eq!(carts::lap(&track, cart), lap, "the lap of {cart:?}, against stepping");
}

/// Runs a check in `words` of scratch. A proof may ask for more, once, but not for more than full.
fn with_retry(
    track: &Track<'_>,
    method: Method,
    words: usize,
    check: impl Fn(usize) -> Result<(), usize>,
) {
    if let Err(needed) = check(words) {
        let full = carts::full_scratch(track);
        assert!(
            words < needed && needed <= full,
            "{method:?} in {words} asks for {needed} of {full}"
        );
        assert_eq!(check(needed), Ok(()), "{method:?} in the {needed} words that it asked for");
    }
}

/// `Err` has the words that the solver asks for.
fn unless_short<T>(result: Result<T, Error>) -> Result<Result<T, Error>, usize> {
    match result {
        Err(Error { fault: Fault::Memory(needed), .. }) => Err(needed),
        other => Ok(other),
    }
}

fn read<'a>(text: &str, memory: &'a mut Vec<Word>) -> Track<'a> {
    *memory = vec![0; parse::needed(text.as_bytes())];
    match headon_core::read_verbatim(text.as_bytes(), memory).map(|input| input.puzzle) {
        Ok(Puzzle::Carts(track)) => track,
        other => panic!("a map was read as {other:?}"),
    }
}
