//! `headon generate traps`: a file for each trap, and one with their answers.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use headon_std::reply::Kind;
use headon_std::traps::traps;
use headon_std::words::printable;

use crate::failure::Failure;

const ANSWERS: &str = "answers.tsv";

pub(crate) fn run(folder: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let mut files = Vec::new();
    let mut rows =
        vec!["file\tpart1\tpart2\tmistake\tits_part1\tits_part2\twhat_it_does\n".to_owned()];
    for kind in [Kind::Particles, Kind::Carts] {
        for same in traps(kind).chunk_by(|one, other| one.mistake.name == other.mistake.name) {
            for (number, trap) in (1..).zip(same) {
                let (mistake, [first, second]) = (trap.mistake, trap.answers);
                let suffix = if number == 1 { String::new() } else { format!("-{number}") };
                let name = format!("{kind}-{}{suffix}.txt", mistake.name);
                let [its_first, its_second] =
                    trap.mistaken.map(|it| it.map_or("none".into(), |it| it.to_string()));
                rows.push(format!(
                    "{name}\t{first}\t{second}\t{}\t{its_first}\t{its_second}\t{}\n",
                    mistake.name, mistake.words
                ));
                files.push((name, trap.input.clone()));
            }
        }
    }
    let count = files.len();
    files.push((ANSWERS.into(), rows.concat()));

    // Nothing is written if that would replace a file that holds something else.
    files.retain(|(name, text)| {
        fs::read(folder.join(name)).ok().is_none_or(|it| it != text.as_bytes())
    });
    if let Some(path) = files.iter().map(|(name, _)| folder.join(name)).find(|path| path.exists()) {
        let cause = format_args!("{} is there already, and holds something else", path.display());
        return Err(Failure::new(cause, "give a new or an empty folder"));
    }
    let write = |(name, text): &(String, String)| {
        File::create_new(folder.join(name))?.write_all(text.as_bytes())
    };
    fs::create_dir_all(folder).and_then(|()| files.iter().try_for_each(write)).map_err(
        |error| {
            let cause = format_args!("cannot write to {}: {error}", folder.display());
            Failure::new(cause, "give another folder")
        },
    )?;
    let folder = printable(&folder.to_string_lossy());
    Ok(writeln!(out, "Wrote {count} traps to {folder}. Their answers are in {ANSWERS}.")?)
}
