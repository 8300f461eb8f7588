//! Solving a folder of puzzles beside rival solvers.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

pub fn run(_: &Path, _: &Path, _: &[(String, String)], _: Duration) -> Result<()> {
    bail!("this benchmark is not built yet")
}
