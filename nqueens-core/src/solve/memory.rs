//! Asks for a search's memory before the search takes it, since a failed allocation aborts.

use std::hint::black_box;

const MIB: u64 = 1 << 20;

/// The system would not grant the memory that a search needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("out of memory: the search needs about {}MiB more than the puzzle takes", needed.div_ceil(MIB))]
pub struct MemoryError {
    /// About how many bytes it needs, beside the puzzle's own.
    pub needed: u64,
}

/// Reserves the sum of a search's large buffers, untouched, and hands it back for them to take.
/// One reservation lets the error name the whole need, and not just the buffer that came last.
pub(super) fn reserve(bytes: u64) -> Result<(), MemoryError> {
    if bytes < MIB {
        return Ok(());
    }
    // The margin is for the small buffers, and for the allocator.
    let needed = bytes + bytes / 32 + 2 * MIB;
    let mut block = Vec::<u8>::new();
    let reserved = block.try_reserve_exact(usize::try_from(needed).unwrap_or(usize::MAX));
    // The optimiser may otherwise drop an unused allocation, and take it to have succeeded.
    black_box(block);
    reserved.map_err(|_| MemoryError { needed })
}

#[test]
fn a_refusal_names_the_need() {
    let error = reserve(1 << 62).unwrap_err();
    assert!(error.needed >= 1 << 62);
    assert!(error.to_string().contains("needs about 4535485464578MiB"));
    assert_eq!(reserve(8 * MIB), Ok(()));
}
