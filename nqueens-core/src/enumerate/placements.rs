//! Every board with a given number of safe queens, lazily and in order.

use std::iter::FusedIterator;

use super::solutions::MAX_LIST_SIZE;
use crate::board::OpenSquares;
use crate::{Control, Placement, Puzzle, SizeError, Square};

/// Steps between two looks at the [`Control`]: about a millisecond.
const STEPS_PER_CHECK: u64 = 1 << 15;

/// Every way to have exactly so many safe queens on a board, the given ones included. They come in
/// lexicographic order of their [queens](Placement::queens).
///
/// ```
/// use nqueens_core::{Placements, Puzzle, Square};
///
/// // Q . .
/// // . . Q
/// // . . .
/// let mut pairs = Placements::of(&Puzzle::new(3)?, 2)?;
/// assert!(pairs.next().unwrap().queens().eq([(0, 0), (1, 2)].map(Square::from)));
/// assert_eq!(pairs.count(), 7);
/// # Ok::<(), nqueens_core::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Placements {
    given: Placement,
    /// How many queens to add to the given ones.
    more: usize,
    placed: Vec<Square>,
    /// For each of those placed, and for the next, the squares that are still to be tried.
    untried: Vec<OpenSquares>,
    steps: u64,
    control: Control,
    was_stopped: bool,
}

impl Placements {
    /// For a size up to [`MAX_LIST_SIZE`]. As it has no solution, size 0 has no placement.
    pub fn of(puzzle: &Puzzle, queens: usize) -> Result<Self, SizeError> {
        SizeError::check(puzzle.size(), MAX_LIST_SIZE)?;
        let more = queens.checked_sub(puzzle.given().queens().len());
        let open = OpenSquares::of(puzzle).filter(|_| more.is_some() && puzzle.size() > 0);
        Ok(Self {
            given: puzzle.given().clone(),
            more: more.unwrap_or(0),
            placed: Vec::new(),
            untried: open.into_iter().collect(),
            steps: 0,
            control: Control::new(),
            was_stopped: false,
        })
    }

    /// Ends the iteration early once `control` is stopped, even between two distant boards.
    /// [`was_stopped`](Self::was_stopped) tells that from the end of the list.
    #[must_use]
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    /// Whether the [`control`](Self::control) has ended the iteration, so that boards may be
    /// missing. A stop that comes after the end of the list does not count.
    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// `None` once the control is stopped.
    fn check_control(&mut self) -> Option<()> {
        self.was_stopped = self.control.check().is_err();
        (!self.was_stopped).then_some(())
    }

    fn step_back(&mut self) {
        self.untried.pop();
        self.placed.pop();
    }
}

impl Iterator for Placements {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        self.untried.last()?;
        self.check_control()?;
        loop {
            self.steps += 1;
            if self.steps.is_multiple_of(STEPS_PER_CHECK) {
                self.control.report(self.steps.into(), None);
                self.check_control()?;
            }
            let untried = self.untried.last_mut()?;
            let missing = self.more - self.placed.len();
            if missing == 0 {
                let mut queens: Vec<_> = self.given.queens().chain(self.placed.clone()).collect();
                queens.sort_unstable();
                self.step_back();
                return Some(Placement::from_sorted(self.given.size(), queens));
            }
            if (untried.live_rows().count_ones() as usize) < missing {
                self.step_back();
            } else if let Some((row, col)) = untried.take_first() {
                let left = untried.beside_queen(row, col);
                self.untried.push(left);
                self.placed.push(Square::new(row as usize, col as usize));
            }
        }
    }
}

impl FusedIterator for Placements {}
