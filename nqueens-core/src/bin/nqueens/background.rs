//! A chore that repeats on a thread of its own for as long as some work lasts.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::failure::{Failure, Result};

/// Runs `work`, and meanwhile `chore` after each of the `pauses`. The end waits for no pause.
pub fn alongside<T>(
    pauses: impl Iterator<Item = Duration> + Send,
    mut chore: impl FnMut() + Send,
    work: impl FnOnce() -> T,
) -> Result<T> {
    thread::scope(|scope| {
        let (_hangs_up_at_the_end, end) = mpsc::channel::<()>();
        let repeat = move || {
            pauses
                .take_while(|&pause| end.recv_timeout(pause) == Err(RecvTimeoutError::Timeout))
                .for_each(|_| chore());
        };
        thread::Builder::new()
            .spawn_scoped(scope, repeat)
            .map_err(no_thread)?;
        Ok(work())
    })
}

pub fn no_thread(cause: std::io::Error) -> Failure {
    Failure::about("cannot start a thread", cause)
}
