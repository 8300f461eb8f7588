use std::collections::BTreeSet;

use nqueens_core::{Puzzle, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// A 30×30 board changes from a list to a map at 15 squares.
    #[test]
    fn blocked_squares_are_a_set_in_either_form(squares in prop::collection::vec((0..30usize, 25..30usize), 0..40), cut in 0..40usize) {
        let set: BTreeSet<Square> = squares.iter().copied().map(Square::from).collect();
        let (first, second) = squares.split_at(cut.min(squares.len()));
        let blank = Puzzle::new(30).unwrap();
        let in_two_goes = blank.clone().with_blocked(first.iter().chain(first).copied()).unwrap();
        let in_two_goes = in_two_goes.with_blocked(second.iter().copied()).unwrap();
        prop_assert!(in_two_goes.blocked().eq(set.iter().copied()));
        prop_assert_eq!(in_two_goes.blocked().len(), set.len());
        for square in (0..31 * 31).map(|index| Square::new(index / 31, index % 31)) {
            prop_assert_eq!(in_two_goes.is_blocked(square), set.contains(&square));
        }
        prop_assert_eq!(blank.with_blocked(set).unwrap(), in_two_goes);
    }
}

#[test]
fn the_largest_board_takes_a_few_clues() {
    let last = 99_999_999;
    let puzzle = Puzzle::new(last + 1)
        .unwrap()
        .with_queens([(last, 0)])
        .unwrap();
    let puzzle = puzzle.with_blocked([(last, last), (0, 7)]).unwrap();
    assert!(
        puzzle
            .blocked()
            .eq([(0, 7), (last, last)].map(Square::from))
    );
}
