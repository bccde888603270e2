//! Which of a window's paths are worth comparing.
//!
//! Two carts close in by two cells a tick at most. So if the map is cut into squares of that reach,
//! those that can touch within the window start in one square, or in neighbouring ones.

use fearless_simd::Simd;

use super::Window;
use super::paths::{BLOCK, Path, first_crash};
use crate::bounds::Bounded;
use crate::carts::Place;
use crate::carts::motion::Runner;
use crate::carts::solve::agenda::Agenda;
use crate::carts::solve::index::Index;
use crate::carts::solve::walk::Walk;
use crate::halt::{Abort, Sure};
use crate::pace::Pace;

/// What finding a cart's neighbours counts for, in moves, and what looking at one does.
const CART_COST: usize = 16;
const PAIR_COST: usize = 4;

/// A window whose runners have been traced.
pub(super) struct Traced<'a> {
    pub(super) window: &'a Window<'a>,
    pub(super) runners: &'a [Runner],
    /// Their paths, end to end.
    pub(super) paths: &'a [u16],
}

impl Traced<'_> {
    /// Compares each runner with those before it. The path of a cart means nothing past its
    /// derailment, but neither does a mishap. Returns what [`Window::search`] does.
    #[inline(always)]
    pub(super) fn compare<S: Simd>(
        &self,
        simd: S,
        places: &mut [Place],
        index: &mut Index<'_>,
        agenda: &mut Agenda<'_>,
        pace: &mut Pace<'_>,
    ) -> Result<usize, Abort> {
        let &Window { track, base, span, .. } = self.window;
        let reach = (span as u32).times(2);
        let shift = u32::BITS - reach.minus(1).leading_zeros();
        let square = |at: u16| u32::from(at).shifted_down(shift);
        let near = |at: u32, side: u16| at.saturating_sub(1)..(at + 1).min(square(side)) + 1;
        let (width, height) = (track.width(), track.height());
        let mut pairs: usize = 0;
        for (number, runner) in self.runners.iter().enumerate() {
            pace.spend(CART_COST)?;
            if runner.end.is_derailed() {
                let walk = Walk::lap(track, runner.pose, u32::MAX, pace)?;
                agenda.push(&walk.derailment(base, number as u16).sure()?, pace)?;
            }
            let at = track.place(runner.pose.cell());
            *places.get_mut(number).sure()? = at;
            let (x, y, own) = (square(at.x), square(at.y), self.path(number).sure()?);
            for row in near(y, height) {
                for column in near(x, width) {
                    for (other, _) in index.find(row << 16 | column) {
                        pairs = pairs.saturating_add(1);
                        pace.spend(PAIR_COST)?;
                        if distance(at, *places.get(other as usize).sure()?) > reach {
                            continue;
                        }
                        pace.spend(span / BLOCK)?;
                        let pair = [own, self.path(other as usize).sure()?];
                        let crash = first_crash(simd, pair, track.stride(), base, &mut pairs, pace);
                        if let Some(mishap) = &crash? {
                            agenda.push(mishap, pace)?;
                        }
                    }
                }
            }
            index.insert(y << 16 | x)?;
        }
        Ok(pairs)
    }

    #[inline(always)]
    fn path(&self, runner: usize) -> Option<Path<'_>> {
        let span = self.window.span;
        let cells = self.paths.get(runner.times(span)..)?.get(..span)?;
        Some(Path { runner: runner as u16, start: self.runners.get(runner)?.pose.cell(), cells })
    }
}

#[inline(always)]
fn distance(a: Place, b: Place) -> u32 {
    u32::from(a.x.abs_diff(b.x)) + u32::from(a.y.abs_diff(b.y))
}
