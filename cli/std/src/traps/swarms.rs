//! Random small swarms, and the edits that shrink one.

use std::rc::Rc;

use fastrand::Rng;
use headon_core::particles::{Particle, Recipe, generate};
use headon_core::{Puzzle, Tick};

use super::fair::COLLISION_TICKS;
use super::shrink::Edit;
use crate::mistakes::particles::Swarm;

/// The largest position, velocity and acceleration of a free particle. Small ones make ties and
/// second roots common, and fast ones overtake late.
const SCALES: [[i32; 3]; 4] = [[9, 4, 1], [60, 20, 3], [3000, 200, 1], [3000, 150, 15]];
const STRICT_SCALES: [[i32; 3]; 3] = [[100_000, 2, 0], [1000, 5000, 1], [i32::MAX; 3]];

/// The most pieces into which a swarm is cut to drop one, and the most particles whose numbers are
/// worked on one by one. More shrinks further, in more runs.
const MAX_PIECES: usize = 32;
const MAX_POLISHED: usize = 8;

fn text(swarm: &[Particle]) -> String {
    Puzzle::Particles(swarm).to_string()
}

pub(super) fn life_size(seed: u64) -> String {
    text(&generate(Recipe { seed, ..Recipe::PUZZLE }).collect::<Vec<_>>())
}

/// Particles that are like earlier ones in some way, or aimed at them. `None` if one does not fit.
pub(super) fn random(size: u32, is_strict: bool, random: &mut Rng) -> Option<String> {
    let scales: &[_] = if is_strict && random.bool() { &STRICT_SCALES } else { &SCALES };
    let scale = random.choice(scales)?;
    let (mut swarm, mut ticks) = (Vec::<Particle>::new(), Vec::new());
    for id in 0..4 + size as usize {
        let [p, v, a] = scale.map(|most| [(); 3].map(|()| random.i32(-most..=most)));
        let (mut particle, mut tick) = (Particle { p, v, a }, random.u64(COLLISION_TICKS));
        match random.u8(..8) {
            // The last fair tick catches a run that stops too soon.
            0 => tick = *COLLISION_TICKS.end(),
            1..=4 if is_strict => tick <<= random.u32(..26),
            _ => {}
        }
        if let Some(index) = random.choice(0..id) {
            let (other, axis) = (swarm[index], random.usize(..3));
            // The same motion on one axis, the same acceleration on one, or one of the same size.
            match random.u8(..8) {
                0 => (particle.v[axis], particle.a[axis]) = (other.v[axis], other.a[axis]),
                1 => particle.a[axis] = other.a[axis],
                2 | 3 => {
                    particle.a = other.a.map(|a| if random.bool() { a } else { -a });
                    random.shuffle(&mut particle.a);
                }
                _ => {}
            }
            if random.bool() {
                // At the other's own tick it joins a pile. Later, it meets one that may be gone.
                tick = if random.bool() { ticks[index] } else { tick };
                particle = aimed(particle, tick, other.at(tick)?.p)?;
            }
        }
        swarm.push(particle);
        ticks.push(tick);
    }
    random.shuffle(&mut swarm);
    Some(text(&swarm))
}

/// The particle, started so that it is at `place` after `tick`.
fn aimed(mut particle: Particle, tick: Tick, place: [i128; 3]) -> Option<Particle> {
    let reached = particle.at(tick)?.p;
    for axis in 0..3 {
        let p = i128::from(particle.p[axis]) + place[axis] - reached[axis];
        particle.p[axis] = p.try_into().ok()?;
    }
    Some(particle)
}

/// The particles, their numbers that are not 0, and the sum of all those.
pub(super) fn size(swarm: &Swarm<'_>) -> [u64; 4] {
    let numbers = swarm.particles.iter().flat_map(|it| [it.p, it.v, it.a]).flatten();
    let used = numbers.clone().filter(|&number| number != 0).count();
    let sum = numbers.map(|number| u64::from(number.unsigned_abs())).sum();
    [swarm.particles.len() as u64, used as u64, sum, 0]
}

pub(super) fn edits(swarm: &Swarm<'_>) -> Vec<Edit> {
    let (all, count) = (Rc::<[Particle]>::from(swarm.particles), swarm.particles.len());
    let mut edits: Vec<Edit> = Vec::new();
    // An edit tells what becomes of each particle. `None` drops it.
    let mut add = |edit: Box<dyn Fn(usize, Particle) -> Option<Particle>>| {
        let all = Rc::clone(&all);
        edits.push(Box::new(move || {
            text(&all.iter().enumerate().filter_map(|(id, &it)| edit(id, it)).collect::<Vec<_>>())
        }));
    };

    for pieces in (1..=MAX_PIECES.ilog2()).map(|power| count.min(1 << power)) {
        for piece in 0..pieces {
            add(Box::new(move |id, it| (id * pieces / count != piece).then_some(it)));
        }
    }
    if count > MAX_POLISHED {
        return edits;
    }
    for pile in &swarm.collisions {
        let ids = pile.ids.clone();
        add(Box::new(move |id, it| (!ids.contains(&(id as u32))).then_some(it)));
    }
    for axis in 0..3 {
        add(Box::new(move |_, it| Some(on_axis(it, axis, |_| [0; 3]))));
        // Seen from one of them, the same particles collide.
        for &Particle { p, v, a } in swarm.particles {
            let origin = [p[axis], v[axis], a[axis]];
            let shifted = move |own: [i32; 3]| [0, 1, 2].map(|i| own[i].saturating_sub(origin[i]));
            add(Box::new(move |_, it| Some(on_axis(it, axis, shifted))));
        }
    }
    // The same collisions, sooner.
    if let Some(first) = swarm.collisions.first() {
        for skipped in [first.tick.saturating_sub(1), first.tick / 2, 1] {
            add(Box::new(move |_, it| Some(after(it, skipped).unwrap_or(it))));
        }
    }
    // One number at a time. A particle that collides stays aimed at the same place.
    for (chosen, &removed_at) in swarm.removed_at.iter().enumerate() {
        for (axis, term) in (0..3).flat_map(|axis| [2, 1, 0].map(|term| (axis, term))) {
            // To 0, to an eighth, and to half.
            for divisor in [i32::MAX, 8, 2] {
                add(Box::new(move |id, it| {
                    let lessened = on_axis(it, axis, |mut numbers| {
                        numbers[term] /= if id == chosen { divisor } else { 1 };
                        numbers
                    });
                    let tick = removed_at.filter(|_| id == chosen && term > 0);
                    Some(tick.and_then(|t| aimed(lessened, t, it.at(t)?.p)).unwrap_or(lessened))
                }));
            }
        }
    }
    edits
}

/// The particle with `[p, v, a]` changed on one axis.
fn on_axis(mut it: Particle, axis: usize, change: impl Fn([i32; 3]) -> [i32; 3]) -> Particle {
    [it.p[axis], it.v[axis], it.a[axis]] = change([it.p[axis], it.v[axis], it.a[axis]]);
    it
}

fn after(particle: Particle, ticks: Tick) -> Option<Particle> {
    let state = particle.at(ticks)?;
    let narrow =
        |[x, y, z]: [i128; 3]| Some([x.try_into().ok()?, y.try_into().ok()?, z.try_into().ok()?]);
    Some(Particle { p: narrow(state.p)?, v: narrow(state.v)?, ..particle })
}
