//! From the words of a command line to its arguments, or to a message that helps.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser};
use headon_std::words::printable;

use crate::args::Args;
use crate::failure::Failure;

/// Words that people try for what `headon FILE` does.
const SOLVE: [&str; 4] = ["solve", "run", "answer", "answers"];

/// How alike a word and a command must be for a suggestion, by Jaro's measure from 0 to 1. Less
/// would suggest `events` for a missing file called `test`.
const ALIKE: f64 = 0.8;

/// A mistyped command is looked for among this many words. All the options together are fewer.
const MOST_WORDS: usize = 12;

/// Exits at once for `--help`, `--version`, and usage errors that clap reports.
pub(crate) fn parse(words: &[OsString]) -> Result<Args, Failure> {
    match Args::try_parse_from(words) {
        Ok(args) => {
            args.solve.input.file.as_deref().map_or(Ok(()), no_mistyped_command).map(|()| args)
        }
        Err(error) => {
            // A mistyped command is taken for the file, and it is a later word that fails.
            let mut starts =
                (2..words.len().min(MOST_WORDS)).map(|end| Args::try_parse_from(&words[..end]));
            if let Some(file) = starts.find_map(|args| args.ok()?.solve.input.file) {
                no_mistyped_command(&file)?;
            }
            // clap quotes the words as they are, so it is given harmless ones to fail on.
            let shown = words.iter().map(|word| printable(&word.to_string_lossy()));
            Args::try_parse_from(shown).err().unwrap_or(error).exit()
        }
    }
}

fn no_mistyped_command(file: &Path) -> Result<(), Failure> {
    let word = file.to_string_lossy();
    suggestion(&word).map_or(Ok(()), |help| {
        Err(Failure::new(format_args!("`{word}` is neither a command nor a file"), help))
    })
}

/// What to type in place of a file's name that was probably meant as a command.
fn suggestion(word: &str) -> Option<String> {
    let is_word = word.chars().all(char::is_alphabetic);
    if !is_word || Path::new(word).exists() {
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
