//! The counter, against published numbers.

mod boards;
mod control;
mod oracle;
mod placements;
mod queries;
mod shards;
mod totals;

use std::sync::atomic::{AtomicUsize, Ordering};

use nqueens_core::Control;

/// OEIS A000170 and A002562: the total and the unique count, from size 1.
const KNOWN: [(u128, u128); 16] = [
    (1, 1),
    (0, 0),
    (0, 0),
    (2, 1),
    (10, 2),
    (4, 1),
    (40, 6),
    (92, 12),
    (352, 46),
    (724, 92),
    (2680, 341),
    (14200, 1787),
    (73712, 9233),
    (365596, 45752),
    (2279184, 285053),
    (14772512, 1846955),
];

fn total(size: usize) -> u128 {
    KNOWN[size - 1].0
}

fn stopping_at_look(last: usize) -> Control {
    let looks = AtomicUsize::new(0);
    Control::new().stop_when(move || looks.fetch_add(1, Ordering::Relaxed) >= last)
}
