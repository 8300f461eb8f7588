use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::harness::{Folder, LADDER, Running, wait_for};

/// A count that no test will see the end of. Its scheme has short pieces, so it advances at once.
const ENDLESS: &str = "count 22 --scheme halves-1 --threads 1 --checkpoint c";

/// Waits until the checkpoint `c` is past `done` pieces, and gives its progress.
fn advance(folder: &Folder, done: u128) -> (u128, u128) {
    wait_for("a save", || folder.progress("c").filter(|at| at.0 > done))
}

fn start_endless(folder: &Folder) -> Running {
    let running = folder.start(ENDLESS);
    wait_for("the first save", || folder.progress("c"));
    running
}

#[test]
fn the_count_is_exact_after_kills_and_signals_with_changing_settings() {
    let rounds = [
        ("KILL", "--threads 2"),
        ("INT", "--threads 1 --simd portable"),
        ("KILL", "--threads 5"),
    ];
    for (size, count) in LADDER {
        let folder = Folder::new();
        let command = format!("count {size} --checkpoint c");
        let (mut done, mut all) = (0, 1);
        for (signal, settings) in rounds {
            if done < all {
                let running = folder.start(&format!("{command} {settings}"));
                advance(&folder, done);
                running.signal(signal);
                running.end();
                (done, all) = folder.progress("c").unwrap();
            }
        }
        assert_eq!(folder.run(&command).number(), count);
        if done < all {
            assert_eq!(folder.names(), ["c"]);
            return;
        }
    }
    panic!("no count lasted long enough to be interrupted");
}

#[test]
fn a_signal_saves_all_that_was_done() {
    let folder = Folder::new();
    let mut done = 0;
    let hang_up = cfg!(target_os = "linux").then_some(("HUP", 129));
    for (signal, code) in [("INT", 130), ("TERM", 143)].into_iter().chain(hang_up) {
        // If the tests themselves run under nohup, the count would inherit its deafness.
        let mut count = folder.program("env");
        count.args(hang_up.map(|_| "--default-signal=HUP"));
        let running = Running::start(count.arg("nqueens").args(ENDLESS.split(' ')));
        advance(&folder, done);
        running.signal(signal);
        let ended = running.end();
        let all;
        (done, all) = folder.progress("c").unwrap();
        let saved = format!(" {done} of {all} pieces are saved");
        assert_eq!(ended.exits(code, &saved), "");
        assert_eq!(folder.names(), ["c"]);
    }
    folder.run("merge c").refuses("finished");
}

#[test]
fn a_count_under_nohup_outlasts_a_hang_up() {
    let folder = Folder::new();
    let mut nohup = folder.program("nohup");
    let running = Running::start(nohup.arg("nqueens").args(ENDLESS.split(' ')));
    wait_for("the first save", || folder.progress("c"));
    running.signal("HUP");
    advance(&folder, folder.progress("c").unwrap().0);
    running.signal("TERM");
    running.end().exits(143, "saved");
}

#[test]
fn a_finished_checkpoint_answers_again_without_a_write() {
    let folder = Folder::new();
    assert_eq!(folder.run("count 10 --checkpoint c").number(), 724);
    let no_writes = "ulimit -f 0; nqueens count 10 --checkpoint c";
    assert_eq!(folder.shell(no_writes).number(), 724);
    assert_eq!(folder.run("count 10 --unique --checkpoint c").number(), 92);
    assert_eq!(folder.run("merge c").number(), 724);
}

#[test]
fn a_checkpoint_in_use_is_refused_under_any_name() {
    let folder = Folder::new();
    let running = start_endless(&folder);
    advance(&folder, 0);
    symlink("c", folder.path("link")).unwrap();
    for name in ["c", "./c", "link"] {
        let second = folder.start(&format!("count 22 --checkpoint {name}"));
        second.end().refuses("in use by another process");
    }
    drop(running);
    let _next = folder.start("count 22 --checkpoint link");
    advance(&folder, folder.progress("c").unwrap().0);
    assert!(folder.path("link").is_symlink());
}

#[test]
fn a_wrong_file_is_refused_and_left_alone() {
    let folder = Folder::new();
    folder.run("count 9 --checkpoint c").answer();
    let good = folder.read("c");
    for (contents, job, cause) in [
        (good.clone(), "10", "another job"),
        (good.clone(), "9 --shard 0/2", "another job"),
        (good.replace("\"352\"", "\"353\""), "9", "checksum"),
        (good.replace("version\":1", "version\":2"), "9", "version 2"),
        (good[..good.len() / 2].into(), "9", "damaged"),
        (good.repeat(2), "9", "damaged"),
        (folder.run("count 9 --json").answer(), "9", "result"),
        (String::new(), "9", "empty"),
        ("my thesis\n".repeat(9999), "9", "no checkpoint"),
        ("[1]".into(), "9", "no checkpoint"),
    ] {
        folder.write("c", &contents);
        let command = format!("count {job} --checkpoint c");
        folder.run(&command).refuses(cause);
        assert_eq!(folder.read("c"), contents);
        assert_eq!(folder.names(), ["c"]);
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused_at_the_start() {
    let folder = Folder::new();
    drop(start_endless(&folder));
    fs::set_permissions(folder.path("c"), fs::Permissions::from_mode(0o444)).unwrap();
    folder.shell("mkfifo pipe; ln -s nowhere link").answer();
    for (path, cause) in [
        ("missing/c", "cannot write"),
        ("missing/", "cannot write"),
        ("c/c", "cannot read"),
        ("c", "read-only"),
        (".", "not a regular file"),
        ("pipe", "not a regular file"),
        ("link", "leads nowhere"),
        ("-", "must be a file"),
    ] {
        let running = folder.start(&format!("count 22 --checkpoint {path}"));
        running.end().refuses(cause);
    }
}

#[test]
fn a_failed_save_leaves_the_last_good_one() {
    let folder = Folder::new();
    drop(start_endless(&folder));
    let good = folder.read("c");
    let full_disk = format!("ulimit -f 0; nqueens {ENDLESS}");
    folder.shell(&full_disk).refuses("cannot write");
    assert_eq!(folder.read("c"), good);
    assert_eq!(folder.names(), ["c"]);
}

#[test]
fn a_count_outlasts_failing_saves() {
    let folder = Folder::new();
    let log = fs::File::create(folder.path("log")).unwrap();
    let _running = Running::start(folder.command(ENDLESS).stderr(log));
    wait_for("the first save", || folder.progress("c"));
    let is_logged = |text| folder.read("log").contains(text).then_some(());

    let obstacle = folder.path(".c.tmp");
    wait_for("a gap between saves", || fs::create_dir(&obstacle).ok());
    wait_for("a warning", || is_logged("warning"));
    let (done, _) = folder.progress("c").unwrap();
    fs::remove_dir(&obstacle).unwrap();
    wait_for("a recovery", || is_logged("saved again"));
    advance(&folder, done);
}
