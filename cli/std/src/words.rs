//! Words for people and from them: lists, counts, ticks, and text that is safe to show.

use std::fmt::Display;

use headon_core::{Puzzle, Tick};

/// The items, with `separator` between them.
pub fn joined(items: &[impl Display], separator: &str) -> impl Display {
    std::fmt::from_fn(move |f| {
        items.iter().enumerate().try_for_each(|(index, item)| {
            f.write_str(if index == 0 { "" } else { separator })?;
            item.fmt(f)
        })
    })
}

/// `1 cart`, `2 carts`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How many particles or carts a puzzle starts with, and the word for one of them.
pub fn population(puzzle: Puzzle<'_>) -> (usize, &'static str) {
    match puzzle {
        Puzzle::Particles(swarm) => (swarm.len(), "particle"),
        Puzzle::Carts(track) => (track.carts().len(), "cart"),
    }
}

/// `1, 2, 3`, or the first `most` items and `and 5 more`.
pub fn listed(mut items: impl Iterator<Item: Display>, most: usize) -> String {
    let first: Vec<_> = items.by_ref().take(most).collect();
    match items.count() {
        0 => joined(&first, ", ").to_string(),
        more => format!("{} and {more} more", joined(&first, ", ")),
    }
}

/// Text with nothing in it that a terminal would obey: no control or direction characters.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(c)),
        '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{61c}' => {
            None
        }
        _ => Some(c).filter(|c| !c.is_control()),
    };
    text.chars().map(|c| shown(c).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// A tick as people type it. `None` unless it is a whole number that fits a [`Tick`].
///
/// ```
/// # use headon_std::words::parse_tick;
/// for text in ["2500000", "2.5e6", "25E+5", "2_500_000", " 2,500,000 "] {
///     assert_eq!(parse_tick(text), Some(2_500_000));
/// }
/// for text in ["2.5", "2.500", "2,5", "-1", "1e20", "e5", ""] {
///     assert_eq!(parse_tick(text), None);
/// }
/// ```
pub fn parse_tick(text: &str) -> Option<Tick> {
    let text = text.trim();
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let groups = || whole.split([',', '_']);
    let digits: String = groups().chain([fraction]).collect();
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    let tick = digits.parse::<Tick>().ok()?.checked_mul(Tick::checked_pow(10, zeros)?)?;
    groups().skip(1).all(|group| group.len() == 3).then_some(tick)
}
