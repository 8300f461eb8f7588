//! Boards as other programs print them, at several sizes.

use nqueens_core::Puzzle;

use crate::{
    assert_all_read, assert_all_refused, each_queen, puzzle, read_all, rows, shuffled, with_columns,
};

const SIZES: [usize; 6] = [4, 5, 8, 9, 13, 20];

const ENDINGS: [&str; 6] = [
    "",
    "Explanation: there are two answers to the 4-queens puzzle",
    "Statistics\n  conflicts : 17\n  wall time : 0.0113 s",
    "Nodes: 2,057, backtracks: 1,965",
    "Time : 0.020s (Solving: 0.01s 1st Model: 0.01s)\nModels : 2+",
    "false.",
];

/// One board in every shape that is read.
pub fn shapes(columns: &[usize]) -> Vec<String> {
    let size = columns.len();
    let list = |base, between| each_queen(columns, base, "@c", between);
    let queens = |base, text, between| each_queen(columns, base, text, between);
    let grid = |marks| rows(columns, marks).join("\n");
    let numbered = |label: fn(usize) -> String, marks| {
        let lines = rows(columns, marks).into_iter().zip(1..);
        let lines = lines.map(|(row, number)| label(number) + &row);
        lines.collect::<Vec<_>>().join("\n")
    };
    let plain = rows(columns, ["Q", ".", ""]);
    vec![
        format!("Output: [{plain:?}]"),
        format!("[{}]", plain.join(", ")),
        format!("[\"{}\"]", plain.join("\",  // a row\n \"")),
        format!("Solution 3, time = 0.0031 s\n{}", grid(["Q", "_", " "])),
        grid(["Q", "*", " "]),
        grid(["♛", "~", ""]),
        grid(["♕", "⭘", " "]),
        numbered(|row| format!("{row} |"), ["♕", "⭘", "|"]),
        format!(
            "{}\n{}",
            queens(1, "[,@r]", " "),
            numbered(|row| format!("[{row},]  "), ["1", "0", "  "])
        ),
        format!("One answer is [{}].", list(0, ", ")),
        format!("Best state:  [{}]\nIts fitness:  2.0", list(0, " ")),
        format!("Solution 2 -> {}", list(1, " ")),
        format!("q = array1d(1..{size}, [{}]);\n----------", list(1, ", ")),
        format!("Qs = [{}] ;", list(1, ",")),
        format!("7: {}", list(0, " ")),
        format!("#7: {}", list(0, " ")),
        format!("[1] {}", list(1, " ")),
        format!("[{}]", queens(0, "np.int64(@c)", ", ")),
        format!("[{}]", queens(0, "[@r, @c]", ", ")),
        format!("[{}]", queens(1, "(@r, @c)", ", ")),
        format!("{{{}}}", queens(0, "@r: @c", ", ")),
        format!("{size}\n{}", queens(0, "@r @c", "\n")),
        format!("row,col\n{}", queens(1, "@r,@c", "\n")),
        format!("Answer: 1\n{}", queens(1, "queen(@r,@c)", " ")),
        queens(1, "q(@r,@c).", " "),
        queens(0, "@r,@c", " "),
        format!("size: {size}\nqueens: [{}]", queens(0, "[@r, @c]", ", ")),
    ]
}

#[test]
fn every_shape_reads_alone_and_twice() {
    for (seed, size) in SIZES.into_iter().enumerate() {
        let (first, second) = (shuffled(size, seed), shuffled(size, seed + 9));
        let boards = vec![with_columns(&first), with_columns(&second)];
        assert_all_read(&boards[0], &shapes(&first));
        let endings = ENDINGS.iter().cycle().skip(seed);
        for ((one, other), ending) in shapes(&first).iter().zip(shapes(&second)).zip(endings) {
            let text = format!("{one}\n\n{other}\n{ending}\n");
            assert_eq!(read_all(&text).as_ref(), Ok(&boards), "{text}");
        }
    }
}

