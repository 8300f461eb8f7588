//! A region puzzle in play. Its state is small enough to copy, which is how moves are undone.
//!
//! A unit's *slack* is how many more free cells it has than it needs queens. At 0 they are all
//! queens, and below 0 the position is a dead end.

use super::confinement;
use super::fillings::Fillings;
use super::layout::{self, Cells, FIRST_COLUMN, FIRST_REGION, Layout, UNITS};
use crate::reason::{Cell, Confinement, DeadEnd, Field, Mark, Study};
use crate::{Difficulty, Placement, Square, Unit};

/// The slack of a unit that needs no more queens: above that of any other.
const FULL: i16 = i16::MAX / 2;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    layout: Box<Layout>,
    state: State,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    free: Cells,
    queens: Cells,
    /// The queens that each unit still needs.
    need: [u8; UNITS],
    slack: [i16; UNITS],
    least_slack: i16,
    /// Each unit's slack when a study of it last found nothing. Until that changes, none will.
    slack_when_studied: [i16; UNITS],
}

impl Position {
    /// The position before any move. `None` if a unit has too few cells.
    pub(super) fn new(layout: Box<Layout>) -> Option<Self> {
        let mut state = State {
            free: Cells::default(),
            queens: Cells::default(),
            need: [0; UNITS],
            slack: [FULL; UNITS],
            least_slack: 0,
            slack_when_studied: [FULL; UNITS],
        };
        for index in 0..layout.size {
            state.free.0[index] = layout.members[index].0[index];
            for unit in [index, FIRST_COLUMN + index, FIRST_REGION + index] {
                state.need[unit] = layout.stars as u8;
                state.slack[unit] = -(layout.stars as i16);
            }
        }
        for cell in state.free.iter() {
            (layout.units_at(cell).into_iter()).for_each(|unit| state.slack[unit] += 1);
        }
        let mut position = Self { layout, state };
        position.update_least_slack().ok().map(|()| position)
    }

    /// The position after the marks, unless they plainly lead to no answer.
    pub(super) fn marked(layout: Box<Layout>, marks: &[Mark]) -> Option<Self> {
        let mut position = Self::new(layout)?;
        for cross in marks.iter().filter_map(Mark::cross).map(layout::cell) {
            if position.is_free(cross) {
                position.cross(cross).ok()?;
            }
        }
        for queen in marks.iter().filter_map(Mark::queen).map(layout::cell) {
            position
                .is_free(queen)
                .then(|| position.place(queen))?
                .ok()?;
        }
        Some(position)
    }

    pub(super) fn size(&self) -> usize {
        self.layout.size
    }

    pub(super) fn stars(&self) -> usize {
        self.layout.stars
    }

    pub(super) fn queens(&self) -> Placement {
        let queens = self.state.queens.iter().map(layout::square);
        Placement::from_sorted(self.layout.size, queens)
    }

    pub(super) fn free_set(&self, unit: usize) -> Cells {
        self.state.free.and(&self.layout.members[unit])
    }

    /// Each unit that needs a queen, and its slack.
    pub(super) fn slacks(&self) -> impl Iterator<Item = (usize, u32)> {
        let open = (0..UNITS).filter(|&unit| self.state.need[unit] > 0);
        open.map(|unit| (unit, self.state.slack[unit] as u32))
    }

    /// A unit with the least slack, and that slack.
    pub(super) fn tightest(&self) -> (usize, i16) {
        let State {
            slack, least_slack, ..
        } = &self.state;
        // Written without an early exit, so that it becomes vector code.
        let marked = (slack.iter().zip(0..)).map(|(slack, unit)| match slack == least_slack {
            true => unit,
            false => 0i16,
        });
        (marked.fold(0, i16::max) as usize, *least_slack)
    }

    pub(super) fn first_free(&self, unit: usize) -> Option<Cell> {
        self.free_set(unit).iter().next()
    }

    #[inline]
    fn update_least_slack(&mut self) -> Result<(), DeadEnd> {
        self.state.least_slack = self.state.slack.iter().copied().fold(FULL, i16::min);
        match self.state.least_slack {
            0.. => Ok(()),
            _ => Err(DeadEnd(self.tightest().0)),
        }
    }

    #[inline]
    fn reduce_slack(&mut self, cell: Cell) {
        for unit in self.layout.units_at(cell) {
            self.state.slack[unit] -= 1;
        }
    }
}

impl Field for Position {
    type Moment = State;

    const STUDY_GRADE: Difficulty = Difficulty::Easy;

    fn unit_count(&self) -> usize {
        FIRST_REGION + self.layout.size
    }

    fn unit(&self, unit: usize) -> Unit {
        match unit {
            FIRST_REGION.. => Unit::Region(unit - FIRST_REGION),
            FIRST_COLUMN.. => Unit::Column(unit - FIRST_COLUMN),
            _ => Unit::Row(unit),
        }
    }

    fn square(&self, cell: Cell) -> Square {
        layout::square(cell)
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.state.free.contains(cell)
    }

    fn free_cells(&self) -> Vec<Cell> {
        self.state.free.iter().collect()
    }

    fn free_in(&self, unit: usize) -> Vec<Cell> {
        self.free_set(unit).iter().collect()
    }

    fn need(&self, unit: usize) -> usize {
        self.state.need[unit].into()
    }

    fn is_solved(&self) -> bool {
        self.state.least_slack == FULL
    }

    fn place(&mut self, cell: Cell) -> Result<(), DeadEnd> {
        let units = self.layout.units_at(cell);
        let mut ruled_out = Cells::around(cell);
        for unit in units {
            self.state.need[unit] -= 1;
            if self.state.need[unit] == 0 {
                ruled_out = ruled_out.or(&self.layout.members[unit]);
            }
        }
        self.state.queens.insert(cell);
        self.state.free.remove(cell);
        let lost = self.state.free.and(&ruled_out);
        self.state.free = self.state.free.without(&ruled_out);
        lost.iter().for_each(|cell| self.reduce_slack(cell));
        for unit in units {
            if self.state.need[unit] == 0 {
                self.state.slack[unit] = FULL;
            }
        }
        // With more stars, what a unit shows also depends on what the units that cross it need.
        if self.layout.stars > 1 {
            self.state.slack_when_studied = [FULL; UNITS];
        }
        self.update_least_slack()
    }

    fn cross(&mut self, cell: Cell) -> Result<(), DeadEnd> {
        self.state.free.remove(cell);
        self.reduce_slack(cell);
        self.update_least_slack()
    }

    fn now(&self) -> State {
        self.state
    }

    fn go_back(&mut self, moment: State) {
        self.state = moment;
    }

    fn last_free(&self) -> Option<(usize, Cell)> {
        let (unit, _) = (self.state.least_slack == 0).then(|| self.tightest())?;
        Some((unit, self.first_free(unit)?))
    }

    #[inline]
    fn study(&mut self, unit: usize) -> Result<Study, DeadEnd> {
        let state = &mut self.state;
        if state.slack[unit] == FULL || state.slack[unit] == state.slack_when_studied[unit] {
            return Ok(Study::default());
        }
        let study = Fillings::new(&self.layout, &state.free, &state.need, unit).study()?;
        if study.needed.is_empty() && study.eliminated.is_empty() {
            state.slack_when_studied[unit] = state.slack[unit];
        }
        Ok(study)
    }

    fn confinement(&self) -> Result<Option<Confinement>, DeadEnd> {
        confinement::smallest(&self.layout, &self.state.free, &self.state.need)
    }
}
