//! Small tools that know neither puzzle.

pub(crate) mod bounds;
pub(crate) mod divide;
pub(crate) mod earliest;
pub(crate) mod halt;
pub(crate) mod heap;
pub(crate) mod pace;
pub(crate) mod random;
pub(crate) mod scratch;
pub(crate) mod simd;
pub(crate) mod slices;
pub(crate) mod target;
