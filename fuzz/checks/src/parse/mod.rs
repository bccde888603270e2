//! The reader: the generators and checks of the target `parse`.
//!
//! A chunk of one byte is too short for any vector path, so that reading is the reference.

mod forms;

use headon_core::{Error, Fault, Input, Note, Puzzle, Reader, Word, line_of};

use crate::{Dice, failure};

/// All that a reading tells.
#[derive(Debug, PartialEq)]
struct Model {
    printed: String,
    /// A map's cells, carts and first line, which printing does not show in full.
    parts: Option<(Vec<u8>, Vec<headon_core::carts::Cart>, u32)>,
    notes: Vec<Note>,
    words: usize,
}

/// Checks that a well-formed text reads as what it was written from, and then a changed copy.
pub fn check_any(dice: &mut Dice) {
    let (text, plain) = forms::any(dice);
    assert_eq!(check(text.as_bytes(), dice), Some(plain), "the reader against the writer");
    check(&forms::mutate(&text, dice), dice);
}

/// Checks that neither chunks nor memory change how a text reads. Returns its puzzle, printed.
pub fn check(text: &[u8], dice: &mut Dice) -> Option<String> {
    failure::blame(match str::from_utf8(text) {
        Ok(text) => format!("{text}\n"),
        Err(_) => format!("{}\n", text.escape_ascii()),
    });
    let needed = needed(text);
    let words = needed + dice.pick(&[0, 1, 8, 64]);
    let expected = read(text, &mut dice.memory(words), || 1);
    let whole = read(text, &mut dice.memory(words), || text.len());
    assert_eq!(whole, expected, "in one piece against byte by byte, in {words} words");
    let (mut memory, most) = (dice.memory(words), dice.pick(&[4, 100, 400]));
    let chunked = read(text, &mut memory, || dice.below(most));
    assert_eq!(chunked, expected, "in chunks below {most} against byte by byte");

    if needed > 0 {
        let words = needed - dice.size(needed);
        let short = read(text, &mut dice.memory(words), || text.len());
        assert_eq!(short, Err(Fault::Memory(needed).into()), "in {words} words");
    }
    match expected {
        Ok(Model { printed, words, .. }) => {
            assert_eq!(words, needed, "the words that it took, and those that it asked for");
            let again = read(printed.as_bytes(), &mut dice.memory(needed), || printed.len());
            let again = again.map(|model| (model.printed, model.notes));
            assert_eq!(again, Ok((printed.clone(), vec![])), "printed and read again");
            Some(printed)
        }
        Err(Error { fault, at }) => {
            assert!(
                !matches!(fault, Fault::Memory(_)),
                "it asked for {needed} words, then {fault:?}"
            );
            if let Some(at) = at {
                // One more for the line's end, and one for a character that the text ends within.
                let columns = 1..=line_of(text, at.line).count() + 2;
                assert!(columns.contains(&(at.column as usize)), "{fault:?} at {at:?}");
            }
            None
        }
    }
}

/// The words that a reader with no memory asks for.
pub(crate) fn needed(text: &[u8]) -> usize {
    match headon_core::read_verbatim(text, &mut []) {
        Err(Error { fault: Fault::Memory(words), .. }) => words,
        _ => 0,
    }
}

/// Goes on feeding after an error, as every later call must repeat it.
fn read(
    mut text: &[u8],
    memory: &mut [Word],
    mut size: impl FnMut() -> usize,
) -> Result<Model, Error> {
    let (lent, mut error) = (memory.len(), None);
    let mut reader = Reader::new(memory).verbatim();
    while let Some(chunk) = text.split_off(..size().min(text.len())) {
        let fed = reader.feed(chunk).err();
        assert!(error.is_none() || fed == error, "{error:?}, and then {fed:?}");
        error = fed;
        if text.is_empty() {
            break;
        }
    }
    let input = reader.finish();
    assert!(error.is_none_or(|error| input.as_ref().err() == Some(&error)), "{error:?} is lost");
    let Input { puzzle, notes, spare } = input?;
    let parts = match puzzle {
        Puzzle::Particles(_) => None,
        Puzzle::Carts(track) => {
            let (cells, _, carts, first_line) = track.parts();
            Some((cells.to_vec(), carts.to_vec(), first_line))
        }
    };
    Ok(Model {
        printed: puzzle.to_string(),
        parts,
        notes: notes.to_vec(),
        words: lent - spare.len(),
    })
}
