//! Several boards in a file.

use nqueens_core::{BoardReader, Puzzle};

use crate::{assert_all_refused, puzzle, read_all, read_in_chunks, with_columns};

#[test]
fn two_boards_however_they_are_parted() {
    let both = Ok(vec![
        with_columns(&[1, 3, 0, 2]),
        with_columns(&[2, 0, 3, 1]),
    ]);
    for text in [
        "1 3 0 2\n2 0 3 1",
        "1\n3\n0\n2\n\n2\n0\n3\n1",
        "[[1, 3, 0, 2], [2, 0, 3, 1]]",
        "Solution 1\n1 3 0 2\nSolution 2\n2 0 3 1",
        ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
        "0100\n0001\n1000\n0010\n0010\n1000\n0001\n0100",
        "-Q--\n---Q\nQ---\n--Q-\n---\n--Q-\nQ---\n---Q\n-Q--",
        "#1\n.Q..\n...Q\nQ...\n..Q.\n#2\n..Q.\nQ...\n...Q\n.Q..",
        r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
        "1 3 0 2\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        r#"[{"size":4,"queens":[[0,1],[1,3],[2,0],[3,2]]}, {"size":4,"queens":[[0,2],[1,0],[2,3],[3,1]]}]"#,
        "n = 4\ninit = [[0,1],[1,3],[2,0],[3,2]]\nn = 4\ninit = [[0,2],[1,0],[2,3],[3,1]]",
        "1Q2/3Q/Q3/2Q1\n2 0 3 1",
    ] {
        assert_eq!(read_all(text), both, "{text}");
        let error = Puzzle::from_bytes(text.as_bytes()).unwrap_err();
        assert!(
            error.message().contains("a second board"),
            "{text}: {error}"
        );
    }
}

#[test]
fn a_list_is_not_lost_as_a_heading_or_a_row() {
    let (diagonal, good) = (with_columns(&[0, 1, 2, 3]), with_columns(&[1, 3, 0, 2]));
    for text in [
        "0 1 2 3\n1 3 0 2\n0 1 2 3",
        "{\"size\":4,\"queens\":[[0,0],[1,1],[2,2],[3,3]]}\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n0 1 2 3",
        "0 1 2 3\n.Q..\n...Q\nQ...\n..Q.\n0 1 2 3",
    ] {
        let expected = [&diagonal, &good, &diagonal].map(Puzzle::clone);
        assert_eq!(read_all(text), Ok(expected.into()), "{text}");
    }
    let partial = [(0, 0), (0, 1)].map(|queen| puzzle(3, &[queen], &[]));
    assert_eq!(read_all("0 - -\n1 - -"), Ok(partial.into()));
    assert_eq!(
        read_all("0 0 0 0\n1 3 0 2"),
        Ok(vec![with_columns(&[0; 4]), good])
    );
}

#[test]
fn a_damaged_board_is_not_lost_as_a_title() {
    assert_all_refused(&[
        ("1 3 0 2\n.X..\n...X\nX...\n..X.\n1 3 0 2", 2, "`X`"),
        ("1 3 0 2\n.Q*.\n...Q\nQ...\n..Q.\n1 3 0 2", 2, "`*`"),
        ("1 3 0 2\n.Q..\n...Q\n\n1 3 0 2", 5, "not a cell"),
        ("0 1 2 3 ? 4\n1 3 0 2", 1, "`?` is not a column"),
        ("{'n': 4}\n1 3 0 2", 1, "no \"size\""),
        ("a1 b3 c5 dd\n1 3 0 2", 1, "other words"),
    ]);
}

#[test]
fn boards_know_their_lines_and_come_out_as_they_end() {
    let boards = read_in_chunks(b"Title\r\n..\r\n..\r\n\r\n1 3 0 2\r\n{\"size\":1}", 1).unwrap();
    assert!(boards.iter().map(|board| board.line()).eq([2, 5, 6]));

    let mut reader = BoardReader::new();
    assert_eq!(reader.feed(b"1 3 0 2\n").count(), 1);
    assert_eq!(reader.feed(b".Q..\n...Q\nQ...\n..Q.\n").count(), 1);
    let results: Vec<_> = reader.feed(b"2 0 3 1\n2 0 3 9\n2 0 3 1\n").collect();
    assert!(matches!(&results[..], [Ok(_), Err(error)] if error.line() == 7));
    assert_eq!(reader.finish().count(), 0);
}
