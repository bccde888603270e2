//! The state at a tick, the moves within one, and a cart's lap, against the reference's.

use std::slice;

use headon_core::carts::{self, Cart, Lap, Move};
use headon_core::{Fault, Tick};

use super::history::{End, History};
use crate::Dice;

pub(super) fn check(history: &History<'_>, words: usize, dice: &mut Dice) {
    let History { track, ref crashes, ticks, end, .. } = *history;
    let scratch = &mut dice.memory(words);
    let mut state = |tick| carts::state(&track, crashes, tick, scratch).map(<[Cart]>::to_vec);

    // Most ticks are dull, so prefer the one before a crash, and the last.
    let tick = match dice.below(3) {
        0 if !crashes.is_empty() => dice.pick(crashes).tick - 1,
        1 => ticks - 1,
        _ => dice.below(ticks as usize) as Tick,
    };
    let stepped = history.state(tick);
    assert_eq!(state(tick).as_ref(), Ok(&stepped), "the state at tick {tick}, against stepping");
    let told: Vec<_> = carts::moves(&track, crashes, tick, &stepped).collect();
    assert_eq!(told, moves(history, tick, &stepped), "the moves after tick {tick}");

    match end {
        End::Repeats(period) => {
            let far = ticks + period * dice.size((1 << 60) / period as usize) as Tick;
            assert_eq!(state(far).as_ref(), Ok(&history.left), "the state at tick {far}");
        }
        // Of several carts that derail in one tick, `state` may name any.
        End::Derails(_) => {
            let far = ticks + dice.pick(&[0, 0, 1, 1 << 50]);
            let fault = state(far).map_err(|error| error.fault);
            let is_right = matches!(fault, Err(Fault::Derailed { tick, .. }) if tick == ticks);
            assert!(is_right, "the state at tick {far} is {fault:?}, but {end:?}");
        }
        End::OutOfTicks => assert_eq!(state(ticks).as_ref(), Ok(&history.left), "at tick {ticks}"),
    }

    let cart = dice.pick(track.carts());
    let lap = match History::of(track.with_carts(&[cart]), Tick::MAX).end {
        End::Repeats(period) => Lap::Closed(period),
        End::Derails(error) => Lap::Open(error),
        End::OutOfTicks => unreachable!("a map has too few poses for that"),
    };
    assert_eq!(carts::lap(&track, cart), lap, "the lap of {cart:?}, against stepping");
}

/// Each cart that is still there at its turn moves as it would alone.
fn moves(history: &History<'_>, tick: Tick, state: &[Cart]) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::new();
    for cart in state {
        if moves.iter().any(|made| made.crash.is_some_and(|crash| crash.struck == cart.id)) {
            continue;
        }
        let alone = History::of(history.track.with_carts(slice::from_ref(cart)), 1);
        if matches!(alone.end, End::Derails(_)) {
            break;
        }
        let crash = history.crashes.iter().find(|it| (it.tick, it.mover) == (tick + 1, cart.id));
        moves.push(Move { cart: alone.left[0], crash: crash.copied() });
    }
    moves
}
