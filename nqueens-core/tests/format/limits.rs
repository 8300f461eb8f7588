//! Huge, endless and binary input.

use std::io::Read;

use nqueens_core::limits::MAX_GRID_SIZE;
use nqueens_core::{BoardReader, Format, ParseError, Puzzle, ReadOptions, Solution};

use crate::{assert_all_refused, read_in_chunks, read_one};

/// The error that ends a stream of `start` and then `unit` over and over, within 4 MiB.
fn endless(start: &[u8], unit: &[u8]) -> ParseError {
    let rest = unit.repeat((4 << 20) / unit.len());
    let mut stream = start.chain(&rest[..]);
    let error = BoardReader::new(&mut stream, ReadOptions::new())
        .only()
        .unwrap_err();
    assert!(stream.bytes().next().is_some(), "it was read to its end");
    error
}

#[test]
fn endless_input_is_refused() {
    assert!(endless(b"", b"\0").message().contains("binary"));
    assert!(endless(b"", b"y\n").message().contains("lines of text"));
    assert!(endless(b"", b"1").message().contains("limit"));
    assert!(endless(b"", b"\xff").message().contains("1 MiB"));
    assert!(endless(b"", b".").message().contains("1 MiB"));
    assert!(endless(b"{\"a\":\"", b"b").message().contains("1 MiB"));
}

#[test]
fn binary_and_empty_files() {
    let files: [&[u8]; 3] = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\x1f\x8b\x08\0\xa3\x91",
        b"PK\x03\x04\x14\0",
    ];
    for bytes in files {
        let error = read_one(bytes).unwrap_err();
        assert!(error.message().contains("binary"), "{error}");
    }
    assert_all_refused(&[
        ("", 1, "empty"),
        ("\u{feff} \n\r\n", 1, "empty"),
        ("\nDear diary", 2, "no board found"),
        ("# only a comment", 1, "no board"),
        ("<svg xmlns=\"http://www.w3.org/2000/svg\">", 1, "SVG"),
        ("\u{9b}2J", 1, "`\\u{9b}2J`"),
    ]);
}

#[test]
fn claimed_sizes_are_refused_before_any_allocation() {
    assert_all_refused(&[
        (
            r#"{"size":1000000000000,"queens":[]}"#,
            1,
            "past the limit of 100000000",
        ),
        (
            "letting n = 1000000000000",
            1,
            "past the limit of 100000000",
        ),
        ("n = 99999999999999999999999", 1, "past the limit"),
        ("1000000000000", 1, "no board"),
        (
            "n = 100000000\ndiags = [[99999999,1]]",
            2,
            "past the limit of 2000000",
        ),
        ("99999999999999999999999/8/8/8", 1, "squares"),
        (
            &".".repeat(MAX_GRID_SIZE + 1),
            1,
            "past the limit of 100000",
        ),
    ]);
    let sparse: Puzzle = r#"{"size":100000000,"queens":[[99999999,0]]}"#.parse().unwrap();
    assert!(sparse.given().has_queen((99_999_999, 0)));
}

#[test]
fn lines_past_the_buffer_are_streamed() {
    // Steps of 2 solve every size that is prime to 6.
    let size = 200_003;
    let solution = Solution::from_columns((0..size).map(|row| 2 * row % size)).unwrap();
    let list = solution.to_string();
    let json = solution.display(Format::Json).unwrap().to_string();
    let pairs = &json[json.find('[').unwrap()..json.len() - 1];
    for (text, boards) in [
        (format!("{list}\n{list}"), 2),
        (format!("[{json},{json}]"), 2),
        (format!("q = [{}]\n", list.replace(' ', ", ")), 1),
        (format!("[\n{}\n]", list.replace(' ', ",\n")), 1),
        (list.replace(' ', "\r\n"), 1),
        (format!("n = {size}\ninit = {pairs}"), 1),
    ] {
        let found = read_in_chunks(text.as_bytes(), 65_521).unwrap();
        assert_eq!(found.len(), boards);
        for board in found {
            assert!(board.given().queens().eq(solution.queens()));
        }
    }
    let error = read_in_chunks(format!("\n{list} x").as_bytes(), 4096).unwrap_err();
    assert!(error.to_string().starts_with("line 2: `x` is not a column"));
}
