//! The analytic solver: every crash that laps allow, at any tick.
//!
//! Two laps touch where they visit one cell. A cart makes a given visit once a lap, so the Chinese
//! remainder theorem says when two carts first make two such visits in step, or that they never do.
//! A cell has at most twelve visits, however many carts there are.

use super::agenda::{Agenda, Mishap};
use super::index::Index;
use super::laps::{Circuit, Laps, Rider};
use crate::carts::motion::offset;
use crate::carts::{Heading, Track};
use crate::scratch::most_that_fit;
use crate::{Host, Tick, Word};

/// Visits that do not fit the index at once are taken in parts, and each part costs a walk of all
/// laps. More parts than this would look like a hang.
const MAX_PARTS: usize = 64;

/// The words that laps of this total length need.
pub(super) fn least_scratch(length: usize) -> usize {
    Index::scratch(length.div_ceil(MAX_PARTS))
}

/// A lap's passage through a cell.
#[derive(Clone, Copy)]
struct Visit<'a> {
    circuit: &'a Circuit,
    phase: u32,
    from: u32,
}

/// How two laps beat against each other.
#[derive(Clone, Copy, Default)]
struct Beat {
    /// The circuits, by their `before`.
    circuits: Option<[u32; 2]>,
    /// The greatest common divisor of their lengths.
    common: u32,
    /// The inverse of the first length modulo the second, both divided by `common`.
    inverse: u32,
    /// A gap in phase, modulo `common`, that no two of their riders have. Along a stretch of shared
    /// track, every cell asks for the same one.
    barren: Option<u32>,
}

pub(super) struct Contacts<'a> {
    pub(super) track: &'a Track<'a>,
    pub(super) laps: &'a Laps<'a>,
    /// The tick at which riders have their phases.
    pub(super) base: Tick,
    /// How many more riders to look at before giving up.
    pub(super) budget: u64,
}

impl Contacts<'_> {
    /// Puts every crash on the agenda. `None` if it gave up.
    pub(super) fn search(
        &mut self,
        agenda: &mut Agenda<'_>,
        scratch: &mut [Word],
        host: &mut dyn Host,
    ) -> Option<()> {
        let (track, laps) = (self.track, self.laps);

        let mut beats = [Beat::default(); 8];
        let part = most_that_fit(laps.length as usize, scratch.len(), Index::scratch).max(1);
        let mut first = 0;
        while first < laps.length {
            let mut index = Index::new(part, 2, scratch)?;
            for circuit in laps.circuits {
                for (phase, (pose, heading)) in (0..circuit.length).zip(circuit.poses(track)) {
                    let number = circuit.before.wrapping_add(phase);
                    if number % 0x1_0000 == 0 {
                        let done = u64::from(first)
                            + (u64::from(number) * u64::from(part as u32))
                                .checked_div(laps.length.into())?;
                        host.progress(
                            "comparing laps",
                            done.min(laps.length.into()),
                            laps.length.into(),
                        );
                    }
                    if number < first {
                        continue;
                    }
                    // A visit also meets itself: that is one cart right behind another.
                    let (cell, key) = (pose.cell(), pose.cell() << 2 | heading as u32);
                    index.insert(key);
                    let visit =
                        Visit { circuit, phase, from: cell.wrapping_sub(offset(heading, track)) };
                    for (entry, key) in index.find(key) {
                        let other = self.visit(first.wrapping_add(entry), key)?;
                        let itself = first.wrapping_add(entry) == number;
                        self.touch(cell, [visit, other], itself, &mut beats, agenda)?;
                    }
                }
            }
            first = first.saturating_add(part as u32);
        }
        Some(())
    }
}

