//! From places in space to dots, projected along one axis.

use std::array::from_fn;

pub(super) type Point = [i128; 3];

/// The axes that run across and up, in each view.
const PLANES: [[usize; 2]; 3] = [[0, 1], [0, 2], [2, 1]];

/// The least and the most units in a dot. The most puts any two places side by side.
const SCALES: [f64; 2] = [0.125, 1e38];

/// Places pass 2^64, so the centre is exact, and only distances from it are floats.
pub(super) struct Camera {
    /// An index into `PLANES`.
    view: usize,
    pub(super) centre: Point,
    /// The units in a dot.
    scale: f64,
    /// The size of the picture.
    pub(super) dots: [i32; 2],
}

impl Camera {
    pub(super) fn new() -> Self {
        Self { view: 0, centre: [0; 3], scale: 1., dots: [0; 2] }
    }

    pub(super) fn turn(&mut self) {
        self.view = (self.view + 1) % PLANES.len();
    }

    pub(super) fn widen(&mut self, factor: f64) {
        self.set_scale(self.scale * factor);
    }

    fn set_scale(&mut self, scale: f64) {
        self.scale = scale.clamp(SCALES[0], SCALES[1]);
    }

    /// A step is an eighth of the picture's height.
    pub(super) fn pan(&mut self, [right, down]: [i32; 2]) {
        let step = ((f64::from(self.dots[1]) / 8. * self.scale) as i128).max(1);
        for (axis, steps) in PLANES[self.view].into_iter().zip([right, -down]) {
            self.centre[axis] = self.centre[axis].saturating_add(step.saturating_mul(steps.into()));
        }
    }

    /// The scale doubles in three steps: a fit that was always tight would hide that the swarm grows.
    pub(super) fn fit(&mut self, points: impl Iterator<Item = Point>) {
        let bounds = points.map(|point| [point; 2]).reduce(|[low, high], [point, _]| {
            [
                from_fn(|axis| low[axis].min(point[axis])),
                from_fn(|axis| high[axis].max(point[axis])),
            ]
        });
        let Some([low, high]) = bounds else { return };
        self.centre = from_fn(|axis| low[axis].midpoint(high[axis]));
        let [across, up] = from_fn(|side| {
            let axis = PLANES[self.view][side];
            (high[axis].abs_diff(low[axis]) as f64 + 2.) / f64::from((self.dots[side] - 2).max(1))
        });
        self.set_scale(((across.max(up).log2() * 3.).ceil() / 3.).exp2());
    }

    /// The dot that shows a point, if it is in view.
    pub(super) fn dot(&self, point: Point) -> Option<[i32; 2]> {
        let [right, up] = PLANES[self.view].map(|axis| {
            let distance = point[axis].saturating_sub(self.centre[axis]);
            // The narrow conversion is one instruction, and the wide one a call.
            i64::try_from(distance).map_or_else(|_| distance as f64, |it| it as f64) / self.scale
        });
        let [width, height] = self.dots.map(f64::from);
        let (x, y) = (width / 2. + right, height / 2. - up);
        ((0.0..width).contains(&x) && (0.0..height).contains(&y)).then_some([x as i32, y as i32])
    }

    /// The ranges in view, across and then up, in words.
    pub(super) fn extent(&self) -> String {
        let short = |it: f64| if it.abs() < 1e7 { format!("{it:.0}") } else { format!("{it:.1e}") };
        let ranges: [String; 2] = from_fn(|side| {
            let axis = PLANES[self.view][side];
            let reach = f64::from(self.dots[side]) / 2. * self.scale;
            let [low, high] = [-reach, reach].map(|it| short(self.centre[axis] as f64 + it));
            format!("{} {low} to {high}", ['x', 'y', 'z'][axis])
        });
        ranges.join(", ")
    }
}
