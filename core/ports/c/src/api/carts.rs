//! Mine Cart Madness.

use headon_core::carts::{self, Cart, Crash, Track};
use headon_core::{Answer, Part, Puzzle};

use super::error::{Failure, call, headon_error, headon_status};
use super::host::{self, headon_host, other};
use super::pointers::{addresses, many, one, out};

/// A cart, as a reader stores it.
#[repr(C)]
pub struct headon_cart {
    pub opaque: [u16; 4],
}

// Any bits are a valid `Cart`.
const _: () = assert!(size_of::<headon_cart>() == size_of::<Cart>());
const _: () = assert!(align_of::<headon_cart>() == align_of::<Cart>());

/// A map with its carts, as a reader makes it. To keep one in flash, copy these fields and both
/// arrays as they are, as example/embed.c does. They suit only the release that read them.
#[repr(C)]
pub struct headon_map {
    pub cells: *const u8,
    pub cell_count: usize,
    pub carts: *const headon_cart,
    pub cart_count: usize,
    /// The line of the text on which the map starts.
    pub first_line: u32,
    /// The length of the longest row.
    pub width: u16,
}

impl headon_map {
    pub(super) const fn new(track: Track<'_>) -> Self {
        let (cells, width, carts, first_line) = track.parts();
        let (cell_count, cart_count) = (cells.len(), carts.len());
        let (cells, carts) = (cells.as_ptr(), carts.as_ptr().cast());
        Self { cells, cell_count, carts, cart_count, first_line, width }
    }
}

unsafe fn track<'a>(map: *const headon_map) -> Result<Track<'a>, Failure> {
    // SAFETY: the contract.
    unsafe {
        let map = one(map)?;
        let cells = many(map.cells, map.cell_count)?;
        let carts = many(map.carts.cast(), map.cart_count)?;
        // No reader makes such a map.
        if cells.is_empty() || carts.is_empty() {
            return Err(Failure::BadArgument);
        }
        Ok(Track::from_parts(cells, map.width, carts, map.first_line))
    }
}

/// The answer to part 1 of carts. Carts count from 0, in the reading order of the map.
#[repr(C)]
pub struct headon_crash {
    pub x: u16,
    pub y: u16,
    /// The cart whose move it was.
    pub mover: u16,
    /// The cart that stood there.
    pub struck: u16,
    pub tick: u64,
}

/// The answer to part 2 of carts.
#[repr(C)]
pub struct headon_last_cart {
    pub x: u16,
    pub y: u16,
    pub id: u16,
    /// The first tick that leaves it alone. It is at x, y when that ends.
    pub tick: u64,
}

/// The words of scratch that this many carts need to start. Carts that run long without a crash
/// can need more, and then end in HEADON_TOO_LITTLE_MEMORY.
#[unsafe(no_mangle)]
pub extern "C" fn headon_map_least_scratch(carts: usize) -> usize {
    carts::least_scratch_for(carts)
}

/// The words of scratch that always suffice for a map of up to this size, and give full speed.
#[unsafe(no_mangle)]
pub extern "C" fn headon_map_full_scratch(carts: usize, width: usize, height: usize) -> usize {
    carts::full_scratch_for(carts, width, height)
}

/// Part 1 of carts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_find_first_crash(
    map: *const headon_map,
    host: *const headon_host,
    crash: *mut headon_crash,
    error: *mut headon_error,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(error, || {
            let crash = out(crash)?;
            let answer = answer(map, Part::One, host)?;
            let Answer::FirstCrash(Crash { tick, at, mover, struck, .. }) = answer else {
                return Err(other(answer));
            };
            crash.write(headon_crash { x: at.x, y: at.y, mover, struck, tick });
            Ok(())
        })
    }
}

/// Part 2 of carts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_find_last_cart(
    map: *const headon_map,
    host: *const headon_host,
    cart: *mut headon_last_cart,
    error: *mut headon_error,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(error, || {
            let cart = out(cart)?;
            let answer = answer(map, Part::Two, host)?;
            let Answer::LastCart { id, at, tick } = answer else { return Err(other(answer)) };
            cart.write(headon_last_cart { x: at.x, y: at.y, id, tick });
            Ok(())
        })
    }
}

unsafe fn answer(
    map: *const headon_map,
    part: Part,
    host: *const headon_host,
) -> Result<Answer, Failure> {
    // SAFETY: the contract.
    unsafe {
        let track = track(map)?;
        let (cells, _, carts, _) = track.parts();
        host::answer(Puzzle::Carts(track), &[addresses(cells), addresses(carts)], part, host)
    }
}
