//! The progress bar: on a terminal only, and only once the work has proved to be slow.

use std::io::{self, IsTerminal};
use std::iter;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use nqueens_core::Control;

use crate::background::alongside;
use crate::failure::Result;
use crate::signals;
use crate::units::time_span;

const FIRST_DRAW: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(200);
const STEPS: u64 = 1000;

/// What the user is told while some work lasts, and when it is stopped.
#[derive(Clone, Copy)]
pub struct Task {
    pub doing: &'static str,
    pub unfinished: &'static str,
}

const COUNTING: Task = Task {
    doing: "counting",
    unfinished: "the count is unfinished",
};

pub const SEARCHING: Task = Task {
    doing: "searching",
    unfinished: "the search is unfinished",
};

/// The steps done, and the steps in all where that is known.
type Share = (u128, Option<u128>);

/// How far the work has come.
#[derive(Clone, Default)]
pub struct Steps(Arc<Mutex<Share>>);

impl Steps {
    pub fn set(&self, done: u128, total: Option<u128>) {
        *self.0.lock().expect("no holder panics") = (done, total);
    }
}

/// [`watch_under`], for a count that only a signal stops.
pub fn watch<T>(work: impl FnOnce(Control) -> Result<T>) -> Result<T> {
    watch_under(COUNTING, signals::control(), work)?
}

/// For work that has nothing to save: a signal waits only for the bar to be cleared.
pub fn watch_under<T>(task: Task, control: Control, work: impl FnOnce(Control) -> T) -> Result<T> {
    let result = signals::deferred(|| show_as(task.doing, control, 0, work));
    match signals::received() {
        Some(_) => Err(signals::stopped(task.unfinished)),
        None => Ok(result),
    }
}

/// [`show_as`], for a count.
pub fn show<T>(control: Control, done_before: u128, work: impl FnOnce(Control) -> T) -> T {
    show_as(COUNTING.doing, control, done_before, work)
}

/// Runs `work` with a control that feeds the bar. `done_before` steps are an earlier run's.
fn show_as<T>(
    doing: &str,
    control: Control,
    done_before: u128,
    work: impl FnOnce(Control) -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work(control);
    }
    with_bar(doing, done_before, |steps| {
        work(control.on_progress(move |progress| steps.set(progress.done, progress.total)))
    })
}

/// Runs `work` that feeds the bar itself.
pub fn with_bar<T>(doing: &str, done_before: u128, work: impl FnOnce(Steps) -> T) -> T {
    let steps = Steps::default();
    let start = Instant::now();
    let mut bar = None;
    let redraw = || {
        let share = *steps.0.lock().expect("no holder panics");
        let bar = bar.get_or_insert_with(|| ProgressBar::new(STEPS));
        draw(bar, doing, share, done_before, start.elapsed());
    };
    let pauses = iter::once(FIRST_DRAW).chain(iter::repeat(REDRAW));
    let result = alongside(pauses, redraw, |_| work(steps.clone()));
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
    result
}

fn draw(bar: &ProgressBar, doing: &str, share: Share, done_before: u128, elapsed: Duration) {
    let style = |template| ProgressStyle::with_template(template).expect("a valid template");
    let elapsed = elapsed.as_secs_f64();
    let so_far = format!("{} so far", time_span(elapsed));
    match share {
        (done, Some(total)) if done > done_before && done <= total => {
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
            bar.set_message(format!("{doing}, {so_far}"));
            bar.tick();
        }
    }
}
