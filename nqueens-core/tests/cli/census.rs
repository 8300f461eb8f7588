//! Fewer queens, symmetric solutions, single squares, ranks and fair draws.

use std::collections::HashSet;

use crate::harness::{run, run_on};
use crate::oracle::{BLOCKED, DEAD_END, TWO_WAYS, safe_queens};

#[test]
fn each_square_has_its_number() {
    // OEIS A059963.
    let rows = run("count 10 --per-square").answer();
    assert!(rows.starts_with("64 48 65 93 92 92 93 65 48 64\n"));
    assert_eq!(rows.lines().count(), 10);

    let expected = "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n";
    assert_eq!(run_on(BLOCKED, "count - --per-square").answer(), expected);
    let report = run("count 8 --per-square --json").json();
    assert!(report["count"] == "92" && report["per_square"][0][3] == "18");
}

#[test]
fn fewer_queens_are_counted_and_listed() {
    // OEIS A348129.
    for (queens, ways) in [(0, 1), (2, 3480), (7, 2_119_176), (10, 724), (11, 0)] {
        assert_eq!(run(&format!("count 10 --queens {queens}")).number(), ways);
    }
    // Landau's formula in A047659.
    assert_eq!(run("count 40 --queens 3").number(), 528_070_800);
    let report = run_on(BLOCKED, "count - --queens 1 --json").json();
    assert!(report["count"] == "15" && report["queens"] == 1);

    let list = run("list 5 --queens 3 --format columns").answer();
    let boards: HashSet<_> = list.lines().map(safe_queens).collect();
    assert_eq!((list.lines().count(), boards.len()), (204, 204));
    assert!(boards.iter().all(|queens| queens.len() == 3));
    assert_eq!(run("list 6 --queens 6").answer(), run("list 6").answer());
    assert_eq!(run_on(TWO_WAYS, "list - --queens 1").answer(), "");
    let sheet = run("list 3 --queens 2 --format svg").answer();
    assert_eq!(sheet.matches("<use ").count(), 8 * 2);
}

#[test]
fn symmetric_solutions_are_counted() {
    // OEIS A032522 and A033148.
    assert_eq!(run("count 16 --symmetric half").number(), 3000);
    let report = run("count 20 --symmetric quarter --json").json();
    assert!(report["count"] == "480" && report["symmetric"] == "quarter");
}

#[test]
fn skipping_leaves_the_rest_of_any_list() {
    for (input, board) in [
        ("", "9"),
        ("", "9 --unique"),
        ("", "5 --queens 4"),
        ("- - - 1 - - - - -", "-"),
    ] {
        let list = |flags: &str| run_on(input, &format!("list {board} --format columns {flags}"));
        let all = list("").answer();
        let length = all.lines().count();
        for skip in [0, 1, length / 2, length - 1, length, length + 1] {
            let rest = list(&format!("--skip {skip}")).answer();
            assert!(rest.lines().eq(all.lines().skip(skip)), "{board}: {skip}");
        }
    }
}

#[test]
fn the_middle_of_a_long_list_mirrors_itself() {
    let middle = run("list 16 --skip 7386255 --limit 2 --format columns").answer();
    let [before, after] = &Vec::from_iter(middle.lines().map(safe_queens))[..] else {
        panic!("{middle}");
    };
    let mirrored = before.iter().map(|&(row, col)| (row, 15 - col));
    assert!(mirrored.eq(after.iter().copied()) && before[0] == (0, 7));
}

#[test]
fn a_fair_draw_follows_its_seed() {
    let draw = |seed| run(&format!("solve 6 --uniform --seed {seed} --format columns")).answer();
    let drawn: HashSet<_> = (0..24).map(draw).collect();
    let all = run("list 6 --format columns").answer();
    assert_eq!(drawn, all.split_inclusive('\n').map(String::from).collect());

    let unseeded = run("solve 12 --uniform");
    let seed = unseeded.stderr.trim().strip_prefix("seed: ").unwrap();
    let again = run(&format!("solve 12 --uniform --seed {seed}")).answer();
    assert_eq!(unseeded.stdout, again);
    run_on(DEAD_END, "solve - --uniform").exits(1, "impossible");
    run("solve 32 --uniform --timeout 0.2").exits(3, "time limit");
}

#[test]
fn a_board_past_the_limit_is_refused() {
    for command in [
        "count 33 --per-square",
        "count 33 --queens 33",
        "list 33 --queens 2",
        "list 33 --skip 1",
        "solve 33 --uniform",
    ] {
        run(command).refuses("limit of 32");
    }
    run("count 129 --queens 2").refuses("limit of 128");
    run("count 65 --symmetric half").refuses("limit of 64");
    let wide = "0".to_owned() + &" -".repeat(32);
    for flag in [
        "--shard 0/2",
        "--checkpoint c",
        "--estimate",
        "--max-memory 1G",
    ] {
        run_on(&wide, &format!("count - {flag}")).refuses("limit of 32");
    }
}
