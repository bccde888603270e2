//! Inputs as people copy them: each kind of damage is named, and no ambiguous text gets an answer.

use crate::{CARTS, PARTICLES, headon, output, refused};

const MAP: &str = include_str!("cases/copied/carts-clean.txt");
const SWARM: &str = include_str!("cases/copied/particles-clean.txt");
const OBJECT: &str = r#"{"p": [1, 2, 3], "v": [4, 5, 6], "a": [7, 8, 9]}"#;

fn prefixed(text: &str, prefix: &str) -> String {
    text.lines().flat_map(|line| [prefix, line, "\n"]).collect()
}

/// Ticks 0 to `last`, with `gap` between them.
fn frames(input: &str, last: u32, gap: &str) -> String {
    let frames: Vec<_> =
        (0..=last).map(|tick| output(&format!("state --tick {tick}"), input)).collect();
    frames.join(gap)
}

#[test]
fn verbatim_takes_an_ambiguous_text_as_it_stands() {
    for (text, words, answer) in [
        (prefixed(CARTS, "  "), "add 2 to every X", "70,52\n"),
        (format!("---\n{CARTS}"), "above the map", "68,53\n"),
        (frames(MAP, 1, "\n"), "one tick later", "4,6\n"),
        (frames(SWARM, 1, "\n"), "one tick later", "1\n"),
        ("/><\\ \\--/".into(), "line breaks", "2,0\n"),
    ] {
        refused("--part 1", &text, &[words, "--verbatim"]);
        assert_eq!(output("--part 1 --verbatim", &text), answer);
    }
    assert_eq!(output("events --verbatim", "  ><"), "tick 1 at 3,0 ids 0,1\n");
}

#[test]
fn frames_are_found_whatever_happens_in_them() {
    // Carts that hide curves and crossings, and particles that collide at once.
    let colliding = "0 0 0 1 0 0 0 0 0\n5 5 5 0 0 0 1 1 1\n2 0 0 -1 0 0 0 0 0\n";
    for input in [CARTS, PARTICLES, "/->\\\n|  |\n\\<-/\n", " |\n>+-\n |\n", colliding] {
        for gap in ["\n", "  \n", "\r\n\r\n"] {
            refused("", frames(input, 1, gap), &["one tick later"]);
        }
    }
    refused("", frames(PARTICLES, 2, "\n"), &[":1002:1:", "one tick later"]);
    // The puzzle marks collisions in its later frames.
    refused("", frames(SWARM, 1, "\n") + "\n--destroyed--\n", &[":5:1:", "one tick later"]);
    refused("", frames(MAP, 1, "\n") + "\n/---X---\\\n", &[":7:1:", "one tick later"]);
}

#[test]
fn what_only_resembles_a_sign_is_read() {
    assert_eq!(output("--part 1", prefixed(MAP, " ")), "5,0\n");
    assert_eq!(output("--part 1", format!("{MAP}\n{MAP}")), "4,0\n");
    assert_eq!(output("--part 1", "->--\n\n-<--\n\n-><-"), "2,4\n");
    assert_eq!(output("--part 1", "/>-<\\"), "2,0\n");
    assert_eq!(output("--part 2", format!("{SWARM}\n{SWARM}")), "0\n");
}

#[test]
fn generate_never_needs_verbatim() {
    for seed in 0..40 {
        let map = output(&format!("generate carts --size 6 --count 2 --seed {seed}"), "");
        assert_eq!(headon("", &map).code, 0, "{map}");
    }
}

#[test]
fn dots_stand_for_spaces_unless_there_are_both() {
    let dotted = CARTS.replace(' ', ".");
    assert_eq!(output("events", &dotted), output("events", CARTS));
    assert_eq!(output("events", dotted.replace('\n', " \n")), output("events", CARTS));
    refused("", format!("...\n{CARTS}"), &[":1:1:", "dots and spaces"]);
    refused("", format!("{MAP}...\n{MAP}"), &[":6:1:", "dots and spaces"]);
}

#[test]
fn a_title_may_have_dates_and_a_few_numbers() {
    for title in [
        "Sat Mar  8 14:05:33 2025",
        "# 2025-03-08T14:05:33.120+01:00",
        "08.03.2025, 14:05",
        "3/8/2025 2:05 PM",
        "Advent of Code 2017, day 20, part 1",
    ] {
        let ran = headon("--part 1", format!("{title}\n{SWARM}"));
        assert!(ran.out == "1\n" && ran.err.contains("from line 1"), "{ran:?}");
    }
    for damaged in ["1 2 3", "pos 1 2 3 vel 4", "1:2:3:4:5:6:7:8", "1.0 2.0 3.0 4.0 5.0 6.0 7.0"] {
        refused("", format!("{damaged}\n{SWARM}"), &[":1:"]);
    }
}

#[test]
fn each_kind_of_damage_is_named() {
    let escaped = |text: &str| text.replace('<', "&lt;").replace('>', "&gt;");
    let numbered = (0..).zip(CARTS.lines()).map(|(y, row)| format!("{y:3} {row}\n"));
    for (text, cause) in [
        (CARTS.replace('\n', " "), "line breaks"),
        (CARTS.replace('\n', ""), "line breaks"),
        (escaped(CARTS), "HTML"),
        (escaped(PARTICLES), "HTML"),
        (format!("<pre>{CARTS}</pre>"), "HTML"),
        (CARTS.replace('\n', "<br>\n"), "HTML"),
        (format!("MAP = r\"\"\"\n{CARTS}\"\"\"\n"), "source code"),
        (format!("const INPUT: &str = \"{SWARM}\";"), "source code"),
        (format!("{MAP:?}"), "source code"),
        (format!("{SWARM:?}"), "source code"),
        (prefixed(CARTS, "// "), "source code"),
        (format!("```\n{CARTS}```\n"), "fence"),
        (format!("```json\n[{OBJECT}, {OBJECT}]\n```\n"), "JSON"),
        (format!("// day 20\n[{OBJECT},\n{OBJECT}]\n"), "JSON"),
        (prefixed(CARTS, "> "), "quoted"),
        (prefixed(CARTS, "\t"), "indent"),
        (prefixed(CARTS, "    ").trim().into(), "indent"),
        (numbered.collect(), "ruler"),
        (format!("0123456789\n{CARTS}"), "ruler"),
        (CARTS.replacen('>', "X", 1), "crash"),
        ("--X--".into(), "crash"),
        (format!("{CARTS}\n68,52\n45,83\n"), "below"),
        (format!("{PARTICLES}\nPart 1: 737\nPart 2: 490\n"), "below"),
        (CARTS.replace("--", "—"), "typographic"),
        (CARTS.replace('\\', ""), "backslash is missing"),
        (format!("{{\\rtf1\\ansi\n{MAP}}}"), "RTF"),
        (output("state --tick 9 --json", CARTS), "state --json"),
        (output("state --tick 9 --json", PARTICLES), "state --json"),
    ] {
        refused("--part 1", text, &[cause]);
    }
}
