//! `solve --stats`: the work that a search took, as the last line of standard error.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use nqueens_core::{Method, Solver};
use serde::Serialize;

use crate::failure::{Failure, Result};
use crate::stderr;

pub struct Report {
    asked_for: Method,
    /// Stays empty if the clues settle the matter with no search.
    work: Arc<OnceLock<(Method, u64, Duration)>>,
}

#[derive(Serialize)]
struct Line {
    method: &'static str,
    outcome: &'static str,
    steps: u64,
    seconds: f64,
}

impl Report {
    pub fn new(asked_for: Method) -> Self {
        let work = Arc::default();
        Self { asked_for, work }
    }

    /// Starts the clock, which the end of the solver's search stops.
    pub fn listen_to(&self, solver: Solver) -> Solver {
        let (work, start) = (Arc::clone(&self.work), Instant::now());
        solver.on_stats(move |stats| {
            work.get_or_init(|| (stats.method, stats.steps, start.elapsed()));
        })
    }

    /// Tells how the run ended, and then its stats. A refused run has none.
    pub fn print_after(self, ending: Result) -> Result {
        let outcome = match ending {
            Ok(()) | Err(Failure::ClosedPipe) => "found",
            Err(Failure::No(_)) => "impossible",
            Err(Failure::GaveUp(_) | Failure::Signal { .. }) => "gave_up",
            Err(_) => return ending,
        };
        let ending = ending.map_err(|failure| Failure::Reported(failure.report()));
        let (method, steps, time) = match self.work.get() {
            Some(&work) => work,
            None => (self.asked_for, 0, Duration::ZERO),
        };
        let line = Line {
            method: method.name(),
            outcome,
            steps,
            seconds: time.as_secs_f64(),
        };
        stderr::say(serde_json::to_string(&line).map_err(Failure::refused)?);
        ending
    }
}
