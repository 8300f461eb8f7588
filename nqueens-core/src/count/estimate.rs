//! Predicting a count from a sample of its pieces.

use std::time::Duration;

use super::schedule::Job;
use crate::{Control, Stopped};

/// Fewer pieces with solutions than this say too little about the spread.
const MIN_WORKING_PIECES: u64 = 20;
/// How long past its budget a sample looks for those. A board may have none.
const OVERTIME: Duration = Duration::from_secs(60);

/// What a count is expected to give and to cost. Each error is the half-width of a 95% range for
/// the sampling alone: a busy or a different CPU changes the time by more.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let start = Instant::now();
/// let budget = Duration::from_millis(50);
/// let estimate = nqueens_core::Counter::new().estimate(16, budget, || start.elapsed())?;
/// println!("about {:.1e} solutions, in {:.2} s", estimate.count, estimate.core_seconds);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The number of solutions.
    pub count: f64,
    /// How far off `count` may be: 0 if every piece was sampled.
    pub count_error: f64,
    /// The time on one thread.
    pub core_seconds: f64,
    /// How far off `core_seconds` may be.
    pub core_seconds_error: f64,
    /// The number of pieces sampled.
    pub samples: u64,
}

/// Any stretch of positions is an even sample of the pieces, so this takes them from the start.
pub(super) fn sample(
    job: &dyn Job,
    budget: Duration,
    clock: &dyn Fn() -> Duration,
    control: &Control,
) -> Result<Estimate, Stopped> {
    let (pieces, mut worker, start) = (job.pieces(), job.worker(), clock());
    let (mut samples, mut working, mut elapsed) = (0, 0, Duration::ZERO);
    // The sum, and the sum of squares, of the pieces' values and of their times.
    let mut sums = [(0.0, 0.0); 2];
    let overtime = |working| OVERTIME * u32::from(working < MIN_WORKING_PIECES);
    while samples < pieces && elapsed < budget.saturating_add(overtime(working)) {
        control.check()?;
        let (worth, began) = (worker(samples, control)?, elapsed);
        elapsed = clock().saturating_sub(start);
        let seconds = elapsed.saturating_sub(began).as_secs_f64();
        for ((sum, squares), value) in sums.iter_mut().zip([worth as f64, seconds]) {
            (*sum, *squares) = (*sum + value, *squares + value * value);
        }
        samples += 1;
        working += u64::from(worth > 0);
        control.report(samples.into(), None);
    }
    let (len, scale) = (samples.max(1) as f64, pieces as f64 / samples.max(1) as f64);
    let [(count, count_error), (core_seconds, core_seconds_error)] = sums.map(|(sum, squares)| {
        let variance = (squares - sum * sum / len).max(0.0) / (len - 1.0).max(1.0);
        let standard_error = (variance * scale * (pieces - samples) as f64).sqrt();
        (sum * scale, 2.0 * standard_error)
    });
    Ok(Estimate {
        count,
        count_error,
        core_seconds,
        core_seconds_error,
        samples,
    })
}
