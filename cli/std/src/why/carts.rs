//! Where a mistaken run of carts leaves the true one, and what a wrong place is.

use headon_core::carts::{Cart, Crash, Piece, Place};
use headon_core::{Answer, Error, Host, Part, Tick};

use super::Moment;
use crate::explain::carts::told;
use crate::explain::picture::{Panel, picture};
use crate::mistakes::carts::{Map, Simulation, Slip};
use crate::reply::Reply;
use crate::words::{counted, joined};

/// How many ticks around an answer are searched for a cart that stands on the wrong place.
const NEARBY_TICKS: Tick = 8;

/// Progress is reported this seldom, as a host may look at its clock each time.
const TICKS_PER_REPORT: Tick = 256;

/// The most crashes on one place that are told.
const MAX_TOLD: usize = 3;

/// The tick that settles a part, the cart that it is about, and its answer.
fn settled(map: &Map<'_>, part: Part) -> Result<(Tick, u16, Place), Error> {
    match map.answers[part as usize]? {
        Answer::FirstCrash(Crash { tick, mover, at, .. }) => Ok((tick, mover, at)),
        Answer::LastCart { id, at, tick } => Ok((tick, id, at)),
        _ => unreachable!("only a part with an answer is examined"),
    }
}

/// For a slip that gives a wrong answer to this part.
pub(super) fn moment(
    map: &mut Map<'_>,
    slip: Slip,
    part: Part,
    host: &mut dyn Host,
) -> Result<Moment, Error> {
    let (end, id, at) = settled(map, part)?;
    if let Slip::ReadEarly | Slip::ReadLate | Slip::Swapped | Slip::FromOne = slip {
        return misread(map, slip, (end, id, at), host);
    }
    let Map { history, grid, .. } = map;
    let mut run = Simulation::new(grid, slip);
    while run.tick < end {
        if run.tick.is_multiple_of(TICKS_PER_REPORT) {
            host.progress("finding where it goes astray", run.tick, end);
        }
        let is_lost = run.step(u64::MAX).is_err();
        let state = history.state(run.tick, host)?;
        let is_true = |cart: Cart| state.cart(cart.id).is_some_and(|it| looks_like(it, cart));
        let is_same = run.carts().len() == state.carts().len() && run.carts().all(is_true);
        if is_lost || !is_same {
            break;
        }
    }

    let (tick, track) = (run.tick, history.track());
    let moves = history.moves(tick, host)?;
    let [before, after] =
        [0, moves.len()].map(|made| moves.partway(made).map(|it| it.cart).collect::<Vec<_>>());
    let mut mistaken: Vec<_> = run.carts().collect();
    mistaken.sort_by_key(|cart| cart.id);
    let crashes: Vec<_> = moves.iter().filter_map(|step| step.crash).collect();
    let removal = |id| run.removals.iter().find(|removal| removal.id == id);
    let strays = |id| match (find(&after, id), find(&mistaken, id)) {
        (Some(right), Some(wrong)) => !looks_like(right, wrong),
        (right, wrong) => right.is_some() != wrong.is_some(),
    };

    // A true crash that goes otherwise, or else a cart that strays, or else the first crash: the
    // same carts are then removed, but elsewhere or in another order.
    let stray = moves.iter().map(|step| step.cart.id).find(|&id| strays(id));
    let crash = crashes.iter().find(|crash| crash.ids().into_iter().any(strays));
    let (mut ids, focus) = match (crash.or(crashes.first().filter(|_| stray.is_none())), stray) {
        (Some(crash), _) => (vec![crash.mover, crash.struck], crash.at),
        (None, stray) => {
            let id = stray.unwrap_or(id);
            (vec![id], find(&after, id).map_or(at, |cart| cart.at))
        }
    };
    let first_removed = run.removals.first().filter(|_| stray.is_none()).map(|it| it.at);
    let wrecked = first_removed.or(removal(ids[0]).map(|it| it.at));
    for removal in run.removals.iter().filter(|removal| Some(removal.at) == wrecked) {
        ids.extend((!ids.contains(&removal.id)).then_some(removal.id));
    }

    let mut rules: Vec<_> = crashes.iter().take(MAX_TOLD).map(told).collect();
    if let Some(crash) = crash {
        rules = vec![told(crash)];
    }
    rules.extend(ids.iter().filter_map(|&id| find(&after, id)).map(ends));
    let mut wrong = Vec::new();
    for &id in &ids {
        let at = removal(id).map(|removal| removal.at);
        let with = run.removals.iter().filter(|it| Some(it.at) == at).map(|it| it.id);
        let clause = match (at, &with.collect::<Vec<_>>()[..]) {
            (Some(at), [_]) => format!("cart {id} alone is removed, at {at}"),
            (Some(at), all) => format!("carts {} crash at {at}", joined(all, " and ")),
            (None, _) => find(&mistaken, id).map(ends).unwrap_or_default(),
        };
        wrong.extend((!wrong.contains(&clause)).then_some(clause));
    }
    let story = format!(
        "It first goes astray in tick {tick}. By the rules, {}. With the mistake, {}.",
        joined(&rules, "; "),
        joined(&wrong, ", and ")
    );

    let shift = if slip == Slip::IndentStripped { grid.indent } else { 0 };
    let panels = [
        Panel::after(tick - 1, [], before),
        Panel::new("by the rules", crashes.iter().map(|crash| crash.at), after),
        Panel {
            shift,
            ..Panel::new("with the mistake", run.removals.iter().map(|it| it.at), mistaken)
        },
    ];
    Ok(Moment {
        tick,
        ids: ids.into_iter().map(u32::from).collect(),
        story,
        picture: picture(track, focus, &panels),
    })
}

