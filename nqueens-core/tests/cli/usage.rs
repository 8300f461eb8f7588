use crate::harness::{Ended, Folder, run};

const COMMANDS: [&str; 7] = [
    "count",
    "list",
    "solve",
    "check",
    "puzzle",
    "merge",
    "completions",
];

#[test]
fn every_command_has_help_with_examples() {
    let overview = run("--help").answer();
    assert!(overview.contains("Exit codes") && !overview.contains('\x1b'));
    for command in COMMANDS {
        assert!(overview.contains(command));
        let help = run(&format!("{command} --help")).answer();
        let (_, examples) = help.split_once("Examples:").unwrap();
        assert!(examples.contains(&format!("nqueens {command} ")), "{help}");
    }
    run("").refuses("Usage");
    run("cuont 8").refuses("count");
    let version = format!("nqueens {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run("--version").answer(), version);
}

#[test]
fn each_shell_has_completions() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = run(&format!("completions {shell}")).answer();
        assert!(script.contains("max-memory"), "{shell}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag() {
    let script = r#"source <(nqueens completions bash)
        COMP_WORDS=(nqueens count --chec) COMP_CWORD=2
        _nqueens nqueens --chec count; echo "${COMPREPLY[@]}""#;
    assert_eq!(Folder::new().shell(script).answer(), "--checkpoint\n");
}

#[test]
fn a_bad_size_is_refused_with_its_cause() {
    for command in ["count", "list", "solve", "puzzle"] {
        for (size, cause) in [
            ("0", "at least 1"),
            ("-1", "at least 1"),
            ("eight", "whole number"),
            ("8.5", "whole number"),
            ("100000001", "too large"),
            ("99999999999999999999", "too large"),
        ] {
            run(&format!("{command} {size}")).refuses(cause);
        }
    }
    for command in ["count 33", "list 33", "count 100000000", "list 100000000"] {
        run(command).refuses("limit of 32");
    }
}

#[test]
fn a_bad_value_is_refused_with_its_cause() {
    for (command, cause) in [
        ("count 8 --threads 0", "at least 1"),
        ("count 8 --threads -2", "negative"),
        ("count 8 --threads 99999999999", "thread"),
        ("count 8 --simd sse", "portable"),
        ("count 8 --scheme thirds-1", "halves-1"),
        ("count 8 --shard 4/4", "--shard"),
        ("count 8 --shard 0/0", "--shard"),
        ("count 8 --shard 3", "I/K"),
        ("count 8 --max-memory lots", "256MiB"),
        ("list 8 --limit x", "whole number"),
        ("list 8 --format png", "columns"),
        ("solve 8 --seed 18446744073709551616", "limit"),
        ("solve 8 --queens most", "or max"),
        ("solve 8 --timeout 0", "above 0"),
        ("solve 8 --timeout nan", "above 0"),
        ("solve 8 --method evolve --mutation-rate 2", "0 to 1"),
        ("solve 8 --method evolve --population 0", "at least 1"),
        ("solve 100000000 --seed 1 --format grid", "for a grid"),
    ] {
        run(command).refuses(cause);
    }
}

#[test]
fn a_flag_that_cannot_apply_is_refused() {
    let folder = Folder::new();
    folder.write("puzzle", crate::oracle::TWO_WAYS);
    for (command, cause) in [
        ("count 8 --unique --shard 0/2", "cannot be used with"),
        ("count 8 --estimate --shard 0/2", "cannot be used with"),
        ("count 8 --estimate --checkpoint c", "cannot be used with"),
        ("count 8 --sample-time 1", "--estimate"),
        ("count puzzle --unique", "--unique needs a size"),
        ("count puzzle --symmetric half", "--symmetric needs a size"),
        ("count puzzle --scheme halves-1", "only empty boards"),
        ("count 8 --per-square --queens 3", "cannot be used with"),
        ("count 8 --queens 3 --checkpoint c", "cannot be used with"),
        ("count 8 --symmetric half --unique", "cannot be used with"),
        ("list 8 --queens 3 --unique", "cannot be used with"),
        ("solve 8 --uniform --method local", "cannot be used with"),
        ("list puzzle --unique", "--unique needs a size"),
        ("solve 8 --population 5", "--method evolve"),
        ("solve 8 --method local --fitness", "--method evolve"),
        (
            "solve 8 --method local --queens 3",
            "only the methods auto and exact",
        ),
        ("solve 8 --method construct --seed 1", "--seed cannot"),
        ("check - --against -", "both be standard input"),
    ] {
        folder.run(command).refuses(cause);
    }
    assert_eq!(folder.names(), ["puzzle"]);
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_line() {
    let folder = Folder::new();
    folder.write("ragged", "Q...\n....\n...\n....\n");
    folder.write("empty", "");
    folder.write("binary", [0x7f, 0, 1, 0xff, 0xfe, 0, 0, 9]);
    for command in ["count", "list", "solve", "check"] {
        let run = |file| folder.run(&format!("{command} {file}"));
        run("ragged").refuses("ragged: line 3");
        run("empty").refuses("empty: ");
        run("binary").refuses("binary: ");
        run("missing").refuses("missing: ");
        run(".").refuses("cannot read");
    }
    let two_boards = "1 3 0 2\n2 0 3 1\n";
    folder.run_on(two_boards, "count -").refuses("line 2");
}

#[test]
fn names_and_text_cannot_steer_the_terminal() {
    let folder = Folder::new();
    let hostile = "a\x1b]0;title\x07\r\u{9b}2J\u{202e}b";
    folder.write("file", format!("Q...\n..{hostile}\n"));
    let flag = format!("--{hostile}");
    let in_a_folder = format!("{hostile}/c");
    for arguments in [
        &["count", hostile][..],
        &["check", hostile],
        &["merge", hostile],
        &["count", "8", "--checkpoint", &in_a_folder],
        &["count", "8", "--threads", hostile],
        &["count", &flag],
        &[hostile],
        &["count", "file"],
        &["merge", "file"],
    ] {
        let mut command = folder.command("");
        let ended = Ended::run(command.args(arguments).env("CLICOLOR_FORCE", "1"), "");
        let is_plain =
            |symbol: char| symbol == '\n' || !symbol.is_control() && symbol != '\u{202e}';
        assert!(ended.stderr.chars().all(is_plain), "{ended:?}");
        ended.refuses("error");
    }
}
