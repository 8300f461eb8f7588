use nqueens_core::Puzzle;

use crate::{assert_all_read, assert_all_refused, puzzle, read_all};

const PLAIN: &str = "#...\n..Q.\n....\n.#..\n";

fn sample() -> Puzzle {
    puzzle(4, &[(1, 2)], &[(0, 0), (3, 1)])
}

#[test]
fn typed_grids() {
    assert_all_read(
        &sample(),
        &[
            PLAIN,
            "#___\n--q-\n0000\n·#··",
            "# . . .\n. . ♕ .\n. . . .\n. # . .",
            "  #  -  -  -  \n\n  -  -  1  -\n\n\n  -  -  -  -\n  -  #  -  -\n\n",
            "\t#...\n\t..Q.\n\t\n\t....\n\t.#..\n\t\n",
            "\t\n\t# . . .\n\t. . Q .\n\t. . . .\n\t. # . .",
            "#\u{a0}.\u{a0}.\u{a0}.\n.\u{a0}. ♛\u{fe0e} .\n– – – –\n. # . .",
            "1. # . . .\n2. . . Q .\n3. . . . .\n4. . # . .",
            "4. #...\n3. ..Q.\n2. ....\n1. .#..",
            "#…\n..Q.\n….\n.#..",
            "[#][ ][ ][ ]\n[ ][ ][Q][ ]\n[ ][ ][ ][ ]\n[ ][#][ ][ ]",
            "┌─────────┬─────┐\n│ (index) │ 0 │ 1 │ 2 │ 3 │\n├─────────┼─────┤\n│ 0 │ '#' │ '.' │ '.' │ '.' │\n│ 1 │ '.' │ '.' │ 'Q' │ '.' │\n│ 2 │ '.' │ '.' │ '.' │ '.' │\n│ 3 │ '.' │ '#' │ '.' │ '.' │\n└───┘",
            "#...\r..Q.\r....\r.#..\r\x1a",
        ],
    );
}

#[test]
fn spreadsheet_exports() {
    assert_all_read(
        &sample(),
        &[
            "#,,,\n,,Q,\n,,,\n,#,,",
            "#;;;\r\n;;Q;\r\n;;;\r\n;#;;\r\n",
            "#\t\t\t\n\t\tQ\t\n\t\t\t\n\t#\t\t\n",
            "#|||\n||Q|\n|||\n|#||",
            "\"#\",\"\",\"\",\"\"\n\"\",\"\",\"Q\",\"\"\n\"\",\"\",\"\",\"\"\n\"\",\"#\",\"\",\"\"",
            "#,.,.,.,\n.,.,Q,.,\n.,.,.,.,\n.,#,.,.,",
            "#,.,.,.,\n.,.,Q,.,\n.,.,.,.,\n.,#,.,.",
            ",,,,,,\n,#,0,0,0,,\n,0,0,1,0,,\n,0,0,0,0,,\n,0,#,0,0,,\n,,,,,,\n,,,,,,",
            "\t#\t.\t.\t.\n\t.\t.\tQ\t.\n\t.\t.\t.\t.\n\t.\t#\t.\t.",
            "sep=;\nMy board;;;\n#;;;\n;;Q;\n;;;\n;#;;",
            "My board,,,\n,,,\n#,,,\n,,Q,\n,,,\n,#,,",
            "My board\n\t\t\t\n#\t\t\t\n\t\tQ\t\n\t\t\t\n\t#\t\t",
            "#,,,\n,,Q,\n,,,\n,#,,\n,,,\n,,,",
            "A,B,C,D\n#,,,\n,,Q,\n,,,\n,#,,",
            "0,1,2,3\n#,,,\n,,Q,\n,,,\n,#,,",
            "c1,c2,c3,c4\n#,,,\n,,Q,\n,,,\n,#,,",
            ",0,1,2,3\n0,#,,,\n1,,,Q,\n2,,,,\n3,,#,,",
            "\tA\tB\tC\tD\n1\t#\t\t\t\n2\t\t\tQ\t\n3\t\t\t\t\n4\t\t#\t\t",
            "\"#,,,\"\n\",,Q,\"\n\",,,\"\n\",#,,\"",
        ],
    );
    assert_all_read(&puzzle(3, &[], &[]), &["3\t\t\t\n2\t\t\t\n1\t\t\t"]);
    assert_all_read(
        &puzzle(3, &[(0, 2), (1, 0)], &[]),
        &[
            ",,1\n1,,\n,,",
            "3;;;1\n2;1;;\n1;;;",
            "0|-|-|1\n1|1|-|-\n2|-|-|-",
        ],
    );
    assert_all_read(
        &puzzle(3, &[(1, 1)], &[]),
        &["1 | 2 | 3\n |  | \n | Q | \n |  | "],
    );
    let pair = puzzle(3, &[], &[(0, 0), (0, 1)]);
    assert_all_read(&pair, &["Puzzle 7\n#,#,\n,,\n,,"]);
    let low = puzzle(3, &[(2, 1)], &[]);
    assert_all_read(
        &low,
        &[
            "\t\t\n\t\t\n\tQ\t",
            ",,\n,,\n,1,",
            "||\n||\n|Q|",
            "Title,,\n,,\n,,\n,Q,",
        ],
    );
}

