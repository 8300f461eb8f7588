use std::collections::BTreeMap;

use nqueens_core::{Marks, Placement, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_square_keeps_its_last_mark(moves in prop::collection::vec((0..3, 0..5usize, 0..5usize), 0..30)) {
        // A full diagonal starts in the form that keeps no rows.
        let mut marks = Marks::new(Placement::with_queens(4, (0..4).enumerate()).unwrap());
        let mut model: BTreeMap<Square, i32> = (0..4).map(|line| (Square::new(line, line), 0)).collect();
        for (kind, row, col) in moves {
            let square = Square::new(row, col);
            let result = match kind {
                0 => marks.place(square),
                1 => marks.cross(square),
                _ => marks.clear(square),
            };
            prop_assert_eq!(result.is_ok(), row < 4 && col < 4);
            if result.is_ok() {
                model.insert(square, kind);
            }
            prop_assert_eq!(marks.has_queen(square), model.get(&square) == Some(&0));
        }
        let with = |kind| model.iter().filter(move |mark| *mark.1 == kind).map(|mark| *mark.0);
        prop_assert!(marks.queens().queens().eq(with(0)) && marks.crosses().eq(with(1)));
        let afresh = Marks::new(Placement::with_queens(4, with(0)).unwrap());
        prop_assert_eq!(afresh.with_crosses(with(1)).unwrap(), marks);
    }
}
