//! The carts at a moment, and which of them the view follows.

use std::{iter, mem};

use headon_core::carts::{self, Cart, Crash, Method, Move, Place, Run, Track};
use headon_core::{Answer, Error, Fault, Part, Tick, Word};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keys::Audience;
use super::map::Map;
use super::scene::{Captions, Look, Moment, Scene};
use super::story::{Entry, Story};
use super::theme;
use crate::machine::Machine;
use headon_std::words::counted;

/// A jump first lands about this many moves early, so that steps back can start there.
const RUN_UP: usize = 1 << 16;

pub(super) fn load<'a>(
    track: Track<'a>,
    scratch: &'a mut [Word],
) -> Result<(Story, Carts<'a>), Error> {
    let mut machine = Machine::new();
    let mut run = Run::new(track, Method::Auto, scratch)?;
    // An error stays with the run, so the calls below see it again.
    let crashes: Vec<_> = iter::from_fn(|| run.next(&mut machine).ok()?).collect();
    let answers = [Part::One, Part::Two].map(|part| run.answer(part, &mut machine));
    // The last cart can still derail after both answers are settled.
    let end = run.next_until(Tick::MAX, &mut machine);
    let derailed = match end {
        Ok(_) => None,
        Err(Error { fault: Fault::Derailed { cart, tick, .. }, .. }) => Some((tick, cart)),
        Err(error) => return Err(error),
    };
    let entry = |crash: &Crash| Entry {
        tick: crash.tick,
        at: Place::to_string(&crash.at),
        who: crash.to_string(),
    };
    let story = Story {
        title: "Mine Cart Madness",
        audience: Audience::Carts,
        answers,
        collisions: crashes.iter().map(entry).collect(),
        limit: derailed.map_or(Tick::MAX, |(tick, _)| tick),
        derailment: end.err().map(|error| error.fault),
    };
    let followed = match (derailed, answers[1]) {
        (Some((_, id)), _) | (_, Ok(Answer::LastCart { id, .. })) => id,
        _ => 0,
    };
    let start = Snapshot { tick: 0, carts: track.carts().to_vec() };
    let scene = Carts {
        track,
        crashes,
        derailed,
        scratch,
        known: [start.clone(), start.clone(), start],
        moves: (0, Vec::new()),
        map: Map::new(track),
        followed,
        is_following: true,
        drawn: Moment::default(),
    };
    Ok((story, scene))
}

/// The carts that are left after a tick, by id.
#[derive(Clone)]
struct Snapshot {
    tick: Tick,
    carts: Vec<Cart>,
}

pub(super) struct Carts<'a> {
    track: Track<'a>,
    crashes: Vec<Crash>,
    /// The tick that ends the run, and the cart that derails in it.
    derailed: Option<(Tick, u16)>,
    scratch: &'a mut [Word],
    /// Tick 0, a run-up, and the latest state. From tick 0 alone, a large map would stutter.
    known: [Snapshot; 3],
    /// The latest tick whose moves were asked for, and those moves.
    moves: (Tick, Vec<Move>),
    map: Map<'a>,
    followed: u16,
    is_following: bool,
    /// The moment that the view has last been aimed for.
    drawn: Moment,
}

