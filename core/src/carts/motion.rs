//! How one cart moves, alone, by table.
//!
//! A cart's *course* is its heading and its next turn, in four bits. The bits of a piece and of a
//! course together index a table of the next course.

use bytemuck::{Pod, Zeroable};

use super::{Cart, Heading, Piece, Track};

/// The course of a cart that has derailed. It stays that.
const DERAILED: u8 = 15;

/// In the tables: a piece that changes no course.
pub(super) const NO_PIECE: u8 = 0xc0;

/// The course of a cart after it enters a piece.
#[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
pub(super) static COURSES: [u8; 256] = {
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
pub(super) fn course_after(entry: u8) -> u8 {
    COURSES.get(usize::from(entry)).copied().unwrap_or(DERAILED)
}

/// What a cart's future depends on: its cell (28 bits) and its course (4 bits).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Pose(pub(super) u32);

impl Pose {
    pub(super) const COURSE_BITS: u32 = 4;

    /// The pose of a cart that has derailed. Its cell is 0, which lies off the map.
    pub(super) const DERAILED: Self = Self(DERAILED as u32);

    pub(super) fn new(cell: u32, course: u8) -> Self {
        Self(cell << Self::COURSE_BITS | u32::from(course))
    }

    pub(super) fn of(cart: Cart, track: &Track<'_>) -> Self {
        Self::new(track.cell(cart.at), cart.course as u8 & 15)
    }

    pub(super) fn cart(self, id: u16, track: &Track<'_>) -> Cart {
        Cart { at: track.place(self.cell()), id, course: self.course().into() }
    }

    pub(super) fn cell(self) -> u32 {
        self.0 >> Self::COURSE_BITS
    }

    pub(super) fn course(self) -> u8 {
        self.0 as u8 & 15
    }

    pub(super) fn heading(self) -> Heading {
        Heading::clockwise(self.course())
    }

    pub(super) fn is_derailed(self) -> bool {
        self.course() == DERAILED
    }

    /// The cell that it faces.
    pub(super) fn ahead(self, track: &Track<'_>) -> u32 {
        self.cell().wrapping_add(offset(self.heading(), track))
    }

    /// One move. `None` if the cart derails.
    pub(super) fn step(self, track: &Track<'_>) -> Option<Self> {
        let cell = self.ahead(track);
        let next = Self::new(cell, course_after(track.cells.get(cell as usize)? | self.course()));
        (!next.is_derailed()).then_some(next)
    }

    /// Fills `path` with the low 16 bits of the cell that each move enters, and returns the
    /// pose after the last. The path of a cart that derails means nothing from then on.
    pub(super) fn trace(self, track: &Track<'_>, path: &mut [u16]) -> Self {
        let (cells, offsets) = (track.cells, offsets(track));
        let (mut cell, mut course) = (self.cell(), self.course());
        for slot in path {
            cell = cell.wrapping_add(offsets.get(usize::from(course % 4)).copied().unwrap_or(0));
            *slot = cell as u16;
            let Some(piece) = cells.get(cell as usize) else { return Self::DERAILED };
            course = course_after(piece | course);
        }
        Self::new(cell, course)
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
    offsets(track).get(heading as usize).copied().unwrap_or(0)
}

fn offsets(track: &Track<'_>) -> [u32; 4] {
    [track.stride().wrapping_neg(), 1, track.stride(), u32::MAX]
}

/// A cart in a run.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Runner {
    /// Its pose at the run's base tick, and at the end of the window.
    pub(super) pose: Pose,
    pub(super) end: Pose,
    pub(super) id: u16,
    retired: u16,
}

impl Runner {
    pub(super) fn new(cart: Cart, track: &Track<'_>) -> Self {
        Self::at(Pose::of(cart, track), cart.id)
    }

    pub(super) fn at(pose: Pose, id: u16) -> Self {
        Self { pose, end: pose, id, retired: 0 }
    }

    pub(super) fn is_running(&self) -> bool {
        self.retired == 0
    }

    /// Takes it out of all later searches: it has crashed, or is proved to meet no other.
    pub(super) fn retire(&mut self) {
        self.retired = 1;
    }
}
