//! The samples as people save and type them: the same collisions, or a message with the cause.

use crate::{CARTS, PARTICLES, headon, output, refused};

fn each_line(text: &str, edit: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| edit(line) + "\n").collect()
}

/// The particle sample, with each `#` of `pattern` standing for the next number.
fn typed(pattern: &str) -> String {
    each_line(PARTICLES, |line| {
        let numbers =
            line.split(|c: char| c != '-' && !c.is_ascii_digit()).filter(|it| !it.is_empty());
        numbers.fold(pattern.into(), |text: String, number| text.replacen('#', number, 1))
    })
}

#[track_caller]
fn same_as(sample: &str, variants: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let expected = output("events", sample);
    for variant in variants {
        let start = variant.as_ref()[..100].escape_ascii();
        assert!(output("events", &variant) == expected, "{start}");
    }
}

#[test]
fn both_samples_survive_any_editor() {
    for sample in [PARTICLES, CARTS] {
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{sample}").encode_utf16().flat_map(order).collect()
        };
        same_as(sample, [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] as [Vec<u8>; 2]);
        same_as(
            sample,
            [
                sample.replace('\n', "\r"),
                format!("\u{feff}\r\n{}\r\n", sample.replace('\n', "\r\n")),
                sample.replace(' ', "\u{a0}"),
                each_line(sample, |line| line.trim_end().into()),
                each_line(sample, |line| format!("{line}  ")),
                sample.trim().into(),
            ],
        );
    }
}

#[test]
fn particles_take_any_ordinary_punctuation() {
    let patterns = [
        "#\t#\t#\t#\t#\t#\t#\t#\t#",
        "#;#;#;#;#;#;#;#;#;;",
        r##""#","#","#","#","#","#","#","#","#""##,
        "| # | # | # | # | # | # | # | # | # |",
        "[(#, #, #), (#, #, #), (#, #, #)],",
        "pos: {#, #, #} vel: {#, #, #} acc: {#, #, #}",
        "position=<x=#, y=#, z=#> velocity=<x=#, y=#, z=#> acceleration=<x=#, y=#, z=#>",
        "px=# py=# pz=# vx=# vy=# vz=# ax=# ay=# az=#",
        r#"{"p": [#, #, #], "v": [#, #, #], "a": [#, #, #]}"#,
        "p=<#,#,#>, v=<#,#,#>, a=<#,#,#>  // checked",
    ];
    same_as(PARTICLES, patterns.map(typed));
}

