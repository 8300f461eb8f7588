use crate::harness::{Folder, run, run_on};
use crate::oracle::BLOCKED;

#[test]
fn whatever_is_written_reads_back() {
    for format in ["grid", "columns", "json"] {
        for (size, boards) in [(1, 1), (6, 4), (10, 724)] {
            let list = run(&format!("list {size} --format {format}")).answer();
            let verdicts = run_on(&list, "check -").answer();
            assert_eq!(verdicts.matches(": a solution").count(), boards);
        }
        let partial = run(&format!("solve 9 --queens 4 --format {format}")).answer();
        run_on(&partial, "check - --queens 4").answer();
    }
    let huge = run("solve 200000").answer();
    assert!(run_on(&huge, "check -").answer().contains("size 200000"));
}

#[test]
fn every_attacking_pair_is_named() {
    let verdict = run_on("0 1 2 3", "check -").exits(1, "");
    assert!(verdict.contains("6 pairs") && verdict.contains("(1, 1) and (3, 3)"));
    let verdict = run_on("1 3 0 4 2", "check -").exits(1, "");
    assert!(verdict.contains("(0, 1) and (3, 4)"), "{verdict}");

    let diagonal: String = (0..50_000).map(|col| format!("{col} ")).collect();
    let verdict = run_on(&diagonal, "check -").exits(1, "");
    assert!(verdict.contains("more than") && verdict.len() < 2000);
}

#[test]
fn what_is_missing_is_named() {
    let folder = Folder::new();
    folder.write("given", "1 - - -");
    folder.write("blocked", BLOCKED);
    for (board, flags, fault) in [
        ("1 3 - 2", "", "row 2 has no queen"),
        ("1 - 0 -", "", "2 rows have no queen: row 1; row 3"),
        ("1 3 - 2", "--queens 2", "is 3, not 2"),
        ("2 0 3 1", "--against given", "(0, 1) is missing"),
        ("1 3 0 2", "--against blocked", "(0, 1) is blocked"),
        ("1 3 0 2", "--against 5", "size 5"),
    ] {
        let ended = folder.run_on(board, &format!("check - {flags}"));
        let verdict = ended.exits(1, "");
        assert!(verdict.contains("not a solution") && verdict.contains(fault));
    }
    folder.run_on("1 3 0 2", "check - --against given").answer();
}

#[test]
fn one_wrong_board_among_many_fails_the_file() {
    let verdicts = run_on("1 3 0 2\n0 1 2 3\n2 0 3 1\n", "check -").exits(1, "1 of 3");
    let verdicts: Vec<_> = verdicts.lines().collect();
    assert!(verdicts[1].starts_with("board 2 (line 2): not a solution"));
    assert_eq!(verdicts[2], "board 3 (line 3): a solution of size 4");
}
