//! RISC-V: the entry point, faults, and a count of instructions.

#![expect(unsafe_code, reason = "the entry point, and the CPU's registers")]

use core::arch::{asm, naked_asm};

use riscv::register::minstret;

use crate::{memory, report};

#[riscv_rt::entry]
fn main() -> ! {
    // SAFETY: `main` runs once, and no interrupt is ever enabled.
    report::exit(crate::run(unsafe { memory::claim() }))
}

/// Starts a fresh stack. The usual handler uses the old one, and after an overflow traps for ever.
#[unsafe(naked)]
#[unsafe(export_name = "_start_trap")]
extern "C" fn fault() -> ! {
    naked_asm!(".balign 4", "la sp, _stack_start", "tail {}", sym report::crash)
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "the caller's stack pointer is wanted")]
pub(crate) fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: it only copies a register.
    unsafe { asm!("mv {}, sp", out(reg) pointer, options(nomem)) };
    pointer
}

/// The counter runs from reset.
pub(crate) fn start_clock() {}

/// The instructions that have retired.
pub(crate) fn clock() -> u64 {
    minstret::read64()
}

pub(crate) fn instructions(ticks: u64) -> u64 {
    ticks
}
