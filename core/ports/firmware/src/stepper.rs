//! The naive way to solve particles, whose cost docs/porting.md sets beside the solver's.
//!
//! It proves nothing: it is right on real inputs only because their numbers are small and their
//! collisions early.

use headon_core::particles::Particle;
use headon_core::{Answer, Error, Fault, Word};

/// A real swarm has had all its collisions by this tick.
const TICKS: u16 = 40;
/// By this tick its closest particle is settled, and its places still fit an `i32`.
const LONG_RUN: u16 = 1000;
/// The hash table has two slots for each particle of a real swarm.
const SLOT_BITS: u32 = 11;
/// 2^32 over the golden ratio, which spreads a hash.
const GOLDEN: u32 = 0x9e37_79b9;
/// An empty slot, and the last tick of a particle that has not collided.
const NONE: u16 = u16::MAX;

pub(crate) fn answers(swarm: &[Particle], scratch: &mut [Word]) -> [Result<Answer, Error>; 2] {
    [closest(swarm), survivors(swarm, scratch)]
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "a slow stepper would flatter the solver")]
fn place(Particle { p, v, a }: &Particle, tick: u16) -> [i32; 3] {
    let t = i32::from(tick);
    let triangle = t * (t + 1) / 2;
    [
        p[0] + v[0] * t + a[0] * triangle,
        p[1] + v[1] * t + a[1] * triangle,
        p[2] + v[2] * t + a[2] * triangle,
    ]
}

fn closest(swarm: &[Particle]) -> Result<Answer, Error> {
    let distance = |particle| place(particle, LONG_RUN).map(i32::unsigned_abs).iter().sum::<u32>();
    let (_, id) = swarm.iter().map(distance).zip(0..).min().ok_or(Fault::Empty)?;
    Ok(Answer::Closest { id, ties: 0 })
}

/// In each tick, puts the particles that are left in a hash table by their place.
fn survivors(swarm: &[Particle], scratch: &mut [Word]) -> Result<Answer, Error> {
    let slots = 1 << SLOT_BITS;
    if swarm.len() >= slots {
        return Err(Fault::TooManyParticles.into());
    }
    let words = (slots + swarm.len()).div_ceil(size_of::<Word>() / size_of::<u16>());
    let scratch = scratch.get_mut(..words).ok_or(Fault::Memory(words))?;
    let (table, last_ticks) = bytemuck::cast_slice_mut(scratch).split_at_mut(slots);
    last_ticks.fill(NONE);

    let (mut count, mut collisions, mut last) = (0, 0, None);
    for tick in 0..TICKS {
        table.fill(NONE);
        count = 0;
        for (particle, id) in swarm.iter().zip(0_u16..) {
            if last_ticks[usize::from(id)] != NONE {
                continue;
            }
            let [x, y, z] = place(particle, tick);
            let hash = (x ^ (y << 10) ^ (z << 20)).cast_unsigned().wrapping_mul(GOLDEN);
            let mut slot = (hash >> (u32::BITS - SLOT_BITS)) as usize;
            while let Some(other) = swarm.get(usize::from(table[slot]))
                && <(_, _, _)>::from(place(other, tick)) != (x, y, z)
            {
                slot = (slot + 1) % slots;
            }
            if table[slot] == NONE {
                table[slot] = id;
                count += 1;
                continue;
            }
            last_ticks[usize::from(id)] = tick;
            if core::mem::replace(&mut last_ticks[usize::from(table[slot])], tick) == NONE {
                (count, collisions, last) = (count - 1, collisions + 1, Some(tick.into()));
            }
        }
    }
    Ok(Answer::Survivors { count, collisions, last })
}
