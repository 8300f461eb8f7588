//! Fits a count into its memory cap. The cap changes the speed, and never the pieces.

use super::CountError;

const MIB: u64 = 1 << 20;
/// Left for the rest of a small program, so that a cap can be held against a whole process.
const PROGRAM: u64 = 8 * MIB;
/// Each thread's stack and its share of the allocator's overhead.
const THREAD: u64 = MIB / 2;

/// How many of the `threads` fit under the cap, given the least that one needs, and the bytes that
/// each may then use.
pub(super) fn share(cap: u64, threads: usize, least_each: u64) -> Result<(usize, u64), CountError> {
    let least = (PROGRAM + THREAD + least_each).next_multiple_of(MIB);
    if cap < least {
        return Err(CountError::Memory { least });
    }
    // No address space holds more, whatever the cap.
    let room = (cap - PROGRAM).min(isize::MAX as u64);
    let threads = (threads as u64).min(room / (THREAD + least_each.max(1)));
    Ok((threads as usize, room / threads - THREAD))
}
