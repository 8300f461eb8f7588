//! What scripts and people can ask for beside the plain text: `--json`, `--details` and `--names`.

use serde_json::{Value, json};

use crate::harness::{run, run_on};
use crate::oracle::{DEAD_END, TWO_WAYS};

#[test]
fn details_agree_with_the_other_commands_and_read_back() {
    for kind in [
        "8",
        "7 --regions --difficulty hard",
        "9 --regions --stars 2",
    ] {
        let command = format!("puzzle {kind} --seed 4 --format json");
        let details = run(&format!("{command} --details")).json();
        let ask = |question| run_on(&details.to_string(), question).json();
        assert_eq!(ask("show - --format json"), run(&command).json());
        assert_eq!(ask("solve - --format json")["queens"], details["answer"]);
        let rating = json!({ "grade": details["grade"], "score": details["score"] });
        assert_eq!(ask("grade - --json"), rating);
        assert!(details["score"].as_u64() > Some(0));
    }
    run("puzzle 8 --details --format grid").refuses("--format json");
}

#[test]
fn only_a_puzzle_with_one_answer_has_a_score() {
    for (puzzle, grade) in [(TWO_WAYS, "several"), (DEAD_END, "none")] {
        let line = run_on(puzzle, "grade - --json").exits(1, "");
        assert_eq!(line.trim(), json!({ "grade": grade }).to_string());
    }
}

#[test]
fn hints_as_json_have_the_plain_text_and_lead_to_the_answer() {
    let puzzle = run("puzzle 7 --regions --seed 4 --details").json();
    let hints = |flags| run_on(&puzzle.to_string(), &format!("hint - {flags}")).answer();
    let steps: Vec<Value> = hints("--all --json")
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    let texts = Vec::from_iter(steps.iter().map(|step| step["text"].as_str().unwrap()));
    assert_eq!(
        texts.join("\n\n") + "\n\nThe puzzle is solved.\n",
        hints("--all")
    );
    assert_eq!(hints("--json"), format!("{}\n", steps[0]));

    let placing = steps.iter().filter(|step| step["action"] == "place");
    let mut queens = Vec::from_iter(placing.flat_map(|step| step["squares"].as_array().unwrap()));
    queens.sort_by_key(|queen| queen[0].as_u64());
    assert_eq!(json!(queens), puzzle["answer"]);
    assert_eq!(steps.last().unwrap()["rule"], "last_free");
    assert_eq!(run_on("1 3 0 2", "hint - --json").exits(0, "solved"), "");
}

#[test]
fn squares_and_rows_are_named_as_asked() {
    for (names, square, row, corner) in [
        ("index", "(1, 3)", 1, "(0, 3)"),
        ("chess", "d3", 3, "d4"),
        ("words", "row 2, column 4", 2, "row 1, column 4"),
    ] {
        let ask = |board, command| run_on(board, &format!("{command} - --names {names}"));
        let hint = ask("1 - - -", "hint").answer();
        assert!(hint.contains(&format!("on {square}:")) && hint.contains(&format!("row {row}.")));
        let pair = format!("{corner} and {square}");
        ask("3 3 - -", "solve").exits(1, &pair);
        for (board, named) in [
            ("3 3 0 2", pair.clone()),
            ("3 3 3 1", pair),
            ("1 - 0 2", format!("row {row} ")),
            ("1 - - 2", format!("row {row};")),
        ] {
            let verdict = ask(board, "check").exits(1, "");
            assert!(verdict.contains(&named), "{verdict}");
        }
    }
}

#[test]
fn squares_in_words_do_not_run_together() {
    let puzzle = run("puzzle 9 --regions --seed 4").answer();
    let hints = run_on(&puzzle, "hint - --all --names words").answer();
    assert!(hints.contains("; and row "), "{hints}");
    assert!((1..=9).all(|col| !hints.contains(&format!("column {col}, row"))));
}