impl Carts<'_> {
    /// The carts after a tick that comes before any derailment.
    fn state(&mut self, tick: Tick) -> &[Cart] {
        let (run_up, length) = (self.known[1].tick, (RUN_UP / self.track.carts().len()) as Tick);
        if tick < run_up || tick - run_up > 2 * length {
            self.known[1] = self.run_to(tick.saturating_sub(length));
        }
        self.known[2] = self.run_to(tick);
        &self.known[2].carts
    }

    /// Has the core go on from the nearest known state, as if that were the map's tick 0.
    fn run_to(&mut self, tick: Tick) -> Snapshot {
        let earlier = self.known.iter().filter(|known| known.tick <= tick);
        let from = earlier.max_by_key(|known| known.tick).expect("tick 0 is known");
        let between = self.crashes.iter().filter(|it| it.tick > from.tick && it.tick <= tick);
        let crashes: Vec<_> =
            between.map(|&it| Crash { tick: it.tick - from.tick, ..it }).collect();
        let track = self.track.with_carts(&from.carts);
        let mut carts = carts::state(&track, &crashes, tick - from.tick, self.scratch)
            .expect("the run got this far")
            .to_vec();
        carts.sort_unstable_by_key(|cart| cart.id);
        Snapshot { tick, carts }
    }

    /// The cart that derails at a moment: it does so once the others have made the moves they can.
    fn derailing(&self, moment: Moment) -> Option<u16> {
        let (tick, cart) = self.derailed?;
        (tick == moment.tick && moment.moves.is_none()).then_some(cart)
    }

    /// The carts at a moment, by id, each with whether it has yet to move in that tick.
    fn carts(&mut self, moment: Moment) -> Vec<(Cart, bool)> {
        if moment.moves.is_none() && self.derailing(moment).is_none() {
            return self.state(moment.tick).iter().map(|&cart| (cart, false)).collect();
        }
        let mut by_id = vec![None; self.track.carts().len()];
        for &cart in self.state(moment.tick - 1) {
            by_id[usize::from(cart.id)] = Some((cart, true));
        }
        for made in self.moves(moment.tick).iter().take(moment.moves.unwrap_or(usize::MAX)) {
            by_id[usize::from(made.cart.id)] = Some((made.cart, false));
            for id in made.crash.iter().flat_map(Crash::ids) {
                by_id[usize::from(id)] = None;
            }
        }
        by_id.into_iter().flatten().collect()
    }

    /// Turns to the cart that a new moment is about, if there is one.
    fn attend(&mut self, moment: Moment) {
        if mem::replace(&mut self.drawn, moment) != moment {
            let mover = moment.moves.map(|made| self.moves(moment.tick)[made - 1].cart.id);
            if let Some(id) = mover.or(self.derailing(moment)) {
                (self.followed, self.is_following) = (id, true);
            }
        }
    }

    /// Where the followed cart is, or where it crashed, and that in words.
    fn whereabouts(&self, carts: &[(Cart, bool)]) -> Option<(Place, String)> {
        let id = self.followed;
        if let Some((cart, _)) = carts.iter().find(|(cart, _)| cart.id == id) {
            let (at, heading, turn) = (cart.at, cart.heading(), cart.turn());
            return Some((at, format!("cart {id} at {at} facing {heading}, next turn {turn}")));
        }
        let Crash { at, tick, .. } = self.crashes.iter().find(|it| it.ids().contains(&id))?;
        Some((*at, format!("cart {id} crashed at {at} in tick {tick}")))
    }
}

impl Scene for Carts<'_> {
    fn moves(&mut self, tick: Tick) -> &[Move] {
        let Some(before) = tick.checked_sub(1) else { return &[] };
        if self.moves.0 != tick {
            let mut carts = self.state(before).to_vec();
            carts.sort_unstable_by_key(|cart| cart.at);
            self.moves = (tick, carts::moves(&self.track, &self.crashes, before, &carts).collect());
        }
        &self.moves.1
    }

    fn look(&mut self, look: Look, moment: Moment) {
        self.attend(moment);
        match look {
            Look::Pan(steps) => {
                self.map.pan(steps);
                self.is_following = false;
            }
            Look::ZoomIn => self.map.zoom_in(),
            Look::ZoomOut => self.map.zoom_out(),
            Look::Follow => {
                // After a pan, it first goes back to the same cart.
                let least = u32::from(self.followed) + u32::from(self.is_following);
                let carts = self.carts(moment);
                let next = carts.iter().find(|(cart, _)| u32::from(cart.id) >= least);
                self.followed = next.or(carts.first()).map_or(self.followed, |(cart, _)| cart.id);
                self.is_following = true;
            }
            Look::At(crash) => {
                (self.followed, self.is_following) = (self.crashes[crash].mover, true);
            }
            Look::Turn => {}
        }
    }

    fn draw(&mut self, moment: Moment, area: Rect, buffer: &mut Buffer) -> Captions {
        self.attend(moment);
        let carts = self.carts(moment);
        let (target, words) = self.whereabouts(&carts).filter(|_| self.is_following).unzip();
        self.map.draw(target, area, buffer);

        let mut mark = |at, glyph, style| self.map.mark(at, glyph, style, buffer);
        let by_now = self.crashes.partition_point(|crash| crash.tick <= moment.tick);
        let crashes = &self.crashes[..if moment.moves.is_some() { moment.passed } else { by_now }];
        let (past, fresh) = crashes.split_at(crashes.partition_point(|it| it.tick < moment.tick));
        for crash in past {
            mark(crash.at, 'x', theme::PAST);
        }
        for &(cart, is_waiting) in &carts {
            let style = if is_waiting { theme::WAITING } else { theme::CART };
            mark(cart.at, cart.heading().glyph(), style);
        }
        for crash in fresh {
            mark(crash.at, 'X', theme::SELECTED);
        }
        // Zoomed out, several share a character, and these two must come out on top.
        let find = |id| carts.iter().map(|(cart, _)| cart).find(|cart| cart.id == id);
        if let Some(cart) = find(self.followed).filter(|_| self.is_following) {
            mark(cart.at, cart.heading().glyph(), theme::FOLLOWED);
        }
        if let Some(cart) = self.derailing(moment).and_then(find) {
            mark(cart.at, '!', theme::SELECTED);
        }
        Captions {
            census: format!("{} of {}", carts.len(), counted(self.track.carts().len(), "cart")),
            view: words.unwrap_or_else(|| self.map.extent()),
        }
    }
}
