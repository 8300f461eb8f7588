//! Any bytes give boards or an error, the same however they are cut, and the boards read back.
#![no_main]

use libfuzzer_sys::fuzz_target;
use nqueens_core::{AnyPuzzle, BoardReader, Format, ParseError, ParsedBoard, Puzzle, ReadOptions};

/// Larger boards are read, but writing them out would only slow the search.
const MAX_WRITTEN_SIZE: usize = 40;

fn read(bytes: &[u8], chunk_length: usize) -> Vec<Result<ParsedBoard, ParseError>> {
    let mut reader = BoardReader::new();
    let mut results = Vec::new();
    for chunk in bytes.chunks(chunk_length) {
        results.extend(reader.feed(chunk));
    }
    results.extend(reader.finish());
    results
}

fn check_board(board: ParsedBoard) {
    let puzzle = board.into_puzzle();
    for format in [Format::Grid, Format::Columns, Format::Json] {
        if let Ok(text) = puzzle.display(format) {
            assert_eq!(text.to_string().parse().as_ref(), Ok(&puzzle));
        }
    }
}

/// Where a region puzzle would do too, a classic board is the same, and a region puzzle reads back.
fn check_either_game(bytes: &[u8]) {
    let either = ReadOptions::new().read(bytes).map(|(puzzle, _)| puzzle);
    match (Puzzle::from_bytes(bytes), either) {
        (Ok(classic), Ok(AnyPuzzle::Classic(same))) => assert_eq!(classic, same),
        (_, Ok(puzzle @ AnyPuzzle::Regions(_))) => {
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
        _ => {}
    }
    let chosen = ReadOptions::new().queen_mark('*').blocked_mark('0');
    drop(chosen.size(5).diagonals(1).stars(2).read(bytes));
}

fuzz_target!(|bytes: &[u8]| {
    check_either_game(bytes);
    let whole = read(bytes, usize::MAX);
    let cut = read(bytes, 1 + bytes.len() % 5);
    let puzzles = |results: &[Result<ParsedBoard, ParseError>]| -> Vec<_> {
        let with_line = |board: ParsedBoard| (board.line(), board.into_puzzle());
        let results = results.iter().cloned();
        results.map(|result| result.map(with_line)).collect()
    };
    assert_eq!(puzzles(&whole), puzzles(&cut));

    let is_one_board = matches!(whole[..], [Ok(_)]);
    assert_eq!(Puzzle::from_bytes(bytes).is_ok(), is_one_board);
    assert!(!whole.is_empty());

    let line_ends = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    for result in whole {
        match result {
            Ok(board) if board.clone().into_puzzle().size() <= MAX_WRITTEN_SIZE => check_board(board),
            Ok(_) => {}
            Err(error) => {
                assert!((1..=line_ends + 1).contains(&error.line()));
                assert!(!error.message().contains(char::is_control));
            }
        }
    }
});
