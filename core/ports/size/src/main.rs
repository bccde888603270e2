//! A program that answers both parts of one puzzle, and does nothing else. It is never run.
//!
//! Its size is that of the solver with all that it pulls in, long division and `memcpy` included.
//! The optimiser knows which puzzle it is, but not the input, the scratch or the host.

#![no_std]
#![no_main]

use core::hint::black_box;

use headon_core::{Host, Puzzle};

#[unsafe(no_mangle)]
extern "C" fn _start() {
    let puzzle = if cfg!(feature = "carts") {
        black_box(None).map(Puzzle::Carts)
    } else {
        black_box(None).map(Puzzle::Particles)
    };
    if let Some(puzzle) = puzzle {
        black_box(&puzzle.solve(black_box(&mut []), black_box::<&mut dyn Host>(&mut ())));
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
