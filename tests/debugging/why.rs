//! `headon why`, on inputs of the real size.

use super::says;
use super::solution::respond;
use crate::{CARTS, PARTICLES, headon, output, refused};

/// What is said of a wrong answer.
#[track_caller]
fn wrong(answer: &str, input: &str) -> String {
    let ran = headon(&format!("why {answer}"), input);
    assert_eq!(ran.code, 1, "{ran:?}");
    ran.out
}

#[test]
fn a_right_answer_is_told_its_part() {
    assert_eq!(output("why 45,83", CARTS), "45,83 is the right answer to part 2.\n");
    let json = r#"{"right":true,"part":1,"expected":"737","mistakes":[]}"#;
    assert_eq!(output("why --json 737", PARTICLES).trim(), json);
}

#[test]
fn a_mistake_is_shown_where_it_first_goes_astray() {
    let answer = respond("carts", "checked-at-end-of-tick", "first", CARTS);
    let text = wrong(&answer, CARTS);
    says(&text, &["checked-at-end-of-tick", "goes astray in tick 171", "cart 2 hits cart 8"]);
    says(&text, &["by the rules with the mistake", "A match is no proof"]);
    let json = wrong(&format!("--json {answer}"), CARTS);
    says(
        &json,
        &[r#""part":1,"expected":"68,52""#, r#"{"name":"checked-at-end-of-tick","tick":171}"#],
    );
    says(&wrong("1000", PARTICLES), &["position-first", "just as stops-too-soon does"]);
}

#[test]
fn without_a_match_it_says_what_it_knows() {
    let events = output("events", CARTS);
    let third = events.lines().nth(2).unwrap().split(' ').nth(3).unwrap();
    says(&wrong(third, CARTS), &["No known mistake", "the place of crash 3 of 8"]);
    says(&wrong("--part 2 68,52", CARTS), &["68,52 is the answer to part 1"]);
    says(&wrong("150,3", CARTS), &["outside the map"]);
    says(&wrong("500", PARTICLES), &["than particle 500 from tick 48 on", "10 too many"]);
}

#[test]
fn what_cannot_be_an_answer_is_refused() {
    refused("why 7", CARTS, &["X,Y"]);
    refused("why samples/carts.txt 7,3", "", &["is a file", "answer first"]);
    refused("why 7,3", PARTICLES, &["whole number"]);
}

#[test]
fn no_mistake_is_blamed_for_a_tie_or_for_a_lone_cart() {
    let twins = "p=<1,0,0>, v=<1,0,0>, a=<0,0,0>\np=<0,1,0>, v=<0,1,0>, a=<0,0,0>\n";
    says(&wrong("--part 1 1", twins), &["No known mistake", "1 ties with particle 0"]);
    says(&wrong("1,0", "->-\n"), &["No known mistake", "at 1,0 after tick 0"]);
}
