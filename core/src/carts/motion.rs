//! How one cart moves, alone, by table.
//!
//! A cart's *course* is its heading and its next turn, in four bits. The bits of a piece and of a
//! course together index a table of the next course.

use bytemuck::{Pod, Zeroable};

use super::{Cart, Heading, Piece, Track};

/// The course of a cart that has derailed. It stays that.
const DERAILED: u8 = 15;

/// In the tables: a piece that changes no course.
const NO_PIECE: u8 = 0xc0;

/// The course of a cart after it enters a piece.
#[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
static COURSES: [u8; 256] = {
    let mut courses = [DERAILED; 256];
    let mut course = 0;
    while course < 12 {
        let (heading, turn) = (course % 4, course / 4);
        courses[(NO_PIECE | course) as usize] = course;
        courses[(Piece::along(Heading::clockwise(heading)) as u8 | course) as usize] = course;
        courses[(Piece::Slash as u8 | course) as usize] = course ^ 1;
        courses[(Piece::Backslash as u8 | course) as usize] = course ^ 3;
        courses[(Piece::Crossing as u8 | course) as usize] =
            (heading + 3 + turn) % 4 + (turn + 1) % 3 * 4;
        course += 1;
    }
    courses
};

#[inline(always)]
fn course_after(entry: u8) -> u8 {
    COURSES.get(usize::from(entry)).copied().unwrap_or(DERAILED)
}

/// What a cart's future depends on: its cell (28 bits) and its course (4 bits).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Pose(pub(super) u32);

impl Pose {
    fn new(cell: u32, course: u8) -> Self {
        Self(cell << 4 | u32::from(course))
    }

    pub(super) fn of(cart: Cart, track: &Track<'_>) -> Self {
        Self::new(track.cell(cart.at), cart.course as u8 & 15)
    }

    pub(super) fn cart(self, id: u16, track: &Track<'_>) -> Cart {
        Cart { at: track.place(self.cell()), id, course: self.course().into() }
    }

    pub(super) fn cell(self) -> u32 {
        self.0 >> 4
    }

    fn course(self) -> u8 {
        self.0 as u8 & 15
    }

    pub(super) fn heading(self) -> Heading {
        Heading::clockwise(self.course())
    }

    pub(super) fn is_derailed(self) -> bool {
        self.course() == DERAILED
    }

    /// One move. `None` if the cart derails.
    pub(super) fn step(self, track: &Track<'_>) -> Option<Self> {
        let cell = self.cell().wrapping_add(offset(self.heading(), track));
        let next = Self::new(cell, course_after(track.cells.get(cell as usize)? | self.course()));
        (!next.is_derailed()).then_some(next)
    }

    /// The pose from which a move leads to this one.
    pub(super) fn back(self, track: &Track<'_>) -> Self {
        let piece = track.cells.get(self.cell() as usize).copied().unwrap_or(0);
        // A curve is its own inverse. A crossing's turns add up to none, so three are.
        let once = course_after(piece | self.course());
        let course = if piece == Piece::Crossing as u8 { course_after(piece | once) } else { once };
        Self::new(self.cell().wrapping_sub(offset(Heading::clockwise(course), track)), course)
    }
}

/// What a move adds to a cell's index, modulo 2^32.
pub(super) fn offset(heading: Heading, track: &Track<'_>) -> u32 {
    // A table, as a branch here would be a coin toss.
    let offsets = [track.stride().wrapping_neg(), 1, track.stride(), u32::MAX];
    offsets.get(heading as usize).copied().unwrap_or(0)
}

/// A table that takes the second load out of a move.
///
/// A move must load the piece ahead, and then the way out of it. This table has, for each entry
/// into a piece, the ways out of the *next* one: an offset for each of the four ways to bend, 16
/// bits each. It loads while that next piece does, and the piece's bits then only shift it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Lookahead {
    ways: [[u16; 4]; 256],
    /// `COURSES`, where the same register reaches it.
    courses: [u8; 256],
}

impl Lookahead {
    pub(super) fn prepare(&mut self, track: &Track<'_>) {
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
    // To a small CPU, a 64-bit shift is a call.
    if !crate::simd::has_vectors() {
        return ways.get(usize::from(piece >> 4 & 3)).map_or(0, |way| way.cast_signed());
    }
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

/// A cart in a run.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Runner {
    /// Its pose at the run's base tick, and at the end of the window.
    pub(super) pose: Pose,
    pub(super) end: Pose,
    pub(super) id: u16,
    crashed: u16,
}

impl Runner {
    pub(super) fn new(cart: Cart, track: &Track<'_>) -> Self {
        Self::at(Pose::of(cart, track), cart.id)
    }

    pub(super) fn at(pose: Pose, id: u16) -> Self {
        Self { pose, end: pose, id, crashed: 0 }
    }

    pub(super) fn is_running(&self) -> bool {
        self.crashed == 0
    }

    pub(super) fn crash(&mut self) {
        self.crashed = 1;
    }
}
