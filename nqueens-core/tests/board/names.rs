//! What displays as a name parses from it.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use nqueens_core::counting::{Scheme, Simd};
use nqueens_core::*;

fn reads_back<T>(all: &[T])
where
    T: Copy + Debug + Display + PartialEq + FromStr<Err = Error>,
{
    let refusal = "?".parse::<T>().unwrap_err().to_string();
    for &option in all {
        let name = option.to_string();
        assert_eq!(name.parse(), Ok(option));
        assert_eq!(name.to_uppercase().parse(), Ok(option));
        assert!(refusal.contains(&name), "{refusal}");
    }
}

#[test]
fn options_read_back_and_a_refusal_lists_them() {
    reads_back(&Difficulty::ALL);
    reads_back(Format::ALL);
    reads_back(Method::ALL);
    reads_back(Notation::ALL);
    reads_back(Scheme::ALL);
    reads_back(Simd::ALL);
}

#[test]
fn shards_read_back() {
    let shard = Shard::new(3, 16).unwrap();
    assert_eq!(shard.to_string().parse(), Ok(shard));
    assert_eq!("16/16".parse::<Shard>(), Shard::new(16, 16));
    for text in ["", "3", "3/", "-1/4", "1/2/3", "1.0/4"] {
        let error = text.parse::<Shard>().unwrap_err();
        assert!(error.to_string().contains("I/K"), "{text}");
    }
}

#[test]
fn chess_names_agree_with_the_reader_of_boards() {
    for square in (0..64).map(|index| Square::new(index / 8, index % 8)) {
        let name = square.chess_name(8).unwrap();
        let board: Placement = name.to_string().parse().unwrap();
        assert!(board.queens().eq([square]), "{name}");
        assert_eq!(name.to_string().to_uppercase().parse(), Ok(name));
        assert_eq!(name.square(8), Some(square));
    }
}

#[test]
fn chess_names_end_with_the_board_and_the_alphabet() {
    let name = |row, col, size| Some(Square::new(row, col).chess_name(size)?.to_string());
    assert_eq!(name(0, 25, 100).as_deref(), Some("z100"));
    for (row, col, size) in [(0, 26, 100), (8, 0, 8), (0, 8, 8), (0, 0, 0)] {
        assert_eq!(name(row, col, size), None);
    }
    for text in ["a9", "i1"] {
        assert_eq!(text.parse::<ChessName>().unwrap().square(8), None);
    }
    for text in ["", "a", "a0", "a+1", "1a", "aa1", "é1", "a1b2", "a1é"] {
        assert!(text.parse::<ChessName>().is_err(), "{text}");
    }
}

#[test]
fn each_notation_names_squares_and_lines() {
    let puzzle = Puzzle::new(30).unwrap();
    for (notation, square, column) in [
        (Notation::Index, "(2, 27)", "27"),
        (Notation::Chess, "ab28", "ab"),
        (Notation::Words, "row 3, column 28", "28"),
    ] {
        let names = puzzle.names(notation);
        assert_eq!(names.square(Square::new(2, 27)), square);
        assert_eq!(names.unit(Unit::Column(27)), column);
    }
}
