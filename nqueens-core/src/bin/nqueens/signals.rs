//! Ctrl-C, SIGTERM and SIGHUP. They end the program on the spot, whatever it is blocked on, except
//! during work that has something to save or to print first.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use nqueens_core::Control;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::Failure;

#[cfg(target_os = "linux")]
const EXIT_HUNG_UP: u8 = 129;
const EXIT_INTERRUPTED: u8 = 130;
const EXIT_TERMINATED: u8 = 143;

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The exit code of the last signal, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn install() -> io::Result<()> {
    catch(SIGINT, EXIT_INTERRUPTED)?;
    catch(SIGTERM, EXIT_TERMINATED)?;
    #[cfg(target_os = "linux")]
    if is_ignored(signal_hook::consts::SIGHUP) == Some(false) {
        catch(signal_hook::consts::SIGHUP, EXIT_HUNG_UP)?;
    }
    // Once this is caught, a write past `ulimit -f` is an error to report rather than a crash.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

fn catch(signal: c_int, exit_code: u8) -> io::Result<()> {
    flag::register_conditional_shutdown(signal, exit_code.into(), EXITS_AT_ONCE.clone())?;
    flag::register_usize(signal, RECEIVED.clone(), exit_code.into())?;
    Ok(())
}

/// Whether the program was started with the signal ignored, as `nohup` does to SIGHUP. Catching it
/// would undo that. Other systems tell this only to unsafe code, so there SIGHUP is left alone.
#[cfg(target_os = "linux")]
fn is_ignored(signal: c_int) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let ignored = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(ignored.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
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
