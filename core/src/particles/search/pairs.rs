//! All pairs of a group, for one that no sieve spreads.
//!
//! That is mostly a swarm on a line, whose shadows tell nothing. But a pair that meets is in one
//! place at some residue of *every* modulus, and a pair on a line is so for only about every second
//! one. A *tile* of particles has a set of bits for each modulus, residue and place. Joining those
//! sets tests one particle against a whole tile, and leaves about one pair in 600 to be solved.

use core::num::NonZeroU8;

use super::cells::{Factor, residue_of};
use super::class::Class;
use super::finder::Finder;
use super::lanes::add;
use crate::Word;
use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};
use crate::particles::Particle;
use crate::scratch::view;
use crate::simd::{ones, vectorized};
use crate::target::threshold;

/// The words in a set, where there is room. With more, a tile would not fit a large CPU's second cache.
const WIDE: usize = threshold(16, 2);

/// Wide sets pay if there is room for this many, which serve the moduli up to 17.
const ENOUGH_SETS: usize = 662;

/// One more would halve the pairs that are left, but those no longer take most of the time.
const MODULI: [Ruler; 10] = [
    Ruler::new(3),
    Ruler::new(5),
    Ruler::new(7),
    Ruler::new(11),
    Ruler::new(13),
    Ruler::new(17),
    Ruler::new(19),
    Ruler::new(23),
    Ruler::new(29),
    Ruler::new(31),
];

/// Placing a particle at every residue of every modulus counts as this many steps.
const PLACE_STEPS: usize = 128;

/// Tries every pair of `ids`.
pub(super) fn try_all(
    finder: &mut Finder<'_, '_>,
    ids: &[u32],
    class: Class,
    scratch: &mut [Word],
) -> Result<(), Abort> {
    let (stage, done) = (finder.pace.stage, finder.pace.done);
    finder.pace.stage = "trying all pairs";
    if scratch.len() >= WIDE * ENOUGH_SETS {
        by_tiles::<WIDE>(finder, ids, class, view(scratch))?;
    } else {
        by_tiles::<1>(finder, ids, class, view(scratch))?;
    }
    (finder.pace.stage, finder.pace.done) = (stage, done);
    Ok(())
}

fn by_tiles<const WORDS: usize>(
    finder: &mut Finder<'_, '_>,
    mut ids: &[u32],
    class: Class,
    tile: &mut [[Word; WORDS]],
) -> Result<(), Abort> {
    let sets = MODULI.iter().fold(0, |sets: usize, ruler| sets.plus(ruler.sets()));
    let tile = tile.get_mut(..sets.min(tile.len())).sure()?;
    loop {
        tile.fill([0; WORDS]);
        vectorized!(try_tile(finder, ids, class, tile))?;
        let Some(rest) = ids.get(WORDS.times(64)..) else { return Ok(()) };
        (ids, finder.pace.done) = (rest, finder.pace.done.plus(WORDS.times(64) as u64));
    }
}

/// Tries each of `ids` against the tile, and adds it while there is room.
#[inline(always)]
fn try_tile<const WORDS: usize>(
    finder: &mut Finder<'_, '_>,
    ids: &[u32],
    class: Class,
    tile: &mut [[Word; WORDS]],
) -> Result<(), Abort> {
    let mut in_tile = [0; WORDS];
    for (index, &id) in (0..ids.len()).zip(ids) {
        finder.pace.spend(PLACE_STEPS)?;
        let add_to = |set: &mut [Word; WORDS]| {
            if let Some(word) = set.get_mut(index / 64) {
                *word |= 1 << (index % 64);
            }
        };
        let (mut candidates, mut rest) = (in_tile, &mut *tile);
        for ruler in &MODULI {
            // With little scratch, the larger moduli are left out.
            let Some(sets) = rest.split_off_mut(..ruler.sets()) else { break };
            let mut mates = [0; WORDS];
            for set in ruler.sets_of(finder.particle(id)?) {
                let set = sets.get_mut(set).sure()?;
                mates.iter_mut().zip(&*set).for_each(|(mates, word)| *mates |= word);
                add_to(set);
            }
            candidates.iter_mut().zip(mates).for_each(|(word, mates)| *word &= mates);
        }
        for (&word, others) in candidates.iter().zip(ids.chunks(64)) {
            for other in ones(word) {
                finder.try_pair([*others.get(other).sure()?, id], class)?;
            }
        }
        add_to(&mut in_tile);
    }
    Ok(())
}

/// Measures a particle's place along one slanted direction, modulo a prime.
struct Ruler {
    m: u8,
    /// For x, y and z.
    slant: [Factor; 3],
}

impl Ruler {
    #[expect(clippy::unwrap_used, reason = "evaluated at compile time")]
    const fn new(m: u8) -> Self {
        let modulus = NonZeroU8::new(m).unwrap();
        // No power of two vanishes, so no axis is seen end on.
        Self {
            m,
            slant: [Factor::new(1, modulus), Factor::new(8, modulus), Factor::new(64, modulus)],
        }
    }

    /// One for each residue and place.
    fn sets(&self) -> usize {
        usize::from(self.m).times(self.m.into())
    }

    /// The set that a particle is in, at each residue.
    #[inline(always)]
    fn sets_of(&self, particle: &Particle) -> impl Iterator<Item = usize> {
        let ([of_x, of_y, of_z], m) = (self.slant, self.m);
        let measure = |[x, y, z]: [i32; 3]| {
            let fraction = of_x.times(x).wrapping_add(of_y.times(y)).wrapping_add(of_z.times(z));
            residue_of(fraction, m) as u8
        };
        let (mut p, mut v, a) = (measure(particle.p), measure(particle.v), measure(particle.a));
        (0..usize::from(m)).map(move |residue| {
            let set = residue.times(m.into()).plus(p.into());
            v = add(v, a, m);
            p = add(p, v, m);
            set
        })
    }
}
