//! Closed pipes, full devices and terminals.

use std::fs::File;
use std::io::{Read, Write};

use crate::harness::{Ended, Folder, Running, run_on};

/// Every command that prints, in a folder with the files that they need.
fn printing_commands() -> (Folder, [&'static str; 12]) {
    let folder = Folder::new();
    folder.write("board", "1 3 0 2");
    folder.write("result", folder.run("count 8 --json").answer());
    let commands = [
        "count 8",
        "count 8 --estimate",
        "list 4",
        "list 20",
        "list 4 --format svg",
        "solve 8",
        "solve 100000",
        "check board",
        "puzzle 8 --seed 1",
        "merge result",
        "completions bash",
        "--help",
    ];
    (folder, commands)
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let (folder, commands) = printing_commands();
    for command in commands {
        let (_, writer) = std::io::pipe().unwrap();
        let ended = Running::start(folder.command(command).stdout(writer)).end();
        ended.answer();
    }
    let first = folder.shell("nqueens list 16 | head -1").answer();
    assert_eq!(first, "Q...............\n");
}

#[test]
fn a_failed_write_is_an_error() {
    let (folder, commands) = printing_commands();
    let full = || File::create("/dev/full").unwrap();
    for command in commands {
        let ended = Running::start(folder.command(command).stdout(full())).end();
        ended.refuses("cannot write to standard output");
    }
    let unheard = Running::start(folder.command("solve 3").stderr(full())).end();
    unheard.exits(1, "");
}

#[test]
fn check_answers_before_its_input_ends() {
    let folder = Folder::new();
    let mut running = folder.start("check -");
    let boards = folder.run("list 8 --format columns").answer();
    let stdin = running.0.stdin.as_mut().unwrap();
    stdin.write_all(boards.as_bytes()).unwrap();
    read_until(&mut running, "board 1 ");
}

fn read_until(running: &mut Running, text: &str) -> String {
    let stdout = running.0.stdout.as_mut().unwrap();
    let mut seen = Vec::new();
    while !seen.ends_with(text.as_bytes()) {
        seen.push(0);
        let end = seen.len() - 1;
        stdout.read_exact(&mut seen[end..]).unwrap();
    }
    String::from_utf8(seen).unwrap()
}

/// Runs a shell command on a terminal, with util-linux's `script`.
fn on_a_terminal(folder: &Folder, command: &str) -> std::process::Command {
    let mut script = folder.program("script");
    script.args(["-qec", command, "/dev/null"]);
    script.env("TERM", "xterm").env("SHELL", "/bin/sh");
    script.env_remove("NO_COLOR");
    script
}

#[test]
fn a_terminal_gets_a_chessboard_unless_colour_is_off() {
    let folder = Folder::new();
    let screen = |command| Ended::run(&mut on_a_terminal(&folder, command), "").answer();
    let plain = screen("NO_COLOR=1 nqueens list 4 --limit 1");
    assert_eq!(plain, ".Q..\r\n...Q\r\nQ...\r\n..Q.\r\n");

    let drawn = screen("nqueens list 4 --limit 1");
    assert!(drawn.starts_with('\x1b') && drawn.contains('♛'));
    let copied: String = (drawn.split('\x1b').skip(1))
        .map(|part| part.split_once('m').unwrap().1)
        .collect();
    let columns = run_on(&copied, "solve - --format columns").answer();
    assert_eq!(columns, "1 3 0 2\n");
}

#[test]
fn a_long_count_shows_the_time_left_until_ctrl_c() {
    let folder = Folder::new();
    let mut running = Running::start(&mut on_a_terminal(&folder, "exec nqueens count 22"));
    assert!(read_until(&mut running, " left").contains('%'));
    let keyboard = running.0.stdin.as_mut().unwrap();
    keyboard.write_all(b"\x03").unwrap();
    assert!(running.end().exits(130, "").contains("stopped: "));
}
