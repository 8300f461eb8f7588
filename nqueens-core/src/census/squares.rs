//! How many solutions have a queen on each square.
//!
//! Each square is one count, with a queen given there. But squares that a symmetry of the board
//! exchanges have the same number, and each row and each column adds up to the total.
//! Where the solutions are few, it is faster to meet each of them once.

use super::steps::with_queens;
use crate::board::columns::columns_of;
use crate::count::Cost;
use crate::limits::{MAX_COUNT_SIZE, check_size};
use crate::{Counter, Error, Exact, Puzzle, Square, Symmetry};

/// The largest size that [`Counter::per_square`] takes.
const MAX_SIZE: usize = 1024;
/// The steps of progress that each count stands for.
const STEPS_PER_COUNT: u128 = 1000;

/// Squares that have the same number, and how it is found.
struct Orbit {
    squares: Vec<Square>,
    /// A row or a column whose other squares are known by then. Without one, it takes a count.
    line: Option<Vec<Square>>,
}

impl Counter {
    /// For each row, and each column in it, the solutions that have a queen there.
    ///
    /// It takes the boards that [`count_puzzle`](Self::count_puzzle) does, up to size 1024.
    ///
    /// ```
    /// use nqueens_core::{Counter, Puzzle};
    ///
    /// let squares = Counter::new().per_square(&Puzzle::new(8)?)?;
    /// assert_eq!(squares[0], [4, 8, 16, 18, 18, 16, 8, 4]);
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    pub fn per_square(&self, puzzle: &Puzzle) -> Result<Vec<Vec<u128>>, Error> {
        self.check_board(puzzle)?;
        check_size(puzzle.size(), MAX_SIZE, "counting by square")?;
        if puzzle.size() <= MAX_COUNT_SIZE {
            let orbits = orbits(puzzle);
            let counted = orbits.iter().filter(|orbit| orbit.line.is_none());
            let costs = counted.map(|orbit| Cost::of(&with_queens(puzzle, [orbit.squares[0]])));
            let speed = self.speed(puzzle.size())?;
            let by_counts = costs.map(|cost| cost.by_search.min(cost.by_colours / speed));
            if puzzle.is_blank() || by_counts.sum::<f64>() < Cost::of(puzzle).by_search {
                return self.count_orbits(puzzle, &orbits);
            }
        }
        let mut numbers = vec![vec![0; puzzle.size()]; puzzle.size()];
        for solution in Exact::under(puzzle, &self.control)?.solutions() {
            for (row, col) in numbers.iter_mut().zip(solution?.columns()) {
                row[col] += 1;
            }
        }
        Ok(numbers)
    }

    fn count_orbits(&self, puzzle: &Puzzle, orbits: &[Orbit]) -> Result<Vec<Vec<u128>>, Error> {
        let counts = 1 + orbits.iter().filter(|orbit| orbit.line.is_none()).count();
        let steps = Some(counts as u128 * STEPS_PER_COUNT);
        let mut steps_done = 0;
        let mut count = |puzzle: &Puzzle| {
            let control = self.control.clone();
            let counter = self.step(move |progress| {
                let total = progress.total.unwrap_or(0);
                let share = (progress.done * STEPS_PER_COUNT).checked_div(total);
                control.report(steps_done + share.unwrap_or(0), steps);
            });
            let count = counter.count_puzzle(puzzle)?;
            steps_done += STEPS_PER_COUNT;
            self.control.report(steps_done, steps);
            Ok::<_, Error>(count)
        };

        let total = count(puzzle)?;
        let mut numbers = vec![vec![0; puzzle.size()]; puzzle.size()];
        for Orbit { squares, line } in orbits {
            let number = match line {
                None => count(&with_queens(puzzle, [squares[0]]))?,
                Some(line) => {
                    let known: u128 = line.iter().map(|at| numbers[at.row][at.col]).sum();
                    let sharing = line.iter().filter(|at| squares.contains(at)).count();
                    (total - known) / sharing as u128
                }
            };
            for square in squares {
                numbers[square.row][square.col] = number;
            }
        }
        Ok(numbers)
    }
}

/// The open squares of a board up to size 32, in the order in which their numbers are found.
fn orbits(puzzle: &Puzzle) -> Vec<Orbit> {
    let (size, open) = (puzzle.size(), puzzle.open_columns());
    let mut unknown: Vec<Square> = (0..size)
        .flat_map(|row| columns_of(open[row]).map(move |col| Square::new(row, col as usize)))
        .collect();
    let image = |symmetry: Symmetry, square: Square| {
        let (row, col) = symmetry.image(square.row as u32, square.col as u32, size as u32 - 1);
        Square::new(row as usize, col as usize)
    };
    let is_open = |square: Square| open[square.row] >> square.col & 1 == 1;
    let mut symmetries = Symmetry::ALL.to_vec();
    symmetries.retain(|&symmetry| {
        unknown
            .iter()
            .all(|&square| is_open(image(symmetry, square)))
    });

    let mut orbits = Vec::new();
    while let Some(&first) = unknown.first() {
        let squares: Vec<Square> = symmetries.iter().map(|&each| image(each, first)).collect();
        unknown.retain(|square| !squares.contains(square));
        let line = if unknown.iter().all(|square| square.row != first.row) {
            Some((0..size).map(|col| Square::new(first.row, col)).collect())
        } else if unknown.iter().all(|square| square.col != first.col) {
            Some((0..size).map(|row| Square::new(row, first.col)).collect())
        } else {
            None
        };
        orbits.push(Orbit { squares, line });
    }
    orbits
}
