//! Lints the GitHub workflows.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::ending::Ending;
use crate::conda::Environment;

const VERSION: &str = "1.7.12";

pub fn check(sh: &Shell) -> Result<Ending> {
    let conda = Environment::named(&format!("actionlint-{VERSION}"))?;
    let actionlint = match which::which("actionlint") {
        Ok(program) => program,
        Err(_) if conda.ensure(sh, &[format!("actionlint={VERSION}")])? => {
            conda.bin().join("actionlint")
        }
        Err(_) => {
            let reason = "neither actionlint nor micromamba is on PATH";
            return Ok(Ending::NotRun(reason.into()));
        }
    };
    let workflows = sh.read_dir(".github/workflows")?;
    cmd!(sh, "{actionlint} {workflows...}").run()?;
    Ok(Ending::Passed)
}
