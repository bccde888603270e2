use heapless::Vec;

use crate::carts::reference::Simulation;
use crate::carts::{Cart, Crash, CrashKind, Ending, Method, Recipe, Track, generate, solve};
use crate::random::Random;
use crate::{Error, Puzzle, Word};

fn with_map<T>(text: &[u8], check: impl FnOnce(Track<'_>, &mut [Word]) -> T) -> T {
    let mut memory = [0; 2048];
    let Ok(crate::Input { puzzle: Puzzle::Carts(track), spare, .. }) =
        crate::read(text, &mut memory)
    else {
        unreachable!("the text is a map")
    };
    check(track, spare)
}

#[test]
fn a_crash_says_its_kind_and_whether_the_struck_cart_had_moved() -> Result<(), Error> {
    for (text, kind, had_moved) in [
        (">-<", CrashKind::HeadOn, true),
        ("-><-", CrashKind::HeadOn, false),
        (">>--", CrashKind::FromBehind, false),
        ("/<<\n|\n|\n|", CrashKind::FromBehind, false),
        (" v\n-+<\n |", CrashKind::HeadOn, true),
        (" |\n>+<\n |", CrashKind::FromTheSide, true),
    ] {
        let first = with_map(text.as_bytes(), |track, scratch| {
            solve(track, Method::Auto, scratch, &mut ()).map(|outcome| outcome.crash(0))
        })?;
        assert_eq!(
            first.map(|it| (it.kind, it.struck_had_moved)),
            Some((kind, had_moved)),
            "{text}"
        );
    }
    Ok(())
}

#[test]
fn a_last_cart_can_derail_after_the_answers() -> Result<(), Error> {
    with_map(b"><->---", |track, scratch| {
        let mut outcome = solve(track, Method::Auto, scratch, &mut ())?;
        assert!(matches!(outcome.ending(), Ending::LastCart { id: 2, tick: 1, .. }));
        let derailment = outcome.derailment();
        assert_eq!(derailment.map(|it| (it.cart, it.tick, it.from.x)), Some((2, 4, 6)));
        assert_eq!(outcome.state(4, &mut ()).err(), derailment.map(Error::from));
        let moves = outcome.moves(4, &mut ())?;
        assert_eq!((moves.len(), moves.derailment()), (0, derailment));
        assert!(moves.partway(0).map(|it| (it.cart.at.x, it.next)).eq([(6, None)]));
        Ok(())
    })
}

#[test]
fn seeks_in_any_order_agree_with_stepping() -> Result<(), Error> {
    let mut random = Random::new(1);
    for seed in 0..20 {
        let mut text = [0; 24 * 25];
        let text = generate(Recipe { side: 24, carts: 15, seed }, &mut text).unwrap_or_default();
        with_map(text, |track, scratch| {
            let reversed: Vec<Cart, 15> = track.carts().iter().rev().copied().collect();
            let mut outcome = solve(track.with_carts(&reversed), Method::Auto, scratch, &mut ())?;
            for _ in 0..30 {
                let scale = 1 << random.below(12);
                let tick = random.below(scale) as u64 + 1;
                let (mut carts, mut crashes) = (Vec::<_, 15>::new(), Vec::<Crash, 7>::new());
                let mut simulation = Simulation::new(track, &mut carts)?;
                for _ in 0..tick {
                    simulation.step(|crash| crashes.extend([crash]))?;
                }
                let moves = outcome.moves(tick, &mut ())?;
                let after: Vec<Cart, 15> = moves.partway(usize::MAX).map(|it| it.cart).collect();
                assert_eq!(moves.crashes_after(moves.len()), crashes.len());
                let fresh = crashes.iter().copied().filter(|crash| crash.tick == tick);
                assert!(moves.iter().filter_map(|made| made.crash).eq(fresh));
                assert!(outcome.crashes().take(crashes.len()).eq(crashes));
                let state = outcome.state(tick, &mut ())?;
                assert_eq!(state.carts(), simulation.carts(), "seed {seed}, tick {tick}");
                assert!(state.by_id().eq(after));
            }
            Ok::<_, Error>(())
        })?;
    }
    Ok(())
}
