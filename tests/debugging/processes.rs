//! Programs that hang, leave children behind, or cannot be judged.

#![cfg(unix)]

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{STUDENT, check, check_in, failure, says};
use crate::{command, finish};

/// A shell that starts a child, says so on the pipe `alive`, and waits. Both hold the pipe open.
const HANGS: &str = "exec 3>alive; sleep 600 & echo started >&3; wait";

/// Makes that pipe. It comes to its end once every process that has opened it is gone.
fn pipe(home: &Path) -> PathBuf {
    assert!(Command::new("mkfifo").arg(home.join("alive")).status().unwrap().success());
    home.join("alive")
}

#[test]
fn a_time_out_ends_the_program_and_its_children() {
    let home = tempfile::tempdir().unwrap();
    let path = pipe(home.path());
    // Opened for writing too, so that neither side waits for the other.
    let keeper = File::options().read(true).write(true).open(&path).unwrap();
    let mut alive = File::open(&path).unwrap();
    let ran = check_in(home.path(), "carts --timeout 0.5", &["sh", "-c", HANGS]);
    assert_eq!(ran.code, 2);
    says(&ran.err, &["does not end within 0.5 s", "--timeout"]);
    drop(keeper);
    let mut heard = String::new();
    alive.read_to_string(&mut heard).unwrap();
    says(&heard, &["started"]);
}

#[test]
fn so_does_ctrl_c() {
    let home = tempfile::tempdir().unwrap();
    let path = pipe(home.path());
    let mut check = command("check carts --timeout 600 -- sh -c");
    let child = check.arg(HANGS).current_dir(&home).env("TMPDIR", home.path()).spawn().unwrap();
    let mut alive = BufReader::new(File::open(path).unwrap()).lines();
    assert_eq!(alive.next().unwrap().unwrap(), "started");

    let interrupt = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    let ran = finish(child, b"");
    assert_eq!((ran.code, &*ran.out), (2, ""));
    says(&ran.err, &["interrupted"]);
    assert!(alive.next().is_none());
    assert_eq!(fs::read_dir(&home).unwrap().count(), 1, "the temporary folder is left");
}

#[test]
fn a_hang_on_some_inputs_is_a_failure_without_an_answer() {
    let program = [&STUDENT, "carts", "hangs-from-behind"];
    let failure = failure(&check("carts --json --timeout 2 --runs 0", &program));
    assert!(failure["got"].is_null(), "{failure}");
    let events = crate::output("explain 0 1", failure["input"].as_str().unwrap())
        + &crate::output("explain 1 2", failure["input"].as_str().unwrap());
    says(&events, &["from behind"]);
}

#[test]
fn answers_count_on_standard_error_and_before_a_failed_assertion() {
    let shell = |script, mistake| {
        check("carts --runs 5", &["sh", "-c", script, &STUDENT, "carts", mistake, "logged"])
    };
    says(&shell(r#""$0" "$@" >&2"#, "none").out, &["Passed: both parts"]);
    says(&shell(r#""$0" "$@"; exit 3"#, "none").out, &["Passed: both parts"]);
    says(&shell(r#""$0" "$@"; exit 3"#, "y-before-x").out, &["One known mistake", "y-before-x"]);
}

#[test]
fn a_program_that_cannot_be_judged_is_told_why() {
    let unjudged = |program: &[&str], phrases: &[&str]| {
        let ran = check("particles", program);
        assert_eq!((ran.code, &*ran.out), (2, ""), "{ran:?}");
        says(&ran.err, phrases);
        assert!(!ran.err.contains(['\x1b', '\x07', '\u{202e}']), "{ran:?}");
    };
    let shell = |script, phrases| unjudged(&["sh", "-c", script], phrases);
    shell("echo 344; echo 404", &["seems not to read its input", "--file NAME", "344"]);
    shell("echo Part 1: 344; echo Part 2: 404; echo pid $$", &["seems not to read its input"]);
    shell("printf '\\033]0;title\\007done\u{202e}'", &["prints no answer", "done"]);
    shell("cat input_20.txt", &["fails on each", "--file NAME", "input_20.txt"]);
    shell("wc -c", &["right for either part", "--part"]);
    unjudged(&["./missing"], &["cannot run", "missing"]);
    let ran = check("carts", &[&STUDENT, "carts", "needs-real-size"]);
    says(&ran.err, &["of the real size, but no small one"]);
}

/// Checks a shell script, in which `student` is the sound solution for carts.
fn check_script(home: &Path, options: &str, script: &str) -> crate::Ran {
    let script = format!(r#"student() {{ "$0" carts none "$@"; }}; {script}"#);
    check_in(home, &format!("carts --runs 0 {options}"), &["sh", "-c", &script, &STUDENT])
}

#[test]
fn what_a_program_writes_stays_in_the_copy() {
    let home = tempfile::tempdir().unwrap();
    let path = |name| home.path().join(name);
    fs::create_dir_all(path("target/debug")).unwrap();
    let names = ["target/debug/built", "linked", "huge"];
    for name in names {
        fs::write(path(name), "mine").unwrap();
    }
    std::os::unix::fs::symlink(path("linked"), path("link")).unwrap();
    File::options().write(true).open(path("huge")).unwrap().set_len(1 << 30).unwrap();

    let script = "test -s link && tee link huge target/debug/built <input.txt >/dev/null \
                  && student bare target/../input.txt";
    let ran = check_script(home.path(), "--file input.txt", script);
    says(&ran.out, &["Passed: both parts"]);
    says(&ran.err, &["too large to copy", "huge"]);
    for name in names {
        let start = io::read_to_string(File::open(path(name)).unwrap().take(4));
        assert_eq!(start.unwrap(), "mine", "{name}");
    }
}

#[test]
fn an_answer_amid_much_output_is_found_or_else_not_judged() {
    let home = tempfile::tempdir().unwrap();
    let noise = "yes still working... | head -c";
    let script = format!("{noise} 100000; student; {noise} 100000");
    says(&check_script(home.path(), "", &script).out, &["Passed: both parts"]);

    fs::write(home.path().join("mine.txt"), crate::CARTS).unwrap();
    let script = format!(r#"n=$(($(wc -c <"{{}}") * 40)); {noise} $n; student; {noise} $n"#);
    let ran = check_script(home.path(), "mine.txt", &script);
    assert_eq!(ran.code, 2, "{ran:?}");
    says(&ran.err, &["prints too much"]);
}

#[test]
fn a_first_run_that_only_builds_is_no_failure() {
    let home = tempfile::tempdir().unwrap();
    let script = "test -e built || { touch built; sleep 600; }; student";
    says(&check_script(home.path(), "--timeout 3", script).out, &["Passed: both parts"]);
}
