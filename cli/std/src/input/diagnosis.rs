//! Why a text was refused, in one table.
//!
//! The core's reader says where a text fails, and which rule it breaks. How it came to be that way
//! is a guess, which needs the whole text and no speed. A guess only changes the words of a refusal.

use headon_core::{Error, Fault};

use super::evidence::{Evidence, is_particle, is_row, is_track};
use super::json;
use super::refusal::Refusal;

struct Guess {
    shows: fn(&Evidence) -> bool,
    cause: &'static str,
    help: &'static str,
}

const SAVE_AGAIN: &str = "save the input again as a file, without copying it from a page";

/// The first that shows is named, so the more telling come first.
const GUESSES: &[Guess] = &[
    // What the text is, or what stands around the data.
    Guess {
        shows: |it| it.is_foreign() && it.has_any(&["log in to get your puzzle input"]),
        cause: "this is the site's request to log in: the download had no cookie",
        help: "download it again with your session cookie, or from a browser",
    },
    Guess {
        shows: |it| opens_with(it, &[r#"{"tick":"#, r#"{"puzzle":"#]),
        cause: "this is headon's own JSON, as `state --json` and the like print it, not an input",
        help: "give the puzzle input that it was made from",
    },
    Guess {
        shows: |it| it.head.starts_with("{\\rtf"),
        cause: "this is a rich text (RTF) document",
        help: "save it as plain text",
    },
    Guess {
        shows: |it| {
            it.is_foreign()
                && it.has_any(&["&lt;", "&gt;", "&nbsp;", "&#", "<pre", "<code", "<br", "<html"])
        },
        cause: "this is HTML: the text has tags, or escapes such as &lt;",
        help: "copy the input from the page itself and not from its source, or save it as a file",
    },
    Guess {
        shows: |it| it.fault == Fault::Unrecognised && it.head.starts_with('\u{fffd}'),
        cause: "the input is binary, or text that is not UTF-8",
        help: Fault::Binary.help(),
    },
    Guess {
        shows: |it| {
            it.is_foreign()
                && (it.line().starts_with("```") || (it.rest.is_empty() && it.has_any(&["```"])))
        },
        cause: "a Markdown fence stands around the input",
        help: "remove the lines that start with ```",
    },
    Guess {
        shows: is_json,
        cause: "this looks like JSON, but not in a shape that headon reads, or not by itself",
        help: json::HELP,
    },
    Guess {
        shows: is_source_code,
        cause: "this looks like source code, with the input inside it",
        help: "keep only the input, without quotes, escapes, comment marks or indent",
    },
    Guess {
        shows: |it| it.rows().count() > 1 && it.all_rows(|row| row.starts_with("> ")),
        cause: "every row is quoted with `> `, as in a reply",
        help: "remove that from the start of each row",
    },
    Guess {
        shows: has_ruler,
        cause: "the map has a ruler, or numbered rows",
        help: "remove the numbers, and the columns that they take up",
    },
    Guess {
        shows: |it| {
            let is_data = |line: &str| is_row(line) || is_particle(line);
            it.is_foreign()
                && it.lines_above().any(is_data)
                && !it.rest.lines().any(is_data)
                && !has_crash_mark(it)
                && !it.line().contains(|c: char| c.is_control() && c != '\t')
        },
        cause: "the text below the data is not part of it",
        help: "remove it, if it is an answer or a remark; if the data was cut short, copy it again",
    },
    // What has become of a map.
    Guess {
        shows: has_crash_mark,
        cause: "an X marks a crash, so this is a later tick and not the input",
        help: "give the map as it is before any cart moves",
    },
    Guess {
        shows: |it| it.is_foreign() && it.all_rows(|row| row.starts_with('\t')),
        cause: "every row has an indent of tabs",
        help: Fault::Indented(0).help(),
    },
    Guess {
        shows: |it| {
            let is_indented = it.rows().map(|row| row.starts_with("  "));
            it.fault == Fault::LooseCurve && is_indented.enumerate().all(|(y, is)| is == (y > 0))
        },
        cause: "the track does not join: every row but the first has an indent",
        help: Fault::Indented(0).help(),
    },
    Guess {
        shows: |it| matches!(it.fault, Fault::NotTrack('–' | '—' | '−' | '─'..='╿')),
        cause: "the track is drawn with typographic dashes or box lines",
        help: "draw it with - | / \\ and +, or save the input again as a file",
    },
    Guess {
        shows: |it| {
            it.fault == Fault::NotTrack('.')
                && it.line().chars().all(|c| is_track(c) || ". ".contains(c))
        },
        cause: "the map has both dots and spaces",
        help: "draw every empty cell the same way, and remove dots that are not part of the map",
    },
    Guess {
        shows: |it| {
            it.is_foreign()
                && it.is_map()
                && !it.line().is_empty()
                && !is_row(it.line())
                && !it.lines_above().any(is_row)
        },
        cause: "a title above the map would add to every Y",
        help: "remove all that stands above the map's first row",
    },
    Guess {
        shows: |it| it.fault == Fault::Unrecognised && it.is_map(),
        cause: "this looks like a map, but its rows have other characters too",
        help: Fault::NotTrack('?').help(),
    },
    Guess {
        shows: |it| {
            matches!(it.fault, Fault::OneRow | Fault::MapTooLarge)
                && it.rows().count() == 1
                && it.head.contains(['/', '\\'])
        },
        cause: "the map is all on one line: its line breaks look lost",
        help: SAVE_AGAIN,
    },
    Guess {
        shows: |it| {
            it.fault == Fault::LooseCurve
                && it.head.contains('\\')
                && !it.head.replace("\\\\", "").contains('\\')
        },
        cause: "the track does not join: every backslash is doubled",
        help: "replace each \\\\ with \\",
    },
    Guess {
        shows: |it| {
            it.fault == Fault::LooseCurve && it.head.contains('/') && !it.head.contains('\\')
        },
        cause: "the track does not join: every backslash is missing",
        help: SAVE_AGAIN,
    },
    Guess {
        shows: |it| {
            let mut every_second = it.head.trim().lines().skip(1).step_by(2);
            it.fault == Fault::LooseCurve && every_second.all(|line| line.trim().is_empty())
        },
        cause: "the track does not join: every second line is empty",
        help: "remove the empty lines between the rows",
    },
    Guess {
        shows: |it| {
            it.fault == Fault::LooseCurve
                && it.rows().any(|row| row.trim_end().contains(' '))
                && it.all_rows(|row| !row.trim_end().contains("  "))
        },
        cause: "the track does not join: runs of spaces look collapsed",
        help: SAVE_AGAIN,
    },
];

/// The refusal for an error in `text`.
pub(super) fn of(text: &[u8], error: Error) -> Refusal {
    let evidence = Evidence::new(text, error);
    let is_about_text = !matches!(error.fault, Fault::Memory(_) | Fault::Stopped | Fault::Internal);
    let plain = Refusal::plain(text, error);
    match GUESSES.iter().find(|guess| is_about_text && (guess.shows)(&evidence)) {
        Some(Guess { cause, help, .. }) => {
            Refusal { cause: (*cause).into(), help: (*help).into(), ..plain }
        }
        None => plain,
    }
}

fn opens_with(it: &Evidence, starts: &[&str]) -> bool {
    starts.iter().any(|start| json::opens_with(it.head.as_bytes(), start))
}

fn is_json(it: &Evidence) -> bool {
    let is_unread = matches!(it.fault, Fault::Unrecognised | Fault::TooManyNumbers);
    let has_objects = it.head.replace([' ', '\t', '\n'], "").contains("[{\"");
    (has_objects || (is_unread && opens_with(it, &["[", "{"]))) && !it.is_map()
}

fn is_source_code(it: &Evidence) -> bool {
    let literals = ["\"\"\"", "'''", "r#\"", "r\"", "= \"", "= `", "= [\n", "\\n", "assert"];
    let is_quoted = it.rows().any(|row| row.contains(['"', '\'']));
    let is_comment = it.rows().count() > 1
        && it.all_rows(|row| {
            ["// ", "/// ", "# "].iter().any(|mark| row.trim_start().starts_with(mark))
        });
    let is_foreign = it.is_foreign() || it.fault == Fault::SecondParticle;
    (is_foreign && (is_quoted || it.has_any(&literals))) || is_comment
}

fn has_ruler(it: &Evidence) -> bool {
    let counts_columns = |line: &str| {
        let digits = line.replace(' ', "");
        digits.bytes().all(|byte| byte.is_ascii_digit()) && digits.contains("0123")
    };
    let is_numbered = |row: &str| row.trim_start().starts_with(|c: char| c.is_ascii_digit());
    it.is_foreign()
        && it.is_map()
        && (it.head.lines().any(counts_columns) || it.all_rows(is_numbered))
}

fn has_crash_mark(it: &Evidence) -> bool {
    let has_mark =
        |line: &str| line.contains('X') && line.chars().all(|c| is_track(c) || "X. ".contains(c));
    matches!(it.fault, Fault::NotTrack('X') | Fault::Unrecognised) && it.head.lines().any(has_mark)
}
