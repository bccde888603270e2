//! The fast path against `push`, on rows of several windows.

extern crate std;

use std::prelude::rust_2024::*;
use std::vec;

use crate::random::Random;
use crate::{Error, MapReader, carts::Cart};

/// The map that was read, drawn again.
fn in_chunks(text: &[u8], size: usize) -> Result<String, Error> {
    let (mut cells, mut carts) = (vec![0xff; 4000], heapless::Vec::<Cart, 2000>::new());
    let mut reader = MapReader::new(cells.as_mut_slice(), &mut carts).verbatim();
    text.chunks(size).try_for_each(|chunk| reader.feed(chunk))?;
    let (track, _) = reader.finish()?;
    Ok(track.drawing(track.carts()).to_string())
}

/// Rows of one length, each with a cart, and with no curve that could be loose.
fn map(random: &mut Random) -> String {
    let (width, mut map) = (random.between(1, 200), String::new());
    for _ in 0..random.between(1, 8) {
        let (cart, kinds) = (random.between(1, width), random.between(1, 8) as usize);
        map.extend((1..=width).map(|x| match b"  -|+ -|"[random.below(kinds)] {
            _ if x == cart => '>',
            piece => char::from(piece),
        }));
        map.push('\n');
    }
    map
}

const FORMS: [fn(&str) -> String; 5] = [
    |map| map.replace('\n', "\r\n"),
    |map| map.replace(' ', "\u{a0}"),
    |map| map.replace("  ", " \u{a0}"),
    |map| map.replace(' ', "."),
    |map| map.lines().flat_map(|row| [row.trim_end(), "\n"]).collect(),
];

#[test]
fn every_form_reads_as_the_clean_map() {
    let random = &mut Random::new(1);
    for _ in 0..300 {
        let map = map(random);
        assert_eq!(in_chunks(map.as_bytes(), map.len()).as_ref(), Ok(&map));
        for text in FORMS.map(|form| form(&map)) {
            let found = in_chunks(text.as_bytes(), text.len());
            let rows = found.iter().flat_map(|map| map.lines());
            assert!(rows.map(str::trim_end).eq(map.lines().map(str::trim_end)), "{text}");
        }
    }
}

#[test]
fn no_change_to_a_text_reads_otherwise_than_a_byte_at_a_time() {
    let random = &mut Random::new(2);
    for _ in 0..3000 {
        let mut text = FORMS[random.below(FORMS.len())](&map(random)).into_bytes();
        let splinter = b" .x/\t\r\n\xc2\xa0"[random.below(9)];
        let start = random.below(text.len());
        text.splice(start..start + random.below(2), [splinter]);
        let shown = String::from_utf8_lossy(&text);
        assert_eq!(in_chunks(&text, text.len()), in_chunks(&text, 1), "{shown}");
    }
}
