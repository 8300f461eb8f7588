//! A system that grants few threads, or none.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::harness::{Ended, Folder, NQUEENS, Running, wait_for};
use crate::oracle::hopeless;

/// The command, allowed so many threads in all.
///
/// Root is exempt from the limit, and so runs it as a user who has no other process. Anyone else
/// has others, and gets no second thread at all.
fn limited(folder: &Folder, threads: u32, arguments: &str) -> Command {
    if !folder.path("nqueens").exists() {
        folder.shell(&format!("cp '{NQUEENS}' nqueens")).answer();
        fs::set_permissions(folder.path(""), Permissions::from_mode(0o777)).unwrap();
    }
    let mut command = folder.program("env");
    if folder.shell("id -u").number() == 0 {
        let user = 50_000 + threads;
        command.args(["setpriv", &format!("--reuid={user}")]);
    }
    command.args(["prlimit", &format!("--nproc={threads}"), "./nqueens"]);
    command.args(arguments.split(' '));
    command
}

#[test]
fn every_command_goes_on_with_the_threads_that_it_gets() {
    let folder = Folder::new();
    folder.write("result", folder.run("count 13 --json").answer());
    folder.write(
        "set",
        folder.run("puzzle 6 --count 3 --seed 1 --details").answer(),
    );
    for arguments in [
        "count 13",
        "count 13 --threads 8",
        "count 13 --unique --checkpoint c",
        "count 13 --symmetric half",
        "merge result --unique",
        "grade set --each",
        "book set",
        "list 13 --skip 70000 --limit 2",
        "solve 13 --uniform --seed 1",
        "solve 8 --timeout 300",
        "puzzle 7 --regions --count 3 --seed 1",
    ] {
        let expected = folder.run(arguments).answer();
        for threads in 1..=3 {
            let _ = fs::remove_file(folder.path("c"));
            let ended = Ended::run(&mut limited(&folder, threads, arguments), "");
            assert_eq!(ended.answer(), expected, "{arguments} on {threads}");
        }
    }
}

#[test]
fn a_lone_thread_still_keeps_time_and_saves() {
    let folder = Folder::new();
    let endless = "solve - --method evolve --generations 999999999 --timeout 0.2";
    Ended::run(&mut limited(&folder, 1, endless), &hopeless()).exits(3, "time limit");

    let count = "count 22 --scheme halves-1 --checkpoint c";
    let _running = Running::start(&mut limited(&folder, 1, count));
    wait_for("a save", || folder.progress("c").filter(|at| at.0 > 0));
}
