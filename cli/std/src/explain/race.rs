//! Which of two particles stays closer to the origin, and from which tick on.
//!
//! Each axis changes sign at most twice. Between those ticks the difference of the two Manhattan
//! distances is one quadratic, whose own changes of sign bisection finds in whole numbers.

use headon_core::Tick;
use headon_core::particles::Particle;

use crate::prose::columns;

/// `[p, v, a]` on one axis. Up to tick 2^40, its place fits 112 bits.
type Axis = [i128; 3];

fn axes(particle: &Particle) -> [Axis; 3] {
    [0, 1, 2].map(|axis| [particle.p, particle.v, particle.a].map(|it| it[axis].into()))
}

fn place([p, v, a]: Axis, tick: Tick) -> i128 {
    let t = i128::from(tick);
    p + v * t + a * ((t * (t + 1)) >> 1)
}

/// The Manhattan distance from the origin.
pub(crate) fn distance(particle: &Particle, tick: Tick) -> i128 {
    axes(particle).into_iter().map(|axis| place(axis, tick).abs()).sum()
}

/// The first tick after `from`, up to `to`, at which `holds` is not as at `from`. It may change once.
fn change(from: Tick, to: Tick, holds: impl Fn(Tick) -> bool) -> Option<Tick> {
    let (start, mut low, mut high) = (holds(from), from, to);
    if holds(to) == start {
        return None;
    }
    while high - low > 1 {
        let middle = low.midpoint(high);
        *(if holds(middle) == start { &mut low } else { &mut high }) = middle;
    }
    Some(high)
}

/// The ticks after `from`, up to `to`, at which a quadratic becomes negative or stops being so.
fn sign_changes(from: Tick, to: Tick, f: impl Fn(Tick) -> i128) -> impl Iterator<Item = Tick> {
    let vertex = change(from, to.saturating_sub(1).max(from), |t| f(t + 1) < f(t)).unwrap_or(to);
    [(from, vertex), (vertex, to)]
        .map(|(from, to)| change(from, to, |t| f(t) < 0))
        .into_iter()
        .flatten()
}

/// The tick from which `first` stays strictly closer than `second` for ever, if it does.
pub(crate) fn closer_from(first: &Particle, second: &Particle) -> Option<Tick> {
    let all = [axes(first), axes(second)];
    // No root of these quadratics is larger than the sum of their doubled coefficients.
    let end =
        2 + 2 * all.as_flattened().as_flattened().iter().map(|it| it.abs()).sum::<i128>() as Tick;
    let lead = |tick| distance(first, tick) - distance(second, tick);
    if lead(end) >= 0 {
        return None;
    }
    let mut starts = vec![0];
    for &axis in all.as_flattened() {
        starts.extend(sign_changes(0, end, |tick| place(axis, tick)));
    }
    starts.sort_unstable();
    starts.dedup();
    let mut to = end;
    for &from in starts.iter().rev() {
        if lead(to) >= 0 {
            return Some(to + 1);
        }
        if let Some(tick) = sign_changes(from, to, lead).last() {
            return Some(tick);
        }
        to = from.saturating_sub(1);
    }
    Some(0)
}

/// Two particles in part 1.
pub(crate) struct Race {
    /// The tick from which one stays closer, or 0 if they tie.
    pub(crate) tick: Tick,
    pub(crate) story: String,
    /// Both distances, at the ticks that matter.
    pub(crate) table: String,
}

impl Race {
    pub(crate) fn new(swarm: &[Particle], [i, j]: [usize; 2]) -> Self {
        let won = |[winner, loser]: [usize; 2]| {
            closer_from(&swarm[winner], &swarm[loser]).map(|tick| (winner, loser, tick))
        };
        let (tick, story) = match won([i, j]).or_else(|| won([j, i])) {
            None => (0, format!("In the long run, particles {i} and {j} stay exactly as close.")),
            Some((winner, loser, tick)) => {
                let when = match tick {
                    0 => "at every tick".into(),
                    _ => format!("from tick {tick} on"),
                };
                let reason = reason(&swarm[winner], &swarm[loser]);
                let story = format!(
                    "Particle {winner} is closer to the origin than particle {loser} {when}. {reason}"
                );
                (tick, story)
            }
        };
        let later = 10_u64.pow(tick.max(100).ilog10() + 1);
        let mut ticks = vec![0, tick.saturating_sub(1), tick, later];
        ticks.dedup();
        let column = |title: String, cell: &dyn Fn(Tick) -> String| {
            [title].into_iter().chain(ticks.iter().map(|&tick| cell(tick))).collect()
        };
        let distances = |id: usize| {
            column(format!("distance of {id}"), &|tick| distance(&swarm[id], tick).to_string())
        };
        let table =
            columns(&[column("tick".into(), &|tick| tick.to_string()), distances(i), distances(j)]);
        Self { tick, story, table }
    }
}

/// In the end each axis moves away from 0, and the distance moves like one axis with this `[p, v, a]`.
pub(crate) fn outwards(particle: &Particle) -> Axis {
    let turned = |[p, v, a]: Axis| if (a, v, p) < (0, 0, 0) { [-p, -v, -a] } else { [p, v, a] };
    [0, 1, 2].map(|term| axes(particle).into_iter().map(|axis| turned(axis)[term]).sum())
}

/// What decides it.
fn reason(winner: &Particle, loser: &Particle) -> String {
    let [[p, v, a], [other_p, other_v, other_a]] = [winner, loser].map(outwards);
    let signed = "counted along the way that each axis goes in the end";
    if a != other_a {
        format!("Its acceleration is smaller: |ax|+|ay|+|az| is {a}, against {other_a}.")
    } else if v != other_v {
        format!(
            "Both have |ax|+|ay|+|az| = {a}, so velocity decides: {signed}, it is {v}, against \
             {other_v}."
        )
    } else {
        format!(
            "Acceleration and velocity tie, so position decides: {signed}, it is {p}, against {other_p}."
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{Particle, closer_from, distance};

    #[test]
    fn the_overtaking_tick_is_that_of_stepping() {
        let mut random = fastrand::Rng::with_seed(0);
        let mut late = 0;
        for _ in 0..2000 {
            let [first, second] = [(); 2].map(|()| {
                let [p, v, a] = [30, 6, 1].map(|most| [(); 3].map(|()| random.i32(-most..=most)));
                Particle { p, v, a }
            });
            let behind = (0..400).rfind(|&tick| distance(&first, tick) >= distance(&second, tick));
            let stepped = Some(behind.map_or(0, |tick| tick + 1)).filter(|&tick| tick < 400);
            assert_eq!(closer_from(&first, &second), stepped, "{first} {second}");
            late += usize::from(stepped > Some(10));
        }
        assert!(late > 100);
    }

    #[test]
    fn the_ends_of_the_range_do_not_overflow() {
        let slow = Particle { p: [i32::MIN; 3], v: [i32::MIN; 3], a: [i32::MIN + 1; 3] };
        let fast = Particle { p: [i32::MAX; 3], v: [i32::MAX; 3], a: [i32::MIN; 3] };
        let tick = closer_from(&slow, &fast).unwrap();
        assert!(distance(&slow, tick) < distance(&fast, tick));
        assert!(distance(&slow, tick - 1) >= distance(&fast, tick - 1));
    }
}
