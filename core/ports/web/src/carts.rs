//! A map and its carts, as the page draws them.

use headon_core::carts::{self, Cart, Crash, Lap, Method, Move, Piece, Place, Run, Track};
use headon_core::{Answer, Error, Fault, Part, Tick, Word};

use crate::boundary::{self, Progress};
use crate::field::{self, Field, Kind};
use crate::input::Refusal;
use crate::report::{self, Collisions, counted};

pub(crate) struct Scene {
    track: Track<'static>,
    crashes: &'static [Crash],
    /// By id: the tick of each cart's crash, or `Tick::MAX`.
    ends: &'static [Tick],
    /// The carts that were left after tick `base`, by id. A later frame goes on from these, which
    /// keeps play quick where laps are long.
    recent: &'static mut [Cart],
    left: usize,
    base: Tick,
    /// By id: each cart's move in the tick after the frame's.
    turns: &'static mut [Option<(usize, Move)>],
    scratch: &'static mut [Word],
}

impl Scene {
    pub(crate) fn solve(
        track: Track<'static>,
        scratch: &'static mut [Word],
        text: &[u8],
    ) -> Result<Self, Refusal> {
        let count = track.carts().len();
        let (kind, struck_had_moved) = (carts::CrashKind::HeadOn, false);
        let blank =
            Crash { tick: 0, at: Place::default(), mover: 0, struck: 0, kind, struck_had_moved };
        let crashes = boundary::filled(count / 2, blank)?;
        let ends = boundary::filled(count, Tick::MAX)?;
        let recent = boundary::filled(count, track.carts()[0])?;
        let turns = boundary::filled(count, None)?;
        recent.copy_from_slice(track.carts());

        let mut run = Run::new(track, Method::Auto, scratch)?;
        let (mut list, mut found) = (Collisions::new(), 0);
        while let Ok(Some(crash @ Crash { tick, at, mover, struck, .. })) = run.next(&mut Progress)
        {
            list.push(tick, &drawn(at), at, format_args!("{mover} hits {struck}"));
            (ends[usize::from(mover)], ends[usize::from(struck)]) = (tick, tick);
            crashes[found] = crash;
            found += 1;
        }
        let answers = [Part::One, Part::Two].map(|part| run.answer(part, &mut Progress));
        let derailment = run.next(&mut Progress).err().or_else(|| last_derails(&track, answers[1]));
        if let Some(error) = answers.into_iter().find_map(Result::err) {
            Refusal::Core(error).report(text);
        } else if let Some(error) = derailment {
            report::note(format_args!("after the answers are settled, {}", error.fault));
        }
        report::answers(answers);
        field::tick(
            "limit",
            match derailment {
                Some(Error { fault: Fault::Derailed { tick, .. }, .. }) => tick - 1,
                Some(error) => return Err(error.into()),
                None => Tick::MAX - 1,
            },
        );
        describe(&track);
        let crashes = &crashes[..found];
        Ok(Self { track, crashes, ends, recent, left: count, base: 0, turns, scratch })
    }

