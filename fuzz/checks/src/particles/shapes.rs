//! The cases of the target `swarm`: swarms that weaken a sieve, or that take many rounds to settle.
//!
//! A swarm has up to three groups. Each particle names its group, and has a seed for its own numbers.

use std::array::from_fn;

use arbitrary::Arbitrary;
use headon_core::Puzzle;
use headon_core::particles::{Particle, Recipe, generate};

use super::aim::{Aim, Draft, Gap, Placed, SHAPES, Shape, axes, from_axes};
use super::few::Few;
use super::hard;
use super::swarm::Setup;
use crate::case::{Size, one_of, weighted, within};
use crate::{Dice, Plan};

/// The groups of a swarm, and the space that it lies in.
#[derive(Arbitrary, Clone, Debug)]
pub struct Shapes {
    /// The groups.
    pub groups: [Group; 3],
    /// Of 256 particles, how many are in the second group and in the third.
    #[arbitrary(with = one_of(&[[0, 0], [0, 0], [0, 0], [3, 0], [20, 0], [128, 0], [10, 10], [85, 85]]))]
    pub shares: [u8; 2],
    /// Where the swarm lies.
    #[arbitrary(with = one_of(&[[Space::Open; 4], Space::ALL].concat()))]
    pub space: Space,
    /// The spacing of a lattice, or none for the modulus.
    #[arbitrary(with = one_of(&[None, Some(3 * 5 * 7 * 11 * 13), Some(13 * 17 * 19 * 23), Some(251 * 241), Some(1 << 16)]))]
    spacing: Option<i64>,
    #[arbitrary(with = within(-1..=1))]
    slant: i64,
    #[arbitrary(with = within(0..=2))]
    turns: usize,
    is_shuffled: bool,
}

/// One particle of a swarm.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Member {
    /// Its group, by the swarm's shares.
    lot: u8,
    label: u8,
    seed: u32,
}

/// Particles of one family.
#[derive(Arbitrary, Clone, Debug)]
pub struct Group {
    /// How they relate to each other.
    #[arbitrary(with = one_of(&[&Family::ALL[..], &[Family::Hard, Family::PileUp].repeat(2)].concat()))]
    pub family: Family,
    #[arbitrary(with = one_of(&hard::Family::ALL))]
    hard: hard::Family,
    /// They meet near this tick, which one group in four takes from the whole range.
    tick: Size,
    #[arbitrary(with = one_of(&[false, false, false, true]))]
    is_late: bool,
    /// From one of their ticks to the next, or none for the modulus.
    #[arbitrary(with = one_of(&[Some(1), Some(-1), Some(-2), None]))]
    step: Option<i64>,
    /// About how large their gaps are.
    reach: Size,
    /// The side of their box, or the number of their ticks.
    spread: Size,
    /// Which of them are exceptions to their family.
    #[arbitrary(with = weighted(&[(5, Exceptions::Scattered), (1, Exceptions::TheSecond), (2, Exceptions::TheLast)]))]
    exceptions: Exceptions,
    /// If those are scattered, one in so many is one.
    odds: Size,
    /// In half of all groups, every gap has one shape. So all may start alike, or accelerate alike.
    is_uniform: bool,
    #[arbitrary(with = one_of(&[&SHAPES[3..], &[Shape::Linear, Shape::Tangent]].concat()))]
    shape: Shape,
    /// The bounds on `v` and `a` in a box.
    #[arbitrary(with = one_of(&[[2, 1], [2, 1], [2, 0], [0, 1], [0, 3], [1, 0]]))]
    motion: [i64; 2],
    few: Few,
    seed: u32,
}

/// A lone exception shows whether a test of the whole group looks at all of it.
#[derive(Clone, Copy, Debug)]
enum Exceptions {
    Scattered,
    TheSecond,
    TheLast,
}

/// How particles relate to each other.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// Like the puzzle: small groups that collide, among random particles.
    Puzzle,
    /// A small box, in which nearly every particle has many meetings.
    Dense,
    /// All move alike, but for a few strays.
    Flock,
    /// Copies of fewer particles.
    Duplicates,
    /// All in one place at one tick. Some also meet a multiple of the modulus earlier or later.
    PileUp,
    /// Up to four pile-ups on the path of one particle.
    Piles,
    /// Each is aimed at the one before, ever earlier or ever later, so fates hang on each other.
    Chain,
    /// Each is aimed at any other, at one of a few ticks.
    Web,
    /// Meetings and near misses, as the target `solver` makes them.
    Wide,
    /// One of the families that would make a naive sieve slow.
    Hard,
}

/// Where a swarm lies. Each of these maps keeps its meetings, unless a number wraps.
#[derive(Clone, Copy, Debug)]
pub enum Space {
    /// As it is.
    Open,
    /// In a plane.
    Flat,
    /// On a line.
    Line,
    /// On a lattice whose spacing is a multiple of many primes.
    Lattice,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 10] = [
        Self::Puzzle,
        Self::Dense,
        Self::Flock,
        Self::Duplicates,
        Self::PileUp,
        Self::Piles,
        Self::Chain,
        Self::Web,
        Self::Wide,
        Self::Hard,
    ];
}

