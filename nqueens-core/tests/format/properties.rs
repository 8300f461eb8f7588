//! Random boards, written by us and as others write them.

use nqueens_core::{Format, Placement, Puzzle};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{puzzle, read_all, read_in_chunks, with_columns};

/// Sparse boards are the ones that look like something else.
fn boards(sizes: std::ops::Range<usize>) -> impl Strategy<Value = Puzzle> {
    sizes.prop_flat_map(|size| {
        let squares = || prop::collection::vec((0..size, 0..size), 0..=size);
        (squares(), squares(), any::<bool>()).prop_map(move |(queens, mut blocked, walls)| {
            blocked.retain(|square| walls && !queens.contains(square));
            puzzle(size, &queens, &blocked)
        })
    })
}

#[derive(Clone, Debug)]
struct Style {
    queen: &'static str,
    free: &'static str,
    separator: &'static str,
    edges: (&'static str, &'static str),
    ranks: bool,
    title: &'static str,
    line_end: &'static str,
}

fn styles() -> impl Strategy<Value = Style> {
    let parts = (
        select(&["Q", "q", "♛", "♕", "1"][..]),
        select(&[".", "_", "-", "·", "0", ""][..]),
        select(&["", " ", "\t", ",", ", ", ";", "|", " | "][..]),
        select(&[("", ""), ("  ", " "), ("\"", "\""), ("[", "],"), ("|", "|")][..]),
        any::<bool>(),
        select(&["", "Board 10\n\n", "```\n"][..]),
        select(&["\n", "\r\n", "\r", "\n\n"][..]),
    );
    let style = parts.prop_map(
        |(queen, free, separator, edges, ranks, title, line_end)| Style {
            queen,
            free,
            separator,
            edges,
            ranks,
            title,
            line_end,
        },
    );
    style.prop_filter("nobody writes so", |style| {
        let is_spaced = matches!(style.separator, "" | " ");
        let has_edges = !style.edges.0.trim().is_empty();
        let has_other_bars = style.edges.0 == "|" && !is_spaced && !style.separator.contains('|');
        let has_unseen_cells =
            style.free.is_empty() && (is_spaced || (has_edges && style.separator == "\t"));
        !(has_other_bars || has_unseen_cells || (style.ranks && has_edges))
    })
}

fn drawn(board: &Puzzle, style: &Style) -> String {
    let size = board.size();
    let mut text = style.title.to_owned();
    for row in 0..size {
        let cell = |col| match (
            board.given().has_queen((row, col)),
            board.is_blocked((row, col)),
        ) {
            (true, _) => style.queen,
            (_, true) => "#",
            _ => style.free,
        };
        let cells = (0..size)
            .map(cell)
            .collect::<Vec<_>>()
            .join(style.separator);
        let rank = match (style.ranks, style.separator) {
            (false, _) => String::new(),
            (true, "") => format!("{} ", size - row),
            (true, separator) => format!("{}{separator}", size - row),
        };
        text += &[style.edges.0, &rank, &cells, style.edges.1, style.line_end].concat();
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn display_reads_back(board in boards(1..80)) {
        prop_assert_eq!(board.given().to_string().parse::<Placement>(), Ok(board.given().clone()));
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn column_lists_read_back(columns in prop::collection::vec(prop::option::of(0..4usize), 4..12)) {
        let queens = columns.iter().enumerate().filter_map(|(row, col)| Some((row, (*col)?)));
        let board = Placement::with_queens(columns.len(), queens).unwrap();
        let text = board.display(Format::Columns).unwrap().to_string();
        prop_assert_eq!(text.replace(' ', "\n").parse(), Ok(board.clone()));
        prop_assert_eq!(text.parse(), Ok(board));
    }

    #[test]
    fn streams_read_back(boards in prop::collection::vec((boards(2..6), any::<bool>()), 1..5)) {
        let write = |(board, as_grid): &(Puzzle, bool)| {
            let format = if *as_grid { Format::Grid } else { Format::Json };
            format!("{}\n\n", board.display(format).unwrap())
        };
        let text: String = boards.iter().map(write).collect();
        prop_assert_eq!(read_all(text), Ok(boards.into_iter().map(|(board, _)| board).collect()));
    }

    #[test]
    fn grids_in_any_style(board in boards(3..12), style in styles()) {
        let text = drawn(&board, &style);
        prop_assert_eq!(text.parse(), Ok(board), "{:?}", text);
    }

    #[test]
    fn a_grid_that_lacks_a_row_is_refused(board in boards(4..9), style in styles()) {
        let whole = drawn(&board, &style);
        let mut rows: Vec<_> = whole.split_inclusive(style.line_end).collect();
        rows.pop();
        let text = rows.concat();
        // Empty cells between bars can be a smaller grid with a border.
        if !(style.free.is_empty() && style.separator.contains('|')) {
            prop_assert!(text.parse::<Puzzle>().is_err(), "{:?}", text);
        }
    }

    #[test]
    fn the_streaming_check_agrees_with_the_puzzle(
        columns in prop::collection::vec(0..5usize, 5),
        kept in 0..=5usize,
        against in boards(4..6),
        wanted in prop::option::of(0..=5usize),
    ) {
        let full = with_columns(&columns);
        let board = Placement::with_queens(5, full.given().queens().step_by(2).take(kept)).unwrap();
        for board in [&board, full.given()] {
            for format in [Format::Grid, Format::Columns] {
                let text = board.display(format).unwrap().to_string();
                let parsed = read_in_chunks(text.as_bytes(), 9).unwrap().remove(0).into_given();
                let queens = wanted.unwrap_or(5);
                prop_assert_eq!(against.check_placement(&parsed, queens), against.check_placement(board, queens));
            }
        }
    }

    #[test]
    fn scraps_give_boards_or_an_error_on_a_real_line(scraps in prop::collection::vec(select(SCRAPS), 0..24)) {
        let text = scraps.concat();
        match read_all(&text) {
            Ok(boards) => prop_assert!(!boards.is_empty()),
            Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.line())),
        }
    }
}

const SCRAPS: &[&str] = &[
    "\n",
    "\n",
    "\n",
    " ",
    "\t",
    ",",
    "|",
    "[",
    "]",
    "{",
    "}",
    "\"",
    ".",
    "Q",
    "#",
    "-",
    "0",
    "1",
    "2",
    "♛",
    "a",
    "/",
    "n=",
    "init=",
    "\"size\":",
    "X",
    ":",
    "é",
];
