//! All the solving. It runs in a Web Worker, but is plain Rust: a request in, replies out.

mod advice;
mod film;
mod listing;
mod protocol;
mod timeline;

pub use film::*;
pub use protocol::{Advice, Page, Reply, Request, decode, encode};

use std::error::Error;
use std::sync::atomic::{AtomicU32, Ordering};

use nqueens_core::{Control, Counter, Method, Puzzle, Simd, Solver};

use listing::Listing;
use timeline::Timeline;

/// Each report redraws the page, which on a small machine takes time from the count.
const MS_BETWEEN_REPORTS: f64 = 150.0;

/// The smallest count that runs all of the kernel often enough: some tens of milliseconds.
const WARM_UP_SIZE: usize = 14;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Where replies go.
pub trait Outbox: Fn(Reply) + Clone + Send + Sync + 'static {}
impl<T: Fn(Reply) + Clone + Send + Sync + 'static> Outbox for T {}

/// Keeps what it has worked out for the gallery and the film that were last asked for.
pub struct Service {
    /// Gives the time in milliseconds.
    clock: fn() -> f64,
    listing: Option<Listing>,
    timeline: Option<Timeline>,
}

impl Service {
    pub fn new(clock: fn() -> f64) -> Self {
        Self {
            clock,
            listing: None,
            timeline: None,
        }
    }

    /// Sends any replies that tell of progress, and then one that ends the request.
    pub fn answer(&mut self, request: Request, send: impl Outbox) {
        let reply = self.work(request, send.clone());
        send(reply.unwrap_or_else(|error| Reply::Failed(format!("That did not work: {error}."))));
    }

    fn work(&mut self, request: Request, send: impl Outbox) -> Result<Reply> {
        match request {
            Request::Puzzle { size, level, seed } => advice::puzzle(size, level, seed),
            Request::Daily(day) => advice::daily(day),
            Request::Hint { position } => advice::hint(&position),
            Request::Complete { position, seed } => advice::complete(&position, seed),
            Request::Count(size) => count(size, self.clock, send),
            Request::WarmUp => {
                Counter::new().count(WARM_UP_SIZE)?;
                Ok(Reply::Progress { permille: 0 })
            }
            Request::Random { size, seed } => random(size, seed),
            Request::Page {
                size,
                unique,
                total,
                numbers,
            } => {
                let listing = match self.listing.take() {
                    Some(listing) if listing.is_of(size, unique) => listing,
                    _ => Listing::new(size, unique)?,
                };
                Ok(Reply::Page(
                    self.listing.insert(listing).page(numbers, total),
                ))
            }
            Request::Clues { size, seed } => timeline::puzzle_clues(size, seed).map(Reply::Clues),
            Request::Frame { film, step } => {
                let timeline = match self.timeline.take() {
                    Some(timeline) if timeline.film == film => timeline,
                    _ => {
                        let (timeline, overview) = Timeline::record(film)?;
                        send(Reply::Overview(overview));
                        timeline
                    }
                };
                Ok(Reply::Frame(self.timeline.insert(timeline).frame(step)))
            }
        }
    }
}

fn count(size: usize, clock: fn() -> f64, send: impl Outbox) -> Result<Reply> {
    let start = clock();
    let (report, reports) = (send.clone(), AtomicU32::new(0));
    let control = Control::new().on_progress(move |progress| {
        let due = ((clock() - start) / MS_BETWEEN_REPORTS) as u32;
        if reports.fetch_max(due, Ordering::Relaxed) < due {
            let total = progress.total.filter(|&total| total > 0);
            let permille = total.map_or(0, |total| (1000 * progress.done / total) as u32);
            report(Reply::Progress { permille });
        }
    });
    let total = Counter::new().control(control).count(size)?;
    send(Reply::Total {
        count: total.try_into()?,
        milliseconds: (clock() - start) as u64,
        kernel: Simd::best().to_string(),
    });
    Ok(Reply::Unique(
        Counter::new().unique(size, total)?.try_into()?,
    ))
}

fn random(size: usize, seed: u32) -> Result<Reply> {
    let solver = Solver::new().method(Method::Local).seed(seed.into());
    let solution = solver.solve(&Puzzle::new(size)?)?.into_solution();
    let solution = solution.ok_or("the search found no solution")?;
    let columns = solution.columns().map(|col| col as u32);
    Ok(Reply::Random(columns.collect()))
}
