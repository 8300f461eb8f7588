//! `--each`: many puzzles in one process.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::harness::{Folder, run, run_on};
use crate::oracle::hopeless;

/// One answer, none, a board that cannot be read, two answers, and a region puzzle with one.
const MIXED: &str = r#"{"version":1,"id":"a\"b","size":4,"queens":[[0,1]]}
{"version":1,"size":3,"queens":[]}
{"version":1,"id":17,"size":4,"queens":[[9,9]]}
{"version":1,"size":4,"queens":[]}
{"version":2,"id":"last","size":4,"regions":[["A","B","C","C"],["A","A","C","C"],["A","A","D","C"],["A","D","D","D"]]}
"#;

/// The lines, which must be numbered from 1.
#[track_caller]
fn lines(output: &str) -> Vec<Value> {
    let lines: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert!((1..).zip(&lines).all(|(at, line)| line["index"] == at));
    lines
}

fn column(lines: &[Value], member: &str) -> Value {
    lines.iter().map(|line| line[member].clone()).collect()
}

#[test]
fn each_line_says_what_the_command_says_of_that_puzzle_alone() {
    let each = |command| {
        let lines = lines(&run_on(MIXED, &format!("{command} - --each")).exits(2, "1 of 5"));
        assert_eq!(
            column(&lines, "id"),
            json!(["a\"b", null, 17, null, "last"])
        );
        assert!(lines[2]["error"].as_str().unwrap().contains("line 3"));
        lines
    };
    let [solved, counted, graded, hinted] = ["solve", "count", "grade", "hint"].map(each);
    assert_eq!(column(&counted, "count"), json!(["1", "0", null, "2", "1"]));
    assert_eq!(
        column(&graded, "grade"),
        json!(["easy", "none", null, "several", "easy"])
    );
    assert_eq!(solved[1], json!({ "index": 2, "queens": null }));
    assert_eq!(hinted[1], json!({ "index": 2, "steps": null }));
    for at in [0, 3, 4] {
        let alone = |command| {
            let output = run_on(MIXED.lines().nth(at).unwrap(), command).stdout;
            Value::from_iter(output.lines().map(|line| line.parse::<Value>().unwrap()))
        };
        assert_eq!(
            solved[at]["queens"],
            alone("solve - --format json")[0]["queens"]
        );
        assert_eq!(graded[at]["score"], alone("grade - --json")[0]["score"]);
        assert_eq!(hinted[at]["steps"], alone("hint - --all --json"));
    }
}

#[test]
fn a_damaged_puzzle_costs_exactly_its_own_place() {
    let folder = Folder::new();
    for (kind, gap) in [
        ("7 --regions --details", "\n"),
        ("7 --regions --format puzzlink", "\n"),
        ("10 --format columns", "\n"),
        ("7 --regions", "\n\n"),
        ("10", "\n\n"),
    ] {
        let file = run(&format!("puzzle {kind} --count 4 --seed 1")).answer();
        let puzzles = Vec::from_iter(file.trim().split(gap));
        let good = column(&lines(&run_on(&file, "solve - --each").answer()), "queens");
        let (half, rest) = puzzles[0].split_at(puzzles[0].len() / 2 + 2);
        let (cut, bracketed) = (format!("{half}?"), format!("{half}{{{rest}"));
        for damaged in [
            "not a puzzle",
            "null",
            "{oops",
            "[1,2",
            "- - -- 3 - 9",
            "\0",
            &cut,
            &bracketed,
        ] {
            for place in [1, 3] {
                let (mut puzzles, mut expected) = (puzzles.clone(), good.clone());
                (puzzles[place], expected[place]) = (damaged, Value::Null);
                folder.write("set", puzzles.join(gap));
                let output = folder.run("solve set --each").exits(2, "1 of 4");
                assert_eq!(
                    column(&lines(&output), "queens"),
                    expected,
                    "{kind}: {damaged}"
                );
            }
        }
    }
}

#[test]
fn headings_titles_and_mixed_forms_are_no_damage() {
    let (folder, grid) = (Folder::new(), "ABCC\nAACC\nAADC\nADDD\n");
    let object = r#"{"size":4,"queens":[[0,1]]}"#;
    for file in [
        format!("My puzzles\n\n{grid}\n# The second\n\n{grid}"),
        format!("First\n\n{grid}\nSecond\n\n{grid}"),
        format!("{object}\n{grid}"),
        format!("[\n{object},\n{object}\n]"),
        "n = 4\n\n1 - - -\nn = 4\n\n2 - - -".into(),
        "1 2 3 3\n1 1 3 3\n1 1 4 3\n1 4 4 4\n\n".repeat(2),
    ] {
        folder.write("set", &file);
        let counts = column(
            &lines(&folder.run("count set --each").exits(0, "")),
            "count",
        );
        assert_eq!(counts, json!(["1", "1"]), "{file}");
    }
}

