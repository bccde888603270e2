//! Where a mistaken run of a swarm leaves the true one, and what a wrong number is.

use headon_core::particles::{Particle, Quadratic, Roots};
use headon_core::{Part, Tick};

use super::Moment;
use crate::explain::race::Race;
use crate::mistakes::particles::{Pile, Size, Slip, Swarm};
use crate::prose::columns;
use crate::reply::Reply;
use crate::words::{counted, joined, listed};

/// The most particles that a sentence or a picture lists.
const MAX_LISTED: usize = 6;

/// For a slip that gives the wrong `reply` to this part.
pub(super) fn moment(swarm: &Swarm<'_>, slip: Slip, part: Part, reply: Reply) -> Moment {
    let (count, closest) = (swarm.particles.len(), swarm.closest());
    match (slip, part) {
        (Slip::PositionFirst | Slip::Smooth, _) => first_move(swarm, slip),
        (Slip::FromOne, _) => Moment {
            ids: vec![closest as u32],
            story: format!(
                "The particle on line {} is the right one: its id is {closest}.",
                closest + 1
            ),
            ..Moment::default()
        },
        (Slip::CountsRemoved, _) => Moment {
            tick: swarm.collisions.last().map_or(0, |pile| pile.tick),
            story: format!(
                "Of {}, {reply} are removed, and {} left.",
                counted(count, "particle"),
                swarm.survivors()
            ),
            ..Moment::default()
        },
        (_, Part::One) => wrong_winner(swarm, slip, reply.id(count).unwrap_or(closest)),
        (_, Part::Two) => wrong_fate(swarm, slip),
    }
}

fn first_move(swarm: &Swarm<'_>, slip: Slip) -> Moment {
    let id = swarm.particles.iter().position(|it| it.a != [0; 3]).unwrap_or(0);
    let particle @ Particle { p, v, a } = swarm.particles[id];
    let after = |share: f64| {
        let place = [0, 1, 2].map(|i| f64::from(p[i]) + f64::from(v[i]) + f64::from(a[i]) * share);
        format!("p=<{}>", joined(&place, ","))
    };
    let wrong = after(if slip == Slip::Smooth { 0.5 } else { 0.0 });
    let titles = ["at the start", "tick 1, by the rules", "tick 1, with the mistake"];
    Moment {
        tick: 1,
        ids: vec![id as u32],
        story: format!("It goes astray in tick 1, for all that accelerate, such as particle {id}."),
        picture: columns(&[
            titles.map(Into::into).into(),
            vec![particle.to_string(), after(1.0), wrong],
        ]),
    }
}

fn wrong_winner(swarm: &Swarm<'_>, slip: Slip, wrong: usize) -> Moment {
    let right = swarm.closest();
    let Race { mut tick, mut story, table } = Race::new(swarm.particles, [right, wrong]);
    if let (Slip::AmongSurvivors, Some(removed)) = (slip, swarm.removed_at[right]) {
        story = format!("Particle {right} collides at tick {removed}, but only in part 2. {story}");
        tick = removed;
    }
    if let Slip::Euclidean | Slip::ByAcceleration(Size::Euclidean, _) = slip {
        let [own, other] = [right, wrong].map(|id| Size::Euclidean.of(swarm.particles[id].a));
        story =
            format!("{story} Along a straight line, the accelerations are √{own} and √{other}.");
    }
    let lines = [right, wrong].map(|id| format!("particle {id}: {}\n", swarm.particles[id]));
    let picture = format!("{}\n{table}", lines.concat());
    Moment { tick, ids: vec![right as u32, wrong as u32], story, picture }
}

