//! The lines that several commands print.

use std::io::{self, Write};

use serde::Serialize;

/// A particle's line, as its `Display` gives it, but in a third of the time.
pub(crate) fn particle(out: &mut impl Write, vectors: [[impl Into<i128>; 3]; 3]) -> io::Result<()> {
    const BEFORE: [&str; 9] = ["p=<", ",", ",", ">, v=<", ",", ",", ">, a=<", ",", ","];
    let mut digits = itoa::Buffer::new();
    for (before, number) in BEFORE.into_iter().zip(vectors.into_iter().flatten()) {
        let number: i128 = number.into();
        let number = match i32::try_from(number) {
            Ok(small) => digits.format(small),
            Err(_) => digits.format(number),
        };
        out.write_all(before.as_bytes())?;
        out.write_all(number.as_bytes())?;
    }
    out.write_all(b">\n")
}

/// A value as one line of JSON.
pub(crate) fn json(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)
}
