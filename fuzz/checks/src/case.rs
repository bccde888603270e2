//! A case as the fuzzer holds it: a setup, a plan, and then a list of parts.
//!
//! Each of those is a typed value that always takes the same number of bytes. So a changed byte
//! changes one field of one of them, and a case with a part less is a smaller puzzle.

use std::fmt;
use std::ops::RangeInclusive;

use arbitrary::unstructured::Int;
use arbitrary::{Arbitrary, Result, Unstructured};

use crate::Dice;

/// A value that any bytes make, and that always takes the same number of them.
pub trait Record: for<'a> Arbitrary<'a> {
    /// That number.
    fn width() -> usize {
        const ZEROS: &[u8] = &[0; 1024];
        let mut bytes = Unstructured::new(ZEROS);
        Self::arbitrary(&mut bytes).expect("any bytes make a record");
        ZEROS.len() - bytes.len()
    }
}

impl<T: for<'a> Arbitrary<'a>> Record for T {}

/// What the parts of one puzzle have in common.
pub trait Plan: Record {
    /// The most parts in a case.
    const MOST: usize;
    /// What tells how to check the puzzle: with which method, memory and host.
    type Setup: Record;
    /// One piece of the puzzle, such as a particle.
    type Part: Record;
    /// What is checked.
    type Puzzle;

    /// The puzzle that one part or more make.
    fn build(&self, parts: &[Self::Part], setup: &Self::Setup) -> Self::Puzzle;

    /// The puzzle as an input file.
    fn print(puzzle: &Self::Puzzle) -> String;
}

/// A puzzle, and how to check it.
pub struct Case<P: Plan> {
    /// The puzzle.
    pub puzzle: P::Puzzle,
    /// How to check it.
    pub setup: P::Setup,
}

impl<P: Plan> Case<P> {
    /// The bytes before the first part.
    pub(crate) fn head() -> usize {
        P::Setup::width() + P::width()
    }

    /// The bytes of a random case. Few parts are likelier than many.
    pub fn random_bytes(dice: &mut Dice) -> Vec<u8> {
        let parts = 1 + dice.size(P::MOST - 1);
        dice.bytes(Self::head() + parts * P::Part::width())
    }

    /// The case that these bytes make.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Unstructured::new(bytes).arbitrary().expect("any bytes make a case")
    }
}

impl<'a, P: Plan> Arbitrary<'a> for Case<P> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (setup, plan): (P::Setup, P) = bytes.arbitrary()?;
        let mut parts = vec![bytes.arbitrary()?];
        while !bytes.is_empty() && parts.len() < P::MOST {
            parts.push(bytes.arbitrary()?);
        }
        Ok(Self { puzzle: plan.build(&parts, &setup), setup })
    }
}

/// The puzzle as an input file. This is what `cargo fuzz` prints.
impl<P: Plan> fmt::Debug for Case<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&P::print(&self.puzzle))
    }
}

/// Reads a field that is one of `items`. An item that stands there twice is twice as likely.
pub(crate) fn one_of<T: Copy>(items: &[T]) -> impl Fn(&mut Unstructured<'_>) -> Result<T> {
    |bytes| bytes.choose(items).copied()
}

/// Reads a field that is one of `items`, each as often as the number beside it says.
pub(crate) fn weighted<T: Copy>(items: &[(u8, T)]) -> impl Fn(&mut Unstructured<'_>) -> Result<T> {
    |bytes| {
        let mut lot = bytes.int_in_range(0..=items.iter().map(|item| item.0).sum::<u8>() - 1)?;
        let passed = items.iter().map_while(|item| lot.checked_sub(item.0).map(|rest| lot = rest));
        Ok(items[passed.count()].1)
    }
}

/// Reads a field that lies in `range`.
pub(crate) fn within<T: Int>(
    range: RangeInclusive<T>,
) -> impl Fn(&mut Unstructured<'_>) -> Result<T> {
    move |bytes| bytes.int_in_range(range.clone())
}

/// A number in which every order of magnitude is about as likely.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(crate) struct Size {
    magnitude: u8,
    digits: u32,
}

impl Size {
    /// The number, from 1 to `most`.
    pub(crate) fn up_to(self, most: usize) -> usize {
        let low = 1 << (u32::from(self.magnitude) % (most.ilog2() + 1));
        low + self.digits as usize % low.min(most - low + 1)
    }

    /// Any number below `count`, each as likely.
    pub(crate) fn index(self, count: usize) -> usize {
        self.digits as usize % count
    }
}

/// A size of scratch.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(crate) struct Room {
    #[arbitrary(with = within(0..=3))]
    kind: u8,
    extra: Size,
}

impl Room {
    /// From `least` words to past `full`, and often one of the two.
    pub(crate) fn words(self, least: usize, full: usize) -> usize {
        match self.kind {
            0 => full,
            1 => least,
            2 => least + self.extra.up_to(full - least + 1),
            _ => least + self.extra.index(full - least + 64),
        }
    }
}
