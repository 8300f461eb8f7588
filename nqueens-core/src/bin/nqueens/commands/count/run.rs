//! What all kinds of count share: the report of a run, progress, and the wording of refusals.

use std::time::Instant;

use nqueens_core::{CountError, Counter, Simd};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::progress;

/// Smaller boards are counted long before a progress bar would appear.
pub const SLOW_FROM_SIZE: usize = 12;

/// What a run really used.
pub struct Run {
    pub threads: usize,
    pub simd: Simd,
    pub start: Instant,
}

impl Run {
    /// The members that every JSON report has.
    pub fn report(&self, size: usize) -> Value {
        json!({
            "size": size,
            "threads": self.threads,
            "simd": self.simd.to_string(),
            "seconds": self.start.elapsed().as_micros() as f64 / 1e6,
        })
    }
}

/// Puts a question about a board of this size to the counter, with a progress bar if it is slow.
pub fn ask<T>(
    counter: &Counter,
    size: usize,
    question: impl FnOnce(&Counter) -> std::result::Result<T, CountError>,
) -> Result<T> {
    if size < SLOW_FROM_SIZE {
        return question(counter).map_err(explained);
    }
    progress::watch(|control| question(&counter.clone().control(control)).map_err(explained))
}

/// Puts a refusal in the command line's terms.
pub fn explained(error: CountError) -> Failure {
    match error {
        CountError::Size(error) => Failure::Refused(format!("{error} for counting")),
        CountError::Memory { .. } => Failure::about("--max-memory", error),
        CountError::ThreadCount { .. } => Failure::about("--threads", error),
        CountError::NeedsEmptyBoard(_) => Failure::about("--scheme", error),
        _ => Failure::refused(error),
    }
}
