//! Lists and counts in a sentence.

use std::fmt::Display;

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

/// `1, 2, 3`, or the first `most` ids and `and 5 more`.
pub fn listed(mut ids: impl Iterator<Item = u32>, most: usize) -> String {
    let first: Vec<_> = ids.by_ref().take(most).collect();
    match ids.count() {
        0 => joined(&first, ", ").to_string(),
        more => format!("{} and {more} more", joined(&first, ", ")),
    }
}
