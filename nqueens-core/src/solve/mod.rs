//! Finding a solution.

pub(crate) mod exact;
