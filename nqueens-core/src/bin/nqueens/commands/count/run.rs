//! What all kinds of count share: printing the answer, and progress.

use std::time::Instant;

use nqueens_core::counting::Simd;
use nqueens_core::{Counter, Error};
use serde_json::{Value, json};

use crate::failure::Result;
use crate::record::{self, Kind, Record};
use crate::{progress, stdout};

/// Smaller boards are counted long before a progress bar would appear.
pub const SLOW_FROM_SIZE: usize = 12;

/// What a run really used, and how to print its answer.
pub struct Run {
    pub size: usize,
    pub threads: usize,
    pub simd: Simd,
    pub start: Instant,
    pub as_json: bool,
}

impl Run {
    /// With the settings of a search: one thread, and portable instructions.
    pub fn start(size: usize, as_json: bool) -> Self {
        Self {
            size,
            threads: 1,
            simd: Simd::Portable,
            start: Instant::now(),
            as_json,
        }
    }

    /// Adds to the JSON object `members` those that every report has.
    pub fn report(&self, mut members: Value) -> Value {
        members["size"] = json!(self.size);
        members["threads"] = json!(self.threads);
        members["simd"] = json!(self.simd.name());
        members["seconds"] = json!(self.start.elapsed().as_micros() as f64 / 1e6);
        members
    }

    /// Prints a count that is no part of a job. In JSON, `members` say what it counts.
    pub fn print(&self, count: u128, mut members: Value) -> Result {
        if !self.as_json {
            return stdout::print_line(count);
        }
        members["count"] = json!(count.to_string());
        stdout::print_line(self.report(members))
    }

    /// Prints a finished shard. Its JSON is what `merge` reads.
    pub fn print_record(&self, work: &Record) -> Result {
        if !self.as_json {
            return stdout::print_line(work.tally.subtotal());
        }
        let report = self.report(json!({}));
        stdout::print_line(record::write(Kind::ShardResult, work, report))
    }

    /// Prints each square's number of solutions, of a game with so many queens `per_row`.
    pub fn print_squares(&self, rows: &[Vec<u128>], per_row: usize) -> Result {
        let total = rows.iter().take(1).flatten().sum::<u128>() / per_row as u128;
        let digits = |row: &Vec<u128>| Vec::from_iter(row.iter().map(u128::to_string));
        let rows = rows.iter().map(digits);
        if self.as_json {
            return self.print(total, json!({ "per_square": Value::from_iter(rows) }));
        }
        stdout::print_line(Vec::from_iter(rows.map(|row| row.join(" "))).join("\n"))
    }
}

/// Puts a question about a board of this size to the counter, with a progress bar if it is slow.
pub fn ask<T>(
    counter: &Counter,
    size: usize,
    question: impl FnOnce(&Counter) -> std::result::Result<T, Error>,
) -> Result<T> {
    if size < SLOW_FROM_SIZE {
        return Ok(question(counter)?);
    }
    progress::watch(|control| Ok(question(&counter.clone().control(control))?))
}
