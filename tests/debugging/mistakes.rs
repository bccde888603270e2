//! Every mistake in the table, made by a program that shares no code with that table.

use std::fs;

use headon_std::mistakes::Mistake;
use headon_std::reply::Kind;
use serde_json::{Value, json};

use super::solution::respond;
use super::{STUDENT, check, failure, says};
use crate::{command, finish, headon, output};

/// The names of the mistakes that `why` finds from a wrong answer alone.
fn suspects(answer: &str, input: &str) -> Vec<Value> {
    let ran = headon(&format!("why --json {answer}"), input);
    assert_eq!(ran.code, 1, "{ran:?}");
    let verdict: Value = serde_json::from_str(&ran.out).unwrap();
    verdict["mistakes"].as_array().unwrap().iter().map(|it| it["name"].clone()).collect()
}

fn each_is_shrunk_and_named(kind: Kind) {
    let puzzle = &kind.to_string();
    for Mistake { name, .. } in Mistake::all(kind) {
        // Some mistakes make a run endless.
        let options = format!("{puzzle} --json --timeout 2 --runs 30");
        let failure = failure(&check(&options, &[&STUDENT, puzzle, name]));
        let named = failure["mistakes"].as_array().unwrap();
        assert!(named.contains(&json!(name)) && named.len() <= 2, "{name}: {failure}");

        let [input, expected, got] = ["input", "expected", "got"].map(|it| failure[it].as_str());
        let (input, part) = (input.unwrap(), &failure["part"]);
        let is_small = match kind {
            Kind::Particles => input.lines().count() <= 4,
            Kind::Carts => input.lines().count() <= 10 && input.lines().all(|row| row.len() <= 10),
        };
        assert!(is_small, "{name}: {failure}");

        let style = if *part == 1 { "first" } else { "second" };
        let answer = |mistake| respond(puzzle, mistake, style, input);
        assert_eq!([expected, got], [Some(&*answer("none")), Some(&*answer(name))], "{name}");
        let found = suspects(&format!("--part {part} {}", answer(name)), input);
        assert!(found.contains(&json!(name)), "{name}: {found:?} for {failure}");
    }
}

#[test]
fn each_mistake_with_carts_is_shrunk_and_named() {
    each_is_shrunk_and_named(Kind::Carts);
}

#[test]
fn each_mistake_with_particles_is_shrunk_and_named() {
    each_is_shrunk_and_named(Kind::Particles);
}

#[test]
fn the_traps_have_true_answers_and_expose_every_mistake() {
    let home = tempfile::tempdir().unwrap();
    let generate =
        || finish(command("generate traps set").current_dir(&home).spawn().unwrap(), b"");
    says(&generate().out, &["traps to set", "answers.tsv"]);
    let read = |name: &str| fs::read_to_string(home.path().join("set").join(name)).unwrap();

    let (table, mut exposed) = (read("answers.tsv"), Vec::new());
    for row in table.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let (input, puzzle) = (read(cells[0]), cells[0].split('-').next().unwrap());
        assert_eq!(
            respond(puzzle, "steps-500", "one-line", &input),
            cells[1..3].join(" "),
            "{row}"
        );
        assert_eq!(output("--part 2", &input).trim(), cells[2], "{row}");
        assert_ne!(cells[1..3], cells[4..6], "{row}");
        exposed.push(format!("{puzzle} {}", cells[3]));
    }
    exposed.dedup();
    let names = |kind| Mistake::all(kind).iter().map(move |it| format!("{kind} {}", it.name));
    assert_eq!(exposed, names(Kind::Particles).chain(names(Kind::Carts)).collect::<Vec<_>>());

    fs::write(home.path().join("set/answers.tsv"), "mine").unwrap();
    says(&generate().err, &["answers.tsv is there already"]);
    assert_eq!(read("answers.tsv"), "mine");
}
