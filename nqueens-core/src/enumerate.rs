//! Every solution of an empty board, lazily and in order.

use std::iter::FusedIterator;

use crate::{Control, SizeError, Solution, Symmetry};

/// The largest size that [`solutions`] and [`unique_solutions`] take.
pub const MAX_LIST_SIZE: usize = 32;

/// Dead ends between two looks at the [`Control`]: about a millisecond.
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
    /// The rows above the one being filled, then that row.
    stack: [Row; MAX_LIST_SIZE + 1],
    /// The length of `stack`: 0 once the search is over.
    depth: usize,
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
        }
    }
}

impl Solutions {
    fn new(size: usize, only_unique: bool) -> Result<Self, SizeError> {
        SizeError::check(size, MAX_LIST_SIZE)?;
        let first_columns = |count: usize| ((1u64 << count) - 1) as u32;
        let mut stack = [Row::default(); MAX_LIST_SIZE + 1];
        stack[0].unused = first_columns(size);
        // A top queen right of the middle loses to its mirror image.
        stack[0].untried = first_columns(if only_unique { size.div_ceil(2) } else { size });
        Ok(Self {
            size,
            only_unique,
            stack,
            depth: 1,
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

    /// Searches on to the next full board, and leaves it in `stack`.
    fn advance(&mut self) -> Option<()> {
        let mut depth = self.depth.checked_sub(1)?;
        let mut row = self.stack[depth];
        self.depth = 0;
        loop {
            while row.untried != 0 {
                let queen = row.untried & row.untried.wrapping_neg();
                row.untried ^= queen;
                self.stack[depth] = row;
                row = row.below(queen);
                depth += 1;
            }
            depth = depth.checked_sub(1)?;
            if row.unused == 0 {
                self.stack[depth + 1] = row;
                self.depth = depth + 1;
                return Some(());
            }
            row = self.stack[depth];
            self.steps += 1;
            if self.steps.is_multiple_of(STEPS_PER_CHECK) {
                self.control.report(self.steps.into(), None);
                self.control.check().ok()?;
            }
        }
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
            let rows = self.stack[..=self.size].windows(2);
            let columns: Vec<u32> = rows
                .map(|pair| (pair[0].unused ^ pair[1].unused).trailing_zeros())
                .collect();
            if !self.only_unique || is_canonical(&columns) {
                return Some(Solution::from_valid_columns(columns));
            }
        }
    }
}

impl FusedIterator for Solutions {}
