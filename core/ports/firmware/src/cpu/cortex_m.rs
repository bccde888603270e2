//! Cortex-M: the entry point, faults, and a count of instructions.

#![expect(unsafe_code, reason = "the entry point, and the CPU's registers")]

use core::arch::naked_asm;
use core::sync::atomic::{AtomicU32, Ordering::SeqCst};

use cortex_m::Peripherals;
use cortex_m::peripheral::{SYST, syst::SystClkSource};
use cortex_m_rt::{entry, exception};

use crate::{board, memory, report};

#[entry]
fn main() -> ! {
    #[cfg(mpu)]
    guard_stack();
    // SAFETY: `main` runs once, and no interrupt is enabled yet.
    report::exit(crate::run(unsafe { memory::claim() }))
}

/// Forbids the 64 KiB below the stack. Not every bus faults on an access to nothing.
#[cfg(mpu)]
fn guard_stack() {
    const GUARD_BITS: u32 = 16;
    const ENABLE: u32 = 1;
    const DEFAULT_MAP: u32 = 1 << 2;
    // SAFETY: nothing else uses the MPU, and no code or data lies in the guard.
    unsafe {
        let mpu = Peripherals::steal().MPU;
        mpu.rnr.write(0);
        mpu.rbar.write(memory::stack_bottom() as u32 - (1 << GUARD_BITS));
        mpu.rasr.write((GUARD_BITS - 1) << 1 | ENABLE);
        mpu.ctrl.write(DEFAULT_MAP | ENABLE);
    }
    cortex_m::asm::dsb();
    cortex_m::asm::isb();
}

/// Starts a fresh stack, as the old one may have overflowed. A Cortex-M0 locks up before it gets
/// here if it did, and QEMU exits.
#[unsafe(naked)]
#[unsafe(export_name = "HardFault")]
extern "C" fn fault() -> ! {
    naked_asm!("ldr r0, =_stack_start", "mov sp, r0", "bl {}", sym report::crash)
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "the caller's stack pointer is wanted")]
pub(crate) fn stack_pointer() -> usize {
    cortex_m::register::msp::read() as usize
}

/// Ticks from one wrap of the 24-bit timer to the next.
const PERIOD: u32 = 1 << 24;

static WRAPS: AtomicU32 = AtomicU32::new(0);

#[exception]
fn SysTick() {
    WRAPS.store(WRAPS.load(SeqCst) + 1, SeqCst);
}

pub(crate) fn start_clock() {
    // SAFETY: nothing else uses the timer.
    let mut timer = unsafe { Peripherals::steal() }.SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(PERIOD - 1);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();
}

/// The timer's ticks so far.
pub(crate) fn clock() -> u64 {
    loop {
        let wraps = WRAPS.load(SeqCst);
        // The timer counts down, and `WRAPS` goes up as it reaches 0.
        let since_wrap = SYST::get_current().wrapping_neg() % PERIOD;
        if wraps == WRAPS.load(SeqCst) {
            return u64::from(wraps) * u64::from(PERIOD) + u64::from(since_wrap);
        }
    }
}

/// The nanoseconds in `ticks`. Under `-icount shift=0` each is one instruction, so the count is good
/// to one tick: 80 instructions at 12.5 MHz.
pub(crate) fn instructions(ticks: u64) -> u64 {
    // In fixed point, so that the image needs no long division for it.
    const TICK: u64 = (1_000_000_000 << 16) / board::SYSTICK_HZ as u64;
    (ticks * TICK) >> 16
}
