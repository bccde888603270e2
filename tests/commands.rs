//! What each command prints, and how it exits.

use serde_json::{Value, json};

use crate::{CARTS, LOOPS, PARTICLES, SPARED, command, finish, headon, output, refused};

fn parsed(line: &str, input: &str) -> Value {
    serde_json::from_str(&output(line, input)).unwrap()
}

#[test]
fn both_parts_are_printed_for_a_person() {
    let expected = "Particle Swarm: 4 particles\n\
        Part 1: 1  (closest to the origin in the long run)\n\
        Part 2: 0  (left for ever, after 2 collisions, the last at tick 45)\n";
    assert_eq!(output("", SPARED), expected);
    assert_eq!(output("-", SPARED), expected);
}

#[test]
fn a_tie_is_named() {
    assert!(output("cases/rules/particles-twins.txt", "").contains("tied with 1)"));
    assert_eq!(
        parsed("--json cases/rules/particles-twins.txt", "")["part1"]["tied_with"],
        json!([1])
    );
}

#[test]
fn no_answer_is_a_result_unless_that_part_was_asked_for() {
    let ran = headon("", ">-<");
    assert_eq!(ran.code, 0);
    assert!(ran.out.ends_with("Part 2: no answer\n") && ran.err.contains("even"), "{ran:?}");
    assert_eq!(headon("--part 2", ">-<").code, 1);
}

#[test]
fn a_part_settled_before_a_derailment_is_still_printed() {
    let ran = headon("", "><>\n \n");
    assert!(ran.err.contains("1 | ><>\n"), "{ran:?}");
    assert_eq!(ran.code, 2);
    assert!(ran.out.contains("Part 1: 1,0") && !ran.out.contains("Part 2"), "{ran:?}");
    assert!(ran.err.contains("<stdin>:1:3: cart 2 derails in tick 1, as it leaves 2,0"), "{ran:?}");
}

#[test]
fn json_has_the_ticks_and_counts() {
    assert_eq!(
        parsed("--json", SPARED)["part2"],
        json!({ "answer": 0, "collisions": 2, "tick": 45 })
    );
    let object = parsed("--json", LOOPS);
    assert_eq!(object["part1"], json!({ "answer": "6,5", "tick": 387, "ids": [1, 2] }));
    assert_eq!(object["part2"], json!({ "answer": "13,3", "tick": 387, "id": 0 }));
}

#[test]
fn stepping_agrees_on_the_samples() {
    for (line, sample) in
        [("--json --method step --ticks 50", PARTICLES), ("--json --method step", CARTS)]
    {
        assert_eq!(parsed(line, sample)["part2"], parsed("--json", sample)["part2"]);
    }
    assert_eq!(output("--part 1 --method step", CARTS), output("--part 1", CARTS));
}

#[test]
fn stepping_says_how_far_it_looked() {
    let ran = headon("--method step --ticks 44 --part 2", SPARED);
    assert_eq!((ran.code, &*ran.out), (0, "2\n"));
    assert!(ran.err.contains("tick 44"), "{ran:?}");
    let ran = headon("--method step --ticks 386", LOOPS);
    assert!(ran.code == 1 && ran.out.contains("Part 1: not reached"), "{ran:?}");
    refused("--ticks 5", LOOPS, &["--method step"]);
}

