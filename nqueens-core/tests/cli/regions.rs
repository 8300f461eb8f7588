//! Region puzzles in the commands that take a board.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Folder, run_on};

/// Its only answer is 1 3 0 2.
const ONE_ANSWER: &str = "ABCC\nAACC\nAADC\nADDD\n";
const NO_ANSWER: &str = "ABCC\nCCCC\nCCCC\nDDDD\n";

fn rows_as_regions(size: usize) -> String {
    let rows = ('A'..).take(size);
    rows.map(|label| label.to_string().repeat(size) + "\n")
        .collect()
}

#[test]
fn answers_are_counted_and_listed() {
    assert_eq!(run_on(ONE_ANSWER, "count -").number(), 1);
    assert_eq!(run_on(NO_ANSWER, "count -").number(), 0);
    let nine = rows_as_regions(9);
    assert_eq!(run_on(&nine, "count - --stars 2").number(), 664);
    let report = run_on(&nine, "count - --stars 2 --per-square --json").json();
    assert_eq!(report["count"], "664");
    assert_eq!(
        run_on(ONE_ANSWER, "count - --per-square").answer(),
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n"
    );

    let five = rows_as_regions(5);
    let list = run_on(&five, "list - --format columns").answer();
    let lines: Vec<&str> = list.lines().collect();
    assert_eq!((lines.len(), BTreeSet::from_iter(&lines).len()), (14, 14));
    let part = run_on(&five, "list - --format columns --skip 3 --limit 2").answer();
    assert!(part.lines().eq(lines[3..5].iter().copied()));
    let gallery = run_on(&five, "list - --format svg").answer();
    assert_eq!(gallery.matches("A region puzzle of size 5").count(), 14);
}

#[test]
fn an_answer_is_written_like_any_board() {
    let solve = |flags: &str| run_on(ONE_ANSWER, &format!("solve - {flags}"));
    assert_eq!(solve("").answer(), ".Q..\n...Q\nQ...\n..Q.\n");
    for flags in ["", "--seed 3", "--uniform --seed 3", "--method exact"] {
        let columns = solve(&format!("{flags} --format columns")).answer();
        assert_eq!(columns, "1 3 0 2\n");
    }
    let queens = json!([[0, 1], [1, 3], [2, 0], [3, 2]]);
    assert_eq!(solve("--format json").json()["queens"], queens);
    let stats: Value = serde_json::from_str(&solve("--stats").stderr).unwrap();
    assert!(stats["method"] == "exact" && stats["steps"].as_u64() >= Some(4));
    run_on(NO_ANSWER, "solve -").exits(1, "proven impossible");
    let endless = "solve - --stars 3 --uniform --timeout 0.1";
    run_on(&rows_as_regions(26), endless).exits(3, "time limit");
}

#[test]
fn a_check_names_each_broken_rule() {
    let folder = Folder::new();
    folder.write("small", ONE_ANSWER);
    let check = |board| folder.run_on(board, "check - --against small");
    assert!(check("1 3 0 2").answer().contains("a solution of size 4"));
    for (board, cause) in [
        ("2 0 3 1", "region C has 2 queens, not 1; region B has no"),
        ("1 2 0 3", "the queens on (0, 1) and (1, 2) touch"),
        ("1 3 0 -", "row 3 has no queen"),
        ("0 2 4 1 3", "has size 5, but the puzzle has size 4"),
    ] {
        let verdict = check(board).exits(1, "");
        assert!(verdict.contains(cause), "{verdict}");
    }
    folder.write("large", rows_as_regions(8));
    for format in ["grid", "json"] {
        let both = folder.run(&format!("list large --stars 2 --format {format}"));
        let verdicts = folder.run_on(&both.answer(), "check - --against large --stars 2");
        assert_eq!(verdicts.answer().matches(": a solution").count(), 2);
    }
}

#[test]
fn flags_that_cannot_apply_are_refused() {
    for (command, cause) in [
        ("count - --shard 0/2", "needs a classic board"),
        ("count - --queens 3", "--queens needs a classic board"),
        ("list - --unique", "--unique needs a classic board"),
        ("solve - --method local", "method local needs a classic"),
        ("solve - --stars 2 --format columns", "2 queens in a row"),
        ("solve - --stars 3", "too many stars for size 8"),
        ("solve - --format puzzlink", "invalid value"),
    ] {
        run_on(&rows_as_regions(8), command).refuses(cause);
    }
}

#[test]
fn a_grade_is_one_word_for_either_game() {
    assert_eq!(run_on(ONE_ANSWER, "grade -").answer(), "easy\n");
    assert_eq!(run_on("1 - - -", "grade -").answer(), "easy\n");
    assert_eq!(run_on(NO_ANSWER, "grade -").exits(1, ""), "none\n");
    assert_eq!(run_on("", "grade 3").exits(1, ""), "none\n");
    for several in [
        run_on(&rows_as_regions(4), "grade -"),
        run_on("", "grade 4"),
    ] {
        assert!(several.stderr.contains("..Q.\nQ...\n...Q\n.Q.."));
        assert_eq!(several.exits(1, ".Q..\n...Q\nQ...\n..Q."), "several\n");
    }
}

#[test]
fn hints_go_a_step_at_a_time_from_any_position() {
    let folder = Folder::new();
    folder.write("puzzle", ONE_ANSWER);
    let first = "Put a queen on (0, 1): it is the last free square of region B.\n";
    assert_eq!(folder.run("hint puzzle").answer(), first);
    let all = folder.run("hint puzzle --all").answer();
    assert!(all.starts_with(first) && all.ends_with("\n\nThe puzzle is solved.\n"));
    assert_eq!(all.matches("Put a queen").count(), 4);
    let from = |position| folder.run_on(position, "hint puzzle --position -");
    for (position, step) in [
        ("1 3 0 2", "The puzzle is solved."),
        ("2 - - -", "Take back the queen on (0, 2)"),
        (".Q..\n...#\n....\n....", "Take back the cross on (1, 3)"),
    ] {
        assert!(from(position).answer().starts_with(step), "{position}");
    }
    from("0 - - - -").refuses("has size 5, but the puzzle has size 4");
    from("1 - - -\n2 - - -").refuses("line 2: a second board begins");
    run_on("", "hint - --position -").refuses("both be standard input");
    assert_eq!(run_on(NO_ANSWER, "hint -").exits(1, "no solution"), "");
    let classic = run_on("1 - - -", "hint - --all").answer();
    assert_eq!(classic.matches("Put a queen").count(), 3);
}
