//! `--timeout`: a limit on a whole run, reading and writing included, or on one puzzle of many.

use std::thread;
use std::time::{Duration, Instant};

use nqueens_core::Control;

use crate::failure::{EXIT_GAVE_UP, Failure};
use crate::signals;

/// How long the last message may take: standard error can be blocked too.
const TIME_FOR_MESSAGE: Duration = Duration::from_millis(100);

/// A control that stops after `limit`, or at a signal.
pub fn control(limit: Duration) -> Control {
    let start = Instant::now();
    Control::new().stop_when(move || signals::received().is_some() || start.elapsed() >= limit)
}

/// Like [`control`], but it also ends the process if that is still there `grace` later, as when a
/// pipe is blocked. That part needs a thread, if the system grants one.
pub fn enforce(limit: Duration, grace: Duration) -> Control {
    let watched = signals::control();
    let stop_button = watched.clone();
    let watch = move || {
        thread::sleep(limit);
        stop_button.stop();
        thread::sleep(grace);
        let reason = format!("{}; any output is incomplete", ran_out(limit));
        let _ = thread::Builder::new().spawn(|| Failure::GaveUp(reason).report());
        thread::sleep(TIME_FOR_MESSAGE);
        signal_hook::low_level::exit(EXIT_GAVE_UP.into());
    };
    match thread::Builder::new().spawn(watch) {
        Ok(_) => watched,
        Err(_) => control(limit),
    }
}

pub fn ran_out(limit: Duration) -> String {
    format!("the time limit of {} s ran out", limit.as_secs_f64())
}
