//! `explain`, `why`, `check` and the traps.

mod explain;

/// Checks that `text` has each of `phrases`, wherever its lines are wrapped.
#[track_caller]
fn says(text: &str, phrases: &[&str]) {
    let flowing = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(flowing.contains(phrase), "wanted {phrase:?} in:\n{text}");
    }
}
