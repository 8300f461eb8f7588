//! Region puzzles, in each form in which people keep them.

use nqueens_core::regions::{Generator, RegionPuzzle};
use nqueens_core::{AnyPuzzle, Puzzle, ReadOptions, Setting};

use crate::{read_all, read_one, read_with, with_columns};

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
    let found = read_one(bytes.as_ref());
    assert_eq!(found, Ok(expected.into()), "{text}");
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
        address.replace("starbattle/", "starbattle/v:/"),
        address.replace("/5/5/1/", "%2F5%2F5%2F1%2F"),
        format!("5x1.{}", rows.concat()),
        rows.concat(),
        format!(
            "pzprv3\nstarbattle\n5\n5\n1\n5\n{LETTERS}\n{}",
            ". . . . . \n".repeat(5)
        ),
        drawn(["white", "black", "brown", "green", "amber"], ",", "@"),
        format!(
            "[{}]",
            drawn(
                ["'#F291'", "'#A291'", "'#B291'", "'#C291'", "'#D291'"],
                ",",
                "[@],"
            )
        ),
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
    for title in [
        "8x8, 2 stars",
        "2★",
        "Two stars",
        "A two-star puzzle",
        "# 2 stars",
        "8 8 2",
        "8 2",
        "8\n2",
    ] {
        assert_reads(format!("{title}\n{grid}"), two.clone());
    }
    assert_reads(
        format!("{{\"board\":{rows:?},\"starsPerUnit\":2}}"),
        two.clone(),
    );
    for title in ["Rating: 2 stars", "Day 2 Star Battle"] {
        assert_reads(
            format!("{title}\n{grid}"),
            two.clone().with_stars(1).unwrap(),
        );
    }
    assert_eq!(
        read_with(ReadOptions::new().stars(2), &grid),
        Ok(two.into())
    );
    let clash = read_with(ReadOptions::new().stars(1), format!("2 stars\n{grid}"));
    assert_eq!(clash.unwrap_err().setting(), Some(Setting::Stars(Some(2))));
    let twice = read_one(format!("stars = 1\n2 stars\n{grid}")).unwrap_err();
    assert!(twice.message().contains("twice"));
}

#[test]
fn a_bare_two_star_puzzle_is_not_solved_with_one() {
    for seed in 0..3 {
        let puzzle = Generator::new(10)
            .stars(2)
            .seed(seed)
            .generate()
            .unwrap()
            .puzzle;
        let text = puzzle.to_string();
        let error = read_one(text.trim_start_matches("stars = 2")).unwrap_err();
        assert_eq!(error.setting(), Some(Setting::Stars(Some(2))));
        let one = Generator::new(10).seed(seed).generate().unwrap().puzzle;
        assert_reads(one.to_string(), one);
    }
}

#[test]
fn holes_and_tiny_puzzles() {
    let holed = RegionPuzzle::new(["#ABB", "ACBB", "CCDB", "CDD#"].map(str::chars), 1).unwrap();
    assert_reads("#ABB\nACBB\nCCDB\nCDD#", holed.clone());
    assert_reads("# A B B\nA C B B\nC C D B\nC D D #", holed.clone());
    assert_reads("4 4 1\n@ 1 2 2\n1 3 2 2\n3 3 4 2\n3 4 4 @", holed.clone());
    assert_reads(
        "[[null,0,1,1],[0,2,1,1],[2,2,3,1],[2,3,3,null]]",
        holed.clone(),
    );
    assert_reads(include_str!("fixtures/regions-v3.json"), holed);
    let answer = read_one("A#BB\nACB#\n#CDB\nCD#D").unwrap_err();
    assert!(answer.message().contains("may be queens"));

    for grid in ["AAB\nACB\nCCB", "AB\nAB", "A"] {
        let tiny = RegionPuzzle::new(grid.lines().map(str::chars), 1).unwrap();
        for title in ["", "stars = 1\n", "Level 3\n"] {
            assert_reads(format!("{title}{grid}"), tiny.clone());
        }
        assert_reads(
            tiny.display("json".parse().unwrap()).unwrap().to_string(),
            tiny,
        );
    }
}

/// Encodes the walls by the format's definition.
#[test]
fn sbn() {
    let digits = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
    let wall =
        |one: (usize, usize), other: (usize, usize)| sample().region(one) != sample().region(other);
    let places = || (0..5).flat_map(|line| (0..4).map(move |at| (line, at)));
    let sides = places().map(|(row, col)| wall((row, col), (row, col + 1)));
    let floors = places().map(|(col, row)| wall((row, col), (row + 1, col)));
    let bits: Vec<_> = [false; 2].into_iter().chain(sides).chain(floors).collect();
    let digit = |six: &[bool]| {
        char::from(digits[six.iter().fold(0, |sum, &bit| 2 * sum + usize::from(bit))])
    };
    let walls: String = bits.chunks(6).map(digit).collect();
    assert_reads(format!("551W{walls}"), sample());
    assert_reads(format!("551e{walls}0a00"), sample());
    assert!(
        read_one(format!("551W{}", &walls[..5]))
            .unwrap_err()
            .message()
            .contains("cut short")
    );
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
        r#"{"version":1,"size":4,"queens":[],"board":["AABB","ACBB","CCDB","CDDD"]}"#,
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
