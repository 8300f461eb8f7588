//! Several boards in a file.

use std::io::{self, Read};

use nqueens_core::{BoardReader, Puzzle, ReadOptions};

use crate::{assert_all_refused, puzzle, read_all, with_columns};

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
        "1 3 0 2\nNext:\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        r#"[{"size":4,"queens":[[0,1],[1,3],[2,0],[3,2]]}, {"size":4,"queens":[[0,2],[1,0],[2,3],[3,1]]}]"#,
        "n = 4\ninit = [[0,1],[1,3],[2,0],[3,2]]\nn = 4\ninit = [[0,2],[1,0],[2,3],[3,1]]",
        "1Q2/3Q/Q3/2Q1\n2 0 3 1",
    ] {
        assert_eq!(read_all(text), both, "{text}");
        let error = text.parse::<Puzzle>().unwrap_err();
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
        ("{'k': 4}\n1 3 0 2", 1, "`'k'`"),
        ("a1 b3 c5 dd\n1 3 0 2", 1, "holds a square"),
    ]);
}

#[test]
fn boards_know_their_lines_and_ids() {
    let text = "Title\r\n..\r\n..\r\n\r\nid: b7\r\n1 3 0 2\r\n{\"size\":1,\"id\":\"\\u00e9\\\"\"}";
    let boards = BoardReader::new(text.as_bytes(), ReadOptions::new()).map(Result::unwrap);
    let found: Vec<_> = boards.map(|board| (board.line, board.id)).collect();
    assert_eq!(
        found,
        [(2, None), (6, Some("b7".into())), (7, Some("é\"".into()))]
    );
}

#[test]
fn an_answer_comes_out_before_more_is_read() {
    struct Waits;
    impl Read for Waits {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for more");
        }
    }
    for text in [
        "1 3 0 2\n",
        "5 3 1 6 4 2\n",
        "[1, 3, 0, 2]\n",
        ".Q..\n...Q\nQ...\n..Q.\n",
        "Q...\n..Q.\n....\n....\n",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]\n",
        "{\"size\":4,\"queens\":[[0,1]]}\n",
    ] {
        let mut reader =
            BoardReader::new(text.as_bytes().chain(Waits), ReadOptions::new().answers());
        assert!(reader.next().unwrap().is_ok(), "{text}");
    }
}

#[test]
fn a_bad_puzzle_makes_one_error_and_the_rest_go_on() {
    let regions = "AABB\nACBB\nCCDB\nCDDD";
    let json = r#"{"size":4,"queens":[[0,1]]}"#;
    for (good, bad) in [
        (json, r#"{"size":4,"queens":[[0,"#),
        (json, r#"{"size":4,"walls":[[0,1]],"queens":[]}"#),
        (json, r#"{"size":4,"queens":[[0,1}],"id":"x"}"#),
        (json, "1 3 0 9"),
        (regions, "\nAABB\nACBB\nCCDB\nCDD\n"),
        (regions, "\nAABB\nACBB\nCCCB\nCCCC\n"),
        (regions, "https://puzz.link/p?starbattle/4/4/1/b709"),
        (".Q..\n....\n....\n....", ".Q..\n.K..\n....\n...."),
        (".Q..\n....\n....\n....", ".Q..\n...\n....\n...."),
    ] {
        let text = format!("{good}\n{bad}\n{good}\n");
        let boards = BoardReader::new(text.as_bytes(), ReadOptions::new());
        let found: Vec<_> = boards.map(|board| Some(board.ok()?.puzzle)).collect();
        assert_eq!(
            found,
            [good.parse().ok(), None, good.parse().ok()],
            "{text}"
        );
    }
}

#[test]
fn stars_go_with_their_own_puzzle() {
    let grid: String = ('A'..='H')
        .map(|row| row.to_string().repeat(8) + "\n")
        .collect();
    for text in [
        format!("2 stars\n{grid}1 star\n{grid}"),
        format!("2 stars\n{grid}\nPuzzle 2, one star\n\n{grid}"),
        format!("{grid}Stars: 2\n\n{grid}Stars: 1"),
    ] {
        let boards = BoardReader::new(text.as_bytes(), ReadOptions::new());
        assert!(
            boards.map(|it| it.unwrap().puzzle.stars()).eq([2, 1]),
            "{text}"
        );
    }
}
