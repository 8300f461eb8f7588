//! Running other programs, and Ctrl-C.

use std::ffi::OsStr;
use std::io::{self, PipeReader, Read, Write};
use std::path::Path;
use std::process::{self, Command, ExitStatus, Output, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, ensure};

/// Held from Ctrl-C until the exit, so that a child's death is not mistaken for a failed step.
static INTERRUPTION: Mutex<()> = Mutex::new(());

/// Makes Ctrl-C and SIGTERM run `clean_up` and exit. Nothing depends on it: kill -9 is as safe.
pub fn on_interrupt(clean_up: impl Fn() + Send + 'static) -> Result<()> {
    Ok(ctrlc::set_handler(move || {
        let _held = INTERRUPTION.lock();
        clean_up();
        let _ = writeln!(
            io::stderr(),
            "\ninterrupted. Run the same command again: it finishes the release if the push had \
             landed, and otherwise starts afresh."
        );
        process::exit(130);
    })?)
}

/// A command that runs in `folder`.
pub fn command(program: impl AsRef<OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder);
    // Inside a git hook or alias, these would aim the scratch clone's commands at the checkout.
    for name in ["DIR", "COMMON_DIR", "WORK_TREE", "INDEX_FILE"] {
        command.env_remove(format!("GIT_{name}"));
    }
    command
}

/// The cargo that started xtask.
pub fn cargo(folder: &Path) -> Command {
    command(env::var_os("CARGO").unwrap_or("cargo".into()), folder)
}

/// A short text as a command's standard input.
pub fn input(text: &str) -> io::Result<PipeReader> {
    let (reader, mut writer) = io::pipe()?;
    writer.write_all(text.as_bytes())?;
    Ok(reader)
}

/// Runs on the maintainer's terminal. `Some` is a failure, with its standard error.
pub fn run_and_record(command: &mut Command) -> Result<Option<String>> {
    let mut child = started(command.stderr(Stdio::piped()).spawn(), command)?;
    let mut pipe = child.stderr.take().context("there is no pipe to read")?;
    let (mut printed, mut chunk) = (Vec::new(), [0; 1024]);
    // Not by lines, which would hold back a prompt.
    while let length @ 1.. = pipe.read(&mut chunk)? {
        let _ = io::stderr().write_all(&chunk[..length]);
        printed.extend(&chunk[..length]);
    }
    let status = child.wait()?;
    yield_to_interrupt(status);
    Ok((!status.success()).then(|| String::from_utf8_lossy(&printed).into_owned()))
}

pub trait Run {
    /// Runs on the maintainer's terminal. A failure is an error.
    fn run(&mut self) -> Result<()>;
    /// Runs silently. Only a failure to start is an error.
    fn attempt(&mut self) -> Result<Output>;

    /// Runs silently, and gives the output less its last newline. A failure is an error.
    fn read(&mut self) -> Result<String> {
        let output = self.attempt()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{}", complaint.trim());
        let text = String::from_utf8_lossy(&output.stdout);
        Ok(text.strip_suffix('\n').unwrap_or(&text).to_owned())
    }

    /// Runs silently, and tells whether it succeeded.
    fn succeeds(&mut self) -> Result<bool> {
        Ok(self.attempt()?.status.success())
    }
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = started(self.status(), self)?;
        yield_to_interrupt(status);
        let program = Path::new(self.get_program()).file_stem();
        let program = program.unwrap_or_default().display();
        ensure!(status.success(), "{program} ended with {status}");
        Ok(())
    }

    fn attempt(&mut self) -> Result<Output> {
        let output = started(self.output(), self)?;
        yield_to_interrupt(output.status);
        Ok(output)
    }
}

fn yield_to_interrupt(status: ExitStatus) {
    // A signal ended the child. If it was Ctrl-C, the handler's thread is just waking.
    if status.code().is_none() {
        thread::sleep(Duration::from_millis(500));
    }
    drop(INTERRUPTION.lock());
}

fn started<T>(result: io::Result<T>, command: &Command) -> Result<T> {
    result.with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// Attaches the cause and the cure to a failure, above what the failed program said.
pub trait Explain<T> {
    fn explain(self, cause_and_cure: impl AsRef<str>) -> Result<T>;
}

impl<T> Explain<T> for Result<T> {
    fn explain(self, cause_and_cure: impl AsRef<str>) -> Result<T> {
        self.map_err(|error| {
            let detail = format!("{error:#}").replace('\n', "\n  ");
            anyhow::anyhow!("{}\n\nCaused by:\n  {detail}", cause_and_cure.as_ref())
        })
    }
}
