use crate::harness::{run, run_on};
use crate::oracle::{BLOCKED, DEAD_END, TWO_WAYS, safe_queens};

#[test]
fn a_size_is_listed_in_lexicographic_order() {
    let list = run("list 8 --format columns").answer();
    let boards: Vec<_> = list.lines().map(safe_queens).collect();
    assert!(list.starts_with("0 4 7 5 2 6 1 3\n"));
    assert_eq!(boards.len(), 92);
    assert!(boards.iter().all(|queens| queens.len() == 8));
    assert!(boards.windows(2).all(|pair| pair[0] < pair[1]));
}

#[test]
fn grids_have_a_blank_line_between_them() {
    let expected = ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n";
    assert_eq!(run("list 4").answer(), expected);
}

#[test]
fn flags_and_puzzles_narrow_the_list() {
    for (input, arguments, boards) in [
        ("", "8 --unique", 12),
        ("", "20 --limit 3", 3),
        ("", "32 --limit 0", 0),
        ("", "3", 0),
        (TWO_WAYS, "-", 2),
        (TWO_WAYS, "- --limit 1", 1),
        (DEAD_END, "-", 0),
    ] {
        let list = run_on(input, &format!("list {arguments} --format json")).answer();
        assert_eq!(list.lines().count(), boards, "{arguments}");
    }
}

#[test]
fn blocked_squares_are_shown_where_the_format_has_them() {
    let list = |format| run_on(BLOCKED, &format!("list - --format {format}"));
    assert_eq!(list("grid").answer(), ".#Q.\nQ...\n...Q\n.Q..\n");
    assert_eq!(list("columns").answer(), "2 0 3 1\n");
    assert_eq!(list("json").json()["blocked"].to_string(), "[[0,1]]");
}

#[test]
fn several_pictures_make_one_document() {
    let sheet = run("list 6 --format svg").answer();
    assert_eq!(sheet.matches("<use ").count(), 4 * 6);
    let mut depth = 0;
    for (at, _) in sheet.match_indices("svg") {
        if sheet[..at].ends_with('<') {
            assert!(depth > 0 || at == 1, "a second root");
            depth += 1;
        } else if sheet[..at].ends_with("</") {
            depth -= 1;
        }
    }
    assert_eq!(depth, 0);
}

#[test]
fn a_list_is_refused_as_a_picture_only_if_it_is_too_long() {
    // The first boards of the largest lists take minutes to find in order.
    for list in [
        "11",
        "32",
        "32 --unique",
        "32 --queens 31",
        "11 --skip 1679",
    ] {
        run(&format!("list {list} --format svg")).refuses("--limit");
    }
    for (list, queens) in [
        ("11 --skip 1680", 11_000),
        ("11 --unique", 341 * 11),
        ("6 --queens 5", 248 * 5),
    ] {
        let picture = run(&format!("list {list} --format svg")).answer();
        assert_eq!(picture.matches("<use ").count(), queens, "{list}");
    }
}

#[test]
fn a_puzzle_is_listed_in_order_with_any_number_of_queens() {
    let puzzle = r#"{"size":6,"blocked":[[2,3]]}"#;
    let list = |queens| {
        run_on(
            puzzle,
            &format!("list - --queens {queens} --format columns"),
        )
        .answer()
    };
    assert!(list(6).starts_with("1 3 5 0 2 4\n"));
    for queens in [5, 6] {
        let boards: Vec<_> = list(queens).lines().map(safe_queens).collect();
        assert!(boards.len() > 1 && boards.windows(2).all(|pair| pair[0] < pair[1]));
    }
}
