//! Small stacks, little memory, and checkouts and tools as other systems have them.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{Seek, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use crate::{Ran, finish, folder, output};

/// Runs `headon` behind a `ulimit`.
fn limited(limit: &str, line: &str, input: Stdio) -> Ran {
    let script = format!("ulimit {limit} && exec \"$0\" {line}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_headon")]).current_dir(folder());
    shell.stdin(input).output().unwrap().into()
}

#[test]
fn stepping_fits_the_stack_that_windows_has() {
    let ran = limited("-s 1024", "--method step --part 1 samples/carts.txt", Stdio::null());
    assert_eq!(ran.out, "68,52\n", "{ran:?}");
}

#[test]
fn junk_is_refused_in_little_more_memory_than_it_takes() {
    const MIB: usize = 60;
    for (start, filler, cause) in [
        ("\u{feff}", 0xff, "not UTF-8"),
        ("[{\"", b'k', "no key"),
        ("[{\"p\":[", b'7', "whole number"),
    ] {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&[start.as_bytes(), &vec![filler; MIB << 20], b"\":1}]"].concat()).unwrap();
        file.rewind().unwrap();
        let ran = limited(&format!("-v {}", (MIB * 2) << 10), "/dev/stdin", file.into());
        assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn cross_needs_no_timeout_and_tries_rustup_before_its_fallback() {
    let home = tempfile::tempdir().unwrap();
    let path = |name: &str| home.path().join(name);
    fs::create_dir_all(path(".cache/headon/rust-src-1/lib/rustlib/src/rust/library")).unwrap();
    for (tool, script) in [("rustc", "echo rustc 1"), ("rustup", ":"), ("cargo", "echo cargo $*")] {
        fs::write(path(tool), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(path(tool), fs::Permissions::from_mode(0o755)).unwrap();
    }
    symlink("/usr/bin/cut", path("cut")).unwrap();
    let mut cross = Command::new("/bin/bash");
    cross.arg(folder().join("../core/ports/cross")).args(["some-none-target", "build"]);
    cross.env_clear().env("HOME", home.path()).env("PATH", home.path());
    cross.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let ran = finish(cross.spawn().unwrap(), b"");
    assert_eq!(ran.out, "cargo build --target some-none-target\n", "{ran:?}");
}

#[test]
fn threads_that_cannot_start_are_done_without() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(output("generate particles --count 20000", "").as_bytes()).unwrap();
    let line = format!("--part 2 {}", file.path().display());
    let expected = output(&line, "");

    let solves = |kib: u32, threads: u32| {
        let limit = format!("-v {kib} && export RAYON_NUM_THREADS={threads}");
        limited(&limit, &line, Stdio::null()).out == expected
    };
    // Just above the least memory that one thread needs, there is no room for another's stack.
    let limits: Vec<u32> = (0..1 << 20).step_by(128).collect();
    let least = limits[limits.partition_point(|&kib| !solves(kib, 1))];
    for kib in [least + 128, least + 1024, least + 4096, 120_000] {
        assert!(solves(kib, 64), "in {kib} KiB");
    }
}
