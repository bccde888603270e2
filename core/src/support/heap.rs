//! A binary max-heap in a slice, and the sort that it gives. `core`'s own sort has paths that
//! panic, and `heapless`'s heap has its size fixed at compile time.

use super::bounds::Bounded;

/// Restores the heap below `parent`.
pub(crate) fn sift_down<T: Copy, K: Ord>(
    heap: &mut [T],
    mut parent: usize,
    key: &impl Fn(&T) -> K,
) {
    let Some(&item) = heap.get(parent) else { return };
    let rank = key(&item);
    loop {
        let left = parent.times(2).plus(1);
        let right = left.plus(1);
        let (child, larger) = match (heap.get(left), heap.get(right)) {
            (Some(l), Some(r)) if key(l) < key(r) => (right, *r),
            (Some(l), _) => (left, *l),
            _ => (parent, item),
        };
        let rises = key(&larger) > rank;
        let Some(slot) = heap.get_mut(parent) else { return };
        *slot = if rises { larger } else { item };
        if !rises {
            return;
        }
        parent = child;
    }
}

/// Makes a heap of `items`.
pub(crate) fn build<T: Copy, K: Ord>(items: &mut [T], key: &impl Fn(&T) -> K) {
    for parent in (0..items.len() / 2).rev() {
        sift_down(items, parent, key);
    }
}

/// Sorts by ascending `key`. Equal keys end in no particular order.
pub(crate) fn sort<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let Ok(()) = try_sort(items, key, || Ok::<_, core::convert::Infallible>(()));
}

/// As [`sort`]. It calls `between` before it places each item, and stops if that fails.
pub(crate) fn try_sort<T: Copy, K: Ord, E>(
    mut items: &mut [T],
    key: impl Fn(&T) -> K,
    mut between: impl FnMut() -> Result<(), E>,
) -> Result<(), E> {
    if items.is_sorted_by_key(&key) {
        return Ok(());
    }
    build(items, &key);
    while let Some((last, rest)) = items.split_last_mut() {
        between()?;
        if let Some(largest) = rest.first_mut() {
            core::mem::swap(largest, last);
        }
        sift_down(rest, 0, &key);
        items = rest;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::random::Random;

    #[test]
    fn sorts_as_core_does() {
        let mut random = Random::new(1);
        for length in 0..60 {
            let mut ours: heapless::Vec<i32, 60> =
                (0..length).map(|_| random.between(0, 20)).collect();
            let mut theirs = ours.clone();
            super::sort(&mut ours, |&item| item);
            theirs.sort_unstable();
            assert_eq!(ours, theirs);
        }
    }
}
