//! Ctrl-C, SIGTERM and SIGHUP. They end the program on the spot, whatever it is blocked on, except
//! during work that has something to save or to print first.
//!
//! Either way the program dies of the signal. After a mere exit code of 130, a shell would take it
//! that Ctrl-C was dealt with, and go on with its loop.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use nqueens_core::Control;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::Failure;

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The last signal, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn install() -> io::Result<()> {
    catch(SIGINT)?;
    catch(SIGTERM)?;
    #[cfg(target_os = "linux")]
    if is_ignored(signal_hook::consts::SIGHUP) == Some(false) {
        catch(signal_hook::consts::SIGHUP)?;
    }
    // Once this is caught, a write past `ulimit -f` is an error to report rather than a crash.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

fn catch(signal: c_int) -> io::Result<()> {
    let is_due = EXITS_AT_ONCE.clone();
    match can_die_of_a_signal() {
        true => flag::register_conditional_default(signal, is_due)?,
        false => flag::register_conditional_shutdown(signal, exit_code(signal).into(), is_due)?,
    };
    flag::register_usize(signal, RECEIVED.clone(), signal as usize)?;
    Ok(())
}

/// Windows has no such ending, and a container's first process is immune to its own signals.
fn can_die_of_a_signal() -> bool {
    cfg!(unix) && std::process::id() != 1
}

/// What a shell reports of a program that died of the signal.
fn exit_code(signal: c_int) -> u8 {
    128 + signal as u8
}

/// The program's last act: it dies of the signal that was [deferred], if there was one.
pub fn raise_again() {
    if let Some(signal) = received().filter(|_| can_die_of_a_signal()) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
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

pub fn received() -> Option<c_int> {
    match RECEIVED.load(Ordering::Relaxed) {
        0 => None,
        signal => Some(signal as c_int),
    }
}

/// The ending of work that a deferred signal stopped.
pub fn stopped(state: &str) -> Failure {
    Failure::Signal {
        exit_code: exit_code(received().unwrap_or(SIGINT)),
        note: format!("stopped: {state}"),
    }
}