/// The first tick at which the slip removes other particles than the rules do.
fn wrong_fate(swarm: &Swarm<'_>, slip: Slip) -> Moment {
    let (right, wrong) = (&swarm.removed_at, swarm.fates(slip).unwrap_or_default());
    let differing = (0..wrong.len()).filter(|&id| right[id] != wrong[id]);
    let parting =
        differing.filter_map(|id| Some((right[id].into_iter().chain(wrong[id]).min()?, id)));
    let Some((tick, first)) = parting.min() else { return Moment::default() };
    let place = |id: usize, tick: Tick| swarm.particles[id].at(tick).unwrap_or_default().p;
    let at = place(first, tick);
    let ids: Vec<_> = (0..wrong.len()).filter(|&id| place(id, tick) == at).collect();

    let outcome = |fates: &[Option<Tick>]| {
        let gone = ids.iter().filter(|&&id| fates[id] == Some(tick));
        match gone.clone().count() {
            0 => "nothing is removed there".into(),
            1 => format!("particle {} is removed", listed(gone, MAX_LISTED)),
            _ => format!("particles {} are removed", listed(gone, MAX_LISTED)),
        }
    };
    let mut story = format!(
        "It first goes astray in tick {tick}, at {}. By the rules, {}. With the mistake, {}.",
        joined(&at, ","),
        outcome(right),
        outcome(&wrong)
    );
    if let (Slip::ZeroAxis | Slip::LinearAxis | Slip::OneRoot { .. }, [one, other, ..]) =
        (slip, &ids[..])
    {
        let pair = [first, if *one == first { *other } else { *one }];
        story = format!("{story} {}", agreement(swarm, pair));
    }

    let column = |title: &str, cell: &dyn Fn(usize) -> String| {
        [title.into()].into_iter().chain(ids.iter().take(MAX_LISTED).map(|&id| cell(id))).collect()
    };
    let fate = |fate: Option<Tick>| match fate {
        Some(end) if end < tick => format!("gone since {end}"),
        Some(end) if end == tick => "removed".into(),
        _ => "flies on".into(),
    };
    let before = tick.saturating_sub(1);
    let picture = columns(&[
        column("particle", &|id| id.to_string()),
        column(&format!("after tick {before}"), &|id| joined(&place(id, before), ",").to_string()),
        column("by the rules", &|id| fate(right[id])),
        column("with the mistake", &|id| fate(wrong[id])),
    ]);
    let ids = ids.iter().map(|&id| id as u32).collect();
    Moment { tick, ids, story, picture }
}

/// When a pair agrees on each axis.
fn agreement(swarm: &Swarm<'_>, [i, j]: [usize; 2]) -> String {
    let between = Quadratic::between(&swarm.particles[i], &swarm.particles[j]);
    let axes = ['x', 'y', 'z'].iter().zip(between).map(|(name, axis)| match axis.roots() {
        Roots::Always => format!("on {name} always"),
        Roots::At(ticks) => {
            let linear = if axis.differences()[2] == 0 { " (equal accelerations)" } else { "" };
            format!("on {name} at tick {}{linear}", joined(&ticks, " and "))
        }
    });
    format!("Particles {i} and {j} agree {}.", joined(&axes.collect::<Vec<_>>(), ", "))
}

pub(super) fn facts(swarm: &Swarm<'_>, part: Part, reply: Reply) -> Vec<String> {
    let count = swarm.particles.len();
    match (part, reply.id(count + usize::from(part == Part::Two))) {
        (Part::One, None) => {
            vec![format!("There is no particle {reply}: ids go from 0 to {}.", count - 1)]
        }
        (Part::Two, None) => vec![format!("The swarm starts with {}.", counted(count, "particle"))],
        (Part::One, Some(id)) => {
            let size = |particle: &Particle| Size::Manhattan.of(particle.a);
            let smaller = swarm.particles.iter().filter(|it| size(it) < size(&swarm.particles[id]));
            let mut facts = vec![Race::new(swarm.particles, [swarm.closest(), id]).story];
            if let smaller @ 2.. = smaller.count() {
                facts.push(format!("{smaller} particles have a smaller acceleration than {id}."));
            }
            facts
        }
        (Part::Two, Some(given)) => {
            let (right, mut left) = (swarm.survivors(), count);
            let mut facts = vec![match given.checked_sub(right) {
                Some(more) => {
                    format!("{given} is {more} too many: some that collide were not removed.")
                }
                None => format!(
                    "{given} is {} too few: some were removed that never collide.",
                    right - given
                ),
            }];
            if given == swarm.collisions.len() {
                facts.push(format!("{given} is the number of collisions."));
            }
            for Pile { tick, ids } in &swarm.collisions {
                left -= ids.len();
                if left == given {
                    facts.push(format!("{given} are left after a collision in tick {tick}."));
                }
            }
            facts
        }
    }
}
