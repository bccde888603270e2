//! `explain`, `why`, `check` and the traps.

mod explain;
mod mistakes;
mod processes;
mod readme;
#[path = "../student/solution/mod.rs"]
mod solution;
mod sound;
mod unknown;
mod why;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::{Ran, command, finish, folder};

/// The program in tests/student. `cargo test --test` builds no examples, so it is built here.
static STUDENT: LazyLock<String> =
    LazyLock::new(|| built(&folder().join("student/main.rs"), "student"));

fn built(source: &Path, name: &str) -> String {
    let mut rustc = Command::new("rustc");
    let program = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let program = program.with_extension(std::env::consts::EXE_EXTENSION);
    // Built aside and then moved, as a test in another process may be running it.
    let aside = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    rustc.args(["--edition=2024", "-o"]).arg(aside.path().join("new")).arg(source);
    assert!(rustc.status().unwrap().success());
    fs::rename(aside.path().join("new"), &program).unwrap();
    program.into_os_string().into_string().unwrap()
}

/// Runs `headon check OPTIONS -- PROGRAM...` in the folder `home`.
fn check_in(home: &Path, options: &str, program: &[&str]) -> Ran {
    let mut check = command(&format!("check {options} --"));
    finish(check.args(program).current_dir(home).spawn().unwrap(), b"")
}

/// The same in an empty folder.
fn check(options: &str, program: &[&str]) -> Ran {
    check_in(tempfile::tempdir().unwrap().path(), options, program)
}

/// The `failure` of a check with `--json`, which must have one.
#[track_caller]
fn failure(ran: &Ran) -> Value {
    assert_eq!(ran.code, 1, "{ran:?}");
    let mut report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(report["passed"], false);
    report["failure"].take()
}

/// Checks that `text` has each of `phrases`, wherever its lines are wrapped.
#[track_caller]
fn says(text: &str, phrases: &[&str]) {
    let flowing = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(flowing.contains(phrase), "wanted {phrase:?} in:\n{text}");
    }
}