/// The true run, read wrongly.
fn misread(
    map: &mut Map<'_>,
    slip: Slip,
    (tick, id, at): (Tick, u16, Place),
    host: &mut dyn Host,
) -> Result<Moment, Error> {
    let mut moment = Moment { tick, ids: vec![id.into()], ..Moment::default() };
    let (track, last) = (map.history.track(), map.history.crashes().next_back());
    let (Slip::ReadEarly | Slip::ReadLate, Some(last)) = (slip, last) else {
        moment.story = format!("The run is right: the place is in column {}, row {}.", at.x, at.y);
        return Ok(moment);
    };
    let (other, wrong) = match slip {
        Slip::ReadEarly => (tick - 1, "At the instant of the crash it is still"),
        _ => (tick + 1, "A tick later it is"),
    };
    let mut panels = Vec::new();
    let mut read = at;
    for shown in [tick.min(other), tick.max(other)] {
        let state = map.history.state(shown, host)?;
        let wreck = (shown == tick).then_some(last.at);
        panels.push(Panel::after(shown, wreck, state.by_id()));
        read = state.cart(id).filter(|_| shown == other).map_or(read, |cart| cart.at);
    }
    moment.story = format!(
        "The run is right until its end. The last crash is in tick {tick}, and cart {id} ends that \
         tick at {at}. {wrong} at {read}."
    );
    moment.picture = picture(track, at, &panels);
    Ok(moment)
}

/// A next turn does not show in a picture, so it is not compared.
fn looks_like(first: Cart, second: Cart) -> bool {
    (first.at, first.heading()) == (second.at, second.heading())
}

/// In carts that are sorted by id.
fn find(carts: &[Cart], id: u16) -> Option<Cart> {
    carts.binary_search_by_key(&id, |cart| cart.id).ok().map(|index| carts[index])
}

fn ends(cart: Cart) -> String {
    format!("cart {} ends the tick at {} heading {}", cart.id, cart.at, cart.heading())
}

pub(super) fn facts(
    map: &mut Map<'_>,
    part: Part,
    reply: Reply,
    host: &mut dyn Host,
) -> Result<Vec<String>, Error> {
    let track = map.history.track();
    let (width, height) = (track.width(), track.height());
    let place = match reply {
        Reply::Place(x, y) if (0..width.into()).contains(&x) && (0..height.into()).contains(&y) => {
            Place { x: x as u16, y: y as u16 }
        }
        _ => {
            let size = format!(
                "{} and {}",
                counted(width.into(), "column"),
                counted(height.into(), "row")
            );
            return Ok(vec![format!("{reply} is outside the map, which has {size}.")]);
        }
    };
    let mut facts = Vec::new();
    if track.piece(place) == Piece::Empty {
        facts.push(format!(
            "There is no track at {place}: a cart has left it, or X and Y are mixed up."
        ));
    }
    let count = map.history.crashes().len();
    let crashes = (1..).zip(map.history.crashes()).filter(|(_, crash)| crash.at == place);
    facts.extend(crashes.take(MAX_TOLD).map(|(number, crash)| {
        let (tick, crash) = (crash.tick, told(&crash));
        format!("{place} is the place of crash {number} of {count}, in tick {tick}: {crash}.")
    }));

    let (end, id, _) = settled(map, part)?;
    let ids = match (part, map.history.crash(0)) {
        (Part::One, Some(first)) => first.ids().to_vec(),
        _ => vec![id],
    };
    let derailed = map.history.derailment().map_or(Tick::MAX, |derailment| derailment.tick);
    for tick in end.saturating_sub(NEARBY_TICKS)..derailed.min(end + NEARBY_TICKS + 1) {
        let state = map.history.state(tick, host)?;
        if let Some(cart) = ids.iter().filter_map(|&id| state.cart(id)).find(|it| it.at == place) {
            let (id, number) = (cart.id, part.number());
            facts.push(format!(
                "Cart {id} is at {place} after tick {tick}, but part {number} is settled in tick {end}."
            ));
        }
    }
    Ok(facts)
}
