//! Runs the real program in a folder of its own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const NQUEENS: &str = env!("CARGO_BIN_EXE_nqueens");

/// Sizes and their counts (OEIS A000170). A test that must catch a count part-way climbs these
/// until one lasts long enough, so it holds however fast the counter is.
pub const LADDER: [(usize, u128); 7] = [
    (14, 365_596),
    (15, 2_279_184),
    (16, 14_772_512),
    (17, 95_815_104),
    (18, 666_090_624),
    (19, 4_968_057_848),
    (20, 39_029_188_884),
];

/// Turns a hang into a failure. Nothing is expected to come near it.
const PATIENCE: Duration = Duration::from_secs(300);

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    let mut pause = Duration::from_millis(1);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "still waiting for {what}");
        thread::sleep(pause);
        pause = Duration::from_millis(20).min(pause * 2);
    }
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// A checkpoint's pieces done and pieces in all, once it exists. It must never be torn.
    pub fn progress(&self, name: &str) -> Option<(u128, u128)> {
        let record: Value = serde_json::from_slice(&fs::read(self.path(name)).ok()?).unwrap();
        let number = |member: &str| record[member].as_str().unwrap().parse().unwrap();
        Some((number("pieces_done"), number("pieces")))
    }

    /// Any program, with its streams piped and `nqueens` first on its PATH.
    pub fn program(&self, program: &str) -> Command {
        let inherited = std::env::var_os("PATH").unwrap();
        let ours = Path::new(NQUEENS).parent().unwrap().to_owned();
        let path = std::iter::once(ours).chain(std::env::split_paths(&inherited));
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env("PATH", std::env::join_paths(path).unwrap())
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// `nqueens`, with arguments that are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(NQUEENS);
        command.args(arguments.split(' ').filter(|word| !word.is_empty()));
        command
    }

    pub fn start(&self, arguments: &str) -> Running {
        Running::start(&mut self.command(arguments))
    }

    pub fn run(&self, arguments: &str) -> Ended {
        self.run_on("", arguments)
    }

    pub fn run_on(&self, input: &str, arguments: &str) -> Ended {
        Ended::run(&mut self.command(arguments), input)
    }

    pub fn shell(&self, script: &str) -> Ended {
        let mut bash = self.program("bash");
        Ended::run(bash.args(["-o", "pipefail", "-c", script]), "")
    }
}

pub fn run(arguments: &str) -> Ended {
    Folder::new().run(arguments)
}

pub fn run_on(input: &str, arguments: &str) -> Ended {
    Folder::new().run_on(input, arguments)
}

/// A process that does not outlive its test.
pub struct Running(pub Child, String);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        let child = child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        Self(child, format!("{command:?}"))
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.0.id());
        let status = Command::new("sh").args(["-c", &kill]).status();
        assert!(status.unwrap().success());
    }

    pub fn has_ended(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }

    /// Waits for the end without feeding or draining any pipe.
    pub fn end(mut self) -> Ended {
        let command = self.1.clone();
        wait_for(&command, || self.has_ended().then_some(()));
        let status = self.0.wait().unwrap();
        let text = |pipe: Option<&mut dyn std::io::Read>| {
            pipe.map_or(String::new(), |pipe| std::io::read_to_string(pipe).unwrap())
        };
        Ended {
            command,
            code: shell_code(status),
            stdout: text(self.0.stdout.as_mut().map(|pipe| pipe as _)),
            stderr: text(self.0.stderr.as_mut().map(|pipe| pipe as _)),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The exit code as a shell gives it: 128 more than the signal that the program died of, if any.
fn shell_code(status: ExitStatus) -> Option<i32> {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Some(128 + signal);
    }
    status.code()
}

#[derive(Debug)]
pub struct Ended {
    pub command: String,
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    pub fn run(command: &mut Command, input: &str) -> Self {
        let child = command.spawn();
        let mut child = child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let mut stdin = child.stdin.take().unwrap();
        let Output {
            status,
            stdout,
            stderr,
        } = thread::scope(|scope| {
            // A program that refuses its arguments reads none of its input.
            scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        Self {
            command: format!("{command:?}"),
            code: shell_code(status),
            stdout: String::from_utf8(stdout).unwrap(),
            stderr: String::from_utf8(stderr).unwrap(),
        }
    }

    /// The output of a run that succeeded with nothing else to say.
    #[track_caller]
    pub fn answer(self) -> String {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    #[track_caller]
    pub fn number(self) -> u128 {
        self.answer().strip_suffix('\n').unwrap().parse().unwrap()
    }

    #[track_caller]
    pub fn json(self) -> Value {
        let line = self.answer();
        assert_eq!(line.lines().count(), 1);
        serde_json::from_str(&line).unwrap()
    }

    /// Asserts the exit code and a part of the message, and gives the output.
    #[track_caller]
    pub fn exits(self, code: i32, message: &str) -> String {
        let as_expected = self.code == Some(code) && self.stderr.contains(message);
        assert!(as_expected, "expected {code} and {message:?}: {self:#?}");
        self.stdout
    }

    #[track_caller]
    pub fn refuses(self, cause: &str) {
        let command = self.command.clone();
        assert_eq!(self.exits(2, cause), "", "{command}");
    }
}
