//! The swarm at a moment, with its collisions marked.

use std::array::from_fn;

use headon_core::Tick;
use headon_std::story::{Moment, Story};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::camera::{Camera, Point};
use super::dots::{Dots, PER_CHARACTER, label, put};
use super::scene::{Captions, Look, Scene};
use super::theme;

/// With more particles in view than this, their ids would hide them.
const MAX_LABELLED: usize = 20;

/// A close-up lasts while the moment stays within this many ticks of it.
const LINGER: Tick = 2;

/// What aims the camera.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Fitted,
    /// The collision that was chosen at this tick.
    CloseUp(Tick),
    Steered,
}

pub(super) struct Swarm {
    camera: Camera,
    aim: Aim,
}

impl Swarm {
    pub(super) fn new() -> Self {
        Self { camera: Camera::new(), aim: Aim::Fitted }
    }

    fn aim_camera(&mut self, story: &Story<'_>) {
        let Moment { tick, fresh, past, .. } = story.moment();
        if matches!(self.aim, Aim::CloseUp(since) if since.abs_diff(tick) > LINGER) {
            self.aim = Aim::Fitted;
        }
        match (self.aim, story.chosen()) {
            (Aim::Fitted, _) => {
                let collisions = story.events()[fresh..past].iter().map(|it| it.at);
                self.camera.fit(story.particles().map(|(_, at)| at).chain(collisions));
            }
            (Aim::CloseUp(_), Some(chosen)) => {
                self.camera.fit(arrivals(story).map(|(_, at)| at).chain([chosen.at]));
                self.camera.widen(1.25);
            }
            _ => {}
        }
    }

    /// The character that shows a point, if it is in view.
    fn character(&self, at: Point) -> Option<[i32; 2]> {
        self.camera.dot(at).map(|dot| from_fn(|axis| dot[axis] / PER_CHARACTER[axis]))
    }
}

/// The particles of the chosen collision, where they were a tick before it.
fn arrivals(story: &Story<'_>) -> impl Iterator<Item = (u32, Point)> {
    let before = story.moment().tick.saturating_sub(1);
    story.cast().into_iter().filter_map(move |id| Some((id, story.place(id, before)?)))
}

impl Scene for Swarm {
    fn look(&mut self, look: Look, story: &mut Story<'_>) {
        match look {
            Look::Pan(steps) => self.camera.pan(steps),
            Look::ZoomIn => {
                let chosen = story.chosen().map(|it| it.at);
                let in_view = chosen.filter(|&at| self.camera.dot(at).is_some());
                self.camera.centre = in_view.unwrap_or(self.camera.centre);
                self.camera.widen(0.5);
            }
            Look::ZoomOut => self.camera.widen(2.),
            Look::Turn => self.camera.turn(),
            Look::Follow | Look::Chosen => {}
        }
        self.aim = match look {
            Look::Pan(_) | Look::ZoomIn | Look::ZoomOut => Aim::Steered,
            Look::Turn => self.aim,
            Look::Follow => Aim::Fitted,
            Look::Chosen => Aim::CloseUp(story.moment().tick),
        };
        // The next key may come before the next frame.
        if let Aim::CloseUp(_) = self.aim {
            self.aim_camera(story);
        }
    }

    fn draw(&mut self, story: &mut Story<'_>, area: Rect, buffer: &mut Buffer) -> Captions {
        let [columns, rows] = [area.width, area.height].map(i32::from);
        self.camera.dots = from_fn(|axis| [columns, rows][axis] * PER_CHARACTER[axis]);
        self.aim_camera(story);

        let mut dots = Dots::new(columns as usize, rows as usize);
        let (mut left, mut in_view) = (0, Vec::new());
        for (id, at) in story.particles() {
            if let Some([x, y]) = self.camera.dot(at) {
                dots.set(x as usize, y as usize);
                in_view.extend((in_view.len() <= MAX_LABELLED).then_some((id, at)));
            }
            left += 1;
        }
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            if let Some(glyph) = dots.glyph(x as usize, y as usize) {
                put(buffer, area, [x, y], glyph, theme::PARTICLE);
            }
        }

        let Moment { tick, fresh, past, .. } = story.moment();
        let (past, fresh) = story.events()[..past].split_at(fresh);
        let closest = story.closest().and_then(|(id, is_ghost)| {
            let (glyph, style) = if is_ghost { ('&', theme::GHOST) } else { ('@', theme::ANSWER) };
            Some((story.place(id, tick)?, glyph, style))
        });
        let marks = (past.iter().map(|it| (it.at, 'x', theme::PAST)))
            .chain([([0; 3], '+', theme::STRONG)])
            .chain(closest)
            .chain(arrivals(story).map(|(_, at)| (at, 'o', theme::FRESH)))
            .chain(fresh.iter().map(|it| (it.at, 'X', theme::FRESH)))
            .chain(story.chosen().map(|it| (it.at, 'X', theme::SELECTED)));
        for (at, glyph, style) in marks {
            if let Some(character) = self.character(at) {
                put(buffer, area, character, glyph, style);
            }
        }

        // In a close-up of a large swarm, the ids of bystanders would crowd out those that matter.
        let crowd = if story.chosen().is_some() { left } else { in_view.len() };
        let few = if crowd <= MAX_LABELLED { &in_view[..] } else { &[] };
        let named = arrivals(story).take(MAX_LABELLED).map(|it| (it, theme::FRESH));
        for ((id, at), style) in named.chain(few.iter().map(|&it| (it, theme::PLAIN))) {
            if let Some(character) = self.character(at) {
                label(buffer, area, character, &id.to_string(), style);
            }
        }
        let aim = match self.aim {
            Aim::Fitted => ", fitted",
            Aim::CloseUp(_) => ", close up",
            Aim::Steered if in_view.is_empty() && left > 0 => ": empty, f fits",
            Aim::Steered => "",
        };
        Captions { left, view: self.camera.extent() + aim }
    }
}
