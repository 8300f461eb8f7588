//! A solution drawn with equal chances for all.
//!
//! A random rank does it on any board that can be counted. Where solutions are plentiful, it is far
//! quicker to shuffle the columns until they are a solution: every order is equally likely, and a
//! shuffle can be given up at its first clash. Either way is fair, so trying one and then the other
//! is fair too.

use crate::board::columns::{all_columns, columns_of};
use crate::count::Cost;
use crate::limits::MAX_COUNT_SIZE;
use crate::random::Random;
use crate::{Counter, Error, Puzzle, Solution, Stopped};

/// About as many as fit in a second.
const SHUFFLES_A_SECOND: f64 = 4e7;
const SHUFFLES_PER_CHECK: u64 = 1 << 16;

impl Counter {
    /// A solution drawn with equal chances for all, or `None` if there is none. It takes the boards
    /// that [`count_puzzle`](Self::count_puzzle) does, and a seed gives the same one with any settings.
    ///
    /// ```
    /// use nqueens_core::{Counter, Puzzle};
    ///
    /// let puzzle = Puzzle::new(10)?.with_blocked([(0, 3)])?;
    /// let solution = Counter::new().random_solution(&puzzle, 7)?.unwrap();
    /// assert_eq!(puzzle.check(&solution), Ok(()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_solution(&self, puzzle: &Puzzle, seed: u64) -> Result<Option<Solution>, Error> {
        self.check_board(puzzle)?;
        let mut random = Random::new(seed);
        // Many blocked squares can leave no solution, which a count may see long before this would.
        if puzzle.size() <= MAX_COUNT_SIZE && puzzle.blocked().len() < puzzle.size() {
            let cost = Cost::of(puzzle);
            let tries = cost.by_search.min(cost.by_colours) * SHUFFLES_A_SECOND;
            if let Some(solution) = self.shuffle(puzzle, tries as u64, &mut random)? {
                return Ok(Some(solution));
            }
        }
        let counter = self.without_a_total();
        let total = counter.count_puzzle(puzzle)?;
        (total > 0)
            .then(|| counter.descend(puzzle.clone(), total, random.below_u128(total)))
            .transpose()
    }

    /// Deals the free columns to the free rows at random, until they are a solution.
    fn shuffle(
        &self,
        puzzle: &Puzzle,
        tries: u64,
        random: &mut Random,
    ) -> Result<Option<Solution>, Stopped> {
        let (size, open) = (puzzle.size() as u32, puzzle.open_columns());
        let (mut rows, mut columns) = (all_columns(size), all_columns(size));
        let mut queens = vec![0; size as usize];
        for queen in puzzle.given().queens() {
            rows &= !(1 << queen.row);
            columns &= !(1 << queen.col);
            queens[queen.row] = queen.col as u32;
        }
        let [rows, mut columns] = [rows, columns].map(|set| Vec::from_iter(columns_of(set)));
        'tries: for done in 0..tries {
            if done.is_multiple_of(SHUFFLES_PER_CHECK) {
                self.control.report(done.into(), None);
                self.control.check()?;
            }
            let (mut rising, mut falling) = (0u64, 0u64);
            for (dealt, &row) in rows.iter().enumerate() {
                let pick = dealt + random.below(rows.len() - dealt);
                columns.swap(dealt, pick);
                let col = columns[dealt];
                let attacked = (rising >> row | falling >> (31 - row)) as u32;
                if (open[row as usize] & !attacked) >> col & 1 == 0 {
                    continue 'tries;
                }
                rising |= 1 << (col + row);
                falling |= 1 << (col + 31 - row);
                queens[row as usize] = col;
            }
            return Ok(Some(Solution::from_valid_columns(queens)));
        }
        Ok(None)
    }
}
