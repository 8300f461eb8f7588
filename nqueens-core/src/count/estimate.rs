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
/// # Ok::<(), nqueens_core::CountError>(())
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

#[derive(Clone, Copy, Default)]
struct Sample {
    len: f64,
    sum: f64,
    squares: f64,
}

impl Sample {
    fn add(&mut self, value: f64) {
        self.len += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    /// The sum over the whole population, and two standard errors of it.
    fn scaled_to(self, population: f64) -> (f64, f64) {
        if self.len == population {
            return (self.sum, 0.0);
        }
        let mean = self.sum / self.len;
        let variance = (self.squares - self.sum * mean).max(0.0) / (self.len - 1.0).max(1.0);
        let unsampled = 1.0 - self.len / population;
        (
            population * mean,
            2.0 * population * (unsampled * variance / self.len).sqrt(),
        )
    }
}

/// Any stretch of positions is an even sample of the pieces, so this takes them from the start.
pub(super) fn sample(
    job: &dyn Job,
    budget: Duration,
    clock: &dyn Fn() -> Duration,
    control: &Control,
) -> Result<Estimate, Stopped> {
    let (pieces, mut worker) = (job.pieces(), job.worker());
    let (mut worths, mut times) = (Sample::default(), Sample::default());
    let (mut samples, mut working) = (0, 0);
    let start = clock();
    let mut elapsed = Duration::ZERO;
    let time_for = |working| match working {
        MIN_WORKING_PIECES.. => budget,
        _ => budget.saturating_add(OVERTIME),
    };
    while samples < pieces && elapsed < time_for(working) {
        control.check()?;
        let worth = worker(samples, control)?;
        let began = elapsed;
        elapsed = clock().saturating_sub(start);
        worths.add(worth as f64);
        times.add(elapsed.saturating_sub(began).as_secs_f64());
        samples += 1;
        working += u64::from(worth > 0);
        control.report(samples.into(), None);
    }
    let (count, count_error) = worths.scaled_to(pieces as f64);
    let (core_seconds, core_seconds_error) = times.scaled_to(pieces as f64);
    Ok(Estimate {
        count,
        count_error,
        core_seconds,
        core_seconds_error,
        samples,
    })
}
