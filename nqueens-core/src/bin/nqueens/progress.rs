//! The progress bar: on a terminal only, and only once the work has proved to be slow.

use std::io::{self, IsTerminal};
use std::iter;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use nqueens_core::{Control, Progress};

use crate::background::alongside;
use crate::failure::Result;
use crate::signals;
use crate::units::time_span;

const FIRST_DRAW: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(200);
const STEPS: u64 = 1000;

/// Like [`show`], for work that has nothing to save: a signal waits only for the bar to be cleared.
pub fn watch<T>(work: impl FnOnce(Control) -> Result<T>) -> Result<T> {
    let result = signals::deferred(|| show(signals::control(), 0, work))?;
    match signals::received() {
        Some(_) => Err(signals::stopped("the count is unfinished")),
        None => result,
    }
}

/// Runs `work` with a control that feeds the bar. `done_before` steps are an earlier run's.
pub fn show<T>(control: Control, done_before: u128, work: impl FnOnce(Control) -> T) -> Result<T> {
    if !io::stderr().is_terminal() {
        return Ok(work(control));
    }
    let latest = Arc::new(Mutex::new(None));
    let control = control.on_progress({
        let latest = latest.clone();
        move |progress| *latest.lock().expect("no holder panics") = Some(progress)
    });
    let start = Instant::now();
    let mut bar = None;
    let redraw = || {
        let progress = *latest.lock().expect("no holder panics");
        let bar = bar.get_or_insert_with(|| ProgressBar::new(STEPS));
        draw(bar, progress, done_before, start.elapsed());
    };
    let pauses = iter::once(FIRST_DRAW).chain(iter::repeat(REDRAW));
    let result = alongside(pauses, redraw, || work(control));
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
    result
}

fn draw(bar: &ProgressBar, progress: Option<Progress>, done_before: u128, elapsed: Duration) {
    let style = |template| ProgressStyle::with_template(template).expect("a valid template");
    let elapsed = elapsed.as_secs_f64();
    let so_far = format!("{} so far", time_span(elapsed));
    match progress.and_then(|progress| Some((progress.done, progress.total?))) {
        Some((done, total)) if done > done_before && done <= total => {
            let left = elapsed * (total - done) as f64 / (done - done_before) as f64;
            let share = done as f64 / total as f64;
            bar.set_style(style("[{wide_bar}] {msg}").progress_chars("=> "));
            bar.set_message(format!(
                "{:.1}%, {so_far}, {} left",
                share * 100.0,
                time_span(left)
            ));
            bar.set_position((share * STEPS as f64) as u64);
        }
        _ => {
            bar.set_style(style("{spinner} {msg}"));
            bar.set_message(format!("counting, {so_far}"));
            bar.tick();
        }
    }
}