impl<'a> Contacts<'a> {
    fn visit(&self, number: u32, key: u32) -> Option<Visit<'a>> {
        let circuits = self.laps.circuits;
        let circuit = circuits
            .get(circuits.partition_point(|circuit| circuit.before <= number).wrapping_sub(1))?;
        let from = (key >> 2).wrapping_sub(offset(Heading::clockwise(key as u8), self.track));
        Some(Visit { circuit, phase: number.wrapping_sub(circuit.before), from })
    }

    /// The ways in which two visits to `cell` make a crash.
    fn touch(
        &mut self,
        cell: u32,
        [a, b]: [Visit<'_>; 2],
        itself: bool,
        beats: &mut [Beat; 8],
        agenda: &mut Agenda<'_>,
    ) -> Option<()> {
        let orders = [[a, b], [b, a]];
        for &[mover, struck] in orders.iter().take(if itself { 1 } else { 2 }) {
            // Both enter in one tick, and the later one hits.
            if mover.from > struck.from {
                self.crashes(cell, [mover, struck], 0, beats, agenda)?;
            }
            // One came a tick before, and has yet to move.
            if mover.from < cell {
                self.crashes(cell, [mover, struck], 1, beats, agenda)?;
            }
        }
        Some(())
    }

    /// The first tick, for each two riders, at which one makes the visit `mover` and the other made
    /// the visit `struck` `lead` ticks before.
    fn crashes(
        &mut self,
        cell: u32,
        [mover, struck]: [Visit<'_>; 2],
        lead: u32,
        beats: &mut [Beat; 8],
        agenda: &mut Agenda<'_>,
    ) -> Option<()> {
        let circuits = [mover.circuit.before, struck.circuit.before];
        let hash = (circuits[0].wrapping_mul(3) ^ circuits[1]).wrapping_mul(0x9e37_79b1) >> 30;
        let beat = beats.get_mut((hash << 1 | lead) as usize)?;
        let (first, second) = (mover.circuit.length, struck.circuit.length);
        if beat.circuits != Some(circuits) {
            let (common, inverse) = euclid(first, second);
            *beat = Beat { circuits: Some(circuits), common, inverse, barren: None };
        }
        // Phases and lengths fit 28 bits, so no sum below wraps.
        let due = struck.phase.wrapping_add(lead);
        let gap = due.wrapping_add(first).wrapping_sub(mover.phase).checked_rem(beat.common)?;
        if beat.barren == Some(gap) {
            return Some(());
        }

        let mut barren = true;
        let others = self.laps.riders(struck.circuit);
        for a in self.laps.riders(mover.circuit) {
            let phase = a.phase.wrapping_add(gap).checked_rem(beat.common)?;
            let candidates = candidates(others, phase, beat.common == second);
            self.budget = self.budget.checked_sub((candidates.len() as u64).max(1))?;
            for b in candidates
                .iter()
                .filter(|b| b.runner != a.runner && b.phase.checked_rem(beat.common) == Some(phase))
            {
                barren = false;
                // The first ticks, from 1 on, at which each is in its place.
                let a_tick = first_tick(mover.phase, a.phase, first)?;
                let b_tick = first_tick(due, b.phase, second)?;
                let rounds = second.checked_div(beat.common)?;
                let lag = b_tick
                    .wrapping_add(second)
                    .wrapping_sub(a_tick.checked_rem(second)?)
                    .checked_div(beat.common)?;
                let laps = (u64::from(lag) * u64::from(beat.inverse)).checked_rem(rounds.into())?;
                // Under the least common multiple of the lengths: 56 bits.
                let ticks = laps.wrapping_mul(first.into()).wrapping_add(a_tick.into());
                // An open lap is not run twice.
                let is_there = |visit: Visit<'_>, rider: &Rider, phase: u32| {
                    !visit.circuit.is_open()
                        || ticks.wrapping_add(rider.phase.into()) == phase.into()
                };
                if is_there(mover, a, mover.phase) && is_there(struck, b, due) {
                    let tick = self.base.saturating_add(ticks);
                    agenda.push(Mishap {
                        tick,
                        from: mover.from,
                        at: cell,
                        runners: [a.runner, b.runner],
                    });
                }
            }
        }
        if barren {
            beat.barren = Some(gap);
        }
        Some(())
    }
}

/// The riders that may be at `phase` modulo the common divisor. If that is their `whole` lap, as it
/// is for two carts on one, there is at most one.
fn candidates(riders: &[Rider], phase: u32, whole: bool) -> &[Rider] {
    if !whole {
        return riders;
    }
    let found = riders.get(riders.partition_point(|rider| rider.phase < phase));
    found.map(core::slice::from_ref).unwrap_or_default()
}

/// The first tick, from 1 on, at which a rider that starts at `start` is at `phase`.
fn first_tick(phase: u32, start: u32, length: u32) -> Option<u32> {
    let before = phase.wrapping_add(length).wrapping_sub(start).wrapping_sub(1);
    Some(before.checked_rem(length)?.wrapping_add(1))
}

/// The greatest common divisor `g`, and the inverse of `first / g` modulo `second / g`.
fn euclid(first: u32, second: u32) -> (u32, u32) {
    // Each remainder is its factor times `first`, modulo `second`. No factor is larger than that.
    let (mut old, mut new) = ((first, 1_i32), (second, 0_i32));
    while let Some(quotient) = old.0.checked_div(new.0) {
        (old, new) =
            (new, (old.0 % new.0, old.1.wrapping_sub(new.1.wrapping_mul(quotient as i32))));
    }
    (old.0, if old.1 < 0 { second.wrapping_add_signed(old.1) } else { old.1 as u32 })
}
