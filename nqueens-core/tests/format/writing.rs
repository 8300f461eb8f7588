use nqueens_core::limits::MAX_GRID_SIZE;
use nqueens_core::{Error, Format, Placement, Puzzle, Square, solutions};

use crate::{puzzle, read_all, with_columns};

fn written(board: &Puzzle, format: Format) -> Result<String, Error> {
    board.display(format).map(|text| text.to_string())
}

#[test]
fn each_format_as_documented() {
    let board = puzzle(3, &[(0, 2), (2, 1)], &[(0, 0), (2, 2)]);
    assert_eq!(written(&board, Format::Grid).unwrap(), "#.Q\n...\n.Q#");
    assert_eq!(
        written(&board, Format::Json).unwrap(),
        r#"{"version":1,"size":3,"queens":[[0,2],[2,1]],"blocked":[[0,0],[2,2]]}"#
    );
    assert_eq!(
        board.given().display(Format::Columns).unwrap().to_string(),
        "2 - 1"
    );
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    let mut like_a_matrix = [0; 16];
    like_a_matrix[5] = 1;
    for (board, format, cause) in [
        (
            puzzle(2, &[], &[(0, 0)]),
            Format::Columns,
            "blocked squares",
        ),
        (
            puzzle(2, &[(1, 0), (1, 1)], &[]),
            Format::Columns,
            "several queens of row 1",
        ),
        (puzzle(0, &[], &[]), Format::Json, "size 0"),
        (
            puzzle(MAX_GRID_SIZE + 1, &[], &[]),
            Format::Grid,
            "limit of 100000 for a grid",
        ),
        (
            with_columns(&like_a_matrix),
            Format::Columns,
            "look like a matrix",
        ),
    ] {
        let refusal = written(&board, format).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn every_tiny_board_reads_back() {
    for size in 0..=3usize {
        for code in 0..3usize.pow((size * size) as u32) {
            let holding = |piece| -> Vec<_> {
                let cells =
                    (0..size * size).filter(|&cell| code / 3usize.pow(cell as u32) % 3 == piece);
                cells.map(|cell| (cell / size, cell % size)).collect()
            };
            let board = puzzle(size, &holding(1), &holding(2));
            assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
            if let Ok(list) = written(&board, Format::Columns) {
                assert_eq!(list.parse(), Ok(board.into_given()), "{list}");
            }
        }
    }
}

#[test]
fn every_list_of_solutions_reads_back() {
    for size in [1, 4, 5, 6, 7, 8] {
        let all: Vec<_> = solutions(size).unwrap().collect();
        let boards: Vec<_> = all
            .iter()
            .map(|one| Puzzle::from(Placement::from(one)))
            .collect();
        for (format, gap) in [
            (Format::Grid, "\n\n"),
            (Format::Columns, "\n"),
            (Format::Json, "\n"),
        ] {
            let texts: Vec<_> = all
                .iter()
                .map(|one| one.display(format).unwrap().to_string())
                .collect();
            assert_eq!(read_all(texts.join(gap)).as_ref(), Ok(&boards));
        }
    }
}

#[test]
fn squares_read_back() {
    let square = Square::new(12, 0);
    assert_eq!(square.to_string().parse(), Ok(square));
    for text in ["", "1", "(1, 2", "1, 2, 3", "-1, 2", "c7"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}

#[test]
fn a_picture_draws_each_piece_with_no_font() {
    let svg = written(&puzzle(5, &[(1, 3)], &[(4, 0)]), Format::Svg).unwrap();
    assert!(svg.starts_with("<svg xmlns=") && svg.ends_with("</svg>"));
    assert!(svg.contains(r##"<use href="#nq-queen" x="3" y="1"/>"##));
    assert!(svg.contains(r##"<use href="#nq-blocked" x="0" y="4"/>"##));
    assert_eq!(svg.matches("<use").count(), 2);
    assert!(svg.is_ascii() && !svg.contains("<text"));
}

#[test]
fn a_picture_grows_with_the_queens_and_not_the_squares() {
    for size in [128, 129, 5000] {
        let columns: Vec<_> = (0..size).collect();
        let svg = written(&with_columns(&columns), Format::Svg).unwrap();
        assert!(svg.len() < 2000 + 64 * size);
        assert_eq!(
            svg.matches("<use").count() + svg.matches("h0").count(),
            size
        );
    }
}

#[test]
fn queens_are_shown_on_a_puzzle() {
    let clues = puzzle(4, &[(0, 1)], &[(0, 0), (2, 2), (3, 3)]);
    let answer = solutions(4).unwrap().next().unwrap();
    let both = clues.clone().with_queens(answer.queens()).unwrap();
    let on = |puzzle, format| {
        let shown = answer.display(format).unwrap().on(puzzle);
        shown.map(|text| text.to_string())
    };
    for format in [Format::Grid, Format::Columns, Format::Json, Format::Svg] {
        assert_eq!(on(&clues, format), written(&both, format));
    }
    let others = [puzzle(5, &[], &[]), puzzle(4, &[], &[(0, 0), (2, 0)])];
    for other in &others {
        assert!(
            on(other, Format::Grid)
                .unwrap_err()
                .to_string()
                .contains("another size, or blocks")
        );
    }
}
