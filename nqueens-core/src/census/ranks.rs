//! A solution's rank, which is its place in lexicographic order, and the solution at a rank.
//!
//! The solutions before a given one leave it at some row, for a column further left. So a rank is
//! a sum of counts, each with the rows above given and that row partly blocked.

use super::steps::with_queens;
use crate::board::Lines;
use crate::{Counter, Error, Exact, Puzzle, Solution, Square, Symmetry, solutions};

/// Solutions with no more queens than this between them are listed and sorted, not counted again.
const QUEENS_TO_SORT: u128 = 1 << 14;

impl Counter {
    /// The solution at `rank`, from 0 in lexicographic order, or `None` if there are too few.
    ///
    /// This takes a few counts, not a walk through the list. To go on from there, see
    /// [`Solutions::starting_at`](crate::Solutions::starting_at).
    ///
    /// ```
    /// use nqueens_core::{Counter, Puzzle};
    ///
    /// let (counter, board) = (Counter::new(), Puzzle::new(8)?);
    /// let last = counter.solution_at(&board, 91)?.unwrap();
    /// assert!(last.columns().eq([7, 3, 0, 2, 5, 1, 6, 4]));
    /// assert_eq!(counter.rank(&board, &last)?, Some(91));
    /// assert_eq!(counter.solution_at(&board, 92)?, None);
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    pub fn solution_at(&self, puzzle: &Puzzle, rank: u128) -> Result<Option<Solution>, Error> {
        let counter = self.without_a_total();
        let (start, total) = counter.start_of_list(puzzle, rank)?;
        (rank < total)
            .then(|| counter.descend(start, total, rank))
            .transpose()
    }

    /// How many of the puzzle's solutions sort before `solution`, or `None` if it is not one of them.
    pub fn rank(&self, puzzle: &Puzzle, solution: &Solution) -> Result<Option<u128>, Error> {
        self.check_board(puzzle)?;
        if puzzle.check_placement(solution, puzzle.size()).is_err() {
            return Ok(None);
        }
        let counter = self.without_a_total();
        // An empty board's list, read backwards, is its own mirror image.
        if puzzle.is_blank() && solution.column(0) > Some(puzzle.size() / 2) {
            let after = counter.before(puzzle, &solution.transformed(Symmetry::FlipLeftRight))?;
            return Ok(Some(counter.count_puzzle(puzzle)? - 1 - after));
        }
        counter.before(puzzle, solution).map(Some)
    }

    fn before(&self, puzzle: &Puzzle, solution: &Solution) -> Result<u128, Error> {
        let (mut puzzle, mut before) = (puzzle.clone(), 0);
        for row in free_rows(&puzzle) {
            let col = solution.column(row).expect("the sizes agree");
            let mut columns = open_in(&puzzle, row);
            columns.retain(|&other| other < col);
            before += self.count_within(&puzzle, row, &columns)?;
            puzzle = narrowed(&puzzle, row, &[col]);
        }
        Ok(before)
    }

    /// The solutions that have the queen of `row` in one of the `columns`, which are open.
    fn count_within(&self, puzzle: &Puzzle, row: usize, columns: &[usize]) -> Result<u128, Error> {
        // A given queen shortens a count far more than blocked squares do.
        let at_once = if columns.len() <= 4 { 1 } else { columns.len() };
        let boards = columns
            .chunks(at_once)
            .map(|some| narrowed(puzzle, row, some));
        boards.map(|board| self.count_puzzle(&board)).sum()
    }