impl Space {
    /// Every space.
    pub const ALL: [Self; 4] = [Self::Open, Self::Flat, Self::Line, Self::Lattice];
}

impl Group {
    /// Adds `members`, which may be aimed at those in `draft`, to trouble a sieve modulo `m`.
    fn grow(&self, draft: &mut Draft, members: &[&Member], m: i64) {
        let count = members.len();
        let tick = self.tick.up_to(if self.is_late { 1 << 33 } else { 4 * m as usize }) as i64 - 1;
        let (step, spread) = (self.step.unwrap_or(m), self.spread.up_to(count + 1) as i64);
        let (odds, reach) = (self.odds.up_to(2 * count + 1), 4 * self.reach.up_to(1 << 24) as i64);
        let mut ready = self.ready_made(count, tick).into_iter();
        let first = draft.find(self.seed as u8).axes;

        for (index, &&Member { label, seed, .. }) in (0..).zip(members) {
            let dice = &mut Dice::seeded(seed.into());
            let wanted = dice.below(256) as u8;
            let is_exception = match self.exceptions {
                Exceptions::Scattered => dice.one_in(odds),
                Exceptions::TheSecond => index == 1,
                Exceptions::TheLast => index + 1 == count as i64,
            };
            let any = || draft.find(wanted).axes;
            let aim = |anchor, tick, again, dice: &mut Dice| {
                let gaps = from_fn(|_| Gap {
                    shape: if self.is_uniform { self.shape } else { dice.pick(&SHAPES) },
                    terms: from_fn(|_| dice.within(1 << 40)),
                });
                draft.aim(anchor, Aim { tick, again, reach }, gaps)
            };
            let [v, a] = self.motion;
            let boxed = [(); 3].map(|()| [spread, v, a].map(|bound| dice.within(bound)));
            let axes = match self.family {
                Family::Puzzle | Family::Hard => axes(&ready.next().expect("one for each member")),
                Family::Dense => boxed,
                Family::Flock if is_exception => aim(any(), tick, None, dice),
                Family::Flock => from_fn(|axis| [boxed[axis][0], first[axis][1], first[axis][2]]),
                Family::Duplicates if dice.one_in(3) => boxed,
                Family::Duplicates => any(),
                Family::PileUp if is_exception => {
                    let again = tick - dice.pick(&[m, 1]) * dice.pick(&[1, 1, 2, 3, 0, -1]);
                    aim(any(), tick, Some(again), dice)
                }
                Family::PileUp => aim(first, tick, None, dice),
                Family::Piles => {
                    aim(first, (tick + step * dice.between(0, 1 + spread % 3)).abs(), None, dice)
                }
                Family::Chain => {
                    let tick = tick + step * if step < 0 { index - count as i64 } else { index };
                    aim(draft.placed.last().map_or(first, |last| last.axes), tick, None, dice)
                }
                Family::Web => {
                    aim(any(), (tick + step * dice.between(0, spread)).abs(), None, dice)
                }
                Family::Wide => {
                    self.few.add(&dice.any(), draft);
                    continue;
                }
            };
            draft.push(Placed { label, tick, axes });
        }
    }

    /// The particles of a family that has a generator of its own.
    fn ready_made(&self, count: usize, tick: i64) -> Vec<Particle> {
        match self.family {
            Family::Puzzle => {
                let (count, seed) = (count as u32, self.seed.into());
                let planted = self.seed % (count + 1);
                generate(Recipe { count, planted, last_tick: tick as u16, seed }).collect()
            }
            Family::Hard if count > 0 => self.hard.swarm(count, self.seed.into()),
            _ => Vec::new(),
        }
    }
}

impl Shapes {
    /// Maps a particle into the swarm's space.
    fn hold(&self, particle: &Particle, m: i64) -> Particle {
        let times = |axis: [i64; 3], factor| axis.map(|number| number * factor);
        let [x, y, z] = axes(particle);
        let mut axes = match self.space {
            Space::Open => [x, y, z],
            Space::Flat => [x, y, times(x, self.slant)],
            Space::Line => [x, times(x, self.slant), times(x, -self.slant)],
            Space::Lattice => [x, y, z].map(|axis| times(axis, self.spacing.unwrap_or(m))),
        };
        axes.rotate_left(self.turns);
        from_axes(axes)
    }
}

impl Plan for Shapes {
    const MOST: usize = 256;
    type Setup = Setup;
    type Part = Member;
    type Puzzle = Vec<Particle>;

    fn build(&self, members: &[Member], setup: &Setup) -> Vec<Particle> {
        let (m, mut draft) = (setup.modulus(members.len()).get().into(), Draft::default());
        let [second, third] = self.shares;
        let group_of = |member: &Member| match member.lot {
            lot if lot < second => 1,
            lot if lot - second < third => 2,
            _ => 0,
        };
        for (index, group) in self.groups.iter().enumerate() {
            let members: Vec<_> = members.iter().filter(|it| group_of(it) == index).collect();
            group.grow(&mut draft, &members, m);
        }
        if self.is_shuffled {
            draft.placed.sort_by_key(|particle| particle.label);
        }
        draft.finish().iter().map(|particle| self.hold(particle, m)).collect()
    }

    fn print(swarm: &Vec<Particle>) -> String {
        Puzzle::Particles(swarm).to_string()
    }
}
