//! The files under `cases/`, against `cases/expected.tsv`.

use crate::headon;

/// Checks each part of each case under `prefix`.
fn check(prefix: &str) {
    let rows = include_str!("cases/expected.tsv").lines().filter(|row| row.starts_with(prefix));
    assert_eq!(
        rows.clone().count(),
        crate::folder().join("cases").join(prefix).read_dir().unwrap().count()
    );
    for row in rows {
        let [file, first, second, says, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        for (part, wanted) in [(1, first), (2, second)] {
            let ran = headon(&format!("--part {part} cases/{file}"), "");
            let (code, out) = match wanted {
                "none" => (1, ""),
                "error" => (2, ""),
                answer => (0, answer),
            };
            assert_eq!((ran.code, ran.out.trim_end()), (code, out), "{file}, part {part}: {ran:?}");
            // Not the file's name, which often has the same word.
            let message = ran.err.replace(file, "").to_lowercase();
            assert!(
                code == 0 || (!message.is_empty() && message.contains(says)),
                "{file}: {ran:?}"
            );
        }
    }
}

#[test]
fn rules() {
    check("rules/");
}

#[test]
fn horizon() {
    check("horizon/");
}

#[test]
fn copied() {
    check("copied/");
}

#[test]
fn forms() {
    check("forms/");
}
