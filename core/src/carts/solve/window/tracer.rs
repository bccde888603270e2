//! Traces a window's carts in groups of lanes, where the CPU is large and the scratch has room.

use super::lanes::{Lane, Lookahead, MOST_LANES, Padded, TURN, Trails};
use super::{CROWDED_SPAN, MAX_SPAN, SPARE};
use crate::Word;
use crate::bounds::Bounded;
use crate::carts::motion::{Pose, Runner};
use crate::carts::{Piece, Track};
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::scratch::{take, words};
use crate::simd::{self, vectorized};
use crate::target::threshold;

/// The most cells of a map that gets a padded copy.
const MOST_PADDED: usize = threshold(size_of::<Padded>(), 1 << 9);

/// The tables with which the carts of one map are traced.
pub(in crate::carts::solve) struct Tracer<'a> {
    lookahead: &'a mut Lookahead,
    padded: Option<&'a mut Padded>,
}

impl<'a> Tracer<'a> {
    /// The most words that it takes for a map with this many cells.
    pub(in crate::carts::solve) const fn scratch(cells: usize) -> usize {
        let copies = (cells <= MOST_PADDED) as usize;
        if simd::has_vectors() { words::<Lookahead>(1) + words::<Padded>(copies) } else { 0 }
    }

    /// Cuts its tables off the front of `scratch`, as far as windows can spare the room. That goes by
    /// the map's carts at tick 0, so a run gets the same words each time, and they stay prepared.
    pub(in crate::carts::solve) fn take(
        track: &Track<'_>,
        scratch: &mut &'a mut [Word],
    ) -> Option<Self> {
        let (carts, cells) = (track.carts().len(), track.cells.len());
        let spare = |kept: usize| scratch.len().saturating_sub(kept);
        let short_windows = super::scratch(carts, CROWDED_SPAN).saturating_add(SPARE);
        if !simd::has_vectors() || spare(short_windows) < words::<Lookahead>(1) {
            return None;
        }
        let has_room = spare(super::ample_scratch(carts)) >= Self::scratch(cells);
        let copies = usize::from(cells <= MOST_PADDED && has_room);
        Some(Self {
            lookahead: take(scratch, 1)?.first_mut()?,
            padded: take(scratch, copies * size_of::<Padded>())?.first_chunk_mut(),
        })
    }

    /// Fills the tables. What no lane can read is left as it is.
    pub(in crate::carts::solve) fn prepare(&mut self, track: &Track<'_>) -> Result<(), Abort> {
        self.lookahead.prepare(track);
        if let Some(padded) = &mut self.padded {
            let (map, rest) = padded.split_at_mut_checked(track.cells.len()).sure()?;
            map.copy_from_slice(track.cells);
            // The row below the border, and the row above it, which wraps round to the end.
            let row = rest.len().min(track.stride() as usize);
            rest.get_mut(..row).sure()?.fill(Piece::Empty as u8);
            rest.get_mut(rest.len().minus(row)..).sure()?.fill(Piece::Empty as u8);
        }
        Ok(())
    }

    /// Does what `Pose::trace` does for each runner, and sets its `end`. The span is a power of two.
    /// It leaves to its caller the last runners, if the rest of `paths` has no room for [`Trails`].
    pub(super) fn trace(
        &self,
        track: &Track<'_>,
        runners: &mut &mut [Runner],
        paths: &mut &mut [u16],
        span: usize,
        pace: &mut Pace<'_>,
    ) -> Result<(), Abort> {
        while span >= TURN
            && let count @ 1.. = runners.len()
            && let Some(trails) = paths.as_chunks_mut().0.first_chunk_mut()
        {
            // Few groups, of even size. Fewer than three lanes would take as long as three.
            let (lanes, race): (_, fn(_, _, &mut _, &mut _, _) -> _) =
                match count.div_ceil(count.div_ceil(MOST_LANES).max(1)) {
                    5 => (5, Self::race::<5>),
                    4 => (4, Self::race::<4>),
                    _ => (3, Self::race::<3>),
                };
            let group = runners.split_off_mut(..count.min(lanes)).sure()?;
            pace.spend(group.len().times(span))?;
            let is_traced = race(self, track, group, trails, span).is_some();
            for (lane, runner) in (0..MOST_LANES).zip(group) {
                let path = paths.split_off_mut(..span).sure()?;
                if !is_traced {
                    runner.end = runner.pose.trace(track, path);
                } else if let Some(gap) = lane.times(MAX_SPAN.minus(span)).checked_sub(span) {
                    // The trail starts `gap` cells after the path's end. Otherwise it is the path.
                    path.copy_from_slice(paths.get(gap..).and_then(|it| it.get(..span)).sure()?);
                }
            }
        }
        Ok(())
    }

    /// The pose after some moves, none of which derails.
    pub(in crate::carts::solve) fn pose_after(
        &self,
        track: &Track<'_>,
        pose: Pose,
        moves: usize,
    ) -> Option<Pose> {
        Some(self.lookahead.walk(track.cells, Lane::new(pose, track), moves)?.pose(track))
    }

    /// Traces up to `N` runners side by side. `None` if one that has derailed leaves the map.
    #[inline(never)]
    fn race<const N: usize>(
        &self,
        track: &Track<'_>,
        group: &mut [Runner],
        trails: &mut Trails,
        span: usize,
    ) -> Option<()> {
        let mut lanes = [Lane::new(group.first()?.pose, track); N];
        lanes.iter_mut().zip(&*group).for_each(|(lane, it)| *lane = Lane::new(it.pose, track));
        let (lookahead, cells) = (&*self.lookahead, track.cells);
        let lanes = match self.padded.as_deref() {
            Some(padded) => vectorized!(lookahead.run(padded, lanes, trails, span)),
            None => vectorized!(lookahead.run(cells, lanes, trails, span)),
        }?;
        group.iter_mut().zip(lanes).for_each(|(runner, lane)| runner.end = lane.pose(track));
        Some(())
    }
}
