//! How to search one group of particles, for its meetings in one class of ticks.
//!
//! A few are tried pair by pair. More are sieved, and each crowd that the sieve leaves is a group
//! again, with a narrower class and another prime. That is what spreads a flat swarm, or many piles
//! in one place. A single pile never spreads, but it has nothing to tell after its tick, and a flock
//! has nothing after tick 0.

use super::buckets;
use super::bulk::{self, Bulk, Kind};
use super::cells::Modulus;
use super::class::Class;
use super::crowds::Crowds;
use super::few::{self, FEW};
use super::finder::{Finder, SOLVE_STEPS};
use super::sieve::{self, Sieve};
use super::{Method, lanes, pairs};
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::pace::STRIDE;
use crate::particles::Particle;
use crate::particles::pair::END_OF_MEETINGS;
use crate::scratch::{sum, view, words};
use crate::{Tick, Word};

/// The most groups within one another. It bounds the stack.
const MAX_DEPTH: u8 = 6;

/// The primes to try before taking it that none spreads a group. No lattice in 32 bits has this
/// many of them in its spacing.
pub(crate) const TRIES: usize = 8;

/// Sifting a particle at one tick costs about as much as this many pairs.
const PAIRS_PER_TICK: usize = 16;

/// The words that a group of `count` takes, with room for `depth` sieves that each leave all of it
/// in one crowd. It needs one. With too few, a crowd is left to all pairs.
pub(super) const fn scratch(count: usize, depth: usize) -> usize {
    sum([sieve::scratch(count), words::<u32>(Crowds::room_for(count).saturating_mul(depth))])
}

/// Searches `ids`, which ascend, in at least [`scratch`] words.
pub(super) fn search(
    finder: &mut Finder<'_, '_>,
    ids: &[u32],
    class: Class,
    method: Method,
    scratch: &mut [Word],
) -> Result<(), Abort> {
    let (scratch, stack) = scratch.split_at_mut_checked(sieve::scratch(ids.len())).sure()?;
    let group = Group { ids, class, until: END_OF_MEETINGS, depth: 0, is_pile: false };
    match method {
        Method::Pairs => pairs::try_all(finder, ids, class, scratch),
        Method::Sieve(modulus) if class.is_split_by(modulus) => {
            group.sieve(finder, modulus, view(stack), scratch)
        }
        _ => group.search(finder, view(stack), scratch),
    }
}

struct Group<'a> {
    ids: &'a [u32],
    class: Class,
    /// What is left to find comes before this tick.
    until: Tick,
    /// The groups that it lies within.
    depth: u8,
    /// All meet at one tick, and that has been reported.
    is_pile: bool,
}

