//! Shards under the real schedulers, where this machine can have them.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::ending::Ending;
use crate::system::require_program;

pub fn parallel(sh: &Shell) -> Result<Ending> {
    run_with(
        sh,
        "parallel",
        &[("parallel", "parallel"), ("ps", "procps")],
    )
}

pub fn slurm(sh: &Shell) -> Result<Ending> {
    let namespaces = cmd!(sh, "unshare --net --pid --fork --mount-proc true");
    if namespaces.quiet().ignore_stderr().run().is_err() {
        let reason = "the private Slurm cluster needs Linux, and root to make its namespaces";
        return Ok(Ending::NotRun(reason.into()));
    }
    let programs = [
        ("slurmctld", "slurm-wlm"),
        ("munged", "munge"),
        ("ip", "iproute2"),
    ];
    run_with(sh, "slurm", &programs)
}

/// Runs the cluster test of this name, given programs and the Debian packages that hold them.
fn run_with(sh: &Shell, test: &str, programs: &[(&str, &str)]) -> Result<Ending> {
    for (program, package) in programs {
        if let Err(error) = require_program(&[program], &[package]) {
            return Ok(Ending::NotRun(format!("{error:#}")));
        }
    }
    cmd!(sh, "cargo test --test cluster -- {test}").run()?;
    Ok(Ending::Passed)
}
