//! How many solutions have a queen on each square.
//!
//! The counter by colours gives the whole table in a few counts' time. Where the solutions are few,
//! it is faster to meet each of them once.

use crate::limits::{MAX_COUNT_SIZE, MAX_PER_SQUARE_SIZE, check_size};
use crate::{Counter, Error, Exact, Puzzle, Symmetry};

impl Counter {
    /// For each row, and each column in it, the solutions that have a queen there.
    ///
    /// It takes the boards that [`count_puzzle`](Self::count_puzzle) does, up to
    /// [`MAX_PER_SQUARE_SIZE`], and about four times as long; more on an
    /// empty board from size 20, whose plain count has a short cut.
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
        check_size(puzzle.size(), MAX_PER_SQUARE_SIZE, "counting by square")?;
        let search = || self.without_a_total().search(puzzle, f64::INFINITY);
        if puzzle.size() <= MAX_COUNT_SIZE && search()?.is_none() {
            return self.per_square_by_colours(puzzle);
        }
        let mut numbers = vec![vec![0; puzzle.size()]; puzzle.size()];
        for solution in Exact::under(puzzle, &self.control)?.solutions() {
            for (row, col) in numbers.iter_mut().zip(solution?.columns()) {
                row[col] += 1;
            }
        }
        Ok(numbers)
    }

    fn per_square_by_colours(&self, puzzle: &Puzzle) -> Result<Vec<Vec<u128>>, Error> {
        let (size, table) = (puzzle.size() as u32, self.count_squares(puzzle)?);
        // On an empty board one solution stands for its images, so each square gets the mean of its own.
        let symmetries = &Symmetry::ALL[..if puzzle.is_blank() { 8 } else { 1 }];
        let number = |row, col| {
            let images = symmetries.iter().map(|each| each.image(row, col, size - 1));
            let numbers = images.map(|(row, col)| table[row as usize][col as usize]);
            numbers.sum::<u128>() / symmetries.len() as u128
        };
        let row = |row| (0..size).map(|col| number(row, col)).collect();
        Ok((0..size).map(row).collect())
    }
}
