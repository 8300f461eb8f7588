//! Ctrl-C, SIGTERM and `--timeout`, in every state that the program can be in.

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;

use crate::harness::{Folder, Running, wait_for};
use crate::oracle::hopeless;

const SIGNALS: [(&str, i32); 2] = [("INT", 130), ("TERM", 143)];

/// Returns once the program is reading, for no pipe holds this much.
fn start_reading(folder: &Folder, arguments: &str) -> Running {
    let mut running = folder.start(arguments);
    let blank_lines = (" ".repeat(99) + "\n").repeat(12_000);
    let stdin = running.0.stdin.as_mut().unwrap();
    stdin.write_all(blank_lines.as_bytes()).unwrap();
    running
}

#[test]
fn a_signal_ends_a_wait_for_input() {
    let folder = Folder::new();
    for command in ["count -", "list -", "solve -", "check -", "merge -"] {
        for (signal, code) in SIGNALS {
            let running = start_reading(&folder, command);
            running.signal(signal);
            assert_eq!(running.end().exits(code, ""), "");
        }
    }
}

/// A shell leaves its loop only after such a death.
#[test]
fn the_program_dies_of_the_signal_whether_or_not_it_saves_first() {
    let folder = Folder::new();
    for (signal, code) in SIGNALS {
        let counting = folder.start(&format!(
            "count 24 --scheme colours-1 --threads 1 --checkpoint {signal}"
        ));
        wait_for("the first save", || folder.progress(signal));
        for mut running in [start_reading(&folder, "count -"), counting] {
            running.signal(signal);
            assert_eq!(running.0.wait().unwrap().signal(), Some(code - 128));
        }
    }
}

#[test]
fn a_signal_ends_a_wait_for_output() {
    let folder = Folder::new();
    for command in ["list 16", "solve 1000000"] {
        for (signal, code) in SIGNALS {
            let mut running = folder.start(command);
            let stdout = running.0.stdout.as_mut().unwrap();
            stdout.read_exact(&mut [0]).unwrap();
            running.signal(signal);
            running.end().exits(code, "");
        }
    }
}

#[test]
fn a_signal_ends_every_search() {
    let folder = Folder::new();
    for (board, command) in [
        ("- ".repeat(32), "count -"),
        ("- ".repeat(32), "count - --per-square"),
        ("- ".repeat(32), "count - --queens 16"),
        ("- ".repeat(32), "list - --skip 1000000000000000"),
        ("- ".repeat(32), "list - --queens 16 --skip 1000000000000"),
        ("- ".repeat(32), "solve - --uniform"),
        ("0".to_owned() + &" -".repeat(31), "count -"),
        (hopeless(), "count -"),
        (hopeless(), "list -"),
        (hopeless(), "solve -"),
        (hopeless(), "solve - --queens max"),
        (
            hopeless(),
            "solve - --method evolve --generations 999999999",
        ),
    ] {
        for (signal, code) in SIGNALS {
            let mut running = start_reading(&folder, command);
            let stdin = running.0.stdin.take();
            stdin.unwrap().write_all(board.as_bytes()).unwrap();
            // Any moment must do; this one is most likely in the search.
            std::thread::sleep(std::time::Duration::from_millis(100));
            running.signal(signal);
            running.end().exits(code, "");
        }
    }
}

#[test]
fn a_timeout_ends_a_wait_for_input_or_output() {
    let folder = Folder::new();
    for command in ["solve - --timeout 0.1", "solve 200000 --timeout 0.3"] {
        folder.start(command).end().exits(3, "time limit");
    }
    let endless = "solve - --method evolve --generations 999999999 --population 1 --fitness";
    let mut running = folder.start(&format!("{endless} --timeout 0.5"));
    let stdin = running.0.stdin.take();
    stdin.unwrap().write_all(hopeless().as_bytes()).unwrap();
    running.end().exits(3, "");
}
