//! Hiding the wait for tables that are too large for the nearest caches.

/// Asks for `lines` cache lines from `items[start]` on. They may run past the end: nothing is read.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn prefetch<T>(items: &[T], start: usize, lines: usize) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    fearless_simd::kernel!(
        #[inline(always)]
        fn prefetch_line(_sse2: Sse2, address: *const i8) {
            _mm_prefetch::<_MM_HINT_T0>(address);
        }
    );
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        let first = items.as_ptr().wrapping_add(start).cast::<i8>();
        for line in 0..lines {
            prefetch_line(sse2, first.wrapping_add(64 * line));
        }
    }
}

/// Stable Rust has no prefetch for other targets.
#[cfg(not(target_arch = "x86_64"))]
pub(super) fn prefetch<T>(_: &[T], _: usize, _: usize) {}
