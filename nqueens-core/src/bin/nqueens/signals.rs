//! Ctrl-C and SIGTERM. They end the program on the spot, whatever it is blocked on, except during
//! work that has something to save or to print first.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use nqueens_core::Control;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::Failure;

const EXIT_INTERRUPTED: u8 = 130;
const EXIT_TERMINATED: u8 = 143;

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The exit code of the last signal, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn install() -> io::Result<()> {
    for (signal, exit_code) in [(SIGINT, EXIT_INTERRUPTED), (SIGTERM, EXIT_TERMINATED)] {
        flag::register_conditional_shutdown(signal, exit_code.into(), EXITS_AT_ONCE.clone())?;
        flag::register_usize(signal, RECEIVED.clone(), exit_code.into())?;
    }
    // Once this is caught, a write past `ulimit -f` is an error to report rather than a crash.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// A control that stops once a signal has been [deferred].
pub fn control() -> Control {
    Control::new().stop_when(|| received().is_some())
}

/// Runs `work`, which must watch [`control`], to its end even if a signal comes.
///
/// A second signal is no more urgent than the first: `timeout` and schedulers often send two.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    EXITS_AT_ONCE.store(false, Ordering::SeqCst);
    let result = work();
    EXITS_AT_ONCE.store(true, Ordering::SeqCst);
    result
}

pub fn received() -> Option<u8> {
    match RECEIVED.load(Ordering::Relaxed) {
        0 => None,
        exit_code => Some(exit_code as u8),
    }
}

/// The ending of work that a deferred signal stopped.
pub fn stopped(state: &str) -> Failure {
    Failure::Signal {
        exit_code: received().unwrap_or(EXIT_INTERRUPTED),
        note: format!("stopped: {state}"),
    }
}