    pub(crate) fn frame(&mut self, tick: Tick, moved: usize) {
        let survivors = self.survivors(tick);
        let track = self.track.with_carts(&self.recent[..survivors]);
        let state = carts::state(&track, &[], tick - self.base, self.scratch)
            .expect("no cart derails up to the limit");
        (self.left, self.base) = (state.len(), tick);
        self.recent[..self.left].copy_from_slice(state);
        self.recent[..self.left].sort_unstable_by_key(|cart| cart.id);

        self.turns.fill(None);
        let (mut moves, mut crashes, mut latest) = (0, 0, None);
        for step in carts::moves(&self.track, self.crashes, tick, state) {
            self.turns[usize::from(step.cart.id)] = Some((moves, step));
            if moves < moved {
                latest = Some(step);
                if let Some(crash) = step.crash {
                    // The struck cart goes with this move, whether it has had its own or not.
                    self.turns[usize::from(crash.struck)] = Some((moves, step));
                    crashes += 1;
                }
            }
            moves += 1;
        }

        let mut bodies = Field::new(Kind::Numbers, "bodies");
        for &cart in &self.recent[..self.left] {
            let (now, next, has_moved) = match self.turns[usize::from(cart.id)] {
                Some((order, step)) if order >= moved => (cart, step.cart, false),
                Some((_, Move { crash: Some(_), .. })) => continue,
                Some((_, step)) => (step.cart, step.cart, true),
                None => (cart, cart, false),
            };
            bodies.push_numbers(&drawn(now.at));
            bodies.push_numbers(&drawn(next.at));
            let heading = f64::from(now.heading() as u8);
            bodies.push_numbers(&[heading, cart.id.into(), u8::from(has_moved).into()]);
        }
        field::number("moves", moves);
        field::number("crashes", crashes);
        match latest {
            Some(step) => narrate(step, tick + 1, moved.min(moves), moves),
            None => field::text("status", format_args!("{} left", counted(self.left, "cart"))),
        }
    }

    /// Makes the front of `recent` the carts that outlast `tick`, at a `base` that is not after it.
    /// Returns how many they are.
    fn survivors(&mut self, tick: Tick) -> usize {
        if tick < self.base {
            self.recent.copy_from_slice(self.track.carts());
            (self.left, self.base) = (self.recent.len(), 0);
        }
        let mut kept = 0;
        for index in 0..self.left {
            let cart = self.recent[index];
            self.recent[kept] = cart;
            kept += usize::from(self.ends[usize::from(cart.id)] > tick);
        }
        kept
    }
}

/// The derailment of the last cart, which can come after the run has ended.
fn last_derails(track: &Track<'_>, part2: Result<Answer, Error>) -> Option<Error> {
    let Ok(Answer::LastCart { id, .. }) = part2 else { return None };
    match carts::lap(track, track.carts()[usize::from(id)]) {
        Lap::Open(error) => Some(error),
        Lap::Closed(_) => None,
    }
}

fn describe(track: &Track<'_>) {
    let (width, height) = (track.width(), track.height());
    let carts = counted(track.carts().len(), "cart");
    field::text("puzzle", "carts");
    field::text("title", "Mine Cart Madness");
    field::text("size", format_args!("{carts} on a map of {width} by {height}"));
    field::number("width", width.into());
    let mut cells = Field::new(Kind::Bytes, "cells");
    for y in 0..height {
        for x in 0..width {
            cells.push(&[strokes(track, Place { y, x })]);
        }
    }
}

/// The lines to draw in a cell. Bit 0 runs across it and bit 1 down it. Bits 2 to 5 bend from the
/// top to the right, from the right to the bottom, and so on clockwise.
fn strokes(track: &Track<'_>, at: Place) -> u8 {
    let bends = match track.piece(at) {
        Piece::Empty => return 0,
        Piece::Horizontal => return 1,
        Piece::Vertical => return 2,
        Piece::Crossing => return 3,
        Piece::Backslash => 0b0101,
        Piece::Slash => 0b1010,
    };
    let exits = track.exits(at).fold(0, |exits, heading| exits | 1 << heading as u8);
    (bends & exits) << 2
}

fn narrate(Move { cart, crash }: Move, tick: Tick, number: usize, moves: usize) {
    let mut status = Field::new(Kind::Text, "status");
    status.push_text(format_args!("move {number} of {moves} in tick {tick}: cart {} ", cart.id));
    match crash {
        Some(crash) => status.push_text(format_args!("hits cart {} at {}", crash.struck, crash.at)),
        None => status.push_text(format_args!("goes to {}, facing {}", cart.at, cart.heading())),
    }
}

fn drawn(at: Place) -> [f64; 2] {
    [at.x.into(), at.y.into()]
}
