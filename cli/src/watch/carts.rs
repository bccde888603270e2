//! The carts at a moment, and which of them the view follows.

use std::mem;

use headon_core::Answer;
use headon_core::carts::{Cart, Crash, Partway, Place, Track};
use headon_std::story::{Cause, Event, Moment, Story};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::map::Map;
use super::scene::{Captions, Look, Scene};
use super::theme;

pub(super) struct Carts<'a> {
    map: Map<'a>,
    followed: u16,
    is_following: bool,
    /// The moment that the view has last been aimed for.
    drawn: Moment,
}

impl<'a> Carts<'a> {
    /// It starts on the cart that is there at the end.
    pub(super) fn new(track: Track<'a>, story: &Story<'_>) -> Self {
        let followed = match (story.derailment(), story.answers()[1]) {
            (Some(derailment), _) => derailment.cart,
            (_, Ok(Answer::LastCart { id, .. })) => id,
            _ => 0,
        };
        Self { map: Map::new(track), followed, is_following: true, drawn: Moment::default() }
    }

    /// Turns to the cart that a new moment is about, if there is one.
    fn attend(&mut self, story: &Story<'_>) {
        let moment = story.moment();
        if mem::replace(&mut self.drawn, moment) != moment {
            let mover = moment.moves.map(|moves| moves.latest.cart.id);
            let striker = story.chosen().and_then(crash).map(|crash| crash.mover);
            if let Some(id) = mover.or(striker).or(story.derailing()) {
                (self.followed, self.is_following) = (id, true);
            }
        }
    }

    /// Where the followed cart is, or where it crashed, and that in words.
    fn whereabouts(&self, story: &Story<'_>, cart: Option<Cart>) -> Option<(Place, String)> {
        let id = self.followed;
        if let Some(cart) = cart {
            let (at, heading, turn) = (cart.at, cart.heading(), cart.turn());
            return Some((at, format!("cart {id} at {at} facing {heading}, next turn {turn}")));
        }
        let mut crashes = story.events().iter().filter_map(crash);
        let Crash { at, tick, .. } = crashes.find(|it| it.ids().contains(&id))?;
        Some((at, format!("cart {id} crashed at {at} in tick {tick}")))
    }
}

fn crash(event: &Event) -> Option<Crash> {
    if let Cause::Crash(crash) = event.cause { Some(crash) } else { None }
}

fn carts(story: &mut Story<'_>) -> Vec<Partway> {
    story.carts().expect("a story stays within its run")
}

impl Scene for Carts<'_> {
    fn look(&mut self, look: Look, story: &mut Story<'_>) {
        self.attend(story);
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
                let carts = carts(story);
                let next = carts.iter().find(|it| u32::from(it.cart.id) >= least);
                self.followed = next.or(carts.first()).map_or(self.followed, |it| it.cart.id);
                self.is_following = true;
            }
            Look::Chosen | Look::Turn => {}
        }
    }

    fn draw(&mut self, story: &mut Story<'_>, area: Rect, buffer: &mut Buffer) -> Captions {
        self.attend(story);
        let (carts, moment) = (carts(story), story.moment());
        let find = |id| carts.iter().map(|it| it.cart).find(|cart| cart.id == id);
        let followed = find(self.followed);
        let (target, words) =
            self.whereabouts(story, followed).filter(|_| self.is_following).unzip();
        self.map.draw(target, area, buffer);

        let mut mark = |at, glyph, style| self.map.mark(at, glyph, style, buffer);
        let (past, fresh) = story.events()[..moment.past].split_at(moment.fresh);
        for crash in past.iter().filter_map(crash) {
            mark(crash.at, 'x', theme::PAST);
        }
        for &Partway { cart, has_moved, .. } in &carts {
            let is_waiting = moment.moves.is_some() && !has_moved;
            let style = if is_waiting { theme::WAITING } else { theme::CART };
            mark(cart.at, cart.heading().glyph(), style);
        }
        for crash in fresh.iter().filter_map(crash) {
            mark(crash.at, 'X', theme::SELECTED);
        }
        // Zoomed out, several share a character, and these two must come out on top.
        if let Some(cart) = followed.filter(|_| self.is_following) {
            mark(cart.at, cart.heading().glyph(), theme::FOLLOWED);
        }
        if let Some(cart) = story.derailing().and_then(find) {
            self.map.mark_ahead(cart, '#', theme::FRESH, buffer);
            self.map.mark(cart.at, '!', theme::SELECTED, buffer);
        }
        Captions { left: carts.len(), view: words.unwrap_or_else(|| self.map.extent()) }
    }
}
