//! The firmware's `Host`. It times the solve, and the longest wait that a watchdog would have.

use headon_core::Host;

use crate::cpu;

/// Its times are in ticks of the CPU's clock.
pub(crate) struct Stopwatch {
    start: u64,
    last_call: u64,
    longest_gap: u64,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        cpu::start_clock();
        let start = cpu::clock();
        Self { start, last_call: start, longest_gap: 0 }
    }

    /// The instructions since the start, and the most that passed without a call of the host.
    pub(crate) fn stop(mut self) -> (u64, u64) {
        self.end_gap();
        (cpu::instructions(self.last_call - self.start), cpu::instructions(self.longest_gap))
    }

    fn end_gap(&mut self) {
        let now = cpu::clock();
        self.longest_gap = self.longest_gap.max(now - self.last_call);
        self.last_call = now;
    }
}

impl Host for Stopwatch {
    /// A real firmware feeds its watchdog here.
    fn progress(&mut self, _stage: &'static str, _done: u64, _total: u64) {
        self.end_gap();
    }
}
