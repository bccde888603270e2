//! Traces several carts at once, as fast as a large CPU can load their cells.

use bytemuck::{Pod, Zeroable};

use crate::bounds::Bounded;
use crate::carts::motion::{COURSES, NO_PIECE, Pose, Runner, course_after, offset};
use crate::carts::{Heading, Piece, Track};
use crate::halt::{Abort, Sure};
use crate::pace::Pace;
use crate::simd::vectorized;

/// The most ticks in a window. A longer one has fewer overheads, but runs on further past a crash.
pub(in crate::carts::solve) const MAX_SPAN: usize = 512;

/// The most carts that go side by side. More would not fit the registers of an x86.
const MOST_LANES: usize = 5;

/// The cells of one turn of the tracing loop. They are stored at once, as some CPUs are slow to
/// store 16 bits.
type Turn = u64;
const UNROLLED: usize = size_of::<Turn>() / size_of::<u16>();

/// The room for a path of any span. Carts are traced into these, as a fixed distance between their
/// paths lets one register reach them all.
type Trail = [u16; MAX_SPAN + 1];

/// The cells behind the paths that tracing needs for that.
pub(super) const SPARE_CELLS: usize = MOST_LANES * (MAX_SPAN + 1);

/// A table that takes the second load out of a move.
///
/// A move must load the piece ahead, and then the way out of it. This table has, for each entry
/// into a piece, the ways out of the *next* one: an offset for each of the four ways to bend, 16
/// bits each. It loads while that next piece does, and the piece's bits then only shift it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(in crate::carts::solve) struct Lookahead {
    ways: [u64; 256],
    /// `COURSES`, where the same register reaches it.
    courses: [u8; 256],
}

impl Lookahead {
    pub(in crate::carts::solve) fn prepare(&mut self, track: &Track<'_>) {
        let mut ways = [0; 12];
        for (course, ways) in (0..12).zip(&mut ways) {
            let bends =
                [NO_PIECE, Piece::Slash as u8, Piece::Backslash as u8, Piece::Crossing as u8];
            *ways = bends.into_iter().rev().fold(0, |ways: u64, piece| {
                let way = offset(Heading::clockwise(course_after(piece | course)), track);
                ways << 16 | u64::from(way as u16)
            });
        }
        for ((entry, copy), &course) in self.ways.iter_mut().zip(&mut self.courses).zip(&COURSES) {
            *copy = course;
            *entry = ways.get(usize::from(course)).copied().unwrap_or_default();
        }
    }

    /// Does what [`Pose::trace`] does for each runner, and sets its `end`. The span is a power of two.
    /// It leaves to its caller the runners for which `paths` has too few [`SPARE_CELLS`].
    pub(super) fn trace(
        &self,
        track: &Track<'_>,
        runners: &mut &mut [Runner],
        paths: &mut &mut [u16],
        span: usize,
        pace: &mut Pace<'_>,
    ) -> Result<(), Abort> {
        while let (count @ 1.., UNROLLED.., Some(trails)) =
            (runners.len(), span, paths.as_chunks_mut().0.first_chunk_mut())
        {
            // Three carts fill each other's waits for memory. Four or five leave no lane idle.
            let (lanes, race): (_, fn(_, _, &mut _, &mut _, _) -> _) = match count {
                5 => (5, Self::race::<5>),
                4.. if count % 3 != 0 => (4, Self::race::<4>),
                _ => (3, Self::race::<3>),
            };
            let group = runners.split_off_mut(..count.min(lanes)).sure()?;
            pace.spend(group.len().times(span))?;
            let is_traced = race(self, track, group, trails, span).is_some();
            for (lane, runner) in (0..MOST_LANES).zip(group) {
                let path = paths.split_off_mut(..=span).sure()?;
                let (start, moves) = path.split_first_mut().sure()?;
                *start = runner.pose.cell() as u16;
                if !is_traced {
                    runner.end = runner.pose.trace(track, path);
                } else if let Some(gap) = lane.times(MAX_SPAN.minus(span)).checked_sub(span) {
                    // The trail starts that far behind the path's end. Otherwise it is the path.
                    moves.copy_from_slice(
                        paths.get(gap..).and_then(|it| it.get(..moves.len())).sure()?,
                    );
                }
            }
        }
        Ok(())
    }

    /// Traces up to `N` runners side by side. `None` if one that has derailed leaves the map.
    #[inline(never)]
    fn race<const N: usize>(
        &self,
        track: &Track<'_>,
        group: &mut [Runner],
        trails: &mut [Trail; MOST_LANES],
        span: usize,
    ) -> Option<()> {
        let mut lanes = [Lane::new(group.first()?.pose, track); N];
        lanes.iter_mut().zip(&*group).for_each(|(lane, it)| *lane = Lane::new(it.pose, track));
        let cells = track.cells;
        let lanes = vectorized!(self.run(cells, lanes, trails, span))?;
        group.iter_mut().zip(lanes).for_each(|(runner, lane)| runner.end = lane.pose(track));
        Some(())
    }

    #[inline(always)]
    fn run<const N: usize>(
        &self,
        cells: &[u8],
        mut lanes: [Lane; N],
        trails: &mut [Trail; MOST_LANES],
        span: usize,
    ) -> Option<[Lane; N]> {
        for turn in 0..span.min(MAX_SPAN) / UNROLLED {
            for (lane, trail) in lanes.iter_mut().zip(&mut *trails) {
                let mut word = 0;
                for tick in 0..UNROLLED {
                    let place =
                        if cfg!(target_endian = "big") { UNROLLED - 1 - tick } else { tick };
                    word |= Turn::from(self.advance(cells, lane)? as u16) << (16 * place);
                }
                let slots: &mut [u16; UNROLLED] =
                    trail.get_mut(turn * UNROLLED + 1..)?.first_chunk_mut()?;
                *bytemuck::cast_mut(slots) = word.to_ne_bytes();
            }
        }
        Some(lanes)
    }

    /// Makes one move, and returns the cell that it enters.
    #[inline(always)]
    fn advance(&self, cells: &[u8], lane: &mut Lane) -> Option<usize> {
        let (Lane { ahead, entry }, piece) = (*lane, *cells.get(lane.ahead)?);
        // A shift goes by the low six bits, of which the piece has only bits 5 and 4.
        let way = self.ways.get(usize::from(entry))?.wrapping_shr(piece.into()) as i16;
        let entry = self.courses.get(usize::from(entry))? | piece;
        *lane = Lane { ahead: ahead.wrapping_add_signed(way.into()), entry };
        Some(ahead)
    }
}

/// A cart that is being traced.
#[derive(Clone, Copy)]
struct Lane {
    /// The cell that it enters next.
    ahead: usize,
    /// The piece that it is on, and its course before that.
    entry: u8,
}

impl Lane {
    fn new(pose: Pose, track: &Track<'_>) -> Self {
        Self { ahead: pose.ahead(track) as usize, entry: NO_PIECE | pose.course() }
    }

    fn pose(self, track: &Track<'_>) -> Pose {
        let course = course_after(self.entry);
        Pose::new(
            (self.ahead as u32).wrapping_sub(offset(Heading::clockwise(course), track)),
            course,
        )
    }
}
