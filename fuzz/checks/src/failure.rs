//! Prints the puzzle with a test's failure, also when it is the core that panics.

use std::fmt::Display;

/// Prints a puzzle if a test fails while this lives. The fuzzer prints its case by itself.
pub(crate) struct Blame<T: Display>(pub(crate) T);

impl<T: Display> Drop for Blame<T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("\n==== input ====\n{}==== end ====", self.0);
        }
    }
}
