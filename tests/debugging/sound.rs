//! Sound programs pass, however they take their input and print their answers.

use std::fs;
use std::time::Duration;

use headon_std::check::{End, Plan, Program, Run};
use headon_std::reply::Kind;

use super::solution::respond;
use super::{STUDENT, check, check_in, failure, says};
use crate::CARTS;

/// The styles that print both parts, but for those that only a real process's streams can test.
const STYLES: [&str; 8] =
    ["labelled", "bare", "reversed", "one-line", "tuples", "sentence", "chatty", "logged"];

/// The student, without a process. It guesses a horizon, as a fair input allows, and says that a
/// run takes a second.
struct Inline(Kind, &'static str);

impl Program for Inline {
    type Error = ();

    fn run(&mut self, input: &[u8], _: Duration) -> Result<Run, ()> {
        let out = respond(&self.0.to_string(), "steps-500", self.1, str::from_utf8(input).unwrap());
        Ok(Run { out, err: String::new(), end: End::Success, took: Duration::from_secs(1) })
    }
}

fn passes_with_hundreds_of_seeds(kind: Kind) {
    for (seed, style) in (0..200).zip(STYLES.into_iter().cycle()) {
        let timeout = Duration::MAX;
        let plan =
            Plan { kind, part: None, strict: false, runs: Some(4), seed, timeout, inputs: vec![] };
        let report = headon_std::check::check(&plan, &mut Inline(kind, style)).unwrap();
        assert!(report.failure.is_none() && report.parts.len() == 2, "{seed}, {style}: {report}");
    }
}

#[test]
fn carts_pass_in_each_style_with_hundreds_of_seeds() {
    passes_with_hundreds_of_seeds(Kind::Carts);
}

#[test]
fn particles_pass_in_each_style_with_hundreds_of_seeds() {
    passes_with_hundreds_of_seeds(Kind::Particles);
}

#[test]
fn a_slow_program_is_spared_some_random_inputs_unless_they_are_asked_for() {
    let report = |runs| {
        let (kind, timeout) = (Kind::Carts, Duration::MAX);
        let plan = Plan { kind, part: None, strict: false, runs, seed: 0, timeout, inputs: vec![] };
        headon_std::check::check(&plan, &mut Inline(kind, "bare")).unwrap()
    };
    let (spared, all) = (report(None), report(Some(100)));
    says(&spared.to_string(), &[&format!("left out {} random inputs", all.tried - spared.tried)]);
    assert!(spared.tried > report(Some(0)).tried);
}

#[test]
fn the_input_is_on_standard_input_at_a_path_or_under_a_name() {
    let home = tempfile::tempdir().unwrap();
    let (work, own) = (home.path().join("work"), home.path().join("work/input.txt"));
    fs::create_dir(&work).unwrap();
    fs::write(&own, CARTS).unwrap();
    let program = format!("./mine{}", std::env::consts::EXE_SUFFIX);
    fs::hard_link(&*STUDENT, work.join(&program))
        .or_else(|_| fs::copy(&*STUDENT, work.join(&program)).map(drop))
        .unwrap();
    for (options, words) in [
        ("input.txt", &["coloured"][..]),
        ("", &["flood", "{}"]),
        ("--file input.txt input.txt", &["bare", "input.txt"]),
        ("--file ../inputs/13.txt", &["tuples", "../inputs/13.txt"]),
    ] {
        let command = [&[&*program, "carts", "none"], words].concat();
        let ran = check_in(&work, &format!("carts --runs 5 {options}"), &command);
        assert!(ran.code == 0 && ran.out.starts_with("Passed: both parts"), "{options}: {ran:?}");
    }
    assert_eq!(fs::read_to_string(own).unwrap(), CARTS);
    assert_eq!([home.path(), &work].map(|it| fs::read_dir(it).unwrap().count()), [1, 2]);
}

#[test]
fn one_part_is_enough_and_the_other_is_said_to_be_unjudged() {
    let ran = check("particles --runs 5", &[&STUDENT, "particles", "none", "second"]);
    says(&ran.out, &["Passed: part 2 is right", "Part 1 was not judged"]);
    let ran = check("particles --part 1", &[&STUDENT, "particles", "none", "second"]);
    says(&ran.err, &["only the other part"]);
    let ran = check("carts --runs 5 --part 1 --json", &[&STUDENT, "carts", "last-cart-late"]);
    assert_eq!(ran.code, 0);
    says(&ran.out, &[r#"{"passed":true,"tried":"#, r#","failure":null}"#]);
}

#[test]
fn only_strict_blames_a_guessed_horizon() {
    let ran = check("particles --strict --json --runs 30", &[&STUDENT, "particles", "steps-500"]);
    says(&failure(&ran)["mistakes"].to_string(), &["too-soon"]);
    for puzzle in ["particles", "carts"] {
        let ran = check(&format!("{puzzle} --strict --runs 10"), &[env!("CARGO_BIN_EXE_headon")]);
        says(&ran.out, &["Passed: both parts"]);
    }
}

#[test]
fn an_own_input_without_an_answer_is_no_fault() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("pair.txt"), "/>-<\\\n|   |\n\\---/\n").unwrap();
    let ran = check_in(home.path(), "carts --runs 0 pair.txt", &[&STUDENT, "carts", "none"]);
    assert_eq!(ran.code, 0, "{ran:?}");
    says(&ran.out, &["Part 2 of pair.txt has no one right answer", "broke off"]);
}
