//! Every board with a given number of safe queens, lazily and in order.

use std::iter::FusedIterator;

use crate::board::OpenSquares;
use crate::control::until_stopped;
use crate::limits::{MAX_LIST_SIZE, check_size};
use crate::{Control, Error, Placement, Puzzle, Square, Stopped};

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
/// # Ok::<(), nqueens_core::Error>(())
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
}

impl Placements {
    /// For a size up to [`MAX_LIST_SIZE`]. As it has no solution, size 0 has no placement.
    pub fn of(puzzle: &Puzzle, queens: usize) -> Result<Self, Error> {
        check_size(puzzle.size(), MAX_LIST_SIZE, "listing")?;
        let more = queens.checked_sub(puzzle.given().queens().len());
        let open = OpenSquares::of(puzzle).filter(|_| more.is_some() && puzzle.size() > 0);
        Ok(Self {
            given: puzzle.given().clone(),
            more: more.unwrap_or(0),
            placed: Vec::new(),
            untried: open.into_iter().collect(),
            steps: 0,
        })
    }

    /// The same list, which `control` can follow and stop, even between two distant boards.
    pub fn control(
        mut self,
        control: Control,
    ) -> impl Iterator<Item = Result<Placement, Error>> + Send {
        until_stopped(move || self.next_under(Some(&control)))
    }

    fn step_back(&mut self) {
        self.untried.pop();
        self.placed.pop();
    }

    fn next_under(&mut self, control: Option<&Control>) -> Result<Option<Placement>, Stopped> {
        if !self.untried.is_empty() {
            control.map_or(Ok(()), Control::check)?;
        }
        while let Some(untried) = self.untried.last_mut() {
            self.steps += 1;
            if self.steps.is_multiple_of(STEPS_PER_CHECK)
                && let Some(control) = control
            {
                control.report(self.steps.into(), None);
                control.check()?;
            }
            let missing = self.more - self.placed.len();
            if missing == 0 {
                let mut queens: Vec<_> = self.given.queens().chain(self.placed.clone()).collect();
                queens.sort_unstable();
                self.step_back();
                return Ok(Some(Placement::from_sorted(self.given.size(), queens)));
            }
            if (untried.live_rows().count_ones() as usize) < missing {
                self.step_back();
            } else if let Some((row, col)) = untried.take_first() {
                let left = untried.beside_queen(row, col);
                self.untried.push(left);
                self.placed.push(Square::new(row as usize, col as usize));
            }
        }
        Ok(None)
    }
}

impl Iterator for Placements {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        self.next_under(None).unwrap_or(None)
    }
}

impl FusedIterator for Placements {}
