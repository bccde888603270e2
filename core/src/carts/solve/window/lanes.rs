//! Moves several carts side by side, as fast as a large CPU can load their cells.
//!
//! Each move of a cart waits for the one before. A *lane* is one cart in the loop, and the other
//! lanes fill its waits.

use bytemuck::{Pod, Zeroable};

use super::MAX_SPAN;
use crate::carts::motion::{COURSES, NO_PIECE, Pose, course_after, offset};
use crate::carts::{Heading, Piece, Track};

/// The most carts that go side by side. More would not fit the registers of an x86.
pub(super) const MOST_LANES: usize = 5;

/// The moves of a lane in one turn of the loop. Fewer leave the loop's own count too large a share.
pub(super) const TURN: usize = 4;

/// The room for a path of any span. Carts are traced into these, as a fixed distance between their
/// paths lets one register reach them all.
pub(super) type Trails = [[u16; MAX_SPAN]; MOST_LANES];

/// A map, as a lane reads it.
pub(super) trait Cells: Copy {
    /// The piece in a cell. `None` outside the map.
    fn piece(self, cell: usize) -> Option<u8>;

    /// The cell that a move enters. The low 16 bits of `way` are its offset.
    fn after(self, cell: usize, way: u64) -> usize;
}

/// Any map. Each move has its bounds tested.
impl Cells for &[u8] {
    #[inline(always)]
    fn piece(self, cell: usize) -> Option<u8> {
        self.get(cell).copied()
    }

    #[inline(always)]
    fn after(self, cell: usize, way: u64) -> usize {
        cell.wrapping_add_signed((way as i16).into())
    }
}

/// A small map, in room for every cell that 16 bits can name. No move needs a test then, which
/// makes four or five lanes a quarter faster.
///
/// A lane that derails stops one move later, so it reads at most one row past the map's border.
/// Every cell that it can read must hold a piece: another byte could put it back on course.
pub(super) type Padded = [u8; 1 << 16];

impl Cells for &Padded {
    #[inline(always)]
    fn piece(self, cell: usize) -> Option<u8> {
        self.get(usize::from(cell as u16)).copied()
    }

    #[inline(always)]
    fn after(self, cell: usize, way: u64) -> usize {
        cell.wrapping_add(way as usize) & usize::from(u16::MAX)
    }
}

/// A cart that is being traced.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    /// The cell that it enters next.
    ahead: usize,
    /// The piece that it is on, plus its course before that.
    entry: usize,
}

impl Lane {
    pub(super) fn new(pose: Pose, track: &Track<'_>) -> Self {
        Self { ahead: pose.ahead(track) as usize, entry: (NO_PIECE | pose.course()).into() }
    }

    pub(super) fn pose(self, track: &Track<'_>) -> Pose {
        let course = course_after(self.entry as u8);
        Pose::new(
            (self.ahead as u32).wrapping_sub(offset(Heading::clockwise(course), track)),
            course,
        )
    }
}

/// An entry fits a byte. But with room for the sum of any two bytes, it indexes a table with no test.
const ENTRIES: usize = 512;

/// A table that takes the second load out of a move.
///
/// A move must load the piece ahead, and then the way out of it. This table has, for each entry
/// into a piece, the ways out of the *next* one: an offset for each of the four ways to bend, 16
/// bits each. It loads while that next piece does, and the piece's bits then only shift it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Lookahead {
    ways: [u64; ENTRIES],
    /// `COURSES`, where the same register reaches it.
    courses: [u8; ENTRIES],
}

impl Lookahead {
    pub(super) fn prepare(&mut self, track: &Track<'_>) {
        // A cart that has derailed has no ways, so it stays where it is.
        let mut ways = [0; 16];
        for (course, ways) in (0..12).zip(&mut ways) {
            let bends =
                [NO_PIECE, Piece::Slash as u8, Piece::Backslash as u8, Piece::Crossing as u8];
            *ways = bends.into_iter().rev().fold(0, |ways: u64, piece| {
                let way = offset(Heading::clockwise(course_after(piece | course)), track);
                ways << 16 | u64::from(way as u16)
            });
        }
        for ((entry, copy), &course) in self.ways.iter_mut().zip(&mut self.courses).zip(&COURSES) {
            (*entry, *copy) = (ways.get(usize::from(course % 16)).copied().unwrap_or(0), course);
        }
    }

    /// Makes `span` moves in each lane. `None` if a cart that has derailed leaves `cells`.
    #[inline(always)]
    pub(super) fn run<const N: usize>(
        &self,
        cells: impl Cells,
        mut lanes: [Lane; N],
        trails: &mut Trails,
        span: usize,
    ) -> Option<[Lane; N]> {
        // This changes nothing, but shows the compiler that the loop starts within bounds.
        for lane in &mut lanes {
            *lane = Lane { ahead: cells.after(lane.ahead, 0), entry: lane.entry % 256 };
        }
        for turn in 0..span.min(MAX_SPAN) / TURN {
            for tick in [turn * TURN, turn * TURN + 2] {
                for (lane, trail) in lanes.iter_mut().zip(&mut *trails) {
                    let cells = [self.advance(cells, lane)?, self.advance(cells, lane)?];
                    store(trail.get_mut(tick..)?.first_chunk_mut()?, cells);
                }
            }
        }
        Some(lanes)
    }

    /// Makes `moves` moves in one lane, and keeps no trail.
    pub(super) fn walk(&self, cells: &[u8], mut lane: Lane, moves: usize) -> Option<Lane> {
        (0..moves).try_for_each(|_| self.advance(cells, &mut lane).map(drop))?;
        Some(lane)
    }

    /// Makes one move, and returns the low bits of the cell that it enters.
    #[inline(always)]
    fn advance(&self, cells: impl Cells, lane: &mut Lane) -> Option<u16> {
        let (Lane { ahead, entry }, piece) = (*lane, cells.piece(lane.ahead)?);
        // A shift goes by the low six bits, of which the piece has only bits 5 and 4.
        let way = self.ways.get(entry)?.wrapping_shr(piece.into());
        let entry = usize::from(*self.courses.get(entry)?) + usize::from(piece);
        *lane = Lane { ahead: cells.after(ahead, way), entry };
        Some(ahead as u16)
    }
}

/// Stores two cells at once, as some CPUs are slow to store 16 bits.
#[inline(always)]
fn store(slots: &mut [u16; 2], [first, second]: [u16; 2]) {
    let (low, high) = if cfg!(target_endian = "big") { (second, first) } else { (first, second) };
    *bytemuck::cast_mut(slots) = (u32::from(high) << 16 | u32::from(low)).to_ne_bytes();
}
