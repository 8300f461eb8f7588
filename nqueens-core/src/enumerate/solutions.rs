//! Every solution of a board, lazily and in order.

use std::hint::select_unpredictable;
use std::iter::FusedIterator;

use crate::board::columns::all_columns;
use crate::{Control, Puzzle, SizeError, Solution, Symmetry};

/// The largest size that [`solutions`], [`unique_solutions`], [`Solutions::of`] and
/// [`Placements`](crate::Placements) take.
pub const MAX_LIST_SIZE: usize = 32;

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
/// # Ok::<(), nqueens_core::SizeError>(())
/// ```
pub fn solutions(size: usize) -> Result<Solutions, SizeError> {
    Solutions::of_size(size, false)
}

/// The solutions that are their own [canonical form](Solution::canonical), in lexicographic order.
///
/// ```
/// assert_eq!(nqueens_core::unique_solutions(8)?.count(), 12);
/// # Ok::<(), nqueens_core::SizeError>(())
/// ```
pub fn unique_solutions(size: usize) -> Result<Solutions, SizeError> {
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
    control: Control,
    was_stopped: bool,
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
    /// # Ok::<(), nqueens_core::BoardError>(())
    /// ```
    pub fn of(puzzle: &Puzzle) -> Result<Self, SizeError> {
        SizeError::check(puzzle.size(), MAX_LIST_SIZE)?;
        Ok(Self::new(puzzle.size(), puzzle.open_columns(), false))
    }

    fn of_size(size: usize, only_unique: bool) -> Result<Self, SizeError> {
        SizeError::check(size, MAX_LIST_SIZE)?;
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
            control: Control::new(),
            was_stopped: false,
        }
    }

    /// Jumps, forwards or back and at no cost, to the first solution that does not sort before
    /// `start`: to `start` itself, if it is in the list.
    ///
    /// ```
    /// let tenth = nqueens_core::solutions(8)?.nth(9).unwrap();
    /// let rest = nqueens_core::solutions(8)?.starting_at(&tenth);
    /// assert_eq!(rest.count(), 83);
    /// # Ok::<(), nqueens_core::SizeError>(())
    /// ```
    #[must_use]
    pub fn starting_at(self, start: &Solution) -> Self {
        let mut list = Self::new(self.size, self.open, self.only_unique).control(self.control);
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

    /// Ends the iteration early once `control` is stopped, even between two distant solutions.
    /// [`was_stopped`](Self::was_stopped) tells that from the end of the list.
    #[must_use]
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    /// Whether the [`control`](Self::control) has ended the iteration, so that solutions may be
    /// missing. A stop that comes after the end of the list does not count.
    ///
    /// ```
    /// use nqueens_core::Control;
    ///
    /// let control = Control::new();
    /// let mut list = nqueens_core::solutions(8)?.control(control.clone());
    /// assert!(list.next().is_some());
    /// control.stop();
    /// assert_eq!(list.next(), None);
    /// assert!(list.was_stopped());
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// `None` once the control is stopped.
    fn check_control(&mut self) -> Option<()> {
        self.was_stopped = self.control.check().is_err();
        (!self.was_stopped).then_some(())
    }

    /// Searches on to the next full board, and leaves it in `queens`. Whether a queen leads
    /// anywhere cannot be predicted, so the step down and the step back are one branchless step.
    fn advance(&mut self) -> Option<()> {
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
                return Some(());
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
            if steps.is_multiple_of(STEPS_PER_CHECK) {
                self.control.report(steps.into(), None);
                self.check_control()?;
            }
        }
        None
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
        if self.top == 0 {
            return None;
        }
        self.check_control()?;
        loop {
            self.advance()?;
            let queens = self.queens[..self.size].iter();
            let columns: Vec<u32> = queens.map(|queen| queen.trailing_zeros()).collect();
            if !self.only_unique || is_canonical(&columns) {
                return Some(Solution::from_valid_columns(columns));
            }
        }
    }
}

impl FusedIterator for Solutions {}
