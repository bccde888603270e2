//! Sentences, laid out for a terminal.

use std::fmt;

/// The columns that a paragraph fills.
const WIDTH: usize = 88;

/// Writes `text` as a paragraph, each line behind `indent`.
pub(crate) fn paragraph(out: &mut dyn fmt::Write, indent: &str, text: &str) -> fmt::Result {
    let options = textwrap::Options::new(WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(indent)
        .subsequent_indent(indent);
    writeln!(out, "{}", textwrap::fill(text, options))
}

/// Writes an empty line and then the lines of `text` as they are, each behind `indent`.
pub(crate) fn block(out: &mut dyn fmt::Write, indent: &str, text: &str) -> fmt::Result {
    if !text.is_empty() {
        writeln!(out)?;
    }
    text.lines().try_for_each(|line| writeln!(out, "{}", format!("{indent}{line}").trim_end()))
}

/// Columns side by side, each as wide as its widest line.
pub(crate) fn columns(columns: &[Vec<String>]) -> String {
    let mut lines = vec![String::new(); columns.iter().map(Vec::len).max().unwrap_or(0)];
    for column in columns {
        let width = column.iter().map(|cell| cell.chars().count()).max().unwrap_or(0) + 3;
        for (row, line) in lines.iter_mut().enumerate() {
            *line = format!("{line}{:width$}", column.get(row).map_or("", String::as_str));
        }
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