#[test]
fn a_long_file_keeps_its_order_on_any_threads() {
    // OEIS A000170.
    let counts = ["1", "0", "0", "2", "10", "4", "40"];
    let board = |at| format!("{{\"version\":1,\"size\":{},\"queens\":[]}}\n", at % 7 + 1);
    let file = String::from_iter((0..2100).map(board));
    for threads in [1, 6] {
        let output = run_on(&file, &format!("count - --each --threads {threads}")).answer();
        assert_eq!(column(&lines(&output), "count"), json!(counts.repeat(300)));
    }
}

#[test]
fn a_puzzle_that_runs_out_of_time_costs_only_its_own_line() {
    let slow = run_on(&hopeless(), "show - --format json").answer();
    let file = slow + MIXED.lines().next().unwrap();
    for command in ["solve", "count", "grade", "hint"] {
        let ended = run_on(
            &file,
            &format!("{command} - --each --timeout 1 --threads 1"),
        );
        let lines = lines(&ended.exits(3, "1 of 2"));
        assert_eq!(
            column(&lines, "error"),
            json!(["the time limit of 1 s ran out", null])
        );
    }
    for command in ["grade", "hint"] {
        run_on(&hopeless(), &format!("{command} - --timeout 0.2")).exits(3, "time limit");
    }
}

#[test]
fn a_program_gets_each_answer_before_it_sends_the_next_puzzle() {
    let folder = Folder::new();
    let mut running = folder.start("count - --each");
    let mut answers = BufReader::new(running.0.stdout.take().unwrap()).lines();
    for (puzzle, count) in MIXED.lines().zip(["\"1\"", "\"0\""]) {
        writeln!(running.0.stdin.as_mut().unwrap(), "{puzzle}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(count));
    }
}

#[test]
fn a_line_that_holds_no_answer_shifts_nothing() {
    let folder = Folder::new();
    let too_long = "0 ".repeat(1 << 20);
    let answers: [(&[u8], _); 9] = [
        (b"1 3 0 2", None),
        (b"", Some("blank")),
        (b"I cannot solve this.", Some("no answer")),
        (b"[1, 3,", Some("no answer")),
        (b"\xff\x00\xfe", Some("no answer")),
        (too_long.as_bytes(), Some("limit")),
        (b"2 0 3 1", Some("given queen on (0, 1)")),
        (b"1 1 1 1", Some("attack")),
        (b"[[0,1],[1,3],[2,0],[3,2]]\r", None),
    ];
    folder.write("answers", answers.map(|it| it.0).join(&b'\n'));
    folder.write(
        "puzzles",
        (MIXED.lines().next().unwrap().to_owned() + "\n").repeat(10),
    );
    let ended = folder.run("check answers --against puzzles --each");
    let lines = lines(&ended.exits(1, "8 of 10"));
    let reasons = answers.map(|it| it.1).into_iter().chain([Some("run out")]);
    for (line, reason) in lines.iter().zip(reasons) {
        assert_eq!(line["valid"], reason.is_none(), "{line}");
        let given = line["reason"].as_str().unwrap_or_default();
        assert!(given.contains(reason.unwrap_or_default()), "{line}");
    }
}

#[test]
fn what_solve_prints_is_checked_in_its_place() {
    let folder = Folder::new();
    folder.write("puzzles", MIXED);
    let answers = folder.run("solve puzzles --each").stdout + "1 3 0 2\n\n";
    let ended = folder.run_on(&answers, "check - --against puzzles --each");
    let verdicts = lines(&ended.exits(2, "2 of 6"));
    assert_eq!(
        column(&verdicts, "valid"),
        json!([true, false, false, true, true, false])
    );
    assert!(verdicts[2]["error"].is_string() && verdicts[5]["error"].is_string());

    let against_a_size = run_on("1 3 0 2\n2 0 3 1\n", "check - --against 4 --each").answer();
    assert_eq!(
        column(&lines(&against_a_size), "valid"),
        json!([true, true])
    );
}

#[test]
fn what_cannot_apply_is_refused() {
    for (command, cause) in [
        ("solve 8 --each", "needs a file"),
        ("solve - --each --format svg", "--format"),
        ("solve - --each --uniform", "--uniform"),
        ("count - --each --per-square", "--per-square"),
        ("count - --each --shard 0/2", "--shard"),
        ("count 8 --timeout 1", "--each"),
        ("grade 8 --threads 2", "--each"),
        ("hint - --each --position p", "--position"),
        ("check - --each", "--against"),
        ("grade nowhere --each", "nowhere"),
    ] {
        run(command).refuses(cause);
    }
    assert!(run("solve - --each").exits(2, "1 of 1").contains("empty"));
}
