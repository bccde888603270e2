//! RISC-V: the entry point, faults, and a count of instructions.

#![expect(unsafe_code, reason = "the entry point, and the CPU's registers")]

use core::arch::{asm, global_asm};

use riscv::register::minstret;

use crate::memory;
use crate::report::{self, Status};

#[riscv_rt::entry]
fn main() -> ! {
    // SAFETY: `main` runs once, and no interrupt is ever enabled.
    report::exit(crate::run(unsafe { memory::claim() }))
}

// The usual trap handler saves registers on the stack, so after an overflow it would trap for ever.
global_asm!(
    ".section .trap.start, \"ax\"",
    ".global _start_trap",
    ".balign 4",
    "_start_trap:",
    "la sp, _stack_start",
    "tail {crashed}",
    crashed = sym crashed,
);

extern "C" fn crashed() -> ! {
    report::exit(Status::Crashed)
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "it is the caller's that is wanted")]
pub(crate) fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: it only copies a register.
    unsafe { asm!("mv {}, sp", out(reg) pointer, options(nomem)) };
    pointer
}

/// Counts the instructions that retire.
pub(crate) struct Counter(u64);

impl Counter {
    pub(crate) fn start() -> Self {
        Self(minstret::read64())
    }

    pub(crate) fn stop(self) -> u64 {
        minstret::read64() - self.0
    }
}
