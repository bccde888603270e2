//! Particle Swarm.

use headon_core::particles::{self, Particle};
use headon_core::{Answer, Part, Puzzle};

use super::error::{Failure, call, headon_error, headon_status};
use super::host::{self, headon_host, other};
use super::pointers::{addresses, many, one, out};

/// A particle at tick 0, each vector as x, y, z. Its id is its index in the swarm.
#[repr(C)]
pub struct headon_particle {
    pub p: [i32; 3],
    pub v: [i32; 3],
    pub a: [i32; 3],
}

// The core's type is `repr(C)`, with the same fields.
const _: () = assert!(size_of::<headon_particle>() == size_of::<Particle>());

/// The answer to part 1 of particles.
#[repr(C)]
pub struct headon_closest {
    /// The particle that stays closest to the origin in the long run.
    pub id: u32,
    /// How many others, all with higher ids, stay exactly as close.
    pub ties: u32,
}

/// The answer to part 2 of particles.
#[repr(C)]
pub struct headon_survivors {
    /// How many particles are left for ever.
    pub count: u32,
    /// How many collisions removed the rest.
    pub collisions: u32,
    /// The tick of the last collision, if there is one.
    pub last_tick: u64,
}

/// The words of scratch that headon_count_survivors needs for this many particles.
#[unsafe(no_mangle)]
pub extern "C" fn headon_swarm_least_scratch(count: usize) -> usize {
    particles::least_scratch(count)
}

/// The words of scratch past which more gains no speed.
#[unsafe(no_mangle)]
pub extern "C" fn headon_swarm_full_scratch(count: usize) -> usize {
    particles::full_scratch(count)
}

/// Part 1 of particles. It needs no scratch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_find_closest(
    swarm: *const headon_particle,
    count: usize,
    host: *const headon_host,
    closest: *mut headon_closest,
    error: *mut headon_error,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(error, || {
            let closest = out(closest)?;
            let answer = answer(swarm, count, Part::One, host)?;
            let Answer::Closest { id, ties } = answer else { return Err(other(answer)) };
            closest.write(headon_closest { id, ties });
            Ok(())
        })
    }
}

/// Part 2 of particles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_count_survivors(
    swarm: *const headon_particle,
    count: usize,
    host: *const headon_host,
    survivors: *mut headon_survivors,
    error: *mut headon_error,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(error, || {
            let survivors = out(survivors)?;
            let answer = answer(swarm, count, Part::Two, host)?;
            let Answer::Survivors { count, collisions, last } = answer else {
                return Err(other(answer));
            };
            survivors.write(headon_survivors { count, collisions, last_tick: last.unwrap_or(0) });
            Ok(())
        })
    }
}

unsafe fn answer(
    swarm: *const headon_particle,
    count: usize,
    part: Part,
    host: *const headon_host,
) -> Result<Answer, Failure> {
    // SAFETY: the contract.
    unsafe {
        let swarm = many(swarm.cast::<Particle>(), count)?;
        host::answer(Puzzle::Particles(swarm), &[addresses(swarm)], part, host)
    }
}

/// The first tick, from 0 on, at which two particles are in one place. It is exact for any numbers:
/// HEADON_NO_ANSWER proves that they never are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_first_meeting(
    first: *const headon_particle,
    second: *const headon_particle,
    tick: *mut u64,
) -> headon_status {
    // SAFETY: the contract.
    let arguments = unsafe { (one(first.cast()), one(second.cast()), out(tick)) };
    let (Ok(first), Ok(second), Ok(tick)) = arguments else {
        return headon_status::HEADON_BAD_ARGUMENT;
    };
    let Some(meeting) = particles::first_meeting(first, second) else {
        return headon_status::HEADON_NO_ANSWER;
    };
    tick.write(meeting);
    headon_status::HEADON_OK
}
