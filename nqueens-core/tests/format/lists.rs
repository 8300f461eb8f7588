use nqueens_core::{Placement, Solution};

use crate::{assert_all_read, assert_all_refused, puzzle, with_columns};

#[test]
fn lists_from_zero_and_from_one() {
    assert_all_read(
        &with_columns(&[1, 3, 0, 2]),
        &[
            "1 3 0 2",
            "2 4 1 3\n",
            "1,3,0,2,",
            "1;3;0;2",
            "\t1\t3\t0\t2",
            "|1|3|0|2|",
            "[1, 3, 0, 2]",
            "(2, 4, 1, 3)",
            "{1, 3, 0, 2}",
            "[1 3 0 2]",
            "\"1 3 0 2\"",
            "\"1\",\"3\",\"0\",\"2\"",
            "01 03 00 02",
            "queens = [1, 3, 0, 2]",
            "let q = vec![1, 3, 0, 2];",
            "array([1, 3, 0, 2])",
            "Solution 1: 1 3 0 2",
            "4\n1 3 0 2",
            "n = 4\n1 3 0 2",
            "A title\n```\n1 3 0 2\n```",
            "1\n3\n0\n2",
            "2\r\n4\r\n1\r\n3\r\n",
            "column\n1\n\n3\n\n0\n\n2\n",
            "1,\n3,\n0,\n2",
            "1,,,\n3,,,\n0,,,\n2,,,",
            "\t1\n\t3\n\t0\n\t2",
            "[\n  1,\n  3,\n  0,\n  2\n]",
            "[1,\n 3,\n 0,\n 2]",
            "[1 3\n 0 2]",
            "[\n  1, 3,\n  0, 2,\n]",
            "[[1], [3], [0], [2]]",
        ],
    );
}

#[test]
fn lists_that_look_like_something_else() {
    assert_all_read(
        &with_columns(&[0, 1, 2, 3]),
        &["0 1 2 3", "1 2 3 4", "0\n1\n2\n3"],
    );
    for text in ["0 0 0", "0\n0\n0"] {
        assert_eq!(text.parse(), Ok(with_columns(&[0, 0, 0]).into_given()));
    }
    assert_all_read(&with_columns(&[1, 1, 1]), &["1 1 1"]);
    assert_all_read(&with_columns(&[2, 0, 1]), &["2 0 1", "3 1 2"]);
    assert_all_read(&puzzle(3, &[(0, 0), (2, 1)], &[]), &["0 - 1", "0\n-\n1"]);
    assert_all_read(&puzzle(4, &[], &[]), &["- - - -", "-\n-\n-\n-"]);
    let begins_with_ten = [10, 1, 0, 2, 3, 4, 5, 6, 7, 8, 9];
    let one_a_line = begins_with_ten.map(|col| format!("{col}\n")).concat();
    assert_all_read(&with_columns(&begins_with_ten), &[one_a_line]);
}

#[test]
fn damaged_lists_name_the_line() {
    assert_all_refused(&[
        ("1 3 0 4", 1, "column 4 is off the board"),
        ("2 4 - 3", 1, "column 4 is off the board"),
        ("title\n1\n3\n9\n2", 4, "column 9 is off the board"),
        ("[\n1,\n9,\n0]", 3, "column 9 is off the board"),
        ("8", 1, "`n = `"),
        ("1 3 -2 2", 1, "`-2` is not a column"),
        ("1 3 0 2.5", 1, "`2.5` is not a column"),
        ("1 3 0 2\n1 3 O 2\n2 0 3 1", 2, "`O` is not a column"),
        (
            "Solution 1: 1 3 O 2\nSolution 2: 2 0 3 1",
            1,
            "`O` is not a column",
        ),
        ("1\n3\nzero\n2", 3, "`zero` is not a column"),
        ("[-1, -1, -1, -1, 2, -11]", 1, "`-11` is not a column"),
        ("1,3,,2", 1, "empty entry"),
        ("[1, 3, 0, 2", 1, "never closed"),
        ("0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0", 1, "ambiguous"),
        ("0 1 99999999999999999999", 1, "past the size limit"),
    ]);
}

#[test]
fn parsing_a_solution_validates_it() {
    let message = |text: &str| text.parse::<Solution>().unwrap_err().to_string();
    assert_eq!(
        message("\n1 3 0 4 2"),
        "line 2: the queens on (0, 1) and (3, 4) attack each other"
    );
    assert_eq!(message("1 3 - 2"), "line 1: row 2 has no queen");
    let shuffled = r#"{"size":4,"queens":[[0,1],[3,2],[1,3],[2,0],[0,1]]}"#;
    assert!(
        shuffled
            .parse::<Solution>()
            .unwrap()
            .columns()
            .eq([1, 3, 0, 2])
    );
}

#[test]
fn a_placement_does_not_drop_blocked_squares() {
    let error = "Q#\n..".parse::<Placement>().unwrap_err();
    assert!(error.message().contains("(0, 1) is blocked"));
}
