//! Every solution of a board, lazily and in order.

use std::hint::select_unpredictable;
use std::iter::FusedIterator;

use crate::board::columns::all_columns;
use crate::control::until_stopped;
use crate::limits::{MAX_LIST_SIZE, check_size};
use crate::{Control, Error, Puzzle, Solution, Stopped, Symmetry};

/// A power of two past the deepest stack, so that an index needs no bounds check.
const STACK: usize = 64;
/// Queens placed between two looks at the [`Control`]: under a millisecond.
const STEPS_PER_CHECK: u64 = 1 << 16;

/// Every solution of an empty board, in lexicographic order and constant memory.
///
/// ```
/// let first = nqueens_core::solutions(8)?.next().unwrap();
/// assert!(first.columns().eq([0, 4, 7, 5, 2, 6, 1, 3]));
/// assert_eq!(nqueens_core::solutions(8)?.count(), 92);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
pub fn solutions(size: usize) -> Result<Solutions, Error> {
    Solutions::of_size(size, false)
}

/// The solutions that are their own [canonical form](Solution::canonical), in lexicographic order.
///
/// ```
/// assert_eq!(nqueens_core::unique_solutions(8)?.count(), 12);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
pub fn unique_solutions(size: usize) -> Result<Solutions, Error> {
    Solutions::of_size(size, true)
}

/// The iterator of [`solutions`] and [`unique_solutions`]. A clone goes on from the same place.
#[derive(Clone, Debug)]
pub struct Solutions {
    size: usize,
    only_unique: bool,
    /// The squares of each row that may hold a queen.
    open: [u32; MAX_LIST_SIZE],
    /// The rows that still have squares to try, the deepest last. Slot 0 holds none: it ends the
    /// search when it is reached.
    stack: [Row; STACK],
    top: usize,
    /// Each row's queen, as a bit.
    queens: [u32; MAX_LIST_SIZE],
    steps: u64,
}

/// A row of the search, as masks of columns.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    unused: u32,
    leftward: u32,
    rightward: u32,
    untried: u32,
    index: u32,
}

impl Row {
    /// The next row, once this one has its queen.
    fn below(self, queen: u32, open: &[u32; MAX_LIST_SIZE]) -> Self {
        let index = self.index + 1;
        let unused = self.unused ^ queen;
        let leftward = (self.leftward | queen) >> 1;
        let rightward = (self.rightward | queen) << 1;
        Self {
            unused,
            leftward,
            rightward,
            untried: unused & open[index as usize % MAX_LIST_SIZE] & !(leftward | rightward),
            index,
        }
    }
}

impl Solutions {
    /// Every solution of a puzzle, in lexicographic order.
    ///
    /// The rows are filled from the top, so on a hard puzzle this is far slower than
    /// [`Exact::solutions`](crate::Exact::solutions), which picks its own order.
    ///
    /// ```
    /// use nqueens_core::{Puzzle, Solutions};
    ///
    /// let puzzle = Puzzle::new(8)?.with_queens([(7, 7)])?;
    /// let top_queens: Vec<_> = Solutions::of(&puzzle)?.filter_map(|one| one.column(0)).collect();
    /// assert_eq!(top_queens, [3, 4, 5, 5]);
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    pub fn of(puzzle: &Puzzle) -> Result<Self, Error> {
        check_size(puzzle.size(), MAX_LIST_SIZE, "listing")?;
        Ok(Self::new(puzzle.size(), puzzle.open_columns(), false))
    }

    fn of_size(size: usize, only_unique: bool) -> Result<Self, Error> {
        check_size(size, MAX_LIST_SIZE, "listing")?;
        let mut open = [first_columns(size); MAX_LIST_SIZE];
        if only_unique {
            // A top queen right of the middle loses to its mirror image.
            open[0] = first_columns(size.div_ceil(2));
        }
        Ok(Self::new(size, open, only_unique))
    }

    fn new(size: usize, open: [u32; MAX_LIST_SIZE], only_unique: bool) -> Self {
        let mut stack = [Row::default(); STACK];
        stack[1].unused = first_columns(size);
        stack[1].untried = open[0];
        Self {
            size,
            only_unique,
            open,
            stack,
            top: 1,
            queens: [0; MAX_LIST_SIZE],
            steps: 0,
        }
    }

