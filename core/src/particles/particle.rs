//! A particle, and where it is at any tick.

use core::array::from_fn;
use core::fmt;

use bytemuck::{Pod, Zeroable};

use crate::Tick;
use crate::bounds::Bounded;

/// The last tick at which every particle's place fits an `i128`: about 2.8e14.
/// No collision comes anywhere near it, as a root fits 35 bits.
pub const MAX_TICK: Tick = (1 << 48) - 1;

/// A particle at tick 0. Its id is its index in the swarm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub struct Particle {
    /// Position.
    pub p: [i32; 3],
    /// Velocity.
    pub v: [i32; 3],
    /// Acceleration.
    pub a: [i32; 3],
}

/// A particle at some tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct State {
    /// Position.
    pub p: [i128; 3],
    /// Velocity.
    pub v: [i128; 3],
    /// Acceleration.
    pub a: [i128; 3],
}

impl Particle {
    /// The particle after `tick` ticks: `p + v·t + a·t(t+1)/2`. `None` past [`MAX_TICK`].
    ///
    /// ```
    /// # use headon_core::particles::Particle;
    /// let falling = Particle { p: [0, 100, 0], v: [2, 0, 0], a: [0, -1, 0] };
    /// assert_eq!(falling.at(4).map(|state| state.p), Some([8, 90, 0]));
    /// ```
    pub fn at(&self, tick: Tick) -> Option<State> {
        if tick > MAX_TICK {
            return None;
        }
        let (t, a) = (i128::from(tick), self.a.map(i128::from));
        let v = self.axes().map(|[_, v, a]| i128::from(a).times(t).plus(v.into()));
        Some(State { p: self.place(tick), v, a })
    }

    /// The position after a tick up to [`MAX_TICK`].
    pub(crate) fn place(&self, tick: Tick) -> [i128; 3] {
        // The tick fits 48 bits and its triangle 95, so no product passes 126.
        let t = i128::from(tick);
        let triangle = t.times(t + 1) >> 1;
        let axes = self.axes().map(|axis| axis.map(i128::from));
        axes.map(|[p, v, a]| p.plus(v.times(t)).plus(a.times(triangle)))
    }

    /// Whether the gap between two particles never changes.
    #[inline]
    pub(crate) fn moves_like(&self, other: &Self) -> bool {
        (self.v, self.a) == (other.v, other.a)
    }

    /// `[p, v, a]` on x, y or z.
    #[inline(always)]
    #[expect(clippy::indexing_slicing, reason = "the index is below three")]
    pub(crate) fn axis(&self, axis: usize) -> [i32; 3] {
        debug_assert!(axis < 3);
        let axis = axis.min(2);
        [self.p[axis], self.v[axis], self.a[axis]]
    }

    pub(crate) fn axes(&self) -> [[i32; 3]; 3] {
        from_fn(|axis| self.axis(axis))
    }
}

fn write<T: fmt::Display>(f: &mut fmt::Formatter<'_>, vectors: [&[T; 3]; 3]) -> fmt::Result {
    let [[px, py, pz], [vx, vy, vz], [ax, ay, az]] = vectors;
    write!(f, "p=<{px},{py},{pz}>, v=<{vx},{vy},{vz}>, a=<{ax},{ay},{az}>")
}

/// A line of the puzzle's input.
impl fmt::Display for Particle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, [&self.p, &self.v, &self.a])
    }
}

/// A line in the format of the puzzle's input.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, [&self.p, &self.v, &self.a])
    }
}
