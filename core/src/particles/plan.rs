//! How to search a swarm: in which pieces, and with which modulus.
//!
//! A swarm that does not fit the scratch is cut into blocks, and every two blocks are searched
//! together. The modulus is found by trial. It starts near the cube root of the table's size, and a
//! sieve that meets too many bucket-mates gives up early and yields to the next: a larger prime
//! spreads a flat swarm, and any other prime spreads a lattice. All pairs come last.

use super::filter::Shadow;
use super::search::{Pass, Search};
use super::sieve::{self, EVERY_RESIDUE};
use super::solver::Ledger;
use crate::scratch::{most_that_fit, sum, take, words};
use crate::simd::vectorized;
use crate::{Host, Word, slices};

/// Up to this many particles, trying all pairs is no slower than a sieve.
const SMALL: usize = 48;

/// The least scratch holds this many particles at once.
pub(super) const LEAST: usize = 16;

/// No lattice of more than two points a side in 32 bits has all four of these in its spacing.
const LAST_RESORTS: [u8; 4] = [251, 241, 239, 233];

/// How [`solve`](super::solve) finds the pairs that meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Chosen from the swarm.
    Auto,
    /// The sieve with this modulus, however weak it is.
    Sieve(Modulus),
    /// Every pair.
    Pairs,
}

/// An odd prime that fits a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modulus(u8);

impl Modulus {
    /// The largest modulus up to `bound`, or 3.
    pub fn at_most(bound: u8) -> Self {
        let is_prime =
            |m: &u8| [2, 3, 5, 7, 11, 13].iter().all(|&p| *m == p || !m.is_multiple_of(p));
        Self((3..=bound).rev().find(is_prime).unwrap_or(3))
    }

    /// The prime.
    pub const fn get(self) -> u8 {
        self.0
    }
}

/// The words that a search of `count` particles at once takes.
pub(super) fn scratch(count: usize) -> usize {
    let sieve = sieve::scratch(count);
    sum([words::<u32>(count), words::<Shadow>(count), words::<u8>(count), sieve])
}

/// Gives every open particle its earliest meeting.
pub(super) fn search(
    ledger: &mut Ledger<'_>,
    method: Method,
    scratch: &mut [Word],
    host: &mut dyn Host,
) {
    let count =
        if ledger.is_fresh() { ledger.swarm.len() } else { slices::count(ledger.members(0)) };
    let room = most_that_fit(count, scratch.len(), self::scratch);
    let size = if room == count { count } else { room / 2 };
    let after =
        |ledger: &Ledger<'_>, block| ledger.members(block).nth(size).filter(|_| size < count);

    let mut first = Some(0);
    while let Some(block) = first {
        // The block alone, then with each later one.
        let (mut second, mut method) = (None, method);
        first = if size < count { after(ledger, block) } else { None };
        loop {
            let mut scratch = &mut *scratch;
            if let Some(mut group) = Group::gather(ledger, block, second, size, &mut scratch) {
                // Once two blocks have defeated every sieve, the first will most likely do so again.
                if !group.search(ledger, method, scratch, host) && second.is_some() {
                    method = Method::Pairs;
                }
            }
            second = second.map_or(first, |second| after(ledger, second));
            if second.is_none() {
                break;
            }
        }
    }
}

/// One block of particles, or two.
struct Group<'a> {
    ids: &'a mut [u32],
    shadows: &'a mut [Shadow],
    residues: &'a mut [u8],
    /// The first id of the second block, or 0.
    second: u32,
}

impl<'a> Group<'a> {
    #[inline(never)]
    fn gather(
        ledger: &Ledger<'_>,
        first: u32,
        second: Option<u32>,
        size: usize,
        scratch: &mut &'a mut [Word],
    ) -> Option<Self> {
        let room = if second.is_some() { size.saturating_mul(2) } else { size };
        let ids = take(scratch, room)?;
        let (shadows, residues) = (take(scratch, room)?, take(scratch, room)?);
        let mut count: usize = 0;
        for (slots, block) in ids.chunks_mut(size.max(1)).zip([Some(first), second]) {
            for (slot, id) in slots.iter_mut().zip(ledger.members(block?)) {
                *slot = id;
                count = count.saturating_add(1);
            }
        }
        let mut group =
            Self { ids: ids.get_mut(..count)?, shadows, residues, second: second.unwrap_or(0) };
        group.cast_shadows(ledger);
        Some(group)
    }

