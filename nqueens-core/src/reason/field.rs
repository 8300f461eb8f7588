//! What the rules of reasoning need to know of a game in progress.

use super::grade::Difficulty;
use crate::{Square, Unit};

/// A square, as a field numbers it.
pub(crate) type Cell = u32;

/// The unit of this number has no room for its queens.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DeadEnd(pub usize);

/// What one unit shows, looked at alone.
#[derive(Debug, Default)]
pub(crate) struct Study {
    /// Cells that hold a queen however the unit is filled. Left empty if it needs only one queen.
    pub needed: Vec<Cell>,
    /// Cells on which a queen would leave the unit no room.
    pub eliminated: Vec<Cell>,
}

/// The free cells of `units` all lie `within` units that need no more queens than they do.
#[derive(Debug)]
pub(crate) struct Confinement {
    pub units: Vec<usize>,
    pub within: Vec<usize>,
    /// The other free cells of `within`.
    pub out: Vec<Cell>,
}

/// A board in the middle of play: units that need queens, and the free cells that can take one.
pub(crate) trait Field {
    /// A moment that the field can go back to.
    type Moment: Copy;

    /// The grade of what [`study`](Self::study) finds, which differs between the games.
    const STUDY_GRADE: Difficulty;

    /// Units are numbered below this.
    fn unit_count(&self) -> usize;
    fn unit(&self, unit: usize) -> Unit;
    fn square(&self, cell: Cell) -> Square;

    fn is_free(&self, cell: Cell) -> bool;
    fn free_cells(&self) -> Vec<Cell>;
    fn free_in(&self, unit: usize) -> Vec<Cell>;
    /// The queens that a unit with free cells still needs.
    fn need(&self, unit: usize) -> usize;
    fn is_solved(&self) -> bool;

    /// Puts a queen on a free cell. After a dead end, the field is good only for going back.
    fn place(&mut self, cell: Cell) -> Result<(), DeadEnd>;
    /// Rules out a free cell.
    fn cross(&mut self, cell: Cell) -> Result<(), DeadEnd>;
    fn now(&self) -> Self::Moment;
    fn go_back(&mut self, moment: Self::Moment);

    /// A unit with only as many free cells as it needs, and the first of them.
    fn last_free(&self) -> Option<(usize, Cell)>;
    /// What the unit shows, looked at alone.
    fn study(&mut self, unit: usize) -> Result<Study, DeadEnd>;

    /// The confinement of the fewest units that rules something out.
    fn confinement(&self) -> Result<Option<Confinement>, DeadEnd> {
        Ok(None)
    }

    /// Whether it is plain that no one queen can force another, so that look-ahead is in vain.
    fn is_wide_open(&self) -> bool {
        false
    }
}
