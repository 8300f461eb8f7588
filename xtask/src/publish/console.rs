//! Talking to the maintainer.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};

use super::Args;

/// `println!`, except that a closed pipe does not stop a release.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}
pub(super) use say;

/// Asks on a terminal, unless `--yes` was given. Anything but a yes is an error.
pub fn confirm(args: &Args, question: &str) -> Result<()> {
    if args.yes || !io::stdin().is_terminal() {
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