#[test]
fn json_takes_arrays_or_named_axes() {
    let array = |pattern| format!("[\n{}]", typed(pattern).trim_end().replace('\n', ",\n"));
    same_as(
        PARTICLES,
        [
            array(r#"{"p":[#,#,#],"v":[#,#,#],"a":[#,#,#]}"#),
            array(r#"{"position":{"x":#,"y":#,"z":#},"velocity":[#,#,#],"acceleration":[#,#,#]}"#),
            array("[#,#,#,#,#,#,#,#,#]"),
            array("\u{a0}{\"pos\":[#,#,#],\"vel\":[#,#,#],\"acc\":[#,#,#]}"),
        ],
    );
    refused("", "{\n\"particles\": []\n}", &["JSON must be one array"]);
    refused("", r#"[{"p":[1.5,2,3],"v":[0,0,0],"a":[0,0,0]}]"#, &[":1:8:", "1.5"]);
    assert_eq!(output("--part 2", r#"[{"p":[-0,2,3],"v":[0,0,0],"a":[0,0,0]}]"#), "1\n");
    refused("", "[\r{\"p\":[1,2,3],\u{a0}\"éé\":2}]", &[":2:18:", "éé"]);
    refused("", "[{\"p\":[\n\"1\",\n2,3]}]", &[":2:1:", "whole number"]);
    refused("", "// saved\n[{\n\"p\":\n[1,\n2,\n3]}]", &["JSON"]);
    refused("", r#"[{"p":[1,2,3],"v":[0,0,0]}]"#, &["missing field `a`"]);
    refused("", r#"[{"p":[1,2,3],"v":[0,0,0],"a":[0,0,0],"mass":2}]"#, &["mass"]);
}

#[test]
fn what_is_passed_over_or_repaired_gets_a_note() {
    let csv = typed("#,#,#,#,#,#,#,#,#");
    for (text, sample, note) in [
        (format!("--- Day 20: Particle Swarm ---\n\n{PARTICLES}"), PARTICLES, "from line 1"),
        (format!("x1,y1,z1,x2,y2,z2,x3,y3,z3\n{csv}"), PARTICLES, "from line 1"),
        (PARTICLES.replacen('\n', " -4 -3 -2 -1 0 1 2 3 4\n", 1), PARTICLES, "behind a particle"),
        (format!("//\n// Advent particle puzzle\n//\n{PARTICLES}"), PARTICLES, "from line 1"),
        (
            format!("x_pos y_pos z_pos x_vel y_vel z_vel x_acc y_acc z_acc\n{csv}"),
            PARTICLES,
            "from line 1",
        ),
        (
            format!("Position X,Y,Z,Velocity X,Y,Z,Acceleration X,Y,Z\n{csv}"),
            PARTICLES,
            "from line 1",
        ),
        (CARTS.trim_start().into(), CARTS, "indent"),
    ] {
        let ran = headon("", text);
        assert!(ran.out == output("", sample) && ran.err.contains(note), "{ran:?}");
    }
    assert!(headon("", format!("0,1,2,3,4,5,6,7,8\n{csv}")).err.contains("heads the columns"));
    assert_eq!(headon("", PARTICLES).err, "");
}

#[test]
fn a_doubtful_particle_is_refused_with_its_cause() {
    for (line, place, cause) in [
        ("p=<1,2,3>, v=<4,5,6>, a=<7,8,9", "31", "bracket"),
        ("p=<1,2>, v=<3,4,5,6>, a=<7,8,9>", "7", "bracket"),
        ("p=<1,2,3>, a=<4,5,6>, v=<7,8,9>", "12", "out of order"),
        ("<1,2,3> <4,5,6> <7,8,9> <1,2,3> <4,5,6> <7,8,9>", "25", "two particles"),
        ("1 2 3 4 5 6 7 8 9 note", "19", "not part of a particle"),
        (",3,5>", "5", "bracket"),
        ("7: p=<1,2,3>, v=<4,5,6>, a=<7,8,9>", "4", "id column"),
        ("1-2 3 4 5 6 7 8 9", "1", "sign"),
        ("- 1 2 3 4 5 6 7 8 9", "1", "sign"),
        ("1e3 2 3 4 5 6 7 8", "1", "decimal"),
        ("1 2 3 4 5 6 7 8 -2147483649", "17", "range"),
    ] {
        refused("", format!("{line}\n{PARTICLES}"), &[&format!(":1:{place}:"), cause]);
        refused("", format!("{PARTICLES}{line}"), &[&format!(":1001:{place}:"), cause]);
    }
}

#[test]
fn a_header_in_another_order_is_refused() {
    for header in [
        "vx,vy,vz,px,py,pz,ax,ay,az",
        "pz,py,px,vz,vy,vx,az,ay,ax",
        "x_pos,x_vel,x_acc,y_pos,y_vel,y_acc,z_pos,z_vel,z_acc",
        "x,dx,ddx,y,dy,ddy,z,dz,ddz",
        "a.x,a.y,a.z,v.x,v.y,v.z,p.x,p.y,p.z",
        "Velocity X,Y,Z,Position X,Y,Z,Acceleration X,Y,Z",
        "velocity position acceleration",
    ] {
        refused("", format!("{header}\n1,2,3,4,5,6,7,8,9"), &[":1:", "out of order"]);
    }
}

#[test]
fn a_damaged_map_is_refused_with_its_cause() {
    refused("", format!("Advent of Code 2018, day 13, part 1\n{CARTS}"), &[":1:1:", "title"]);
    refused("", CARTS.replace('\n', "\r\r\n"), &["every second line"]);
    refused(
        "",
        CARTS.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect::<Vec<_>>(),
        &["not UTF-8"],
    );
    refused("", CARTS.replace("        ", "\t"), &["tab"]);
    refused("", CARTS.replace('\\', "\\\\"), &["backslash"]);
    refused(
        "",
        each_line(CARTS, |line| line.split_whitespace().collect::<Vec<_>>().join(" ")),
        &["collapsed"],
    );
    refused("", CARTS.replace('|', " "), &["does not join"]);
}