#[test]
fn shapes_that_are_not_read_are_refused() {
    for size in [4, 6, 9] {
        let columns = shuffled(size, size);
        let list = |base, between| each_queen(&columns, base, "@c", between);
        let plain = rows(&columns, ["Q", ".", ""]);
        let side_by_side: Vec<_> = plain.iter().map(|row| format!("{row}   {row}")).collect();
        for text in [
            list(0, "-"),
            list(0, " -> "),
            list(1, ""),
            rows(&columns, ["1", "0", " "]).join(" "),
            side_by_side.join("\n"),
            rows(&columns, [" Q ", "///", "|"]).join("\n"),
            rows(&columns, ["■", "□", " "]).join("\n"),
            "https://example.org/editor/5Q2/7Q/1Q6/3Q4/Q7/6Q1/4Q3/2Q5_w".into(),
        ] {
            let text = format!("1 3 0 2\n\n{text}\n\n2 0 3 1");
            let error = read_all(&text).expect_err(&text);
            assert!(error.line() >= 3, "{text}: {error}");
        }
    }
}

#[test]
fn partial_boards() {
    assert_all_read(
        &puzzle(8, &[(1, 2), (7, 0)], &[]),
        &[
            "[-1, 2, -1, -1, -1, -1, -1, 0]",
            "[None, 2, None, None, None, None, None, 0]",
            "Given: a1\nc7",
            "a1 # first\nc7",
            "size: 8\nqueens: [[1, 2], [7, 0]]",
            "n = 8\n1 2\n7 0",
            "Size: 8\nqueens:\n  - [1, 2]\n  - [7, 0]",
        ],
    );
    assert_all_read(&puzzle(10, &[(3, 2)], &[]), &["Size: 10\nc7", "10x10\nc7"]);
    assert_all_refused(&[
        ("[(1, 2), (7, 0)]", 1, "nothing gives the size"),
        ("A 10x10 board\nc7", 1, "clue in words"),
        ("12 queens\nc7 d5", 1, "clue in words"),
        ("Start at a1\nc7", 1, "clue in words"),
        ("Walls:\nc8 f8", 1, "`Walls`"),
        ("board(6).\nblock(1,4).", 2, "may not be queens"),
        ("n = 6\nb(1,4).", 2, "may not be queens"),
        ("n = 6;\nrow = 3;\ncol = 2;", 2, "clue in words"),
    ]);
}

#[test]
fn empty_cells_under_a_title_keep_the_size_whatever_separates_them() {
    for (size, row) in [(4, 3), (5, 1), (9, 1), (9, 8)] {
        let texts = [",", ";", "\t", "|", " | "].map(|between| {
            let mut cells = vec![vec![""; size]; size];
            cells[row][2] = "Q";
            let lines: Vec<_> = cells.iter().map(|line| line.join(between)).collect();
            format!("My puzzle\n{}\n", lines.join("\n"))
        });
        assert_all_read(&puzzle(size, &[(row, 2)], &[]), &texts);
    }
}

#[test]
fn a_size_with_prose_and_no_board_is_a_title() {
    let text = "n=3\nnone for this size\n\nn=4\n1 3 0 2";
    assert_eq!(read_all(text), Ok(vec![with_columns(&[1, 3, 0, 2])]));
    let blank = |size| Puzzle::new(size).unwrap();
    assert_eq!(read_all("n=3\n\nn=4"), Ok(vec![blank(3), blank(4)]));
}

#[test]
fn boards_that_begin_like_another_notation() {
    // `1 10` and `2 11` are pairs, and not two numbered rows. `Q` is not the 17th letter.
    let columns: Vec<usize> = (0..20).map(|row| (row + 9) % 20).collect();
    let text = each_queen(&columns, 1, "@r @c", "\n");
    assert_all_read(&with_columns(&columns), &[text]);
    let diagonal: Vec<usize> = (0..20).collect();
    let text = rows(&diagonal, ["Q", ".", " "]).join("\n");
    assert_all_read(&with_columns(&diagonal), &[text]);
}
