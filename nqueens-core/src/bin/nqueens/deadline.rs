//! `--timeout`: a limit on the whole run, reading and writing included.

use std::thread;
use std::time::{Duration, Instant};

use nqueens_core::Control;

use crate::background::no_thread;
use crate::failure::{EXIT_GAVE_UP, Failure, Result};

/// How long the last message may take: standard error can be blocked too.
const TIME_FOR_MESSAGE: Duration = Duration::from_millis(100);

/// Stops `control` after `limit`, and ends the process if it is still there `grace` later.
pub fn enforce(limit: Duration, grace: Duration, control: Control) -> Result {
    let Some(deadline) = Instant::now().checked_add(limit) else {
        return Ok(());
    };
    let watch = move || {
        thread::sleep(deadline.saturating_duration_since(Instant::now()));
        control.stop();
        thread::sleep(grace);
        let reason = format!("{}; any output is incomplete", ran_out(limit));
        let _ = thread::Builder::new().spawn(|| Failure::GaveUp(reason).report());
        thread::sleep(TIME_FOR_MESSAGE);
        signal_hook::low_level::exit(EXIT_GAVE_UP.into());
    };
    thread::Builder::new().spawn(watch).map_err(no_thread)?;
    Ok(())
}

pub fn ran_out(limit: Duration) -> String {
    format!("the time limit of {} s ran out", limit.as_secs_f64())
}
