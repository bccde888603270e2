//! Particle Swarm, with one mistake.

use std::fmt::Write;

/// `[p, v, a]`, each of x, y and z.
type Particle = [[i64; 3]; 3];

/// A line for each tick with a collision, and both answers.
pub(crate) fn solve(text: &str, mistake: &str) -> (String, [String; 2]) {
    let numbers = text.split(|c: char| c != '-' && !c.is_ascii_digit()).flat_map(str::parse);
    let numbers: Vec<i64> = numbers.collect();
    let swarm: Vec<Particle> = numbers.as_chunks().0.as_chunks().0.into();
    let ids = || 0..swarm.len();
    // Doubled, so that half of t² is whole.
    let place = |id: usize, t: i64| {
        let [p, v, a] = swarm[id];
        let factor = match mistake {
            "position-first" => t * (t - 1),
            "half-t-squared" => t * t,
            _ => t * (t + 1),
        };
        [0, 1, 2].map(|axis| 2 * p[axis] + 2 * v[axis] * t + a[axis] * factor)
    };
    let meet = |i: usize, j: usize, t: i64| {
        let is_same = |axis: usize, terms: &[usize]| {
            terms.iter().all(|&it| swarm[i][it][axis] == swarm[j][it][axis])
        };
        let agreed_before = |axis: usize| (0..t).any(|t| place(i, t)[axis] == place(j, t)[axis]);
        let is_missed = |axis: usize| match mistake {
            "zero-axis-means-never" => is_same(axis, &[0, 1, 2]),
            "linear-axis-means-never" => is_same(axis, &[2]) && !is_same(axis, &[0, 1]),
            "one-root-only" => !is_same(axis, &[0, 1, 2]) && agreed_before(axis),
            _ => false,
        };
        let axes = if mistake == "ignores-z" { 2 } else { 3 };
        i != j && place(i, t)[..axes] == place(j, t)[..axes] && !(0..3).any(is_missed)
    };

    let (mut left, mut log, mut last): (Vec<_>, _, _) = (ids().collect(), String::new(), 0);
    let ticks = match mistake {
        "stops-too-soon" => 1..=25,
        "not-reset" => 1001..=1060,
        _ => 1..=60,
    };
    for t in ticks {
        if mistake == "stops-when-quiet" && t - last > 15 {
            break;
        }
        let there = if mistake == "removed-collide-again" { ids().collect() } else { left.clone() };
        left.retain(|&i| {
            let others = there.iter().filter(|&&j| meet(i, j, t));
            let (before, all) = (others.clone().filter(|&&j| j < i).count(), others.count());
            match mistake {
                "removes-only-pairs" => before == all && all % 2 == 0,
                "one-survives" => before == 0,
                _ => all == 0,
            }
        });
        if left.len() < there.len() {
            last = t;
            writeln!(log, "tick {t} has {}", left.len()).unwrap();
        }
    }

    let rivals = if mistake == "closest-after-collisions" { left.clone() } else { ids().collect() };
    let size = |vector: [i64; 3]| vector.iter().map(|it| i128::from(it.abs())).sum::<i128>();
    let closest = rivals.into_iter().min_by_key(|&id| match mistake {
        "smallest-acceleration" => size(swarm[id][2]) * 10_000 + size(swarm[id][1]),
        "euclidean-distance" => place(id, 1_000_000).map(|it| i128::from(it).pow(2)).iter().sum(),
        "closest-too-soon" => size(place(id, 100)),
        "largest-axis" => place(id, 1_000_000).map(i64::abs).into_iter().max().unwrap().into(),
        "distance-ignores-z" => {
            place(id, 1_000_000)[..2].iter().map(|it| it.abs()).sum::<i64>().into()
        }
        "steps-500" => size(place(id, 500)),
        _ => size(place(id, 1_000_000)),
    });
    let first = closest.unwrap() + usize::from(mistake == "ids-from-1");
    let second =
        if mistake == "counts-the-removed" { swarm.len() - left.len() } else { left.len() };
    (log, [first.to_string(), second.to_string()])
}
