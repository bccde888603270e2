//! Prints the puzzle input with every failure, also when it is the core that panics.

use std::cell::RefCell;
use std::sync::{LazyLock, Once};
use std::{env, panic};

thread_local! {
    static INPUT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Names the input that is checked from here on. `SHOW_INPUT=1` prints it at once, for a hang.
pub(crate) fn blame(input: String) {
    static HOOK: Once = Once::new();
    static AT_ONCE: LazyLock<bool> = LazyLock::new(|| env::var_os("SHOW_INPUT").is_some());
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |failure| {
            show();
            report(failure);
        }));
    });
    INPUT.set(input);
    if *AT_ONCE {
        show();
    }
}

fn show() {
    INPUT.with_borrow(|input| eprintln!("\n==== input ====\n{input}==== end ===="));
}

/// Prints a puzzle if a test fails while this lives. The fuzzer prints its case by itself.
pub(crate) struct Blame<T: std::fmt::Display>(pub(crate) T);

impl<T: std::fmt::Display> Drop for Blame<T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("\n==== input ====\n{}==== end ====", self.0);
        }
    }
}
