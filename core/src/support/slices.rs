//! Stand-ins for methods of `core` and `alloc`, with no path that panics.

use super::bounds::Bounded;

/// Moves the items to keep to the front, in their order, and returns them.
pub(crate) fn retain<T>(items: &mut [T], keep: impl Fn(&T) -> bool) -> &mut [T] {
    let mut kept = 0;
    for index in 0..items.len() {
        if items.get(index).is_some_and(&keep) {
            if let Ok([slot, item]) = items.get_disjoint_mut([kept, index]) {
                core::mem::swap(slot, item);
            }
            kept = usize::plus(kept, 1);
        }
    }
    items.get_mut(..kept).unwrap_or_default()
}

/// `chunk_by` for an equivalence: the runs of items with equal keys.
pub(crate) fn runs<T, K: PartialEq>(
    mut items: &[T],
    key: impl Fn(&T) -> K,
) -> impl Iterator<Item = &[T]> {
    core::iter::from_fn(move || {
        let first = key(items.first()?);
        items.split_off(..items.iter().position(|item| key(item) != first).unwrap_or(items.len()))
    })
}

/// `count`, for things that fit in memory.
pub(crate) fn count(items: impl Iterator) -> usize {
    items.fold(0, |count, _| count.plus(1))
}
