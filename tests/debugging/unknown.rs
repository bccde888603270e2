//! Bugs that are not in the table.

use std::fs;

use serde_json::json;

use super::solution::respond;
use super::{STUDENT, check, check_in, failure, says};
use crate::CARTS;

const UNKNOWN: &str = "No known mistake explains";

#[test]
fn one_with_carts_is_caught_shrunk_described_and_saved() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("headon-failure.txt"), "mine").unwrap();
    let ran = check_in(home.path(), "carts --timeout 2", &[&STUDENT, "carts", "blind-on-top"]);
    assert_eq!(ran.code, 1);
    says(&ran.out, &[UNKNOWN, "hits cart", ",0, ", "└ x=", "watch headon-failure-2.txt"]);

    let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
    let saved = read("headon-failure-2.txt");
    assert!(saved.lines().count() <= 10, "{saved}");
    says(&ran.out, &[&format!("Right answer: {}", respond("carts", "none", "first", &saved))]);
    assert_eq!(read("headon-failure.txt"), "mine");
}

#[test]
fn those_with_particles_are_too() {
    let ran = check("particles", &[&STUDENT, "particles", "largest-axis"]);
    says(&ran.out, &["fails part 1", UNKNOWN, "is closer to the origin than", "distance of 1"]);
    assert_eq!(ran.out.matches("p=<").count(), 2, "{ran:?}");

    let failure = failure(&check("particles --json", &[&STUDENT, "particles", "ignores-z"]));
    assert_eq!((&failure["part"], &failure["mistakes"]), (&json!(2), &json!([])));
    assert!(failure["input"].as_str().unwrap().lines().count() <= 4, "{failure}");
}

#[test]
fn one_that_only_an_own_input_shows_is_shrunk_from_that() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("mine.txt"), CARTS).unwrap();
    let options = "carts --runs 0 --timeout 2 mine.txt";
    let ran = check_in(home.path(), options, &[&STUDENT, "carts", "blind-far-right"]);
    says(&ran.out, &["shrunk from mine.txt:", UNKNOWN]);
}

#[test]
fn a_crash_is_shrunk_and_shown() {
    let ran = check("carts", &[&STUDENT, "carts", "panics-from-behind"]);
    assert_eq!(ran.code, 1);
    says(&ran.out, &["Your program: crashed", "two carts in one cell", "from behind"]);
}

#[test]
fn a_file_that_fails_only_as_it_is_saved_is_said_to() {
    let home = tempfile::tempdir().unwrap();
    let bytes: Vec<_> = "\u{feff}".encode_utf16().chain(CARTS.encode_utf16()).collect();
    let bytes: Vec<_> = bytes.into_iter().flat_map(u16::to_le_bytes).collect();
    fs::write(home.path().join("mine.txt"), bytes).unwrap();
    let ran = check_in(home.path(), "carts --runs 0 mine.txt", &[&STUDENT, "carts", "none"]);
    says(&ran.out, &["fails part 1 of mine.txt", "misreads mine.txt", "its encoding"]);
    assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
}

#[test]
fn a_wrong_distance_is_not_taken_for_a_wrong_tie_break() {
    let ran = check("particles --json", &[&STUDENT, "particles", "distance-ignores-z"]);
    assert_eq!(failure(&ran)["mistakes"], json!([]));
}
