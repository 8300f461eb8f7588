//! Boards to count, and a brute force that owes nothing to the library's searches.

use nqueens_core::{Puzzle, Solution, Square};

/// Empty, symmetric, lopsided and hopeless boards of one size.
pub fn boards(size: usize) -> Vec<Puzzle> {
    let blank = Puzzle::new(size).unwrap();
    let last = size - 1;
    let squares = || (0..size).flat_map(|row| (0..size).map(move |col| (row, col)));
    let blocking = |is_blocked: &dyn Fn(usize, usize) -> bool| {
        let blocked = squares().filter(|&(row, col)| is_blocked(row, col));
        blank.clone().with_blocked(blocked).unwrap()
    };
    let giving = |queens: &[(usize, usize)]| blank.clone().with_queens(queens.to_vec()).unwrap();
    vec![
        blank.clone(),
        blocking(&|row, col| (row, col) == (0, size / 3)),
        blocking(&|row, col| row == col),
        blocking(&|row, col| row == size / 3 && col.min(last - col) == 1),
        blocking(&|row, col| (row * row + 3 * col + row * col) % 7 == 1),
        blocking(&|row, _| row == last),
        giving(&[(size / 2, size / 2)]),
        giving(&[(last, size / 3)]),
        giving(&[(0, 0), (last, last)]),
        giving(&Vec::from_iter(squares())),
        giving(&[(size / 3, 0), (size / 2, last)]),
    ]
}

/// Every way to have `queens` safe queens on the puzzle, in lexicographic order of their squares.
pub fn placements(puzzle: &Puzzle, queens: usize) -> Vec<Vec<Square>> {
    fn extend(puzzle: &Puzzle, more: usize, placed: &mut Vec<Square>, all: &mut Vec<Vec<Square>>) {
        if more == 0 {
            if puzzle.given().queens().all(|given| placed.contains(&given)) {
                all.push(placed.clone());
            }
            return;
        }
        let next_row = placed.last().map_or(0, |queen| queen.row + 1);
        for row in next_row..(puzzle.size() + 1).saturating_sub(more) {
            for square in (0..puzzle.size()).map(|col| Square::new(row, col)) {
                if !puzzle.is_blocked(square) && !placed.iter().any(|queen| queen.attacks(square)) {
                    placed.push(square);
                    extend(puzzle, more - 1, placed, all);
                    placed.pop();
                }
            }
        }
    }
    let mut all = Vec::new();
    extend(puzzle, queens, &mut Vec::new(), &mut all);
    all
}

/// In lexicographic order.
pub fn solutions(puzzle: &Puzzle) -> Vec<Solution> {
    let solution = |queens: Vec<Square>| Solution::from_columns(queens.iter().map(|at| at.col));
    let all = placements(puzzle, puzzle.size()).into_iter();
    all.map(|queens| solution(queens).unwrap()).collect()
}
