//! Output that can run to millions of lines.

use std::cell::RefCell;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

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

/// A JSON array whose items are made as they are written.
pub(crate) struct Items<I>(RefCell<I>);

impl<I> Items<I> {
    pub(crate) fn new(items: I) -> Self {
        Self(RefCell::new(items))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Items<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

/// JSON with a line for each item of its outer array, so that it suits `diff` too.
pub(crate) fn json_by_item(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, ByItem { depth: 0 }))?;
    writeln!(out)
}

struct ByItem {
    /// The arrays that are open.
    depth: u32,
}

impl Formatter for ByItem {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        if !is_first {
            out.write_all(b",")?;
        }
        if self.depth == 1 { out.write_all(b"\n") } else { Ok(()) }
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        if self.depth == 0 { out.write_all(b"\n]") } else { out.write_all(b"]") }
    }
}