impl Group<'_> {
    fn search(
        mut self,
        finder: &mut Finder<'_, '_>,
        stack: &mut [u32],
        scratch: &mut [Word],
    ) -> Result<(), Abort> {
        if self.ids.len() <= FEW {
            return few::try_ids(finder, self.ids, self.class, scratch);
        }
        if self.depth < MAX_DEPTH
            && let Some(count) = bulk::without_twins(finder, self.ids, self.class, stack)?
        {
            return self.search_some(finder, count, stack, scratch);
        }
        match Bulk::find(finder, self.ids, self.class)? {
            Some(Bulk { kind, strays }) if strays.is_empty() => match kind {
                Kind::Pile(tick) => self.settle_pile(finder, tick)?,
                Kind::Flock => self.until = self.until.min(1),
            },
            Some(bulk) if self.depth < MAX_DEPTH && self.ids.len() <= stack.len() => {
                let count = self.ids.len().minus(bulk.strays.len());
                let members = stack.get_mut(..count).sure()?;
                bulk.part_from_strays(finder, self.ids, self.class, members, scratch)?;
                return self.search_some(finder, count, stack, scratch);
            }
            _ => {}
        }
        if self.until <= self.class.first {
            return Ok(());
        }
        let has_room = self.depth < MAX_DEPTH && stack.len() >= Crowds::room_for(self.ids.len());
        match has_room.then(|| self.modulus(finder)).flatten() {
            Some(modulus) => self.sieve(finder, modulus, stack, scratch),
            None => pairs::try_all(finder, self.ids, self.class, scratch),
        }
    }

    /// Goes on with only the first `count` ids of `stack`.
    fn search_some(
        self,
        finder: &mut Finder<'_, '_>,
        count: usize,
        stack: &mut [u32],
        scratch: &mut [Word],
    ) -> Result<(), Abort> {
        let (ids, stack) = stack.split_at_mut_checked(count).sure()?;
        Group { ids, depth: self.depth.plus(1), ..self }.search(finder, stack, scratch)
    }

    /// Reports that all are in one place at `tick`, and works out what could come before that.
    fn settle_pile(&mut self, finder: &mut Finder<'_, '_>, tick: Tick) -> Result<(), Abort> {
        let (&lowest, others) = self.ids.split_first().sure()?;
        for &id in if self.class.contains(tick) { others } else { &[] } {
            finder.pace.spend(1)?;
            finder.report(tick, [lowest, id])?;
        }
        (self.until, self.is_pile) = (self.until.min(tick), true);
        // A gap has no second root if it is linear, or if its slope at the first one is zero. Then
        // only twins meet earlier, at tick 0. Twice a slope fits 68 bits.
        let twice = i128::from(tick).times(2).plus(1);
        let slope = |it: &Particle| {
            it.axes().map(|[_, v, a]| twice.times(a.into()).plus(2 * i128::from(v)))
        };
        if self.class.first < tick
            && (self.all_share(finder, |it| it.a)? || self.all_share(finder, slope)?)
        {
            self.until = self.until.min(1);
        }
        Ok(())
    }

    fn all_share<K: PartialEq>(
        &self,
        finder: &mut Finder<'_, '_>,
        key: impl Fn(&Particle) -> K,
    ) -> Result<bool, Abort> {
        let first = key(finder.particle(*self.ids.first().sure()?)?);
        for &id in self.ids {
            finder.pace.spend(1)?;
            if key(finder.particle(id)?) != first {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A prime to sieve by, unless all pairs are cheaper. The first to try has cells that just fill
    /// the table.
    fn modulus(&self, finder: &Finder<'_, '_>) -> Option<Modulus> {
        let count = self.ids.len();
        let fits =
            |m: &Modulus| m.cells() <= buckets::table_size(count) && m.get() <= lanes::MAX_MODULUS;
        let least = Modulus::from(0).take_while(fits).last()?;
        let mut primes = Modulus::from(least.get()).filter(|&m| self.class.is_split_by(m));
        let member = |index| finder.swarm.get(*self.ids.get(index)? as usize);
        let spreading = primes.clone().take(TRIES).find(|m| m.spreads(count, member));
        // Even on a line, a sieve pays if it has only a few ticks to look at.
        let is_brief = self.class.has_fewer(count / PAIRS_PER_TICK, self.until);
        spreading.or_else(|| primes.next().filter(|_| is_brief))
    }

    /// Sifts each residue, and searches the crowds. Those need the sieve's scratch, so they wait
    /// until they are enough work to pay for setting it up again.
    ///
    /// A prime is chosen by a sample, and may spread nothing after all. Sieves within sieves would
    /// then multiply the work, so one that has cost as much as solving every pair gives way to that.
    fn sieve(
        &self,
        finder: &mut Finder<'_, '_>,
        modulus: Modulus,
        stack: &mut [u32],
        scratch: &mut [Word],
    ) -> Result<(), Abort> {
        let spare = stack.len().checked_sub(Crowds::room_for(self.ids.len())).sure()?;
        let enough = spare.min(self.ids.len() / 2);
        // A swarm's pairs fit 43 bits.
        let pairs = (self.ids.len() as u64).times(self.ids.len() as u64) / 2;
        let budget = usize::try_from(pairs.div_ceil((STRIDE / SOLVE_STEPS) as u64));
        let deadline = finder.pace.strides.saturating_add(budget.unwrap_or(usize::MAX));
        let mut residues = 0..modulus.get();
        while !residues.is_empty() {
            let mut crowds = Crowds::new(stack);
            self.sift(finder, modulus, &mut residues, enough, &mut crowds, scratch)?;
            let (mut waiting, stack) = crowds.finish()?;
            while let Some((residue, ids)) = waiting.next()? {
                if finder.pace.strides > deadline {
                    return pairs::try_all(finder, self.ids, self.class, scratch);
                }
                let class = self.class.narrowed(modulus, residue)?;
                let crowd = Group { ids, class, depth: self.depth.plus(1), ..*self };
                crowd.search(finder, stack, scratch)?;
            }
        }
        Ok(())
    }

    /// Takes residues until the crowds fill over `enough` slots.
    // Not inlined, so that the sieve has left the stack when its crowds are searched.
    #[inline(never)]
    fn sift(
        &self,
        finder: &mut Finder<'_, '_>,
        modulus: Modulus,
        residues: &mut core::ops::Range<u8>,
        enough: usize,
        crowds: &mut Crowds<'_>,
        scratch: &mut [Word],
    ) -> Result<(), Abort> {
        let mut sieve = Sieve::new(finder, self.ids, self.is_pile, modulus, scratch)?;
        while crowds.used() <= enough
            && let Some(residue) = residues.next()
        {
            let class = self.class.narrowed(modulus, residue)?;
            if class.first < self.until {
                sieve.sift(finder, residue, class, crowds)?;
            }
        }
        Ok(())
    }
}
