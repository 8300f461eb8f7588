//! The choices for what a file leaves unsaid, and the notes on what looks like a mistake.

use nqueens_core::{Puzzle, ReadOptions};

use crate::{assert_all_refused, puzzle};

/// The board, and all its notes.
#[track_caller]
fn read(options: ReadOptions, text: &str) -> (Puzzle, String) {
    match options.read(text).unwrap() {
        (nqueens_core::AnyPuzzle::Classic(board), notes) => {
            (board, notes.iter().map(ToString::to_string).collect())
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_unclear_mark_needs_a_choice() {
    for mark in ['*', 'X', 'V', '@', '■'] {
        let text = format!("4\n....\n..{mark}.\n....\n....");
        let flags = "--queen-mark or --blocked-mark";
        assert_all_refused(&[(&text, 3, flags)]);
        let queen = read(ReadOptions::new().queen_mark(mark), &text);
        assert_eq!(queen, (puzzle(4, &[(1, 2)], &[]), String::new()));
        let blocked = read(ReadOptions::new().blocked_mark(mark), &text);
        assert_eq!(blocked, (puzzle(4, &[], &[(1, 2)]), String::new()));
    }
    for options in [
        ReadOptions::new().queen_mark(','),
        ReadOptions::new().blocked_mark(' '),
        ReadOptions::new().queen_mark('X').blocked_mark('X'),
    ] {
        assert!(options.read("Q").unwrap_err().message().contains("mark"));
    }
}

#[test]
fn a_size_serves_squares_and_pairs() {
    for text in ["d1 a2", "(4, 3) (3, 0)", "4 3\n3 0"] {
        let board = read(ReadOptions::new().size(5), text).0;
        assert_eq!(board, puzzle(5, &[(4, 3), (3, 0)], &[]), "{text}");
    }
}

#[test]
fn only_the_first_diagonals_are_used() {
    let text = "n = 4\nnumdiags = 3\ndiags = [[0,1],[6,1],[0,0]]";
    let corners = [(0, 0), (3, 3), (0, 3)];
    for count in 0..=3 {
        let board = read(ReadOptions::new().diagonals(count), text).0;
        assert_eq!(board, puzzle(4, &[], &corners[..count]));
    }
    let error = ReadOptions::new().diagonals(4).read(text).unwrap_err();
    assert!(error.message().contains("lists 3"));
}

#[test]
fn likely_mistakes_get_a_note_and_are_read_as_written() {
    let plain = ReadOptions::new();
    let unknown = r#"{"size":4,"queens":[[0,0]],"blocks":[[1,3]]}"#;
    for (options, text, queens, note) in [
        (plain, "3 0 0 0", 4, "0 is read as the first column"),
        (plain, "1 1 1\n1 0 1\n1 1 1", 8, "--blocked-mark 0"),
        (plain, unknown, 1, "`blocks` seems to hold squares"),
        (plain, "n = 4\nGood luck", 0, "empty board"),
        (plain.size(5), "1 3 0 2", 4, "--size is not used"),
        (plain.stars(2), "1 3 0 2", 4, "--stars is not used"),
        (plain.diagonals(2), "1 3 0 2", 4, "--diagonals is not used"),
    ] {
        let (board, notes) = read(options, text);
        assert_eq!(board.given().queens().count(), queens, "{text}");
        assert!(notes.contains(note), "{text}: {notes}");
    }
    let harmless = r#"{"size":4,"queens":[],"tags":["easy"],"seed":12}"#;
    assert_eq!(read(plain, harmless).1, "");
}
