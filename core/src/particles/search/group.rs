//! How to search one group of particles, for its meetings in one class of ticks.
//!
//! A few are tried pair by pair. More are sieved, and each crowd that the sieve leaves is a group
//! again, with a narrower class and another prime. That is what spreads a flat swarm, or many piles
//! in one place. A single pile never spreads, but it has nothing to tell after its tick, and a few
//! primes narrow the class down to that.

use super::cells::Modulus;
use super::class::Class;
use super::crowds::Crowds;
use super::few::{self, CHECK_STEPS, FEW};
use super::finder::Finder;
use super::sieve::{self, Sieve};
use super::{Method, lanes, pairs};
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::particles::pair::{LAST_MEETING, meet_at};
use crate::scratch::{sum, view, words};
use crate::{Tick, Word};

/// The most sieves within one another. It bounds the stack.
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
    match method {
        Method::Pairs => pairs::try_all(finder, ids, class, scratch),
        Method::Sieve(modulus) if class.is_split_by(modulus) => {
            let group = Group { ids, class, until: LAST_MEETING, depth: 0 };
            group.sieve(finder, modulus, view(stack), scratch)
        }
        _ => {
            Group { ids, class, until: LAST_MEETING, depth: 0 }.search(finder, view(stack), scratch)
        }
    }
}

struct Group<'a> {
    ids: &'a [u32],
    class: Class,
    /// No two of them first meet after this tick.
    until: Tick,
    /// The sieves that it has come through.
    depth: u8,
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
        if let Some(tick) = self.common_tick(finder)? {
            if tick == self.class.first {
                return self.report_pile(finder, tick);
            }
            self.until = self.until.min(tick);
        } else if self.moves_alike(finder)? {
            self.until = 0;
        }
        if self.until < self.class.first {
            return Ok(());
        }
        let has_room = self.depth < MAX_DEPTH && stack.len() >= Crowds::room_for(self.ids.len());
        match has_room.then(|| self.modulus(finder)).flatten() {
            Some(modulus) => self.sieve(finder, modulus, stack, scratch),
            None => pairs::try_all(finder, self.ids, self.class, scratch),
        }
    }

    /// A tick at which all are in one place: the first of the class, or the first meeting of two.
    fn common_tick(&self, finder: &mut Finder<'_, '_>) -> Result<Option<Tick>, Abort> {
        let (&first, &last) = self.ids.first().zip(self.ids.last()).sure()?;
        let anchor = finder.particle(first)?;
        'ticks: for tick in [Some(self.class.first), finder.solve([first, last])?] {
            let Some(tick) = tick else { continue };
            for &id in self.ids.iter().rev() {
                finder.pace.spend(CHECK_STEPS)?;
                if !meet_at([anchor, finder.particle(id)?], tick) {
                    continue 'ticks;
                }
            }
            return Ok(Some(tick));
        }
        Ok(None)
    }

    /// Whether no gap between them ever changes.
    fn moves_alike(&self, finder: &mut Finder<'_, '_>) -> Result<bool, Abort> {
        let first = finder.particle(*self.ids.first().sure()?)?;
        for &id in self.ids {
            finder.pace.spend(1)?;
            let other = finder.particle(id)?;
            if (other.v, other.a) != (first.v, first.a) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn report_pile(&self, finder: &mut Finder<'_, '_>, tick: Tick) -> Result<(), Abort> {
        let (&lowest, others) = self.ids.split_first().sure()?;
        for &id in others {
            finder.pace.spend(1)?;
            finder.report(tick, [lowest, id])?;
        }
        Ok(())
    }

    /// A prime to sieve by, unless all pairs are cheaper. The first to try has cells that just fill
    /// the table.
    fn modulus(&self, finder: &Finder<'_, '_>) -> Option<Modulus> {
        let count = self.ids.len();
        let fits =
            |m: &Modulus| m.cells() <= sieve::table_size(count) && m.get() <= lanes::MAX_MODULUS;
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
    fn sieve(
        &self,
        finder: &mut Finder<'_, '_>,
        modulus: Modulus,
        stack: &mut [u32],
        scratch: &mut [Word],
    ) -> Result<(), Abort> {
        let spare = stack.len().checked_sub(Crowds::room_for(self.ids.len())).sure()?;
        let enough = spare.min(self.ids.len() / 2);
        let mut residues = 0..modulus.get();
        while !residues.is_empty() {
            let mut crowds = Crowds::new(stack);
            self.sift(finder, modulus, &mut residues, enough, &mut crowds, scratch)?;
            let (mut waiting, stack) = crowds.finish()?;
            while let Some((residue, ids)) = waiting.next()? {
                let class = self.class.narrowed(modulus, residue)?;
                let crowd = Group { ids, class, until: self.until, depth: self.depth.plus(1) };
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
        let mut sieve = Sieve::new(finder, self.ids, modulus, scratch)?;
        while crowds.used() <= enough
            && let Some(residue) = residues.next()
        {
            let class = self.class.narrowed(modulus, residue)?;
            if class.first <= self.until {
                sieve.sift(finder, residue, class, crowds)?;
            }
        }
        Ok(())
    }
}
