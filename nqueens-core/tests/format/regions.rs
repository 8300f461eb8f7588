//! Region puzzles, in each form in which people keep them.

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, Puzzle, ReadOptions};

use crate::{read_all, with_columns};

const LETTERS: &str = "AABBB\nACCBB\nACDDB\nECCDD\nEEEED";

fn sample() -> RegionPuzzle {
    RegionPuzzle::new(LETTERS.lines().map(str::chars), 1).unwrap()
}

/// The sample with these five labels, and each row as in `[@],`.
fn drawn(labels: [&str; 5], between: &str, row: &str) -> String {
    let line = |letters: &str| {
        let cells = letters.bytes().map(|own| labels[usize::from(own - b'A')]);
        row.replace('@', &cells.collect::<Vec<_>>().join(between)) + "\n"
    };
    LETTERS.lines().map(line).collect()
}

#[track_caller]
fn assert_reads(bytes: impl AsRef<[u8]>, expected: RegionPuzzle) {
    let text = String::from_utf8_lossy(bytes.as_ref());
    let found = ReadOptions::new().read(bytes.as_ref());
    assert_eq!(found, Ok((expected.into(), Vec::new())), "{text}");
}

#[test]
fn grids_of_labels_however_they_are_saved() {
    for labels in [
        ["A", "B", "C", "D", "E"],
        ["r", "R", "q", "Q", "x"],
        ["0", "1", "2", "3", "4"],
        ["5", "4", "3", "2", "1"],
        ["🟥", "🟧", "⬜", "🟩", "🟦"],
    ] {
        for between in ["", " ", ",", ";", "\t", " | "] {
            for row in ["@", "\"@\"", "[@],", "@,,"] {
                let grid = drawn(labels, between, row);
                let titled =
                    format!("\u{feff}Level 12\n\n{grid}\nGood luck!").replace('\n', "\r\n");
                assert_reads(&grid, sample());
                let utf16: Vec<u8> = titled.encode_utf16().flat_map(u16::to_le_bytes).collect();
                assert_reads(utf16, sample());
            }
        }
    }
    assert_reads(drawn(["7", "10", "11", "12", "0"], " ", "@"), sample());
    let numbered = ",1,2,3,4,5\n1,A,A,B,B,B\n2,A,C,C,B,B\n3,A,C,D,D,B\n4,E,C,C,D,D\n5,E,E,E,E,D";
    assert_reads(numbered, sample());
}

/// As it was first written. Every later release must read it.
#[test]
fn stored_json_of_version_2_opens() {
    let rows = (0..8).map(|row| [row; 8]);
    let expected = RegionPuzzle::new(rows, 2).unwrap();
    assert_reads(include_str!("fixtures/regions-v2.json"), expected);
}

#[test]
fn json_and_addresses() {
    let rows: Vec<_> = LETTERS.lines().collect();
    let letters = drawn(["\"A\"", "\"B\"", "\"C\"", "\"D\"", "\"E\""], ", ", "[@],");
    let numbers = drawn(["0", "1", "2", "3", "4"], ",", "[@],");
    let address = sample()
        .display("puzzlink".parse().unwrap())
        .unwrap()
        .to_string();
    for text in [
        format!("{{\"size\": 5, \"colorRegions\": [\n{letters}]}}"),
        format!("{{\"version\":2,\"regions\":[{numbers}],\"name\":\"x\"}}"),
        format!("{{\"regions\": {rows:?}}}"),
        format!("[{}]", numbers.replace('\n', " ")),
        format!("Try this: <{address}>"),
        address.to_string(),
    ] {
        assert_reads(text, sample());
    }
}

#[test]
fn stars_come_from_the_file_or_the_options() {
    let grid: String = ('A'..='H')
        .map(|row| row.to_string().repeat(8) + "\n")
        .collect();
    let two = RegionPuzzle::new(grid.lines().map(str::chars), 2).unwrap();
    let rows: Vec<_> = grid.lines().collect();
    assert_reads(format!("stars = 2\n{grid}"), two.clone());
    assert_reads(format!("{grid}Stars: 2"), two.clone());
    assert_reads(format!("{{\"regions\":{rows:?},\"stars\":2}}"), two.clone());
    let given = ReadOptions::new().stars(2).read(&grid);
    assert_eq!(given, Ok((two.into(), Vec::new())));
    let (_, notes) = ReadOptions::new()
        .read(format!("8x8, 2 stars\n{grid}"))
        .unwrap();
    assert!(notes[0].message().contains("--stars"));
}

#[test]
fn each_fault_is_named() {
    let address = "https://puzz.link/p?starbattle";
    for (text, line, words) in [
        (LETTERS.replace('E', "A"), 1, "different labels is 4"),
        (
            LETTERS.replace("EEEED", "EEFFD"),
            1,
            "different labels is 6",
        ),
        (LETTERS.replace("ACDDB", "ACDD"), 3, "has 4 labels"),
        (LETTERS.replace("AABBB", "AABBBB"), 1, "has 6 labels"),
        (LETTERS.replace("\nEEEED", ""), 1, "4 high and 5 wide"),
        (format!("stars = 2\n{LETTERS}"), 1, "too many stars"),
        (format!("{address}/4/4/1/b709"), 1, "cut short"),
        (format!("{address}/4/4"), 1, "cut short"),
        (format!("{address}/4/5/1/b70998"), 1, "square"),
        (format!("{address}/4/4/2/b70998"), 1, "too many stars"),
        (format!("{address}/4/4/1/000000"), 1, "needs 4 regions"),
    ] {
        let error = text.parse::<AnyPuzzle>().unwrap_err();
        assert_eq!(error.line(), line, "{error}");
        assert!(error.message().contains(words), "{text}: {error}");
    }
}

#[test]
fn classic_files_keep_their_meaning() {
    for text in [
        "Q.#-\n....\n....\n....",
        "Queens\n0 1 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0",
        "Q0q1\n0000\n0000\n0000",
        r#"{"size":4,"queens":[],"regions":["AABB","ACBB","CCDB","CDDD"]}"#,
    ] {
        let classic: Puzzle = text.parse().unwrap();
        assert_eq!(text.parse(), Ok(AnyPuzzle::Classic(classic)));
    }
    let lists = [[0, 0, 2, 1], [0, 2, 2, 1], [3, 2, 1, 1], [3, 3, 3, 1]];
    let text: String = lists.map(|list| format!("{list:?}\n")).concat();
    assert_eq!(
        read_all(&text),
        Ok(lists.map(|list| with_columns(&list)).into())
    );
    assert!(matches!(text.parse(), Ok(AnyPuzzle::Regions(_))));
}
