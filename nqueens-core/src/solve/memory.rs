//! Asks for a search's memory before the search takes it, since a failed allocation aborts.

use std::hint::black_box;

use crate::{Error, ErrorKind};

const MIB: u64 = 1 << 20;

/// Reserves the sum of a search's large buffers, untouched, and hands it back for them to take.
/// One reservation lets the error name the whole need, and not just the buffer that came last.
pub(super) fn reserve(bytes: u64) -> Result<(), Error> {
    if bytes < MIB {
        return Ok(());
    }
    // The margin is for the small buffers, and for the allocator.
    let needed = bytes + bytes / 32 + 2 * MIB;
    let mut block = Vec::<u8>::new();
    let reserved = block.try_reserve_exact(usize::try_from(needed).unwrap_or(usize::MAX));
    // The optimiser may otherwise drop an unused allocation, and take it to have succeeded.
    black_box(block);
    reserved.map_err(|_| {
        let need = format!(
            "about {}MiB more than the puzzle takes",
            needed.div_ceil(MIB)
        );
        Error::new(
            ErrorKind::Memory,
            format_args!("out of memory: the search needs {need}"),
        )
    })
}

#[test]
fn a_refusal_names_the_need() {
    let error = reserve(1 << 62).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Memory);
    assert!(error.to_string().contains("needs about 4535485464578MiB"));
    assert_eq!(reserve(8 * MIB), Ok(()));
}
