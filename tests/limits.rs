//! Input at and past the stated limits, and input that is no puzzle at all.

use crate::{output, refused};

#[test]
fn a_map_may_be_4096_wide_and_tall_and_no_more() {
    assert_eq!(output("--part 1 --verbatim", format!("{}><", " ".repeat(4094))), "4095,0\n");
    refused("", format!("{}><", " ".repeat(4095)), &[":1:4097:", "4096"]);
    assert_eq!(output("--part 1", format!("{}><", "|\n".repeat(4095))), "1,4095\n");
    refused("", format!("{}><", "|\n".repeat(4096)), &[":4097:1:", "4096"]);
}

#[test]
fn a_map_may_have_65535_carts_and_no_more() {
    let rows = format!("{}\n", "><".repeat(1024)).repeat(31);
    let map = format!("{rows}{}", "><".repeat(1023));
    assert_eq!(output("--part 2", format!("{map}>-")), "2047,31\n");
    refused("", format!("{map}><"), &["65535 carts"]);
}

#[test]
fn a_swarm_may_have_4000000_particles_and_no_more() {
    let swarm = format!("{}0 0 0 0 0 0 0 0 0\n", "0 0 0 0 0 0 1 0 0\n".repeat(3_999_999));
    assert_eq!(output("--part 1", &swarm), "3999999\n");
    refused("", swarm + "1 2 3 4 5 6 7 8 9", &[":4000001:1:", "4000000 particles"]);
}

#[test]
fn a_file_over_1_gib_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((1 << 30) + 1).unwrap();
    let ran = crate::finish(crate::command("").arg(file.path()).spawn().unwrap(), b"");
    assert!(ran.code == 2 && ran.err.contains("1 GiB"), "{ran:?}");
}

#[test]
fn what_is_no_puzzle_is_named() {
    refused("no-such-file", "", &["cannot read no-such-file"]);
    refused("samples", "", &["cannot read samples"]);
    refused("", b"\x89PNG\r\n\x1a\n\0\0", &["binary"]);
    refused("", "Dear diary,\nno luck today.\n", &["neither particles nor a map"]);
    refused("", " \n\t\n", &["empty"]);
}

#[test]
fn messages_cut_long_lines_and_echo_no_control_characters() {
    let line =
        format!("1 2 3 4 5 6 7 8 9\n{}\x1b[2J\u{202e}\x07{}", " ".repeat(5000), "x".repeat(5000));
    let message = refused("", line, &[":2:5001:", "U+001B", "^"]);
    assert!(message.len() < 800, "{message}");
    assert!(
        !message.contains(|c: char| c == '\u{202e}' || (c.is_control() && c != '\n')),
        "{message:?}"
    );
}

#[test]
fn a_large_file_reads_as_it_does_from_a_pipe() {
    let swarm = output("generate particles --count 12000", "");
    let objects = swarm.lines().map(|line| {
        format!("{{\"{}}}", line.replace("=<", "\":[").replace('>', "]").replace(' ', "\""))
    });
    let objects = objects.collect::<Vec<_>>().join(",\n");
    let later = output("state --tick 1", &swarm);
    for (line, text, code) in [
        ("events", format!("\u{feff}Day 20\r\n{}", swarm.replace('\n', "\r\n")), 0),
        ("events", format!("[{objects}]"), 0),
        ("events", format!("\u{feff}[{objects}"), 2),
        ("events", format!("{swarm}p=<1,2,3>, v=<4,5"), 2),
        ("--part 1", format!("{swarm}\n{later}"), 2),
        ("--part 1 --verbatim", format!("{swarm}\n{later}"), 0),
        ("state --tick 1", format!("{}>", format!("{:99}\n", "|").repeat(4000)), 2),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &text).unwrap();
        let mut ran = crate::finish(crate::command(line).arg(file.path()).spawn().unwrap(), b"");
        ran.err = ran.err.replace(file.path().to_str().unwrap(), "<stdin>");
        assert_eq!(ran.code, code, "{}", ran.err);
        assert_eq!(ran, crate::headon(line, text));
    }
}