#[test]
fn events_come_in_order() {
    refused("--json events", SPARED, &["command must come first"]);
    assert_eq!(output("events", SPARED), "tick 2 at 2,0,0 ids 0,1\ntick 45 at -40,0,0 ids 2,3\n");
    assert_eq!(
        output("events --json", " v\n>+<\n ^").lines().collect::<Vec<_>>(),
        [r#"{"tick":1,"at":[1,1],"ids":[0,1]}"#, r#"{"tick":1,"at":[1,1],"ids":[2,3]}"#]
    );
}

#[test]
fn state_at_tick_0_is_the_input() {
    assert_eq!(output("state --tick 0", PARTICLES), PARTICLES);
    assert_eq!(output("state --tick 0", CARTS), CARTS);
}

#[test]
fn state_reaches_tick_10_to_the_14() {
    let line = "state --tick 100000000000000";
    let expected = "p=<10737418235000107374182350000000000001,0,0>, v=<214748364700000000000000,0,0>, a=<2147483647,0,0>\n";
    assert_eq!(output(line, "1 0 0 0 0 0 2147483647 0 0"), expected);
    // The lap is 6 ticks, and 10^14 is 4 past a multiple of that.
    let cart = json!({ "id": 0, "at": [0, 1], "heading": "up", "next_turn": "left" });
    assert_eq!(parsed(&format!("{line} --json"), "/>\\\n\\-/")["carts"], json!([cart]));
    refused("state --tick 1000000000000000", SPARED, &["limit"]);
    refused("state --tick 3", ">--", &["derails in tick 3"]);
}

#[test]
fn generate_makes_the_samples_and_follows_its_seed() {
    assert_eq!(output("generate particles", ""), PARTICLES);
    assert_eq!(output("generate carts", ""), CARTS);
    for seed in 1..5 {
        let map = output(&format!("generate carts --size 30 --count 9 --seed {seed}"), "");
        assert_eq!(output("--part 2", &map), output("--part 2 --method step", &map));
        assert_ne!(output(&format!("generate particles --seed {seed}"), ""), PARTICLES);
    }
    refused("generate carts --size 3 --count 99", "", &["--size"]);
}

#[test]
fn threads_change_nothing() {
    let swarm = output("generate particles --count 20000 --last-tick 500", "");
    let [one, three] = ["1", "3"].map(|threads| {
        finish(
            command("events").env("RAYON_NUM_THREADS", threads).spawn().unwrap(),
            swarm.as_bytes(),
        )
    });
    assert!(one.out.lines().count() > 1000);
    assert_eq!(one, three);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for line in
        ["events", "state --tick 1", "explain 0 1", "", "generate particles", "completions bash"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = finish(command(line).stdout(writer).spawn().unwrap(), PARTICLES.as_bytes());
        assert_eq!((ran.code, &*ran.err), (0, ""), "{line}");
    }
}

#[test]
fn bench_prints_a_line_for_each_file() {
    let text = output("bench samples/carts.txt samples/particles.txt", "");
    let files = text.lines().map(|line| {
        line.split_once('\t').filter(|(_, time)| time.parse::<f64>().is_ok()).unwrap().0
    });
    assert!(files.eq(["samples/carts.txt", "samples/particles.txt"]), "{text}");
}

#[test]
fn help_has_examples_and_completions_have_the_commands() {
    assert!(output("--help", "").contains("headon explain 0 1 input.txt"));
    assert!(output("completions zsh", "").contains("explain"));
}

#[test]
fn a_bare_answer_names_its_tie_on_standard_error() {
    let ran = headon("--part 1 cases/rules/particles-twins.txt", "");
    assert!(ran.out == "0\n" && ran.err.contains("tied with 1"), "{ran:?}");
    assert_eq!(headon("--part 1", SPARED).err, "");
}

#[test]
fn state_says_when_it_would_read_back_as_another_puzzle() {
    assert_eq!(headon("state --tick 0", CARTS).err, "");
    assert_eq!(headon("state --tick 1", ">--").err, "");
    assert!(headon("state --tick 1", ">+-").err.contains("the pieces under them"));
    assert!(headon("state --tick 2", " |\n>+").err.ends_with("the carts' next turns\n"));
    assert!(headon("state --tick 1", "/>\\\n\\-/").err.ends_with("the pieces under the carts\n"));
}

#[test]
fn a_tick_may_have_an_exponent() {
    assert_eq!(output("state --tick 1e14", CARTS), output("state --tick 100000000000000", CARTS));
    assert!(headon("--method step --ticks 4e1", SPARED).err.contains("tick 40"));
    refused("state --tick 1.5", CARTS, &["whole number"]);
}

#[test]
fn a_word_that_is_nearly_a_command_gets_a_suggestion() {
    refused("event samples/carts.txt", "", &["`headon events`"]);
    refused("Explian 0 1", "", &["`headon explain`"]);
    refused("solve samples/carts.txt", "", &["`headon FILE`"]);
    refused("--part 1 solve samples/carts.txt", "", &["`headon FILE`"]);
    refused("stat --tick 5", "", &["`headon state`"]);
    refused("input", "", &["cannot read input"]);
}

#[test]
fn usage_errors_echo_no_control_characters() {
    for line in ["a b\x1b[2J", "--x\x1b]0;t\x07", "--part \x1b[2J", "events a \u{202e}b"] {
        // With colour on, clap lets escape codes through.
        let ran = finish(command(line).env("CLICOLOR_FORCE", "1").spawn().unwrap(), b"");
        let obeyed = ["\x1b[2J", "\x1b]", "\x07", "\u{202e}"];
        assert!(ran.code == 2 && !obeyed.iter().any(|code| ran.err.contains(code)), "{ran:?}");
    }
}
