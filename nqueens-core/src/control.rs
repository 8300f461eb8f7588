//! Progress and stopping: the one mechanism that all long work shares.

use std::iter::FusedIterator;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fmt, iter};

use crate::{Error, ErrorKind};

/// Watches and stops long work. Clones share one stop flag.
///
/// A call that is stopped fails with [`ErrorKind::Stopped`], and a list gives that error and ends.
/// Only a search that may have a best board to hand over [gives up](crate::Outcome::GaveUp) instead.
///
/// The library has no clock, so a timeout is a condition that you supply:
///
/// ```
/// use nqueens_core::Control;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(3600);
/// let control = Control::new()
///     .stop_when(move || Instant::now() >= deadline)
///     .on_progress(|progress| eprintln!("{} done", progress.done));
///
/// let stop_button = control.clone();
/// stop_button.stop();
/// assert!(control.is_stopped());
/// ```
#[derive(Clone, Default)]
pub struct Control {
    stopped: Arc<AtomicBool>,
    condition: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Control {
    /// A control that reports to nobody and stops only when told to.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the work once `condition` is true. Working threads ask it often, so keep it cheap.
    #[must_use]
    pub fn stop_when(mut self, condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.condition = Some(Arc::new(condition));
        self
    }

    /// Calls `listener`, on a working thread, as the work advances.
    #[must_use]
    pub fn on_progress(mut self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.listener = Some(Arc::new(listener));
        self
    }

    /// Asks the work to stop, which it does within a second. A stopped control stays stopped.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called or the condition has been true.
    pub fn is_stopped(&self) -> bool {
        if self.stopped.load(Ordering::Relaxed) {
            return true;
        }
        let is_due = self.condition.as_ref().is_some_and(|condition| condition());
        if is_due {
            self.stop();
        }
        is_due
    }

    /// [`is_stopped`](Self::is_stopped), for use with `?`.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.is_stopped() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    pub(crate) fn report(&self, done: u128, total: Option<u128>) {
        if let Some(listener) = &self.listener {
            listener(Progress { done, total });
        }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("stopped", &self.stopped)
            .finish_non_exhaustive()
    }
}

/// How far some work has come, in its own steps: pieces for a count, nodes for a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps finished.
    pub done: u128,
    /// The steps in all, where that is known.
    pub total: Option<u128>,
}

/// The error of searches that can fail in no other way. It costs nothing to pass up a hot loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Self::new(ErrorKind::Stopped, "stopped before the work was finished")
    }
}

/// The items that `advance` gives. After an error there are no more.
pub(crate) fn until_stopped<T>(
    mut advance: impl FnMut() -> Result<Option<T>, Stopped>,
) -> impl FusedIterator<Item = Result<T, Error>> {
    let mut has_failed = false;
    let next = move || {
        let item = if has_failed { Ok(None) } else { advance() };
        has_failed = item.is_err();
        item.map_err(Error::from).transpose()
    };
    iter::from_fn(next).fuse()
}
