//! Talking to the maintainer.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::{Result, ensure};

/// `println!`, except that a closed pipe does not stop a release.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}
pub(crate) use say;

/// Says what `work` is before it starts, and how long it took when it ends.
pub fn timed<T>(doing: impl AsRef<str>, work: impl FnOnce() -> Result<T>) -> Result<T> {
    say!("==> {}", doing.as_ref());
    let start = Instant::now();
    let result = work();
    let ending = match result {
        Ok(_) => "took",
        Err(_) => "stopped after",
    };
    say!("    {ending} {:.1} s", start.elapsed().as_secs_f64());
    result
}

/// Asks on a terminal, unless the answer is already `yes`. Anything but a yes is an error.
pub fn confirm(yes: bool, question: &str) -> Result<()> {
    if yes || !io::stdin().is_terminal() {
        return Ok(());
    }
    write!(io::stderr(), "{question} [y/N] ")?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    ensure!(
        matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"),
        "cancelled: nothing has changed"
    );
    Ok(())
}
