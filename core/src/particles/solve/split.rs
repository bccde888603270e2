//! Cuts a swarm into parts that fit the caches, or the scratch.
//!
//! It is the sieve's own idea, with a modulus so small that each bucket is a swarm of its own: at
//! each residue, particles in different cells cannot meet. A microcontroller's parts are a handful
//! each, so there this does nearly all of the sifting.

use core::num::NonZeroU8;

use super::ledger::Ledger;
use crate::bounds::Bounded;
use crate::halt::{Abort, Halt, Sure};
use crate::host::listener;
use crate::pace::Pace;
use crate::particles::Particle;
use crate::particles::search::{self, Class, Lens, Method, Modulus, Parts, Search, TRIES};
use crate::scratch::{sum, take, view, words};
use crate::target::IS_MICROCONTROLLER;
use crate::{Host, Word};

/// A swarm of up to this many is searched whole. Its sieve fits a large CPU's second cache.
const WHOLE: usize = 16_384;

/// Parts have at most about this many. Smaller ones sieve faster, but each residue of a larger
/// modulus fetches every particle once more.
const PART: usize = 6000;

/// The most parts: a part's number fits a `u16`.
const MAX_PARTS: usize = 1 << 15;

/// The words that give `count` particles their full speed, even if they all fall in one part.
pub(super) const fn full_scratch(count: usize) -> usize {
    if count <= WHOLE && !IS_MICROCONTROLLER {
        return search::full_scratch(count);
    }
    // A microcontroller has the smallest parts, and a prime's cube can be a few times too large.
    let parts = if IS_MICROCONTROLLER { count / 2 } else { count / 256 };
    sum([words::<u32>(count), words::<u32>(parts), search::full_scratch(count)])
}

