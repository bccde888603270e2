//! Part 2, with one slip. Particles fly the same whatever is removed, so it lists once where their
//! paths meet, and each slip only chooses who goes at each of those meetings.

use std::collections::BTreeMap;

use headon_core::particles::{Quadratic, Roots, first_meeting};
use headon_core::{Host, Tick};

use super::{Silent, Slip, Swarm};

/// The most pairs that are solved for the list of meetings, which takes about a second.
const MAX_PAIRS: usize = 50_000_000;

/// The most pairs that may turn out to meet, which bounds the memory and each slip's work.
const MAX_MEETINGS: usize = 1_000_000;

/// Particles that are in one place after a tick.
pub(crate) struct Pile {
    pub(crate) tick: Tick,
    /// Ascending.
    pub(crate) ids: Vec<u32>,
}

/// One of a quadratic's two roots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Root {
    /// The first that is a tick.
    FirstTick,
    Larger,
    /// That with `+√` in the formula.
    Plus,
    Minus,
}

/// How many particles a program with this slip removes.
pub(super) fn removed(swarm: &Swarm<'_>, slip: Slip) -> Result<usize, Silent> {
    match cut_short(swarm, slip) {
        Some(reached) => Ok(reached.iter().map(|pile| pile.ids.len()).sum()),
        None => Ok(fates(swarm, slip)?.iter().flatten().count()),
    }
}

/// The true collisions that a program reaches, if its slip is to run the wrong ticks.
fn cut_short<'a>(swarm: &'a Swarm<'_>, slip: Slip) -> Option<&'a [Pile]> {
    let (all, mut last) = (&swarm.collisions, 0);
    let reached = all.iter().take_while(|pile| match slip {
        Slip::StopsAt(tick) => pile.tick <= tick,
        Slip::StopsWhenQuiet(ticks) => pile.tick - std::mem::replace(&mut last, pile.tick) <= ticks,
        _ => false,
    });
    let is_cut = matches!(slip, Slip::StopsAt(_) | Slip::StopsWhenQuiet(_) | Slip::NotReset);
    is_cut.then(|| &all[..reached.count()])
}

/// The tick at which a program with this slip removes each particle.
pub(super) fn fates(swarm: &Swarm<'_>, slip: Slip) -> Result<Vec<Option<Tick>>, Silent> {
    let piles = match cut_short(swarm, slip) {
        Some(reached) => reached,
        None => swarm.meetings(&mut ())?,
    };
    let mut fates = vec![None; swarm.particles.len()];
    for Pile { tick, ids } in piles {
        let is_there = |&id: &u32| slip == Slip::Ghosts || fates[id as usize].is_none();
        let there: Vec<_> = ids.iter().copied().filter(is_there).collect();
        for (index, &id) in there.iter().enumerate() {
            let goes = match slip {
                _ if there.len() < 2 => false,
                Slip::Pairs { once: true } => index < 2,
                Slip::Pairs { once: false } => index < there.len() / 2 * 2,
                Slip::OneSurvives => index > 0,
                _ => {
                    there.iter().any(|&other| other != id && sees(swarm, slip, [id, other], *tick))
                }
            };
            if goes {
                fates[id as usize].get_or_insert(*tick);
            }
        }
    }
    Ok(fates)
}

/// Whether a program that solves for a pair's meeting finds the one at `tick`.
fn sees(swarm: &Swarm<'_>, slip: Slip, [i, j]: [u32; 2], tick: Tick) -> bool {
    let [first, second] = [i.min(j), i.max(j)].map(|id| &swarm.particles[id as usize]);
    let between = Quadratic::between(first, second);
    match slip {
        Slip::ZeroAxis => between.iter().all(|axis| axis.differences() != [0; 3]),
        Slip::LinearAxis => {
            between.iter().all(|axis| axis.differences() == [0; 3] || axis.differences()[2] != 0)
        }
        Slip::OneRoot { root, axes } => {
            between[..axes].iter().all(|axis| is_tried(axis, root, tick))
        }
        _ => true,
    }
}

/// Whether `tick`, which is a root on this axis, is the one that is tried.
fn is_tried(axis: &Quadratic, root: Root, tick: Tick) -> bool {
    let (Some(([smaller, larger], denominator)), Roots::At(ticks)) =
        (axis.fractions(), axis.roots())
    else {
        return true;
    };
    let numerator = match (root, axis.coefficients()[0] > 0) {
        (Root::FirstTick, _) => return ticks.first() == Some(&tick),
        (Root::Larger, _) | (Root::Plus, true) | (Root::Minus, false) => larger,
        (Root::Plus, false) | (Root::Minus, true) => smaller,
    };
    i128::from(numerator) == i128::from(tick) * i128::from(denominator)
}

/// Every meeting of paths, by tick. Two survivors never meet, so each has a removed particle in it.
pub(super) fn meetings(swarm: &Swarm<'_>, host: &mut dyn Host) -> Result<Vec<Pile>, Silent> {
    let (all, removed) = (swarm.particles, swarm.particles.len() - swarm.survivors());
    if removed.saturating_mul(all.len()) > MAX_PAIRS {
        return Err(Silent::TooLong);
    }
    let (mut piles, mut count) = (BTreeMap::<_, Vec<u32>>::new(), 0);
    for (i, done) in (0..all.len()).filter(|&i| swarm.removed_at[i].is_some()).zip(0..) {
        host.progress("following removed particles", done, removed as u64);
        if host.should_stop() {
            return Err(Silent::TooLong);
        }
        for j in (0..all.len()).filter(|&j| j > i || swarm.removed_at[j].is_none()) {
            let Some(first) = first_meeting(&all[i], &all[j]) else { continue };
            count += 1;
            if count > MAX_MEETINGS {
                return Err(Silent::TooLong);
            }
            // A pair can meet twice.
            let mut ticks = vec![first];
            for axis in Quadratic::between(&all[i], &all[j]) {
                if let Roots::At(roots) = axis.roots() {
                    ticks.extend(roots.iter().filter(|&&root| root > first));
                }
            }
            for tick in ticks {
                let [here, there] = [i, j].map(|id| all[id].at(tick).map(|state| state.p));
                if here == there {
                    piles.entry((tick, here)).or_default().extend([i as u32, j as u32]);
                }
            }
        }
    }
    let piles = piles.into_iter().map(|((tick, _), mut ids)| {
        ids.sort_unstable();
        ids.dedup();
        Pile { tick, ids }
    });
    Ok(piles.collect())
}
