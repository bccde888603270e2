//! From the words of a command line to its arguments, or to a message that helps.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser, Subcommand};
use headon_std::words::printable;

use crate::args::{Args, Command};
use crate::failure::Failure;

/// Words that people try for what `headon FILE` does.
const SOLVE: [&str; 4] = ["solve", "run", "answer", "answers"];

/// How alike a word and a command must be for a suggestion, by Jaro's measure from 0 to 1. Less
/// would suggest `events` for a missing file called `test`.
const ALIKE: f64 = 0.8;

/// Exits at once for `--help`, `--version`, and usage errors that clap reports.
pub(crate) fn parse(words: &[OsString]) -> Result<Args, Failure> {
    if let Some(word) = words.get(1).and_then(|word| word.to_str())
        && let Some(help) = suggestion(word)
    {
        return Err(Failure::new(format_args!("`{word}` is neither a command nor a file"), help));
    }
    Ok(Args::try_parse_from(words).unwrap_or_else(|error| {
        // clap quotes the words as they are, so it is given harmless ones to fail on.
        let shown = words.iter().map(|word| printable(&word.to_string_lossy()));
        Args::try_parse_from(shown).err().unwrap_or(error).exit()
    }))
}

/// What to type in place of a first word that was probably meant as a command.
fn suggestion(word: &str) -> Option<String> {
    let is_word = word.chars().all(char::is_alphabetic);
    if !is_word || word == "help" || Command::has_subcommand(word) || Path::new(word).exists() {
        return None;
    }
    let word = word.to_lowercase();
    if SOLVE.contains(&&*word) {
        return Some("solving needs no command: run `headon FILE`".into());
    }
    let headon = Args::command();
    let names = headon.get_subcommands().map(clap::Command::get_name);
    let scores = names.map(|name| (strsim::jaro(&word, name), name));
    let (score, name) = scores.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (score >= ALIKE).then(|| format!("did you mean `headon {name}`?"))
}
