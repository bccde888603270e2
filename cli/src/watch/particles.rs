//! The swarm at a moment, with its collisions marked.

use std::array::from_fn;

use headon_core::particles::{MAX_TICK, Outcome, Particle};
use headon_core::{Answer, Error, Part, Puzzle, Tick, Word};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::camera::{Camera, Point};
use super::dots::{Dots, PER_CHARACTER, put};
use super::keys::Audience;
use super::scene::{Captions, Look, Moment, Scene};
use super::story::{Entry, Story};
use super::theme;
use crate::history;
use headon_std::words::{counted, joined, listed};

/// More ids than this would not fit a line.
const MAX_LISTED: usize = 12;

pub(super) fn load<'a>(
    swarm: &'a [Particle],
    scratch: &'a mut [Word],
) -> Result<(Story, Swarm<'a>), Error> {
    let closest = Puzzle::Particles(swarm).answer(Part::One, scratch, &mut ());
    let outcome = history::outcome(swarm, scratch)?;
    let mut ids = vec![0; swarm.len()];
    let (collisions, sites) = outcome
        .collisions(&mut ids)?
        .map(|collision| {
            let entry = Entry {
                tick: collision.tick,
                at: joined(&collision.at, ",").to_string(),
                who: format!("particles {}", listed(collision.ids.iter().copied(), MAX_LISTED)),
            };
            (entry, (collision.tick, collision.at))
        })
        .unzip();
    let story = Story {
        title: "Particle Swarm",
        audience: Audience::Particles,
        answers: [closest, Ok(outcome.answer())],
        collisions,
        limit: MAX_TICK,
        derailment: None,
    };
    let closest = if let Ok(Answer::Closest { id, .. }) = closest { Some(id) } else { None };
    let camera = Camera::new();
    Ok((story, Swarm { outcome, count: swarm.len(), sites, closest, camera, is_fitted: true }))
}

pub(super) struct Swarm<'a> {
    outcome: Outcome<'a>,
    count: usize,
    /// When and where each collision is.
    sites: Vec<(Tick, Point)>,
    /// The answer to part 1.
    closest: Option<u32>,
    camera: Camera,
    is_fitted: bool,
}

impl Swarm<'_> {
    /// The place of the selected collision, if it is in this very tick.
    fn selected(&self, moment: Moment) -> Option<Point> {
        let &(tick, at) = self.sites[..moment.passed].last()?;
        (tick == moment.tick).then_some(at)
    }
}

impl Scene for Swarm<'_> {
    fn look(&mut self, look: Look, moment: Moment) {
        match look {
            Look::Pan(steps) => self.camera.pan(steps),
            Look::ZoomIn => {
                if let Some(at) = self.selected(moment).filter(|_| self.is_fitted) {
                    self.camera.centre = at;
                }
                self.camera.widen(0.5);
            }
            Look::ZoomOut => self.camera.widen(2.),
            Look::Follow => self.is_fitted = true,
            Look::Turn => self.camera.turn(),
            Look::At(collision) => self.camera.centre = self.sites[collision].1,
        }
        self.is_fitted &= !matches!(look, Look::Pan(_) | Look::ZoomIn | Look::ZoomOut);
    }

    fn draw(&mut self, moment: Moment, area: Rect, buffer: &mut Buffer) -> Captions {
        let left = || self.outcome.state(moment.tick).into_iter().flatten();
        let sites = &self.sites[..self.sites.partition_point(|&(tick, _)| tick <= moment.tick)];
        let (past, fresh) = sites.split_at(sites.partition_point(|&(tick, _)| tick < moment.tick));

        let [columns, rows] = [area.width, area.height].map(i32::from);
        self.camera.dots = from_fn(|axis| [columns, rows][axis] * PER_CHARACTER[axis]);
        if self.is_fitted {
            self.camera.fit(left().map(|(_, it)| it.p).chain(fresh.iter().map(|&(_, at)| at)));
        }
        let mut dots = Dots::new(columns as usize, rows as usize);
        let (mut count, mut closest) = (0, None);
        for (id, state) in left() {
            if let Some([x, y]) = self.camera.dot(state.p) {
                dots.set(x as usize, y as usize);
            }
            closest = closest.or((self.closest == Some(id)).then_some(state.p));
            count += 1;
        }
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            if let Some(glyph) = dots.glyph(x as usize, y as usize) {
                put(buffer, area, [x, y], glyph, theme::PARTICLE);
            }
        }

        let marks = (past.iter().map(|&(_, at)| (at, 'x', theme::PAST)))
            .chain([([0; 3], '+', theme::STRONG)])
            .chain(closest.map(|at| (at, '@', theme::ANSWER)))
            .chain(fresh.iter().map(|&(_, at)| (at, 'X', theme::FRESH)))
            .chain(self.selected(moment).map(|at| (at, 'X', theme::SELECTED)));
        for (at, glyph, style) in marks {
            if let Some(dot) = self.camera.dot(at) {
                put(buffer, area, from_fn(|axis| dot[axis] / PER_CHARACTER[axis]), glyph, style);
            }
        }
        Captions {
            census: format!("{count} of {}", counted(self.count, "particle")),
            view: self.camera.extent() + if self.is_fitted { ", fitted" } else { "" },
        }
    }
}