#[test]
fn tables_and_borders() {
    assert_all_read(
        &sample(),
        &[
            "|#|.|.|.|\n|.|.|Q|.|\n|.|.|.|.|\n|.|#|.|.|",
            "|#| | | |\n| | |Q| |\n| | | | |\n| |#| | |",
            "| a | b | c | d |\n|---|:-:|---|--:|\n| # |   |   |   |\n|   |   | Q |   |\n| | | | |\n| | # | | |",
            "|a|b|c|d|\n|-|-|-|-|\n|#|.|.|.|\n|.|.|Q|.|\n|.|.|.|.|\n|.|#|.|.|",
            "|a|b|c|d|\n|-|-|-|-|\n|#| | | |\n| | |Q| |\n| | | | |\n| |#| | |",
            "| | | | |\n|---|---|---|---|\n|#| | | |\n| | |Q| |\n| | | | |\n| |#| | |",
            "| | | | |\n|-|-|-|-|\n|#|.|.|.|\n|.|.|Q|.|\n|.|.|.|.|\n|.|#|.|.|",
            "|#|.|.|.|\n|---|---|---|---|\n|.|.|Q|.|\n|.|.|.|.|\n|.|#|.|.|",
            "| |0|1|2|3|\n|-|-|-|-|-|\n|0|#| | | |\n|1| | |Q| |\n|2| | | | |\n|3| |#| | |",
            "+----+\n|#...|\n|..Q.|\n|....|\n|.#..|\n+----+",
            "---------\n|#| | | |\n---------\n| | |Q| |\n---------\n| | | | |\n---------\n| |#| | |\n---------",
            "┌─┬─┬─┬─┐\n│#│ │ │ │\n├─┼─┼─┼─┤\n│ │ │♛│ │\n├─┼─┼─┼─┤\n│ │ │ │ │\n├─┼─┼─┼─┤\n│ │#│ │ │\n└─┴─┴─┴─┘",
            "╔═════════╗\n║ # · · · ║\n║ · · ♛ · ║\n║ · · · · ║\n║ · # · · ║\n╚═════════╝",
            "----\n#...\n..Q.\n....\n.#..\n----",
        ],
    );
}

#[test]
fn coordinates() {
    assert_all_read(
        &sample(),
        &[
            "4 # . . .\n3 . . Q .\n2 . . . .\n1 . # . .\n  a b c d",
            "  a b c d\n4 # . . . 4\n3 . . Q . 3\n2 . . . . 2\n1 . # . . 1\n  a b c d",
            "# . . . 4\n. . Q . 3\n. . . . 2\n. # . . 1\nA B C D",
            "4#...\n3..Q.\n2....\n1.#..\n abcd",
            "  0123\n0 #...\n1 ..Q.\n2 ....\n3 .#..",
            "  1 2 3 4\n1 # 0 0 0\n2 0 0 1 0\n3 0 0 0 0\n4 0 # 0 0\n  1 2 3 4",
            "  1 2 3 4\nA # . . .\nB . . Q .\nC . . . .\nD . # . .",
            "0: #...\n1: ..Q.\n2: ....\n3: .#..",
            "  +-+-+-+-+\n4 |#| | | |\n3 | | |Q| |\n2 | | | | |\n1 | |#| | |\n  +-+-+-+-+\n   a b c d",
            "4 | # . . .\n3 | . . Q .\n2 | . . . .\n1 | . # . .\n  +--------\n    a b c d",
        ],
    );
}

