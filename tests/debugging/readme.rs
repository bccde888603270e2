//! The README's worked example prints what it shows.

use std::fs;

use super::{built, check_in, says};
use crate::{CARTS, folder, headon};

const README: &str = include_str!("../../README.md");

/// Checks that `printed` has the lines that the README shows behind `command`, up to each `[…]`.
#[track_caller]
fn is_shown(command: &str, printed: &str) {
    let lines = README.lines().skip_while(|line| *line != format!("$ {command}")).skip(1);
    let shown: Vec<_> = lines.take_while(|line| !line.starts_with(['$', '`'])).collect();
    assert!(!shown.is_empty(), "the README does not run {command}");
    for piece in shown.join("\n").split("[…]") {
        assert!(printed.contains(piece), "wanted:\n{piece}\nin:\n{printed}");
    }
}

#[test]
fn it_leads_from_a_wrong_answer_to_a_program_that_passes() {
    let (home, source) = (tempfile::tempdir().unwrap(), folder().join("samples/day13.rs"));
    let program = built(&source, "day13");
    let sample = fs::File::open(folder().join("samples/carts.txt")).unwrap();
    let answers = std::process::Command::new(&program).stdin(sample).output().unwrap().stdout;
    is_shown("target/day13 < tests/samples/carts.txt", str::from_utf8(&answers).unwrap());
    is_shown("headon why 30,37 tests/samples/carts.txt", &headon("why 30,37", CARTS).out);
    is_shown(
        "headon check carts -- target/day13",
        &check_in(home.path(), "carts", &[&program]).out,
    );

    let (sort, head) = ("carts.sort_by_key(|cart| (cart.y, cart.x));", "while carts.len() > 1 {");
    let mended = fs::read_to_string(source).unwrap().replace(head, &format!("{head} {sort}"));
    fs::write(home.path().join("mended.rs"), mended).unwrap();
    let program = built(&home.path().join("mended.rs"), "mended");
    says(README, &[check_in(home.path(), "carts", &[&program]).out.trim_end()]);
}
