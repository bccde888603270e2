//! What the CLI lends a solver: threads, and a progress bar.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{env, iter, thread};

use headon_core::particles::{Meeting, Search};
use headon_core::{Host, Word};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that is shorter than this shows no bar.
const QUIET: Duration = Duration::from_millis(500);

/// The time between two pictures of a spinner.
const SPIN: Duration = Duration::from_millis(100);

/// Each further thread, or *helper*, has scratch of its own, for the largest part of the swarm.
/// Together they may take this many bytes.
const HELPERS_SCRATCH: usize = 256 << 20;

/// The core needs a few KiB, and a debug build of it some tens.
const HELPERS_STACK: usize = 256 << 10;

/// One for each core, or fewer if the user says so.
static THREADS: LazyLock<usize> = LazyLock::new(|| {
    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    asked.unwrap_or(cores).min(cores).get()
});

/// Does work that cannot tell how far it has come, with a spinner in place of the bar.
pub(crate) fn with_spinner<T>(stage: &'static str, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        // Without a thread, the work goes on unseen.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let spinner = ProgressBar::new_spinner().with_message(stage);
            let mut pause = QUIET;
            while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                spinner.tick();
                pause = SPIN;
            }
        });
        work()
    })
}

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
        let (next, is_whole, found) = (AtomicU32::new(0), AtomicBool::new(true), Mutex::new(found));
        let work = |scratch: &mut [Word], watcher: &mut dyn FnMut(&'static str, u64, u64)| {
            let mut tasks = iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(|&task| task < total && is_whole.load(Relaxed));
            let mut report =
                |meetings: &[Meeting]| found.lock().expect("the core never panics")(meetings);
            let finished =
                search.run_watched(&mut tasks, scratch, &mut report, &mut |stage, done, total| {
                    watcher(stage, done, total);
                    false
                });
            is_whole.fetch_and(finished, Relaxed);
        };

        let words = search.scratch();
        let most = (total as usize - 1).min(HELPERS_SCRATCH / (words * size_of::<Word>()));
        let helpers = if most == 0 { 0 } else { most.min(*THREADS - 1) };
        thread::scope(|scope| {
            // If memory or threads run out, those that have started take all the tasks.
            for _ in 0..helpers {
                let Ok(mut own) = bytemuck::try_zeroed_vec(words) else { break };
                let helper = thread::Builder::new().stack_size(HELPERS_STACK);
                if helper.spawn_scoped(scope, move || work(&mut own, &mut |_, _, _| ())).is_err() {
                    break;
                }
            }
            work(scratch, &mut |stage, done, total| self.progress(stage, done, total));
        });
        is_whole.load(Relaxed)
    }
}
