//! Parses the input with the core, and writes it out as a `static`.

use std::fs;
use std::path::Path;

use headon_core::{Error, Fault, read};

use crate::Result;

/// Writes `input.rs` to `out`, for a puzzle that takes at most `room` bytes.
pub(crate) fn embed(path: &str, room: usize, out: &Path) -> Result<()> {
    let text = fs::read(path).map_err(|error| format!("cannot read {path}: {error}"))?;
    let mut memory = vec![0; room / size_of::<headon_core::Word>()];
    let input = read(&text, &mut memory).map_err(|error| refusal(error, path, room))?;

    let bytes = room - size_of_val(input.spare);
    let notes: Vec<_> = input.notes.iter().map(ToString::to_string).collect();
    let bytes = bytes + notes.iter().map(String::len).sum::<usize>();
    let source = format!(
        "pub(crate) const FLASH_BYTES: usize = {bytes};
        static NOTES: &[&str] = &{notes:?};
        static PUZZLE: Puzzle<'static> = {};",
        input.puzzle.to_rust()
    );
    Ok(fs::write(out.join("input.rs"), source)?)
}

fn refusal(error: Error, path: &str, room: usize) -> String {
    let help = error.fault.help();
    match error {
        Error { fault: Fault::Memory(_), .. } => {
            format!(
                "{path}: {error}\nnote: the board has {room} bytes of flash for it\nhelp: {help}"
            )
        }
        Error { at: Some(_), .. } => format!("{path}:{error}\nhelp: {help}"),
        Error { at: None, .. } => format!("{path}: {error}\nhelp: {help}"),
    }
}
