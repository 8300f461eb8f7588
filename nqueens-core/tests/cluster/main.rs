//! The cluster recipes, on the real schedulers. These fail where their programs are missing, so
//! they run only by name: `cargo test -p nqueens-core --features cli --test cluster -- slurm`.

#[allow(dead_code, reason = "the command line's tests use the rest")]
#[path = "../cli/harness.rs"]
mod harness;
mod parallel;
mod slurm;
