//! No queen is dropped in silence: a line that is added to a file changes its boards, or the file
//! is refused.

use nqueens_core::Puzzle;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::pasted::shapes;
use crate::{assert_all_read, each_queen, read_all, rows, shuffled, with_columns};

/// None of them has a queen on a square that is added below.
fn files() -> impl Strategy<Value = String> {
    let partial = [
        "n = 8",
        "c7\nd5",
        "n = 8\ninit = [[0,1],\n[2,5]]\nblocks = [[1,1]]",
        "{\"size\": 8,\n\"queens\": [[0,1],\n[2,5]]\n}",
        "8/2Q5/8/8/8/8/8/8 w - - 0 1",
        "Title\n1\n3\n0\n2",
        ",Q,,\n,,,\n,,,#\n,,,",
        "  a b c d\n4 . Q . .\n3 . . . .\n2 . . . .\n1 . . . .",
    ];
    let full =
        (4..7usize, 0..99usize).prop_flat_map(|(size, seed)| select(shapes(&shuffled(size, seed))));
    prop_oneof![select(partial.to_vec()).prop_map(String::from), full]
}

/// A square, a pair, a list or a row, alone or with words.
fn additions() -> impl Strategy<Value = String> {
    let with_words = ["@", "Also @", "Extra: @", "3: @", "@ too", "@ # more"];
    let squares = select(
        &[
            "h1",
            "g2 h1",
            "Queens: h1",
            "h1 # more",
            "2: h1",
            "Add g2 h1",
        ][..],
    );
    let data = (4..9usize, 0..99usize).prop_flat_map(|(size, seed)| {
        let columns = shuffled(size, seed);
        let row = |marks| rows(&columns, marks).remove(0);
        select(vec![
            format!("(7, {})", columns[0]),
            format!("7 {}", columns[0]),
            format!("7,{}", columns[0]),
            format!("{columns:?}"),
            each_queen(&columns, 0, "@c", " "),
            each_queen(&columns, 1, "@c", "-"),
            "- 2 - -".into(),
            row(["Q", ".", ""]),
            row(["Q", ".", " "]),
            row(["1", "0", " "]),
            row(["Q", "", ","]),
        ])
    });
    let worded =
        (select(with_words.to_vec()), data).prop_map(|(text, data)| text.replace('@', &data));
    prop_oneof![1 => squares.prop_map(String::from), 5 => worded]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_added_line_is_not_ignored(file in files(), added in additions(), place: Index) {
        let mut lines: Vec<&str> = file.lines().collect();
        lines.insert(place.index(lines.len() + 1), &added);
        // Columns in order may be a heading.
        prop_assume!(!added.contains("0 1 2 3") && !added.contains("0, 1, 2, 3"));
        let text = lines.join("\n");
        prop_assert_ne!(read_all(&text).ok(), Some(read_all(&file).unwrap()), "{:?}", text);
        prop_assert_ne!(text.parse::<Puzzle>().ok(), Some(file.parse().unwrap()), "{:?}", text);
    }
}

#[test]
fn the_exceptions_are_skipped() {
    let grid = ".Q..\n...Q\nQ...\n..Q.";
    assert_all_read(
        &with_columns(&[1, 3, 0, 2]),
        &[
            format!("// was 2 0 3 1\n{grid}\n# or with c1 (0, 2)"),
            format!("a b c d\n{grid}"),
            format!("```\n{grid}\n```\nThe first queen is at (0, 1), or b4."),
            format!("Puzzle b2\n{grid}"),
            "Puzzle b2\n1 3 0 2".into(),
        ],
    );
}
