//! Traces several carts at once, as fast as a large CPU can load their cells.

use bytemuck::{Pod, Zeroable};

use crate::carts::motion::{COURSES, NO_PIECE, Pose, course_after, offset};
use crate::carts::{Heading, Piece, Track};

/// A table that takes the second load out of a move.
///
/// A move must load the piece ahead, and then the way out of it. This table has, for each entry
/// into a piece, the ways out of the *next* one: an offset for each of the four ways to bend, 16
/// bits each. It loads while that next piece does, and the piece's bits then only shift it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(in crate::carts::solve) struct Lookahead {
    ways: [[u16; 4]; 256],
    /// `COURSES`, where the same register reaches it.
    courses: [u8; 256],
}

impl Lookahead {
    pub(in crate::carts::solve) fn prepare(&mut self, track: &Track<'_>) {
        let mut ways = [[0; 4]; 12];
        for (course, ways) in (0..12).zip(&mut ways) {
            let bends =
                [NO_PIECE, Piece::Slash as u8, Piece::Backslash as u8, Piece::Crossing as u8];
            for (way, piece) in ways.iter_mut().zip(bends) {
                *way = offset(Heading::clockwise(course_after(piece | course)), track) as u16;
            }
        }
        for ((entry, copy), &course) in self.ways.iter_mut().zip(&mut self.courses).zip(&COURSES) {
            *copy = course;
            *entry = ways.get(usize::from(course)).copied().unwrap_or_default();
        }
    }

    /// Fills each path with the low 16 bits of a cart's cell at each tick, the present one first,
    /// and returns the poses at the end. The path of a cart that derails means nothing from then on.
    ///
    /// The carts go side by side, so that they fill each other's waits for memory.
    #[inline(always)]
    pub(super) fn trace<const N: usize>(
        &self,
        track: &Track<'_>,
        poses: [Pose; N],
        mut paths: &mut [u16],
        span: usize,
    ) -> Option<[Pose; N]> {
        let cells = track.cells;
        let mut tracers: [Tracer<'_>; N] = core::array::from_fn(|_| Tracer::default());
        for (tracer, pose) in tracers.iter_mut().zip(poses) {
            let (start, path) = paths.split_off_mut(..=span)?.split_first_mut()?;
            *start = pose.cell() as u16;
            let ahead = pose.cell().wrapping_add(offset(pose.heading(), track));
            *tracer = Tracer { ahead, entry: (NO_PIECE | pose.course()).into(), path };
        }
        for tick in 0..span {
            for Tracer { ahead, entry, path } in &mut tracers {
                *path.get_mut(tick)? = *ahead as u16;
                let Some(&piece) = cells.get(*ahead as usize) else {
                    core::hint::cold_path();
                    *entry = Piece::Empty as usize;
                    continue;
                };
                let offset = way_out(self.ways.get(*entry)?, piece);
                *ahead = ahead.wrapping_add_signed(offset.into());
                *entry = usize::from(*self.courses.get(*entry)?) | usize::from(piece);
            }
        }
        Some(tracers.map(|Tracer { ahead, entry, .. }| {
            let course = course_after(entry as u8);
            Pose::new(ahead.wrapping_sub(offset(Heading::clockwise(course), track)), course)
        }))
    }
}

/// The one of `ways` that a piece's bits 5 and 4 pick.
#[inline(always)]
fn way_out(ways: &[u16; 4], piece: u8) -> i16 {
    let all = ways.iter().rev().fold(0, |all, &way| all << 16 | u64::from(way));
    all.wrapping_shr(piece.into()) as i16
}

/// A cart that is being traced.
#[derive(Default)]
struct Tracer<'a> {
    /// The cell that it enters next.
    ahead: u32,
    /// The piece that it is on, and its course before that.
    entry: usize,
    path: &'a mut [u16],
}
