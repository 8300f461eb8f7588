//! JSON, chess notation and CSPLib files.

use crate::{assert_all_read, assert_all_refused, puzzle};

#[test]
fn json_boards() {
    assert_all_read(
        &puzzle(5, &[(1, 2)], &[(0, 4)]),
        &[
            r#"{"size":5,"queens":[[1,2]],"blocked":[[0,4]]}"#,
            r#"{"blocked": [[0, 4]], "queens": [[1, 2], [1, 2]], "size": 5.0, "version": 1}"#,
            "[\n {\n  \"size\": 5,\n  \"queens\": [\n   [\n    1,\n    2\n   ]\n  ],\n  \"blocked\": [[0,4]]\n }\n]",
            r#"{"a":{"size":9,"b":["}\"“",-1.5e3,null]},"size":5,"queens":[[1,2]],"Bl\u006fcked":[[0,4]],"version":1}"#,
            "\u{feff}Title\n```json\n{\"size\":5,\"queens\":[[1,2]],\"blocked\":[[0,4]]}\n```",
        ],
    );
    assert_all_read(
        &puzzle(5, &[], &[]),
        &[r#"{"size":5}"#, r#"{"size":5,"queens":[],"blocked":null}"#],
    );
}

#[test]
fn damaged_json() {
    assert_all_refused(&[
        (
            r#"{"version":2,"size":4,"queens":[]}"#,
            1,
            "format version 2",
        ),
        (r#"{"queens":[]}"#, 1, "nothing gives the size"),
        (r#"{"size":4,"quens":[[0,1]]}"#, 1, "`\"quens\"`"),
        (r#"{"size":4,"size":5}"#, 1, "twice"),
        (r#"{"size":0,"queens":[]}"#, 1, "size is 0"),
        (r#"{"size":-4}"#, 1, "`-4`"),
        (r#"{"size":4,"queens":[[1,2,0]]}"#, 1, "has size 3"),
        (
            r#"{"size":4,"queens":[[1,1]],"blocked":[[1,1]]}"#,
            1,
            "also holds a queen",
        ),
        (
            "{\"queens\":[\n[0,4],\n[1,1]],\n\"size\":4}",
            2,
            "(0, 4) is off the 4×4 board",
        ),
        ("{\"size\":4,\n\"queens\":[[0,", 1, "never closed"),
    ]);
}

#[test]
fn chess_notation() {
    assert_all_read(
        &puzzle(8, &[(0, 7), (6, 1)], &[]),
        &[
            "7Q/8/8/8/8/8/1q6/8",
            "7Q/8/8/8/8/8/1Q6/8 b KQkq - 3 17",
            "[FEN \"7Q/8/8/8/8/8/1Q6/8 w - - 0 1\"]",
            "FEN: 7Q/8/8/8/8/8/1Q6/8",
            "b2 h8",
            "H8, B2",
            "Queens: b2, h8",
            "Qb2; ♛h8",
            "Queens\nb2\n\nh8\n",
            "[\"b2\", \"h8\"]",
            "[\n \"b2\",\n \"h8\"\n]",
        ],
    );
    assert_all_read(&puzzle(8, &[(6, 0), (7, 0)], &[]), &["a1 a2"]);
    assert_all_read(
        &puzzle(10, &[(1, 9)], &[]),
        &["10/9Q/10/10/10/10/10/10/10/10"],
    );
    assert_all_refused(&[
        ("8/8/8/3K4/8/8/8/8", 1, "`K` is not a queen"),
        ("8/8/8/3Q3/8/8/8/8", 1, "`3Q3` has 7 squares"),
        ("8/8/8/8/8/8/8", 1, "has 7 ranks"),
        ("a9", 1, "off the 8×8 chessboard"),
        ("b2 i1", 1, "`i1` is off the 8×8 chessboard"),
        ("b2\nb0", 2, "`b0`"),
        ("j4\nb2", 1, "off the 8×8 chessboard"),
    ]);
}

#[test]
fn csplib_files() {
    assert_all_read(
        &puzzle(5, &[(0, 1)], &[(0, 0), (4, 2)]),
        &[
            "letting n = 5\nletting init = [[0,1]]\nletting blocks = [[1,1],\n[5,3],\n]",
            "language ESSENCE' 1.0\n$ seed: 1 2 3 4\nletting n be 5 $ size\n\n$ more\nletting init be [[0, 1],]\nblocks=[[1,1],[5,3]]",
            "blocks = [ [1, 1],\n$ the other\n [5, 3] ]\ninit =\n[[0, 1]]\nn = 5",
            "# n = 9\nn = 5\ninit = [[0,1], # (2,2)\n# [3,3],\n]\nblocked: [[0,0],[4,2]]",
            "n = 5\nBlocked: a5 c1\nQueens: b5",
            "n = 5; init = [[0,1]]; blocks = [[1,1],[5,3]];",
        ],
    );
    assert_all_read(
        &puzzle(5, &[], &[]),
        &["n = 5", "letting n = 5\nletting init = []", "```\nn=5\n```"],
    );
}

#[test]
fn diagonals_follow_their_definition() {
    for (number, kind) in (0..9).flat_map(|number| [(number, 0), (number, 1)]) {
        let on_it = |&(row, col): &(usize, usize)| match kind {
            1 => row + col == number,
            _ => row as i32 - col as i32 == number as i32 - 4,
        };
        let squares = (0..25).map(|index| (index / 5, index % 5));
        let blocked: Vec<_> = squares.filter(on_it).collect();
        let text = format!("n = 5\nnumdiags = 1\ndiags = [[{number}, {kind}]]");
        assert_all_read(&puzzle(5, &[], &blocked), &[text]);
    }
}

#[test]
fn damaged_csplib_files() {
    assert_all_refused(&[
        (
            "n = 4\ninit = [[0,1],\n[4,0]]",
            3,
            "(4, 0) is off the 4×4 board, counting from 0",
        ),
        (
            "n = 4\nblocks = [[0,1]]",
            2,
            "(0, 1) is off the 4×4 board, counting from 1",
        ),
        ("n = 4\ndiags = [[7,1]]", 2, "diagonal 7 is off"),
        ("n = 4\ndiags = [[3,2]]", 2, "0 or 1"),
        ("n = 4\nnumdiags = 2\ndiags = [[3,1]]", 2, "lists 1"),
        ("init = [[0,1]]", 1, "nothing gives the size"),
        (
            "letting n = 4\nletting walls = [[1,1]]",
            2,
            "`letting walls`",
        ),
        ("n = 4\ninit = []\nblock = [[1,1]]", 3, "`block`"),
        ("n = 4\nblock = [[1,1]]", 2, "blocked squares"),
        ("n = 4\nblocks = [[1,1],\n[2,2],", 2, "never closed"),
        ("n = 0", 1, "size is 0"),
        ("n = 0\nc7", 1, "size is 0"),
        ("\n{:}", 2, "no \"queens\""),
        ("n = -4", 1, "`-4`"),
    ]);
}
