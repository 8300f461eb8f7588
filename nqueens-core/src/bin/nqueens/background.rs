//! A chore that repeats on a thread of its own for as long as some work lasts.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Runs `work`, and meanwhile `chore` after each of the `pauses`. The end waits for no pause.
///
/// The system may grant no more threads. So `work` is told whether the chore is being done.
pub fn alongside<T>(
    pauses: impl Iterator<Item = Duration> + Send,
    mut chore: impl FnMut() + Send,
    work: impl FnOnce(bool) -> T,
) -> T {
    thread::scope(|scope| {
        let (_hangs_up_at_the_end, end) = mpsc::channel::<()>();
        let repeat = move || {
            pauses
                .take_while(|&pause| end.recv_timeout(pause) == Err(RecvTimeoutError::Timeout))
                .for_each(|_| chore());
        };
        work(thread::Builder::new().spawn_scoped(scope, repeat).is_ok())
    })
}