    /// A narrower puzzle, and its count. Its solutions are the first of this puzzle's, and include
    /// the one at `rank` if there is one.
    ///
    /// A low rank of a large empty board lies among the solutions that share their first rows with
    /// the first one, and those can be counted where the whole board cannot. Trying them in vain adds
    /// little, since each given queen makes a count several times shorter.
    fn start_of_list(&self, puzzle: &Puzzle, rank: u128) -> Result<(Puzzle, u128), Error> {
        if puzzle.is_blank() {
            let size = puzzle.size();
            let first = solutions(size)?
                .control(self.control.clone())
                .next()
                .transpose()?;
            for rows in (2..size).rev() {
                let Some(first) = &first else { break };
                let start = with_queens(puzzle, first.queens().take(rows));
                let total = self.count_puzzle(&start)?;
                if rank < total {
                    return Ok((start, total));
                }
            }
        }
        Ok((puzzle.clone(), self.count_puzzle(puzzle)?))
    }

    /// The solution at `rank`, which is below the puzzle's `total`.
    pub(super) fn descend(
        &self,
        mut puzzle: Puzzle,
        mut total: u128,
        mut rank: u128,
    ) -> Result<Solution, Error> {
        for row in free_rows(&puzzle) {
            if total == 1 || total.saturating_mul(puzzle.size() as u128) <= QUEENS_TO_SORT {
                break;
            }
            let open = open_in(&puzzle, row);
            let count = |columns: &[usize]| self.count_within(&puzzle, row, columns);
            let mut columns = &open[..];
            if puzzle.is_blank() {
                // The two sides mirror each other, so they have equally many.
                let (left, rest) = columns.split_at(open.len() / 2);
                let (middle, right) = rest.split_at(open.len() % 2);
                let in_middle = count(middle)?;
                let on_a_side = (total - in_middle) / 2;
                (columns, total, rank) = match rank.checked_sub(on_a_side) {
                    None => (left, on_a_side, rank),
                    Some(rank) if rank < in_middle => (middle, in_middle, rank),
                    Some(rank) => (right, on_a_side, rank - in_middle),
                };
            }
            while columns.len() > 1 {
                // Columns hold roughly equal shares. Cut beside the likely one, and count the
                // narrower side, which is the cheaper.
                let likely = (rank as f64 / total as f64 * columns.len() as f64) as usize;
                let cut = likely + usize::from(2 * likely >= columns.len());
                let (left, right) = columns.split_at(cut.clamp(1, columns.len() - 1));
                let on_left = if left.len() <= right.len() {
                    count(left)?
                } else {
                    total - count(right)?
                };
                (columns, total, rank) = match rank.checked_sub(on_left) {
                    None => (left, on_left, rank),
                    Some(rank) => (right, total - on_left, rank),
                };
            }
            puzzle = narrowed(&puzzle, row, columns);
        }
        let few = Exact::under(&puzzle, &self.control)?.solutions();
        let mut few = few.take(total as usize).collect::<Result<Vec<_>, _>>()?;
        few.sort_unstable();
        Ok(few.swap_remove(rank as usize))
    }
}

fn free_rows(puzzle: &Puzzle) -> Vec<usize> {
    let mut given = puzzle.given().queens().peekable();
    (0..puzzle.size())
        .filter(|&row| given.next_if(|queen| queen.row == row).is_none())
        .collect()
}

/// The columns in which a row without a given queen is neither blocked nor attacked.
fn open_in(puzzle: &Puzzle, row: usize) -> Vec<usize> {
    let mut taken = Lines::new(puzzle.size());
    for queen in puzzle.given().queens() {
        taken.take(queen);
    }
    (0..puzzle.size())
        .filter(|&col| taken.is_free(Square::new(row, col)) && !puzzle.is_blocked((row, col)))
        .collect()
}

/// The puzzle with the queen of `row` held to `columns`, which are open and in order.
fn narrowed(puzzle: &Puzzle, row: usize, columns: &[usize]) -> Puzzle {
    if let [col] = *columns {
        return with_queens(puzzle, [Square::new(row, col)]);
    }
    let mut others = open_in(puzzle, row);
    others.retain(|col| columns.binary_search(col).is_err());
    let others = others.into_iter().map(|col| (row, col));
    puzzle.clone().with_blocked(others).expect("they are open")
}