    /// Jumps, forwards or back and at no cost, to the first solution that does not sort before
    /// `start`: to `start` itself, if it is in the list.
    ///
    /// ```
    /// let tenth = nqueens_core::solutions(8)?.nth(9).unwrap();
    /// let rest = nqueens_core::solutions(8)?.starting_at(&tenth);
    /// assert_eq!(rest.count(), 83);
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    #[must_use]
    pub fn starting_at(self, start: &Solution) -> Self {
        let mut list = Self::new(self.size, self.open, self.only_unique);
        let mut row = list.stack[1];
        list.top = 0;
        // Rebuilds the stack of a search that has passed all that sorts before `start`.
        for (index, col) in start.columns().enumerate() {
            row.untried &= !first_columns(col.min(MAX_LIST_SIZE));
            let queen = row.untried & first_columns((col + 1).min(MAX_LIST_SIZE));
            if queen == 0 || index + 1 == start.size() {
                break;
            }
            row.untried ^= queen;
            list.queens[index] = queen;
            list.push(row);
            row = row.below(queen, &list.open);
        }
        list.push(row);
        list
    }

    fn push(&mut self, row: Row) {
        if row.untried != 0 {
            self.top += 1;
            self.stack[self.top] = row;
        }
    }

    /// The same list, which `control` can follow and stop, even between two distant solutions.
    ///
    /// ```
    /// use nqueens_core::Control;
    ///
    /// let control = Control::new();
    /// let mut list = nqueens_core::solutions(8)?.control(control.clone());
    /// assert!(list.next().unwrap().is_ok());
    /// control.stop();
    /// assert!(list.next().unwrap().unwrap_err().is_stopped());
    /// assert_eq!(list.next(), None);
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    pub fn control(
        mut self,
        control: Control,
    ) -> impl Iterator<Item = Result<Solution, Error>> + Send {
        until_stopped(move || self.next_under(Some(&control)))
    }

    fn next_under(&mut self, control: Option<&Control>) -> Result<Option<Solution>, Stopped> {
        if self.top == 0 {
            return Ok(None);
        }
        control.map_or(Ok(()), Control::check)?;
        while self.advance(control)? {
            let queens = self.queens[..self.size].iter();
            let columns: Vec<u32> = queens.map(|queen| queen.trailing_zeros()).collect();
            if !self.only_unique || is_canonical(&columns) {
                return Ok(Some(Solution::from_valid_columns(columns)));
            }
        }
        Ok(None)
    }

    /// Searches on to the next full board, and leaves it in `queens`. Whether a queen leads
    /// anywhere cannot be predicted, so the step down and the step back are one branchless step.
    fn advance(&mut self, control: Option<&Control>) -> Result<bool, Stopped> {
        let (mut top, mut steps) = (self.top, self.steps);
        let mut row = self.stack[top % STACK];
        self.top = 0;
        while row.untried != 0 {
            let queen = row.untried & row.untried.wrapping_neg();
            self.queens[row.index as usize % MAX_LIST_SIZE] = queen;
            row.untried ^= queen;
            self.stack[top % STACK] = row;
            top -= usize::from(row.untried == 0);
            let below = row.below(queen, &self.open);
            if below.unused == 0 {
                (self.top, self.steps) = (top, steps);
                return Ok(true);
            }
            let goes_on = below.untried != 0;
            let back = self.stack[top % STACK];
            row = Row {
                unused: select_unpredictable(goes_on, below.unused, back.unused),
                leftward: select_unpredictable(goes_on, below.leftward, back.leftward),
                rightward: select_unpredictable(goes_on, below.rightward, back.rightward),
                untried: select_unpredictable(goes_on, below.untried, back.untried),
                index: select_unpredictable(goes_on, below.index, back.index),
            };
            top += usize::from(goes_on);
            steps += 1;
            if steps.is_multiple_of(STEPS_PER_CHECK)
                && let Some(control) = control
            {
                control.report(steps.into(), None);
                control.check()?;
            }
        }
        Ok(false)
    }
}

fn first_columns(count: usize) -> u32 {
    all_columns(count as u32)
}

fn is_canonical(columns: &[u32]) -> bool {
    let image = &mut [0; MAX_LIST_SIZE][..columns.len()];
    Symmetry::ALL[1..].iter().all(|symmetry| {
        symmetry.apply(columns, image);
        *columns <= *image
    })
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.next_under(None).unwrap_or(None)
    }
}

impl FusedIterator for Solutions {}
