//! The cases of the target `solver`: a few particles, most of them aimed at another.

use arbitrary::Arbitrary;
use headon_core::Puzzle;
use headon_core::particles::Particle;

use super::aim::{Aim, Draft, Gap, Placed, WIDEST};
use super::solver::Setup;
use crate::Plan;
use crate::case::{one_of, weighted, within};

/// The scale of a small swarm.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Few {
    /// About how large its numbers are. The smallest make meetings that nobody has planned.
    #[arbitrary(with = weighted(&[
        (4, 1000), (1, 30), (1, 1 << 16), (2, 1 << 20), (3, 1 << 30), (3, WIDEST), (1, 2), (1, 6)
    ]))]
    reach: i64,
    /// The bits of a late tick. Ticks of 9 to 12 bits are stepped to, which is slow, so they are rare.
    #[arbitrary(with = one_of(&[
        6, 6, 6, 7, 7, 8, 10, 12, 13, 14, 15, 16, 16, 17, 17, 18,
        20, 22, 24, 26, 28, 30, 31, 31, 32, 32, 32, 33, 33, 33, 33, 33
    ]))]
    late: u32,
}

/// One particle of a small swarm.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Member {
    #[arbitrary(with = weighted(&ROLES))]
    role: Role,
    label: u8,
    /// The label of the earlier particle that its role refers to.
    anchor: u8,
    #[arbitrary(with = weighted(&ERAS))]
    era: Era,
    /// Which tick of its era.
    moment: u32,
    /// The finer choices of its role.
    detail: u16,
    #[arbitrary(with = within(-3..=60))]
    again: i8,
    gaps: [Gap; 3],
}

#[derive(Clone, Copy, Debug)]
enum Role {
    /// It meets the anchor.
    Meets,
    /// It meets the anchor at a second tick too.
    MeetsTwice,
    /// It would meet the anchor, but for one number.
    Misses,
    /// It would meet the anchor in arithmetic that wraps at 32 or 64 bits.
    Wraps,
    /// It has the anchor's numbers with other signs, which only the finer points of part 1 tell apart.
    Rival,
    /// It has nothing to do with the others.
    Stray,
    /// Its numbers are the ends and the middle of the range.
    Extreme,
}

const ROLES: [(u8, Role); 7] = [
    (22, Role::Meets),
    (3, Role::MeetsTwice),
    (2, Role::Misses),
    (1, Role::Wraps),
    (2, Role::Rival),
    (1, Role::Stray),
    (1, Role::Extreme),
];

/// When a particle meets its anchor. Different ticks let one collision cancel another.
#[derive(Clone, Copy, Debug)]
enum Era {
    /// When the anchor meets its own, which makes three at once.
    Together,
    /// At tick 0.
    Start,
    /// Up to tick 16.
    Early,
    /// From tick 17 to 40, like most collisions of a real input.
    Usual,
    /// At a tick of as many bits as the plan says. The last one possible is 2^33 - 2.
    Late,
}

const ERAS: [(u8, Era); 5] =
    [(19, Era::Usual), (6, Era::Together), (1, Era::Start), (2, Era::Early), (4, Era::Late)];

impl Few {
    /// Adds a particle to a swarm.
    pub(super) fn add(self, member: &Member, draft: &mut Draft) {
        let Member { role, label, gaps, .. } = *member;
        let (anchor, detail) = (draft.find(member.anchor), usize::from(member.detail));
        let tick = self.tick(member, anchor.tick);
        let again = matches!(role, Role::MeetsTwice).then_some(member.again.into());
        let aimed = || draft.aim(anchor.axes, Aim { tick, again, reach: self.reach }, gaps);
        let missing = |miss| {
            let (mut axes, axis) = (aimed(), detail % 3);
            axes[axis] = draft.moved(axis, axes[axis], miss).unwrap_or(axes[axis]);
            axes
        };
        let axes = match role {
            Role::Extreme if self.reach >= 1 << 30 => gaps.map(|gap| {
                let ends = [0, i32::MAX, i32::MIN, 1, -1];
                gap.terms.map(|term| ends[term as usize % ends.len()].into())
            }),
            _ if draft.placed.is_empty() || matches!(role, Role::Stray) => {
                gaps.map(|gap| gap.terms.map(|term| term % (self.reach + 1).min(1 << 31)))
            }
            Role::Misses => {
                // By one step, or by a power of two that narrow arithmetic would lose.
                let mut miss = [0; 3];
                miss[detail / 3 % 3] = [1, -1, 1, -1, 1 << 16, 1 << 31][detail / 9 % 6];
                missing(miss)
            }
            // Twice the gap at this tick, a power of two, is then 2^32 or 2^64.
            Role::Wraps => missing([0, 1 << ((63 - tick.ilog2()) % 32), 0]),
            Role::Rival => {
                let mut axes = anchor.axes;
                for (bit, number) in axes.as_flattened_mut().iter_mut().enumerate() {
                    *number *= [1, -1][detail >> bit & 1];
                }
                axes.rotate_left((detail >> 9) % 3);
                axes
            }
            _ => aimed(),
        };
        draft.push(Placed { label, tick, axes });
    }

    fn tick(self, member: &Member, anchors: i64) -> i64 {
        let moment = i64::from(member.moment);
        match member.era {
            _ if matches!(member.role, Role::Wraps) => 1 << (self.late - 1),
            Era::Together => anchors,
            Era::Start => 0,
            _ if self.reach < 10 => 1 + moment % 4,
            Era::Early => 1 + moment % 16,
            Era::Usual => 17 + moment % 24,
            // Past 2^32, only even ticks can be met at.
            Era::Late if self.late == 33 => 2 * (moment | 1 << 31),
            Era::Late => (1 << (self.late - 1)) + moment % (1 << (self.late - 1)),
        }
    }
}

impl Plan for Few {
    const MOST: usize = 14;
    type Setup = Setup;
    type Part = Member;
    type Puzzle = Vec<Particle>;

    fn build(&self, members: &[Member], _: &Setup) -> Vec<Particle> {
        let mut draft = Draft::default();
        for member in members {
            self.add(member, &mut draft);
        }
        draft.placed.sort_by_key(|particle| particle.label);
        draft.finish()
    }

    fn print(swarm: &Vec<Particle>) -> String {
        Puzzle::Particles(swarm).to_string()
    }
}
