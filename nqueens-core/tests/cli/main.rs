//! The `nqueens` command, run as a user or a script would run it.

mod book;
mod census;
mod check;
#[cfg(unix)]
mod checkpoint;
mod count;
mod each;
mod fixtures;
#[cfg_attr(not(unix), allow(dead_code))]
mod harness;
mod json;
mod list;
mod oracle;
mod puzzle;
mod regions;
mod screenshots;
mod shards;
mod solve;
#[cfg(unix)]
mod stopping;
#[cfg(target_os = "linux")]
mod streams;
#[cfg(target_os = "linux")]
mod threads;
mod trace;
mod twice;
mod usage;
