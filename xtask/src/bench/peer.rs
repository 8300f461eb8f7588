//! Running and timing one program.

use std::io::{Read, Seek};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

/// A program's run to its end.
pub struct Finished {
    pub time: Duration,
    pub status: ExitStatus,
    pub output: String,
}

/// Splits the value of `--peer`.
pub fn parse(text: &str) -> Result<(String, String)> {
    match text.split_once('=') {
        Some((name, command)) if !name.is_empty() && !command.trim().is_empty() => {
            Ok((name.to_owned(), command.to_owned()))
        }
        _ => bail!("expected NAME=COMMAND, such as 'halves=./halves {{n}}'"),
    }
}

/// A rival's command, with each `{name}` standing for its value. The values travel as arguments of
/// the shell, so a file name is never read as a command.
pub fn shell(template: &str, values: &[(&str, &str)]) -> Command {
    let mut script = template.to_owned();
    for (position, (name, _)) in (1..).zip(values) {
        script = script.replace(&format!("{{{name}}}"), &format!("\"${{{position}}}\""));
    }
    let mut command = Command::new("sh");
    command
        .arg("-c")
        .arg(script)
        .arg("peer")
        .args(values.iter().map(|(_, value)| value));
    command
}

/// Runs the command by the wall clock. `None` means that it was killed at the `cap`.
pub fn time(mut command: Command, cap: Option<Duration>) -> Result<Option<Finished>> {
    let mut output = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(output.try_clone()?);
    // A group of its own lets the cap reach the shell's children too.
    #[cfg(unix)]
    if cap.is_some() {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let start = Instant::now();
    let child = command
        .spawn()
        .with_context(|| format!("cannot run {command:?}"))?;
    let Some((status, end)) = wait(child, cap.unwrap_or(Duration::MAX))? else {
        return Ok(None);
    };
    let mut bytes = Vec::new();
    output.rewind()?;
    output.read_to_end(&mut bytes)?;
    let output = String::from_utf8_lossy(&bytes).into_owned();
    Ok(Some(Finished {
        time: end - start,
        status,
        output,
    }))
}

fn wait(mut child: Child, cap: Duration) -> Result<Option<(ExitStatus, Instant)>> {
    let group = child.id();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send((child.wait(), Instant::now())));
    if let Ok((status, end)) = receiver.recv_timeout(cap) {
        return Ok(Some((status?, end)));
    }
    Command::new("sh")
        .arg("-c")
        .arg(format!("kill -s KILL -- -{group}"))
        .status()?;
    receiver.recv()?.0?;
    Ok(None)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn values_stay_text() {
        let command = shell("printf %s {file}", &[("file", "a b; $(echo c)")]);
        assert_eq!(
            time(command, None).unwrap().unwrap().output,
            "a b; $(echo c)"
        );
    }

    #[test]
    fn a_program_is_killed_at_its_cap() {
        let run = time(
            shell("sleep 1000; echo late", &[]),
            Some(Duration::from_millis(50)),
        );
        assert!(run.unwrap().is_none());
    }
}