#[test]
fn titles_change_nothing() {
    let titles = [
        "Puzzle 12",
        "4 queens",
        "4x4",
        "10 x 10",
        "Q: can you finish it?",
        "Q1",
        "#1",
        "# 1",
        "1.",
        "# Queens",
        "#\n# A comment\n#",
        "## Level 3",
        "N = 4",
        "n=4",
        "N = 4.",
        "N = 4x4",
        "N = 4 queens",
        "4",
        "2031",
        "101",
        "2031-01-11",
        "11/10/2031",
        "11.10.2031",
        "Puzzle X",
        "Easy\n----",
        "Hard one\n--------",
        "Easy\n====",
        "--- 5 ---",
        "########\nBoard\n########",
        "[Puzzle 1]",
        "(easy)",
        "Sheet1",
        "Z9",
        "Letting go",
        "Size: 4",
        "Königinnen ♛",
        "```text",
        "Here it is:\n\n```",
        "V2 (draft",
    ];
    assert_all_read(&sample(), &titles.map(|title| format!("{title}\n{PLAIN}")));
    assert_all_read(
        &sample(),
        &titles.map(|title| format!("{title}\n\n{PLAIN}")),
    );
    assert_all_read(
        &sample(),
        &[
            format!("Try:\n```\n{PLAIN}```\nGood luck!"),
            format!("{PLAIN}# the end"),
        ],
    );
}

#[test]
fn rows_that_look_like_decoration_are_rows() {
    let wall = [(0, 0), (0, 1), (0, 2)];
    assert_all_read(
        &puzzle(3, &[(1, 0)], &wall),
        &[
            "###\nQ..\n...",
            "# # #\nQ . .\n. . .",
            "Title\n###\nQ..\n...",
        ],
    );
    assert_all_read(
        &puzzle(3, &[(1, 0)], &[]),
        &[
            "---\nQ--\n---",
            "___\nQ..\n...",
            "Title\n---\nQ--\n---",
            "|-|-|-|\n|Q|-|-|\n|-|-|-|",
        ],
    );
    assert_all_read(
        &puzzle(3, &[], &[]),
        &["---\n---\n---", "- - -\n- - -\n- - -", "000\n000\n000"],
    );
    assert_all_read(&puzzle(1, &[], &[(0, 0)]), &["#", "Title\n#\n", "|#|"]);
    assert_all_read(
        &puzzle(1, &[(0, 0)], &[]),
        &["Q", "[\"Q\"]", "0", "1", "[[1]]"],
    );
    assert_all_read(&puzzle(1, &[], &[]), &[".", "-", "_"]);
}

#[test]
fn arrays_and_matrices() {
    assert_all_read(
        &puzzle(3, &[(0, 0), (1, 2)], &[]),
        &[
            "1 0 0\n0 0 1\n0 0 0",
            "100\n001\n000",
            "[[1, 0, 0], [0, 0, 1], [0, 0, 0]]",
            "board = [\n    [1, 0, 0],\n    [0, 0, 1],  # here\n    [0, 0, 0],\n]",
            "[[1 0 0]\n [0 0 1]\n [0 0 0]]",
            "[[1. 0. 0.]\n [0. 0. 1.]\n [0. 0. 0.]]",
            "array([[1, 0, 0],\n       [0, 0, 1],\n       [0, 0, 0]], dtype=int8)",
            "b = np.array([[True, False, False], [False, False, True], [False, False, False]])",
            "1.000e+00 0.000e+00 0.000e+00\n0.0 0.0 1.0\n0 0 0",
            "A = [1 0 0; 0 0 1; 0 0 0];",
            "[1 0 0\n 0 0 1\n 0 0 0]",
            "int b[3][3] = {{1,0,0},{0,0,1},{0,0,0}};",
            "[\n [\n  1,\n  0,\n  0\n ],\n [\n  0,\n  0,\n  1\n ],\n [\n  0,\n  0,\n  0\n ]\n]",
            "[\"Q..\", \"..Q\", \"...\"]",
            "[\"100\", \"001\", \"000\"]",
            "[\n  \"Q..\",\n  \"..Q\",\n  \"...\"\n]",
            "[\n  \"100\",\n  \"001\",\n  \"000\"\n]",
            "['Q . .',\n '. . Q',\n '. . .']",
            "“Q..”\n“..Q”\n“...”",
            "[['Q', ' ', ' '], [' ', ' ', 'Q'], ['', '', '']]",
            "[['Q' '.' '.']\n ['.' '.' 'Q']\n ['.' '.' '.']]",
            "   0  1  2\n0  1  0  0\n1  0  0  1\n2  0  0  0",
            "3 1 0 0\n2 0 0 1\n1 0 0 0",
        ],
    );
    assert_all_read(&puzzle(3, &[(0, 1), (1, 0)], &[]), &["0 1 0\n1 0 0\n0 0 0"]);
    assert_all_read(&puzzle(2, &[(0, 1), (1, 0)], &[]), &["0 1\n1 0", "01\n10"]);
}

