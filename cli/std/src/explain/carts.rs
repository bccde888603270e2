//! Two carts: how they crash, or why they never do.

use std::fmt::{self, Write};

use headon_core::carts::{self, Crash, Ending, Lap, Method, Outcome, Track, lap};
use headon_core::{Error, Host, Word};

use super::picture::{Panel, picture};
use crate::prose::{block, paragraph};

/// `cart 2 hits cart 8 head on at 7,3, before cart 8 has moved`.
pub(crate) fn told(crash: &Crash) -> String {
    let Crash { kind, at, struck, .. } = crash;
    let when = if crash.struck_had_moved { "after" } else { "before" };
    format!("{crash} {kind} at {at}, {when} cart {struck} has moved")
}

/// A crash, move by move.
struct Scene {
    crash: Crash,
    order: String,
    picture: String,
}

impl Scene {
    fn new(history: &mut Outcome<'_>, crash: Crash, host: &mut dyn Host) -> Result<Self, Error> {
        let (track, Crash { tick, at, mover, struck, .. }) = (history.track(), crash);
        let moves = history.moves(tick, host)?;
        let turn_of = |id| moves.iter().position(|step| step.cart.id == id);
        let carts_after = |made| moves.partway(made).map(|it| it.cart);
        let start = |id| carts_after(0).find(|cart| cart.id == id).map_or(at, |cart| cart.at);
        let (first, second) =
            if crash.struck_had_moved { (struck, mover) } else { (mover, struck) };
        let reason = if start(first).y == start(second).y { "further left" } else { "higher up" };
        let sequel = if crash.struck_had_moved {
            format!("to {at}. Cart {second} then enters the same cell")
        } else {
            format!("into the cell of cart {second}, which never makes its move")
        };
        let order = format!(
            "That tick starts with cart {first} at {} and cart {second} at {}. Cart {first} is \
             {reason}, so it moves first, {sequel}.",
            start(first),
            start(second)
        );

        let mut panels = vec![Panel::after(tick - 1, [], carts_after(0))];
        for id in [struck, mover] {
            if let Some(turn) = turn_of(id) {
                let wreck = (id == mover).then_some(at);
                panels.push(Panel::new(format!("cart {id} moves"), wreck, carts_after(turn + 1)));
            }
        }
        Ok(Self { crash, order, picture: picture(track, at, &panels) })
    }
}

pub(super) fn explain(
    track: Track<'_>,
    ids: [u32; 2],
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<String, Error> {
    let pair = ids.map(|id| track.carts()[id as usize]);
    let mut history = carts::solve(track, Method::Auto, scratch, host)?;
    let (fates, derailment) = (pair.map(|cart| history.crash_of(cart.id)), history.derailment());
    let together = fates[0].filter(|_| fates[0] == fates[1]);
    let mut derailment_alone = None;
    let scene = if let Some(crash) = together {
        Some(Scene::new(&mut history, crash, host)?)
    } else {
        let mut alone = carts::solve(track.with_carts(&pair), Method::Auto, scratch, host)?;
        if let Ending::Derailed(derailment) = alone.ending() {
            derailment_alone = Some(derailment);
        }
        alone.crash(0).map(|crash| Scene::new(&mut alone, crash, host)).transpose()?
    };
    let laps = pair.map(|cart| lap(&track, cart));

    let text = fmt::from_fn(|out| {
        for cart in pair {
            writeln!(out, "Cart {} starts at {}, heading {}.", cart.id, cart.at, cart.heading())?;
        }
        writeln!(out)?;
        match (&scene, derailment_alone) {
            (Some(Scene { crash, order, picture }), _) => {
                let (tick, crash) = (crash.tick, told(crash));
                let opening = match together {
                    Some(_) => format!("They crash in tick {tick}"),
                    None => format!(
                        "They do not crash, because something else comes first. With no other \
                         carts, they would in tick {tick}"
                    ),
                };
                paragraph(out, "", &format!("{opening}: {crash}. {order}"))?;
                block(out, "   ", picture)?;
            }
            (None, Some(derailment)) => {
                writeln!(out, "With no other carts, they do not meet before {derailment}.")?;
            }
            (None, None) => writeln!(out, "They never meet, even with no other carts.")?,
        }
        by_laps(ids, laps, scene.as_ref().map(|scene| scene.crash), out)?;
        if together.is_some() {
            return Ok(());
        }
        writeln!(out, "\nWith all the carts:")?;
        for (id, fate) in ids.into_iter().zip(fates) {
            let line = match (fate, derailment) {
                (Some(crash), _) => {
                    format!("Cart {id} is removed in tick {}: {}.", crash.tick, told(&crash))
                }
                (None, Some(derailment)) => format!("Cart {id} has not crashed when {derailment}."),
                (None, None) => format!("Cart {id} never crashes."),
            };
            paragraph(out, "   ", &line)?;
        }
        Ok(())
    });
    Ok(text.to_string())
}

/// Laps decide it if the two never meet, or only once both have been all the way round.
fn by_laps(
    [i, j]: [u32; 2],
    laps: [Lap; 2],
    crash: Option<Crash>,
    out: &mut dyn Write,
) -> fmt::Result {
    let [Lap::Closed(first), Lap::Closed(second)] = laps else { return Ok(()) };
    let verdict = match crash {
        Some(Crash { tick, .. }) if tick <= first.max(second) => return Ok(()),
        Some(Crash { tick, .. }) => format!("tick {tick} is the first that suits both"),
        None => "no tick suits both".into(),
    };
    writeln!(out)?;
    let text = format!(
        "Their laps decide it. Cart {i} repeats its cell, heading and next turn every {first} \
         ticks, and cart {j} every {second}. Over all the cells that the laps share, the Chinese \
         remainder theorem shows that {verdict}."
    );
    paragraph(out, "", &text)
}
