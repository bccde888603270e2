//! The `headon` command, run as its users run it.

mod cases;
mod commands;
mod copies;
mod debugging;
mod limits;
mod systems;
mod variations;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

const PARTICLES: &str = include_str!("samples/particles.txt");
const CARTS: &str = include_str!("samples/carts.txt");
const SPARED: &str = include_str!("cases/rules/particles-spared-then-hit.txt");
const LOOPS: &str = include_str!("cases/rules/carts-loops-touch.txt");

/// How a run ended.
#[derive(Debug, PartialEq)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// The code is -1 for a run that a signal ended.
impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: status.code().unwrap_or(-1), out, err }
    }
}

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "..", "tests"].iter().collect()
}

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_headon"));
    command.args(line.split_whitespace()).current_dir(folder()).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(mut child: Child, input: &[u8]) -> Ran {
    // It need not read an input that it has no use for.
    let _ = child.stdin.take().unwrap().write_all(input);
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_ne!(ran.code, -1, "a signal ended it: {ran:?}");
    ran
}

/// Runs `headon` with these arguments, and `input` as its standard input.
fn headon(line: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(command(line).spawn().unwrap(), input.as_ref())
}

/// The output of a run that must succeed.
#[track_caller]
fn output(line: &str, input: impl AsRef<[u8]>) -> String {
    let ran = headon(line, input);
    assert_eq!(ran.code, 0, "{ran:?}");
    ran.out
}

/// Checks that a run is refused with a message that has each of `words`, and returns that.
#[track_caller]
fn refused(line: &str, input: impl AsRef<[u8]>, words: &[&str]) -> String {
    let ran = headon(line, input);
    assert_eq!((ran.code, &*ran.out), (2, ""), "{ran:?}");
    assert!(words.iter().all(|word| ran.err.contains(word)), "wanted {words:?} in:\n{}", ran.err);
    ran.err
}
