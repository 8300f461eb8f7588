//! A region puzzle in play. Its state is small enough to copy, which is how moves are undone.
//!
//! A unit's *slack* is how many more free cells it has than it needs queens. At 0 they are all
//! queens, and below 0 the position is a dead end.

use super::board::Board;
use super::confinement;
use super::layout::{self, Cells, FIRST_COLUMN, FIRST_REGION, Layout, UNITS};
use crate::reason::{Cell, DeadEnd, Family, Field, Focus, Mark, Study};
use crate::{Action, Difficulty, Placement, Rule, Square, Unit};

/// The slack of a unit that needs no more queens: above that of any other.
const FULL: i16 = i16::MAX / 2;

/// The most lines of a band that is a link of a look-ahead.
const NARROW_BAND: usize = 4;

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
    /// The same for each line together with the next: the sum of their slacks.
    pair_when_studied: [i8; FIRST_REGION],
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
            pair_when_studied: [i8::MAX; FIRST_REGION],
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
        self.free_set(unit).first()
    }

    /// The free cell whose row, column and region weigh most together.
    pub(super) fn heaviest_cell(&self, weights: &[u64; UNITS]) -> Option<Cell> {
        let weight = |&cell: &Cell| {
            self.layout
                .units_at(cell)
                .map(|it| weights[it])
                .iter()
                .sum::<u64>()
        };
        self.state.free.iter().max_by_key(weight)
    }

    fn board(&self) -> Board<'_> {
        Board {
            layout: &self.layout,
            free: &self.state.free,
            need: &self.state.need,
        }
    }

    /// Whether the unit needs a queen, and has changed since a study of it found nothing.
    fn is_unstudied(&self, unit: usize) -> bool {
        let slack = self.state.slack[unit];
        slack != FULL && slack != self.state.slack_when_studied[unit]
    }

    /// The sum of the slacks of a line and the next, if the pair is unstudied in the same sense.
    fn unstudied_pair(&self, first: usize) -> Option<i8> {
        let slack = i8::try_from(self.state.slack[first] + self.state.slack[first + 1]).ok()?;
        (slack != self.state.pair_when_studied[first]).then_some(slack)
    }

    /// A unit has got a queen. That is news to each that has enough free cells in it to fill it.
    #[inline(never)]
    fn forget_studies_across(&mut self, unit: usize) {
        let (mut shared, need) = ([0; UNITS], self.state.need[unit]);
        for cell in self.free_set(unit).iter() {
            for other in self.layout.units_at(cell) {
                shared[other] += 1;
                if shared[other] == u16::from(need) {
                    self.state.slack_when_studied[other] = FULL;
                    if other < FIRST_REGION {
                        self.state.pair_when_studied[other.saturating_sub(1)..=other].fill(i8::MAX);
                    }
                }
            }
        }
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
    const HAS_COUNTS: bool = true;

    fn unit(&self, unit: usize) -> Unit {
        layout::unit(unit)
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
        if self.layout.stars > 1 {
            (units.into_iter()).for_each(|unit| self.forget_studies_across(unit));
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

    fn foci(&self, family: Family) -> Vec<Focus> {
        let (size, mut foci) = (self.layout.size, Vec::new());
        let units = 0..FIRST_REGION + size;
        match family {
            Family::LastFree => {
                foci.extend((units.filter(|&it| self.state.slack[it] == 0)).map(Focus::LastFree));
            }
            Family::Unit => {
                foci.reserve(3 * size);
                foci.extend(units.filter(|&it| self.is_unstudied(it)).map(Focus::Unit));
            }
            Family::Confinement => foci.push(Focus::Confinement),
            Family::NarrowBand => return self.board().tight_bands(NARROW_BAND),
            // With one star a band is a confinement, and players of Queens use neither of the others.
            _ if self.layout.stars == 1 => {}
            Family::Pair => {
                let firsts = (0..size - 1).chain(FIRST_COLUMN..FIRST_COLUMN + size - 1);
                let firsts = firsts.filter(|&first| self.unstudied_pair(first).is_some());
                foci.extend(firsts.map(Focus::Pair));
            }
            Family::Band => return self.board().tight_bands(size),
            Family::Carried => return self.board().filled_by_facts(),
        }
        foci
    }

    fn look(&mut self, focus: Focus) -> Result<Study, DeadEnd> {
        let mut study = Study::default();
        match focus {
            Focus::LastFree(unit) if self.state.slack[unit] == 0 => {
                study.needed = self.free_in(unit);
            }
            Focus::Unit(unit) if self.is_unstudied(unit) => {
                let found = self.board().study(&self.free_set(unit), self.need(unit));
                study = found.ok_or(DeadEnd(unit))?;
                if study.is_blank() {
                    self.state.slack_when_studied[unit] = self.state.slack[unit];
                }
            }
            Focus::LastFree(_) | Focus::Unit(_) => {}
            Focus::Pair(first) => {
                if let Some(slack) = self.unstudied_pair(first) {
                    study = self.board().study_pair(first)?;
                    if study.is_blank() {
                        self.state.pair_when_studied[first] = slack;
                    }
                }
            }
            Focus::Confinement => {
                let found = confinement::smallest(self.board())?;
                study.eliminated = found.map(|it| it.out).unwrap_or_default();
            }
            Focus::Band(band) => study = self.board().study_band(band)?,
            Focus::Carried(unit) => study = self.board().study_carried(unit),
        }
        Ok(study)
    }

    fn look_once(&mut self, focus: Focus) -> Result<Study, DeadEnd> {
        match focus {
            Focus::Pair(first) => Ok(self.board().study_best_slot(first)),
            _ => self.look(focus),
        }
    }

    fn explain(&self, focus: Focus, action: Action, cells: &[Cell]) -> Option<Rule> {
        Some(match focus {
            Focus::LastFree(_) | Focus::Unit(_) => return None,
            Focus::Confinement => {
                let found = confinement::smallest(self.board()).ok()??;
                let named = |units: &[usize]| units.iter().copied().map(layout::unit).collect();
                Rule::Confinement {
                    units: named(&found.units),
                    within: named(&found.within),
                    queens: found.units.iter().map(|&unit| self.need(unit)).sum(),
                }
            }
            Focus::Pair(first) => self.board().explain_pair(first, action, cells),
            Focus::Band(band) => self.board().explain_band(band),
            Focus::Carried(unit) => self.board().explain_carried(unit),
        })
    }
}
