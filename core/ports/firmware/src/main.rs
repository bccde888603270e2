//! Both puzzles on a microcontroller: load the input, solve it, and report what that took.
//!
//! What differs between boards is a row of `boards.tsv`. The build script turns it into the memory
//! map, the module `board`, and the choice of `input`.

#![no_std]
#![no_main]

#[cfg_attr(target_arch = "arm", path = "cpu/cortex_m.rs")]
#[cfg_attr(target_arch = "riscv32", path = "cpu/riscv.rs")]
mod cpu;
#[cfg_attr(uart, path = "input/stream.rs")]
#[cfg_attr(not(uart), path = "input/flash.rs")]
mod input;
mod memory;
mod report;
#[cfg(feature = "stepper")]
mod stepper;
mod stopwatch;
#[cfg(uart)]
mod uart;

#[allow(clippy::unreadable_literal, reason = "generated")]
mod board {
    include!(concat!(env!("OUT_DIR"), "/board.rs"));
}

use headon_core::Word;
use report::Status;
use stopwatch::Stopwatch;

/// The program. `cpu` calls it once, with all the RAM that the statics and the stack leave.
fn run(memory: &mut [Word]) -> Status {
    let (puzzle, scratch) = match input::load(memory) {
        Ok(loaded) => loaded,
        Err(status) => return status,
    };

    let mut stopwatch = Stopwatch::start();
    let results = match puzzle {
        #[cfg(feature = "stepper")]
        headon_core::Puzzle::Particles(swarm) => stepper::answers(swarm, scratch),
        _ => puzzle.solve(scratch, &mut stopwatch),
    };
    let (instructions, gap) = stopwatch.stop();

    // Not every board faults when the stack overflows.
    if memory::stack_is_spent() {
        return Status::Crashed;
    }
    let status = report::results(&results, size_of_val(scratch));
    report::figure("ram: ", memory::ram_used() as u64);
    report::figure("flash: ", (memory::image_size() - input::FLASH_BYTES) as u64);
    report::figure("instructions: ", instructions);
    report::figure("longest gap: ", gap);
    report::figure("stack: ", memory::stack_used() as u64);
    status
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    report::crash()
}
