//! Makes an input smaller, one edit at a time, for as long as it stays fair and goes on failing.

use std::collections::HashSet;

use super::{Fairness, maps, swarms};
use crate::mistakes::Truth;

/// The bytes of all the inputs that one shrinking may solve. Only a large input comes near it.
const MAX_BYTES: usize = 100 << 20;

/// A change to an input, which is made only when its turn comes.
pub(super) type Edit = Box<dyn Fn() -> String>;

/// The smallest input found that `fails`. When that gives `None`, the search ends.
pub(crate) fn shrink(
    text: &str,
    fairness: Fairness,
    mut fails: impl FnMut(&str, &mut Truth<'_>) -> Option<bool>,
) -> String {
    let (mut text, mut seen, mut bytes, mut start) = (text.to_owned(), HashSet::new(), 0, 0);
    'smaller: while let Ok((least, edits)) = Truth::of_text(&text, |it| Ok((size(it), edits(it)?)))
    {
        // It goes on from the edit that last helped: those before that have only just failed.
        for index in (0..edits.len()).map(|step| (start + step) % edits.len()) {
            let edited = edits[index]();
            bytes += edited.len();
            if bytes > MAX_BYTES {
                break;
            }
            if !seen.insert(edited.clone()) {
                continue;
            }
            let verdict = Truth::of_text(&edited, |truth| {
                let is_eligible = size(truth) < least && fairness.admits(&edited, truth);
                Ok(if is_eligible { fails(&edited, truth) } else { Some(false) })
            });
            match verdict {
                Ok(Some(true)) => {
                    (text, start) = (edited, index);
                    continue 'smaller;
                }
                Ok(None) => break,
                Ok(Some(false)) | Err(_) => {}
            }
        }
        break;
    }
    text
}

/// What shrinking lessens, the most important first.
fn size(truth: &Truth<'_>) -> [u64; 4] {
    match truth {
        Truth::Particles(swarm) => swarms::size(swarm),
        Truth::Carts(map) => maps::size(map),
    }
}

fn edits(truth: &mut Truth<'_>) -> Result<Vec<Edit>, headon_core::Error> {
    match truth {
        Truth::Particles(swarm) => Ok(swarms::edits(swarm)),
        Truth::Carts(map) => maps::edits(map),
    }
}
