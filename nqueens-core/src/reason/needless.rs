//! Shrinks a list until every item in it is needed.

use std::convert::Infallible;

/// Goes through `items` from the last, and drops each one that the rest are `enough` without.
pub(super) fn try_drop_needless<T, E>(
    items: &mut Vec<T>,
    mut enough: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<(), E> {
    for index in (0..items.len()).rev() {
        let item = items.remove(index);
        if !enough(items)? {
            items.insert(index, item);
        }
    }
    Ok(())
}

/// [`try_drop_needless`], for a test that cannot fail.
pub(crate) fn drop_needless<T>(items: &mut Vec<T>, mut enough: impl FnMut(&[T]) -> bool) {
    let Ok(()) = try_drop_needless(items, |items| Ok::<_, Infallible>(enough(items)));
}
