//! What the rules of reasoning need to know of a game in progress.

use super::grade::Difficulty;
use super::step::{Action, Rule};
use crate::{Square, Unit};

/// A square, as a field numbers it.
pub(crate) type Cell = u32;

/// The unit of this number has no room for its queens.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DeadEnd(pub usize);

/// What a rule shows in one place.
#[derive(Debug, Default)]
pub(crate) struct Study {
    /// Cells that must hold a queen.
    pub needed: Vec<Cell>,
    /// Cells that cannot.
    pub eliminated: Vec<Cell>,
}

impl Study {
    pub(crate) fn crossing(eliminated: Vec<Cell>) -> Self {
        let needed = Vec::new();
        Self { needed, eliminated }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.needed.is_empty() && self.eliminated.is_empty()
    }

    /// The cells to place a queen on, or else those to cross out.
    pub(crate) fn of(self, action: Action) -> Vec<Cell> {
        match action {
            Action::Place => self.needed,
            _ => self.eliminated,
        }
    }
}

/// A rule short of look-ahead. Most are the [`Rule`] of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    LastFree,
    /// What one unit shows, looked at alone: needed cells, and eliminations.
    Unit,
    Confinement,
    Pair,
    Band,
    /// A band of few enough lines to count in the middle of a look-ahead.
    NarrowBand,
    Carried,
}

impl Family {
    pub(super) fn difficulty<F: Field>(self) -> Difficulty {
        match self {
            Self::LastFree => Difficulty::Easy,
            Self::Unit => F::STUDY_GRADE,
            _ => Difficulty::Medium,
        }
    }
}

/// A rule, and a place to apply it: mostly the number of a unit, or of the first of two lines.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Focus {
    LastFree(usize),
    Unit(usize),
    /// That of the fewest units which rules something out.
    Confinement,
    Pair(usize),
    Band(Band),
    Carried(usize),
}

/// Neighbouring lines, and what to learn from counting their queens.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Band {
    pub first: usize,
    pub width: usize,
    pub part: Part,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    /// Whether some regions fill the band, or all cannot.
    Whole,
    /// What this region must put in the band.
    Inside(usize),
    /// What this region must keep out of it.
    Outside(usize),
}

/// A board in the middle of play: units that need queens, and the free cells that can take one.
pub(crate) trait Field {
    /// A moment that the field can go back to.
    type Moment: Copy;

    /// The grade of what one unit shows, which differs between the games.
    const STUDY_GRADE: Difficulty;
    /// Whether the game has rules that count the queens of several units.
    const HAS_COUNTS: bool;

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
    /// The places where a rule may show something, simplest first.
    fn foci(&self, family: Family) -> Vec<Focus>;
    fn look(&mut self, focus: Focus) -> Result<Study, DeadEnd>;

    /// What [`look`](Self::look) finds for one reason, where it may have several. It makes one hint.
    fn look_once(&mut self, focus: Focus) -> Result<Study, DeadEnd> {
        self.look(focus)
    }

    /// Why a rule of several units calls for an action on these cells, or without any why it shows a
    /// dead end.
    fn explain(&self, _: Focus, _: Action, _: &[Cell]) -> Option<Rule> {
        None
    }

    /// Whether it is plain that no one queen can force another, so that look-ahead is in vain.
    fn is_wide_open(&self) -> bool {
        false
    }
}
