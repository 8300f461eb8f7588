//! Hiding the wait for tables that are too large for the nearest caches. It is worth about 15% of
//! a count, and is the crate's only unsafe code.

/// Asks for `lines` cache lines from `items[start]` on. They may run past the end.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[allow(unsafe_code)]
pub(super) fn prefetch<T>(items: &[T], start: usize, lines: usize) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    let first = items.as_ptr().wrapping_add(start).cast::<i8>();
    for line in 0..lines {
        // SAFETY: every x86-64 CPU has SSE, and a prefetch reads nothing and cannot fault,
        // whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(first.wrapping_add(64 * line)) };
    }
}

/// Stable Rust has no prefetch for other targets.
#[cfg(not(target_arch = "x86_64"))]
pub(super) fn prefetch<T>(_: &[T], _: usize, _: usize) {}
