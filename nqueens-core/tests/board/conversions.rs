//! A conversion between boards keeps everything, or fails.

use nqueens_core::{Breach, Placement, Puzzle, Solution, Square};

#[test]
fn a_solution_goes_through_every_type_and_back() {
    let solution = Solution::from_columns([1, 3, 0, 2]).unwrap();
    let queens = Placement::with_queens(4, [(0, 1), (1, 3), (2, 0), (3, 2)]).unwrap();
    assert_eq!(Placement::from(solution.clone()), queens);
    assert_eq!(Puzzle::from(solution.clone()), Puzzle::from(queens));

    let back = Placement::try_from(Puzzle::from(solution)).unwrap();
    assert_eq!(Vec::from(Solution::try_from(back).unwrap()), [1, 3, 0, 2]);
    assert_eq!(<(usize, usize)>::from(Square::new(1, 3)), (1, 3));
}

#[test]
fn what_would_be_lost_or_wrong_is_refused() {
    let puzzle = Puzzle::new(4).unwrap().with_blocked([(2, 3)]).unwrap();
    let lost = Placement::try_from(puzzle).unwrap_err().to_string();
    assert_eq!(
        lost,
        "square (2, 3) is blocked, which only a puzzle can hold"
    );

    let attack = Breach::Attack(Square::new(0, 0), Square::new(1, 1));
    let diagonal = Placement::with_queens(2, [(0, 0), (1, 1)]).unwrap();
    assert_eq!(Solution::try_from(diagonal), Err(attack));
    assert!(Solution::try_from(Placement::new(4).unwrap()).is_err());
}
