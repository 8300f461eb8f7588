//! Every solution of an empty board, lazily and in order.

use std::hint::select_unpredictable;
use std::iter::FusedIterator;

use crate::{Control, SizeError, Solution, Symmetry};

/// The largest size that [`solutions`] and [`unique_solutions`] take.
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
    Solutions::new(size, false)
}

/// The solutions that are their own [canonical form](Solution::canonical), in lexicographic order.
///
/// ```
/// assert_eq!(nqueens_core::unique_solutions(8)?.count(), 12);
/// # Ok::<(), nqueens_core::SizeError>(())
/// ```
pub fn unique_solutions(size: usize) -> Result<Solutions, SizeError> {
    Solutions::new(size, true)
}

/// The iterator of [`solutions`] and [`unique_solutions`]. A clone goes on from the same place.
#[derive(Clone, Debug)]
pub struct Solutions {
    size: usize,
    only_unique: bool,
    /// The rows that still have squares to try, the deepest last. Slot 0 holds none: it ends the
    /// search when it is reached.
    stack: [Row; STACK],
    top: usize,
    /// Each row's queen, as a bit.
    queens: [u32; MAX_LIST_SIZE],
    steps: u64,
    control: Control,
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
    fn below(self, queen: u32) -> Self {
        let unused = self.unused ^ queen;
        let leftward = (self.leftward | queen) >> 1;
        let rightward = (self.rightward | queen) << 1;
        Self {
            unused,
            leftward,
            rightward,
            untried: unused & !(leftward | rightward),
            index: self.index + 1,
        }
    }
}

impl Solutions {
    fn new(size: usize, only_unique: bool) -> Result<Self, SizeError> {
        SizeError::check(size, MAX_LIST_SIZE)?;
        let first_columns = |count: usize| ((1u64 << count) - 1) as u32;
        let mut stack = [Row::default(); STACK];
        stack[1].unused = first_columns(size);
        // A top queen right of the middle loses to its mirror image.
        stack[1].untried = first_columns(if only_unique { size.div_ceil(2) } else { size });
        Ok(Self {
            size,
            only_unique,
            stack,
            top: 1,
            queens: [0; MAX_LIST_SIZE],
            steps: 0,
            control: Control::new(),
        })
    }

    /// Ends the iteration early once `control` is stopped, even between two distant solutions.
    #[must_use]
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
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
            let below = row.below(queen);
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
                self.control.check().ok()?;
            }
        }
        None
    }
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
        self.control.check().ok()?;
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