    #[inline(never)]
    fn cast_shadows(&mut self, ledger: &Ledger<'_>) {
        let swarm = ledger.swarm;
        vectorized!({
            for (shadow, &id) in self.shadows.iter_mut().zip(&*self.ids) {
                if let Some(particle) = swarm.get(id as usize) {
                    *shadow = Shadow::of(particle);
                }
            }
        });
    }

    /// Returns false if it had to try all pairs.
    fn search(
        &mut self,
        ledger: &mut Ledger<'_>,
        method: Method,
        scratch: &mut [Word],
        host: &mut dyn Host,
    ) -> bool {
        let mut run = |group: &mut Self, ledger: &mut Ledger<'_>, pass| {
            group.run(ledger, pass, scratch, host)
        };
        let count = self.ids.len();
        if let Method::Sieve(modulus) = method {
            return run(self, ledger, Pass::Sieve { modulus, patience: None });
        }
        if method == Method::Auto && count > SMALL {
            let cells = |m: usize| m.saturating_mul(m).saturating_mul(m);
            let mut modulus =
                Modulus::at_most(most_that_fit(255, sieve::table_size(count), cells) as u8);
            if run(self, ledger, Pass::Sieve { modulus, patience: Some(2) }) {
                return true;
            }
            // Twins share a cell in every residue. Once they are gone, a flock has no meetings.
            run(self, ledger, Pass::Start);
            self.drop_those_gone_at_the_start(ledger);
            if self.moves_alike(ledger) {
                return true;
            }
            // Per particle and residue, all pairs would try `count / 2m`. A sieve may try half that.
            let most = |m: u8| (count / 4).checked_div(m.into()).unwrap_or(0) as u32;
            while modulus.get() < 128 && most(modulus.get().saturating_mul(2)) >= 8 {
                modulus = Modulus::at_most(modulus.get().saturating_mul(2));
                if run(self, ledger, Pass::Sieve { modulus, patience: Some(2) }) {
                    return true;
                }
            }
            for m in LAST_RESORTS.into_iter().filter(|&m| most(m) >= 2) {
                if run(self, ledger, Pass::Sieve { modulus: Modulus(m), patience: Some(most(m)) }) {
                    return true;
                }
            }
        }
        run(self, ledger, Pass::Pairs);
        false
    }

    #[inline(never)]
    fn run(
        &mut self,
        ledger: &mut Ledger<'_>,
        pass: Pass,
        scratch: &mut [Word],
        host: &mut dyn Host,
    ) -> bool {
        let mut residues = &mut *self.residues;
        if ledger.is_fresh() {
            residues = &mut [];
        }
        for (residue, &id) in residues.iter_mut().zip(&*self.ids) {
            let fate = ledger.fate(id);
            *residue = if fate.is_open() { EVERY_RESIDUE } else { pass.residue(fate.tick()) };
        }
        let search = Search {
            swarm: ledger.swarm,
            ids: self.ids,
            shadows: self.shadows.get(..self.ids.len()).unwrap_or_default(),
            residues,
            // Twins cost no more than their number only if they can pile up within their block.
            split: if matches!(pass, Pass::Start) {
                0
            } else {
                self.ids.partition_point(|&id| id < self.second)
            },
            pass,
        };
        host.share(&search, scratch, &mut |meetings| ledger.record(meetings))
    }

    /// A meeting at tick 0 is certain, so its particles can meet nothing else.
    fn drop_those_gone_at_the_start(&mut self, ledger: &Ledger<'_>) {
        let ids = core::mem::take(&mut self.ids);
        let kept = slices::retain(ids, |&id| ledger.fate(id).tick() != 0);
        self.ids = kept;
        self.cast_shadows(ledger);
    }

    fn moves_alike(&self, ledger: &Ledger<'_>) -> bool {
        let mut motions =
            self.ids.iter().map(|&id| ledger.swarm.get(id as usize).map(|it| (it.v, it.a)));
        let first = motions.next();
        motions.all(|motion| Some(motion) == first)
    }
}
