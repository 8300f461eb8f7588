//! The choices for what a file leaves unsaid, and the refusal of what may mean two things.

use nqueens_core::{Puzzle, ReadOptions, Setting};

use crate::{puzzle, read_one, read_with};

#[track_caller]
fn read(options: ReadOptions, text: &str) -> Puzzle {
    read_with(options, text)
        .unwrap()
        .as_classic()
        .unwrap()
        .clone()
}

#[test]
fn an_unclear_mark_needs_a_choice() {
    for mark in ['*', 'X', 'V', '@', '■'] {
        let text = format!("4\n....\n..{mark}.\n....\n....");
        let error = read_one(&text).unwrap_err();
        assert_eq!(
            (error.line(), error.setting()),
            (3, Some(Setting::Mark(mark)))
        );
        let queen = read(ReadOptions::new().queen_mark(mark), &text);
        assert_eq!(queen, puzzle(4, &[(1, 2)], &[]));
        let blocked = read(ReadOptions::new().blocked_mark(mark), &text);
        assert_eq!(blocked, puzzle(4, &[], &[(1, 2)]));
    }
    for options in [
        ReadOptions::new().queen_mark(','),
        ReadOptions::new().blocked_mark(' '),
        ReadOptions::new().queen_mark('X').blocked_mark('X'),
    ] {
        assert!(
            read_with(options, "Q")
                .unwrap_err()
                .message()
                .contains("mark")
        );
    }
}

#[test]
fn a_size_serves_squares_and_pairs() {
    for text in ["d1 a2", "(4, 3) (3, 0)", "4 3\n3 0"] {
        let board = read(ReadOptions::new().size(5), text);
        assert_eq!(board, puzzle(5, &[(4, 3), (3, 0)], &[]), "{text}");
    }
}

#[test]
fn only_the_first_diagonals_are_used() {
    let text = "n = 4\nnumdiags = 3\ndiags = [[0,1],[6,1],[0,0]]";
    let corners = [(0, 0), (3, 3), (0, 3)];
    for count in 0..=3 {
        let board = read(ReadOptions::new().diagonals(count), text);
        assert_eq!(board, puzzle(4, &[], &corners[..count]));
    }
    let error = read_with(ReadOptions::new().diagonals(4), text).unwrap_err();
    assert!(error.message().contains("lists 3"));
}

#[test]
fn a_likely_misread_is_refused() {
    let plain = ReadOptions::new();
    for (options, text, cause) in [
        (plain, "7 0 5 0 0 0 3 0", "5 zeros"),
        (plain, "1 1 1\n1 0 1\n1 1 1", "may mean a free square"),
        (
            plain,
            r#"{"size":4,"queens":[[0,0]],"blocks":[[1,3]]}"#,
            "`\"blocks\"`",
        ),
        (
            plain,
            r#"{"size":4,"queens":[],"toroidal":true}"#,
            "`\"toroidal\"`",
        ),
        (plain, r#"{"size":4,"solution":[1,3,0,2]}"#, "no \"queens\""),
        (plain, r#"{"size":"4"}"#, "not `\"4\"`"),
        (plain, "[]", "`[]`"),
        (plain, "[(0,1},{1,3]]", "`}` cannot close a `(`"),
        (
            plain,
            "n = 4\nThe first queen is in a corner.",
            "clue in words",
        ),
        (plain, "n = 6\nqueen(1,2). queen(2,4).", "from 0 or from 1"),
        (plain, "walls = [[0,1],[1,3],[2,0],[3,2]]", "`walls`"),
        (plain, "2 stars\n1 3 0 2", "no regions"),
        (plain.size(5), "1 3 0 2", "not the 5 asked for"),
        (plain.stars(2), "1 3 0 2", "no regions"),
        (plain.diagonals(2), "1 3 0 2", "lists none"),
    ] {
        let error = read_with(options, text).expect_err(text);
        assert!(error.message().contains(cause), "{text}: {error}");
    }
}

#[test]
fn what_is_refused_as_a_puzzle_has_a_cure() {
    let (plain, ones) = (ReadOptions::new(), "1 1 1\n1 0 1\n1 1 1");
    assert_eq!(
        read(plain.blocked_mark('0'), ones),
        puzzle(3, &[], &[(1, 1)])
    );
    assert_eq!(read(plain.queen_mark('1'), ones).given().queens().len(), 8);
    assert_eq!(read(plain.answers(), "0 0 0 0").given().queens().len(), 4);
    for text in [
        r#"{"size":4,"queens":[],"tags":["easy"],"seed":12}"#,
        r#"{"size":4,"queens":[],"toroidal":true,"version":1}"#,
        "n = 4\n# The first queen may be anywhere.",
    ] {
        assert_eq!(read(plain, text), puzzle(4, &[], &[]));
    }
}
