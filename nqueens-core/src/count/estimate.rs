//! Predicting a count from a sample of its pieces.

use std::time::Duration;

use super::schedule::{Job, Stratum};
use crate::{Control, Stopped};

/// Fewer pieces with solutions than this say too little about the spread.
const MIN_WORKING_PIECES: u64 = 20;
/// How long past its budget a sample looks for those. A board may have none.
const OVERTIME: Duration = Duration::from_secs(60);

/// The spread, as a share of the mean, that is assumed until a stratum's sample can show its own.
const ASSUMED_SPREAD: f64 = 0.5;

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

/// What has been seen of one stratum.
struct Sample {
    stratum: Stratum,
    len: u64,
    /// The sum, and the sum of squares, of the pieces' values and of their times.
    sums: [(f64, f64); 2],
}

impl Sample {
    fn share(&self) -> f64 {
        self.len as f64 / self.stratum.len as f64
    }

    /// The whole stratum's sum, and its variance.
    fn scaled(&self, (sum, squares): (f64, f64)) -> (f64, f64) {
        let (len, unseen) = (self.len as f64, (self.stratum.len - self.len) as f64);
        let deviations = (squares - sum * sum / len).max(0.0);
        let variance = (deviations + (ASSUMED_SPREAD * sum / len).powi(2)) / len;
        let scale = self.stratum.len as f64 / len;
        (sum * scale, variance * scale * unseen)
    }
}

/// Samples about the same share of each stratum, and at least a piece.
pub(super) fn sample(
    job: &dyn Job,
    budget: Duration,
    clock: &dyn Fn() -> Duration,
    control: &Control,
) -> Result<Estimate, Stopped> {
    let strata = job.strata().into_iter().filter(|stratum| stratum.len > 0);
    let mut all = Vec::from_iter(strata.map(|stratum| Sample {
        stratum,
        len: 0,
        sums: Default::default(),
    }));
    let (mut worker, start) = (job.worker(), clock());
    let (mut samples, mut working, mut elapsed) = (0, 0, Duration::ZERO);
    let overtime = |working| OVERTIME * u32::from(working < MIN_WORKING_PIECES);
    while let Some(next) = all
        .iter_mut()
        .min_by(|a, b| a.share().total_cmp(&b.share()))
        && next.len < next.stratum.len
        && (next.len == 0 || elapsed < budget.saturating_add(overtime(working)))
    {
        control.check()?;
        let (worth, began) = (worker((next.stratum.position)(next.len), control)?, elapsed);
        elapsed = clock().saturating_sub(start);
        let seconds = elapsed.saturating_sub(began).as_secs_f64();
        for ((sum, squares), value) in next.sums.iter_mut().zip([worth as f64, seconds]) {
            (*sum, *squares) = (*sum + value, *squares + value * value);
        }
        next.len += 1;
        samples += 1;
        working += u64::from(worth > 0);
        control.report(samples.into(), None);
    }
    let [(count, count_error), (core_seconds, core_seconds_error)] = [0, 1].map(|nth| {
        let scaled = all.iter().map(|sample| sample.scaled(sample.sums[nth]));
        let (sum, variance) = scaled.fold((0.0, 0.0), |all, it| (all.0 + it.0, all.1 + it.1));
        (sum, 2.0 * f64::sqrt(variance))
    });
    Ok(Estimate {
        count,
        count_error,
        core_seconds,
        core_seconds_error,
        samples,
    })
}