#[test]
fn encodings() {
    let texts = [
        "#···\r\n··♛·\r\n····\r\n·#··\r\n",
        "Доска 👑\n#...\n..Q.\n....\n.#..",
        "┌────┐\n│#...│\n│..Q.│\n│....│\n│.#..│",
    ];
    for text in texts {
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let inputs: [Vec<u8>; 4] = [
            text.into(),
            marked.clone().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        assert_all_read(&sample(), &inputs);
    }
    assert_all_read(&sample(), &[b"R\xe4tsel\n#...\n..Q.\n....\n.#.."]);
}

#[test]
fn other_encodings_are_refused_with_the_cure() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [
        utf16(PLAIN),
        b"#\xb7\xb7\xb7\n\xb7\xb7Q\xb7\n\xb7\xb7\xb7\xb7\n\xb7#\xb7\xb7".into(),
        [PLAIN.into(), utf16("\u{feff}1 3 0 2\n")].concat(),
        [utf16("\u{feff}1 3 0 2\n"), PLAIN.into()].concat(),
    ] {
        let error = read_all(&bytes).unwrap_err();
        assert!(error.message().contains("as UTF-8"), "{error}");
    }
}

#[test]
fn damaged_grids_name_the_line() {
    assert_all_refused(&[
        (
            "....\n....\n...\n....",
            3,
            "has 3 cells, but the first row, on line 1, has 4",
        ),
        (
            "...\n....\n....\n....",
            2,
            "the first row, on line 1, has 3",
        ),
        (
            "|.|.|.|\n|.|.|\n|.|.|.|",
            2,
            "has 2 cells, but the first row, on line 1, has 3",
        ),
        ("Q,,,\n,,\n,,,\n,,,", 2, "has 3 cells"),
        ("0 0 0 0\n0 1 0\n0 0 0 0\n0 0 0 0", 2, "has 3 cells"),
        ("....\n....\n....", 3, "not square"),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0", 3, "not square"),
        ("...\n...\n...\n...", 4, "not square"),
        ("0 0 0\n0 1 0\n0 0 0\n0 0 0", 4, "one too many"),
        ("---\n-Q-\n---\n---", 1, "ambiguous"),
        (
            "Q,,,\n,,,\n,,,",
            3,
            "a separator at the end of a row adds a cell",
        ),
        ("....\n.K..\n....\n....", 2, "`K` is not a cell"),
        (".K..\n....\n....\n....\n....", 1, "`K` is not a cell"),
        (
            "4 . K . .\n3 . . . .\n2 . . . .\n1 . . . .",
            1,
            "`K` is not a cell",
        ),
        ("0 0 0 0\n0 0 2 0\n0 0 0 0\n0 0 0 0", 4, "not square"),
        ("o Q o o\no o o Q\nQ o o o\no o Q o", 1, "`o` is not a cell"),
        ("4 . . . .\n3 . . . .\n1 . . . .", 1, "`4` is not a cell"),
        (
            "....\n....\nand so on\n....\n....",
            3,
            "has only 2 of its 4 rows",
        ),
        ("Easy\n----\n....\n.Q..\n....", 2, "ambiguous"),
        ("Title,,\n,,\n,Q,\n,,\n,,", 2, "ambiguous"),
        ("Title,,\n,,\n,,\n,Q,\n,,\n,,", 2, "ambiguous"),
        ("n = 5\n..\n..", 2, "line 1 says n = 5"),
        ("..\n..\nblocked: a1", 3, "nothing gives the size"),
        (" Q\n   Q\nQ\n  Q", 1, "free square"),
    ]);
}

#[test]
fn a_cross_is_ambiguous_wherever_it_stands() {
    let why = "a queen to some people and a blocked square to others";
    assert_all_refused(&[
        ("X...\n....\n....\n....", 1, why),
        ("....\n..x.\n....\n....", 2, why),
        ("XXXX\n....\n....\n....", 1, why),
        ("X,,\n,,\n,,", 1, why),
        ("2 X .\n1 . .", 1, why),
        ("0 X 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", 1, why),
        ("0 0 0\n0 X 0\n0 0 0", 2, why),
        ("[\"..\", \"X.\"]", 1, why),
        ("[\"X.\", \".X\"]", 1, why),
        ("X", 1, why),
    ]);
}
