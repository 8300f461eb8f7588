//! Any bytes give boards or errors, the same however they are cut, and the boards read back.
#![no_main]

use std::io::Read;

use libfuzzer_sys::fuzz_target;
use nqueens_core::{AnyPuzzle, BoardReader, Format, ParseError, ReadOptions};

/// Larger boards are read, but writing them out would only slow the search.
const MAX_WRITTEN_SIZE: usize = 40;

fn read(source: impl Read, options: ReadOptions) -> Vec<Result<AnyPuzzle, ParseError>> {
    let boards = BoardReader::new(source, options);
    boards.map(|board| Ok(board?.puzzle)).collect()
}

fn check_reads_back(puzzle: &AnyPuzzle) {
    let options = match puzzle {
        AnyPuzzle::Classic(_) => ReadOptions::new().answers(),
        AnyPuzzle::Regions(_) => ReadOptions::new().stars(puzzle.stars()),
    };
    for format in [Format::Grid, Format::Columns, Format::Json] {
        if let Ok(text) = puzzle.display(format) {
            let text = text.to_string();
            assert_eq!(
                read(text.as_bytes(), options),
                [Ok(puzzle.clone())],
                "{text}"
            );
        }
    }
}

fuzz_target!(|bytes: &[u8]| {
    let plain = ReadOptions::new();
    let chosen = plain.queen_mark('*').blocked_mark('0').size(5).diagonals(1);
    let (start, rest) = bytes.split_at(bytes.len() / 3);
    for options in [plain, plain.answers(), chosen.stars(2)] {
        let whole = read(bytes, options);
        assert_eq!(whole, read(start.chain(rest), options));
        assert!(!whole.is_empty());
        for result in whole {
            match result {
                Ok(puzzle) if puzzle.size() <= MAX_WRITTEN_SIZE => check_reads_back(&puzzle),
                Ok(_) => {}
                Err(error) => {
                    assert!((1..=bytes.len() + 1).contains(&error.line()), "{error}");
                    assert!(!error.message().contains(char::is_control), "{error:?}");
                }
            }
        }
    }
});