/// Tells the ledger of the meetings among its living particles. Returns how many strides that took.
///
/// After the first search, `scratch` must have a word for each particle on top of the least.
pub(super) fn search(
    ledger: &mut Ledger<'_>,
    method: Method,
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<usize, Abort> {
    let (swarm, count) = (ledger.swarm, ledger.swarm.len());
    // With no split, the same steps still leave out the particles that are gone.
    let one_part = (!ledger.is_fresh()).then_some(Plan { m: NonZeroU8::MIN, parts: 1, ids: count });
    if let Some(plan) = Plan::choose(swarm, method, scratch.len()).or(one_part) {
        match search_parts(ledger, &plan, method, scratch, host) {
            Ok(strides) => return Ok(strides),
            Err(Halt::Abort(abort)) => return Err(abort),
            Err(Halt::GaveUp) => ledger.is_fresh().then_some(()).sure()?,
        }
    }
    let parts = Parts { ids: None, ends: &[count as u32], class: Class::ALL };
    share(ledger, &Search::new(swarm, parts, method, [0, count as u64]), scratch, host)
}

/// At each residue, sorts the particles into parts, as many parts at a time as there is room for.
/// It gives up if one alone is too large.
fn search_parts(
    ledger: &mut Ledger<'_>,
    plan: &Plan,
    method: Method,
    mut scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<usize, Halt> {
    let (swarm, m) = (ledger.swarm, plan.m);
    let (ids, ends) = take(&mut scratch, plan.ids).zip(take(&mut scratch, plan.parts)).sure()?;
    let rounds = |rounds: u8| u64::from(rounds).times(swarm.len() as u64);
    let mut strides = 0_usize;
    for residue in 0..m.get() {
        let (lens, class) = (Lens::new(m, residue), Class::new(residue, m.get()));
        let (mut first, mut done) = (0, rounds(residue));
        while first < plan.parts {
            let sorted = {
                let listener = &mut listener(host);
                let mut pace = Pace::new(listener, search::STAGE, rounds(m.get()));
                pace.done = done;
                sort(ledger, &lens, first, ids, ends, view(scratch), &mut pace)?
            };
            let ends = ends.get(first..sorted).filter(|it| !it.is_empty()).ok_or(Halt::GaveUp)?;
            let parts = Parts { ids: Some(ids), ends, class };
            let search = Search::new(swarm, parts, method, [done, rounds(m.get())]);
            strides = strides.saturating_add(share(ledger, &search, scratch, host)?);
            (first, done) = (sorted, done.plus(search.particles() as u64));
        }
    }
    Ok(strides)
}

fn share(
    ledger: &mut Ledger<'_>,
    search: &Search<'_>,
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<usize, Abort> {
    search.conclude(host.share(search, scratch, &mut |meetings| ledger.record(meetings)))
}

struct Plan {
    m: NonZeroU8,
    /// A power of two. If there are more cells than this, they share parts.
    parts: usize,
    /// The ids that there is room for.
    ids: usize,
}

impl Plan {
    /// `None` if the swarm needs no split, or if `words` have no room for one.
    fn choose(swarm: &[Particle], method: Method, words: usize) -> Option<Self> {
        let count = swarm.len();
        let is_forced = matches!(method, Method::Split(_));
        let is_whole = count <= WHOLE && search::capacity(count, words) == count;
        if is_whole && !is_forced {
            return None;
        }
        // Ids and the ends of parts take half a word each.
        let slots = words.checked_sub(search::least_scratch(count))?.checked_sub(1)?.times(2);
        let ids = if slots > count.plus(count / 8) { count } else { (slots / 2).min(count) };
        let most_parts = 1 << slots.minus(ids).min(MAX_PARTS).checked_ilog2()?;

        // Parts vary, so the usual one must leave room for one that is four times as large.
        let size = search::capacity(4 * PART, words.minus(ids.div_ceil(2))).min(ids) / 4;
        let enough = |m: &Modulus| m.cells().times(size) >= count || m.cells() > most_parts / 2;
        let least = Modulus::from(0).find(enough)?;
        let mut primes = Modulus::from(least.get()).take(TRIES);
        let modulus = match method {
            Method::Split(modulus) => modulus,
            _ => primes.find(|m| m.spreads(count, |id| swarm.get(id))).unwrap_or(least),
        };
        let parts = modulus.cells().checked_next_power_of_two()?.min(most_parts);
        Some(Self { m: NonZeroU8::new(modulus.get())?, parts, ids })
    }
}

/// A counting sort of the living particles by cell, for as many parts from `first` on as fit `ids`.
/// Returns the first part that it left out. It keeps as many cells in `memo` as fit, and works the
/// others out twice.
#[inline(never)]
fn sort(
    ledger: &Ledger<'_>,
    lens: &Lens,
    first: usize,
    ids: &mut [u32],
    ends: &mut [u32],
    memo: &mut [u16],
    pace: &mut Pace<'_>,
) -> Result<usize, Abort> {
    let mask = (ends.len() as u32).minus(1);
    let mut ends = ends.get_mut(first..).sure()?;
    ends.fill(0);
    for is_counting in [true, false] {
        for (id, particle) in ledger.swarm.iter().enumerate() {
            pace.spend(1)?;
            if !ledger.may_outlive_the_start(id as u32) {
                continue;
            }
            let part = match memo.get_mut(id) {
                Some(&mut part) if !is_counting => part,
                slot => {
                    let part = (lens.cell(particle) & mask) as u16;
                    if let Some(slot) = slot {
                        *slot = part;
                    }
                    part
                }
            };
            let Some(end) = ends.get_mut(usize::from(part).wrapping_sub(first)) else { continue };
            if !is_counting {
                *ids.get_mut(*end as usize).sure()? = id as u32;
            }
            *end = end.plus(1);
        }
        if is_counting {
            ends = sizes_to_starts(ends, ids.len())?;
        }
    }
    Ok(first.plus(ends.len()))
}

/// Turns the size of each part into its start, and returns those that fit `room`. Placing their
/// particles then moves each on to its end.
fn sizes_to_starts(sizes: &mut [u32], room: usize) -> Result<&mut [u32], Abort> {
    let (mut total, mut fit) = (0_u32, 0_usize);
    for size in &mut *sizes {
        total = total.plus(core::mem::replace(size, total));
        fit = fit.plus((total as usize <= room).into());
    }
    sizes.get_mut(..fit).sure()
}
