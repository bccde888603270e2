//! What the CLI lends a solver: threads, and a progress bar.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use headon_core::particles::{Meeting, Search};
use headon_core::{Host, Word};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that is shorter than this shows no bar.
const QUIET: Duration = Duration::from_millis(500);

/// A search of fewer particles is over before a pool of threads has started.
const SMALL: usize = 8000;

/// Each thread has a sieve of its own, at 29 to 38 bytes a particle. Together they may take this
/// many, which keeps the whole under 150, or else this many bytes in all.
const SIEVE_BYTES_EACH: usize = 88;
const SIEVE_BYTES_IN_ALL: usize = 64 << 20;

/// The bar is cleared when this is dropped, so drop it before printing.
pub(crate) struct Machine {
    /// When the work began, if standard error is a terminal.
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Machine {
    pub(crate) fn new() -> Self {
        Self { started: io::stderr().is_terminal().then(Instant::now), bar: None }
    }
}

impl Host for Machine {
    fn progress(&mut self, stage: &'static str, done: u64, total: u64) {
        if self.started.is_none_or(|started| started.elapsed() < QUIET) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style =
                ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, about {eta} left");
            let bar = ProgressBar::new(total).with_finish(ProgressFinish::AndClear);
            bar.with_style(style.expect("the template is valid"))
        });
        let is_new = bar.message() != stage || done < bar.position();
        bar.set_length(total);
        bar.set_position(done);
        if is_new {
            bar.set_message(stage);
            bar.reset_eta();
        }
    }

    fn share(
        &mut self,
        search: &Search<'_>,
        scratch: &mut [Word],
        found: &mut (dyn FnMut(&[Meeting]) + Send),
    ) -> bool {
        let total = search.tasks();
        let (next, complete, found) = (AtomicU32::new(0), AtomicBool::new(true), Mutex::new(found));
        let tasks = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            numbers.take_while(|&task| task < total && complete.load(Relaxed))
        };
        let work = |tasks: &mut dyn Iterator<Item = u32>, scratch: &mut [Word]| {
            let mut report =
                |meetings: &[Meeting]| found.lock().expect("the core never panics")(meetings);
            complete.fetch_and(search.run(tasks, scratch, &mut report), Relaxed);
        };
        let mut shown =
            tasks().inspect(|&task| self.progress(search.stage(), task.into(), total.into()));

        if search.particles() < SMALL || total == 1 {
            work(&mut shown, scratch);
        } else {
            let bytes = (search.particles() * SIEVE_BYTES_EACH).max(SIEVE_BYTES_IN_ALL);
            let threads =
                rayon::current_num_threads().min(bytes / (search.scratch() * size_of::<Word>()));
            rayon::in_place_scope(|scope| {
                for _ in 1..threads {
                    scope.spawn(|_| work(&mut tasks(), &mut vec![0; search.scratch()]));
                }
                work(&mut shown, scratch);
            });
        }
        complete.load(Relaxed)
    }
}
