//! The classic game, whose units are the rows and columns without a given queen.

use std::sync::Arc;

use super::advise;
use super::error::HintError;
use super::field::{Cell, DeadEnd, Field, Study};
use super::game::{Game, Mark};
use super::grade::{Difficulty, Grade};
use super::marks::Marks;
use super::step::{Advice, Rule};
use super::unit::{Line, Unit};
use crate::solve::exact::{self, Position, Unready};
use crate::{Control, Exact, Placement, Puzzle, Square};

/// The most squares of a row or column that a queen outside it attacks.
const REACH: u32 = 3;

impl Puzzle {
    /// Whether the puzzle has exactly one solution and, if so, the easiest reasoning that finds it.
    ///
    /// ```
    /// use nqueens_core::{Control, Difficulty, Grade, Puzzle};
    ///
    /// let puzzle = Puzzle::new(4)?.with_queens([(0, 1)])?;
    /// assert_eq!(puzzle.grade(&Control::new())?, Grade::Reasoned(Difficulty::Easy));
    /// assert_eq!(Puzzle::new(8)?.grade(&Control::new())?.to_string(), "several");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade(&self, control: &Control) -> Result<Grade, HintError> {
        advise::grade(self, control)
    }

    /// The simplest [`Step`](crate::Step) from the player's position, which may be a step back.
    /// The puzzle may have any number of solutions.
    pub fn next_step(&self, marks: &Marks, control: &Control) -> Result<Advice, HintError> {
        advise::next_step(self, marks, control)
    }

    /// A solution that keeps as many of the player's queens as any does, or `None` if the puzzle
    /// has none. The seed picks among them.
    pub fn closest_answer(
        &self,
        queens: &Placement,
        seed: u64,
        control: &Control,
    ) -> Result<Option<Placement>, HintError> {
        advise::closest_answer(self, queens, seed, control)
    }
}

/// A search of the puzzle with the marks as more clues. `None` if a queen is on a blocked square.
fn search(puzzle: &Puzzle, marks: &[Mark], control: &Control) -> Result<Option<Exact>, HintError> {
    control.check()?;
    let marked = (puzzle.clone())
        .with_queens(marks.iter().filter_map(Mark::queen))
        .and_then(|puzzle| puzzle.with_blocked(marks.iter().filter_map(Mark::cross)));
    match marked.map(|puzzle| Exact::under(&puzzle, control)) {
        Ok(Ok(exact)) => Ok(Some(exact)),
        Ok(Err(Unready::TooLarge(error))) => Err(error.into()),
        Ok(Err(Unready::Stopped)) => Err(HintError::Stopped),
        Err(_) => Ok(None),
    }
}

impl Game for Puzzle {
    type Field = Position;

    fn size(&self) -> usize {
        self.size()
    }

    fn labels(&self) -> Arc<[String]> {
        Arc::default()
    }

    fn is_clue(&self, mark: Mark) -> bool {
        match mark {
            Mark::Queen(square) => self.given().has_queen(square),
            Mark::Cross(square) => self.is_blocked(square),
        }
    }

    fn field(&self, marks: &[Mark], control: &Control) -> Result<Option<Position>, HintError> {
        let search = search(self, marks, control)?;
        Ok(search.map_or(Ok(None), |search| search.position())?)
    }

    fn answer(
        &self,
        marks: &[Mark],
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Option<Placement>, HintError> {
        let solution = match (search(self, marks, control)?, seed) {
            (Some(search), Some(seed)) => search.seed(seed).first()?,
            (Some(search), None) => search.first()?,
            (None, _) => None,
        };
        Ok(solution.as_ref().map(Placement::from))
    }

    fn visible_fault(&self, queen: Square, queens: &[Square]) -> Option<Rule> {
        if self.is_blocked(queen) {
            return Some(Rule::Blocked);
        }
        let mut others = self.given().queens().chain(queens.iter().copied());
        let by = others.find(|other| other.attacks(queen))?;
        Some(Rule::Attacked { by })
    }
}

/// The row or column that the position knows by this number.
pub(super) fn line_at(position: &Position, line: usize) -> Line {
    let grid = position.grid();
    if line < grid.side() {
        Line::Row(grid.coordinate(line))
    } else {
        Line::Column(grid.coordinate(line))
    }
}

impl Field for Position {
    type Moment = exact::Mark;

    const STUDY_GRADE: Difficulty = Difficulty::Medium;

    fn unit_count(&self) -> usize {
        self.counts().len()
    }

    fn unit(&self, line: usize) -> Unit {
        line_at(self, line).into()
    }

    fn square(&self, cell: Cell) -> Square {
        self.grid().square(cell)
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.is_open(cell)
    }

    fn free_cells(&self) -> Vec<Cell> {
        let cells = 0..self.grid().cell_count() as Cell;
        cells.filter(|&cell| self.is_open(cell)).collect()
    }

    fn free_in(&self, line: usize) -> Vec<Cell> {
        self.open_in(line).collect()
    }

    fn need(&self, _: usize) -> usize {
        1
    }

    fn is_solved(&self) -> bool {
        self.queens().len() == self.grid().side()
    }

    fn place(&mut self, cell: Cell) -> Result<(), DeadEnd> {
        Position::place(self, cell).map_or(Ok(()), |line| Err(DeadEnd(line)))
    }

    fn cross(&mut self, cell: Cell) -> Result<(), DeadEnd> {
        (self.rule_out(cell)).map_or(Ok(()), |line| Err(DeadEnd(line)))
    }

    fn now(&self) -> exact::Mark {
        self.mark()
    }

    fn go_back(&mut self, moment: exact::Mark) {
        self.undo(moment);
    }

    fn last_free(&self) -> Option<(usize, Cell)> {
        let line = self.counts().iter().position(|&count| count == 1)?;
        Some((line, self.open_in(line).next()?))
    }

    fn study(&mut self, line: usize) -> Result<Study, DeadEnd> {
        let mut study = Study::default();
        if (1..=REACH).contains(&self.counts()[line]) {
            let (grid, own) = (self.grid(), self.free_in(line));
            let attacks_all = |&cell: &Cell| {
                (own.iter()).all(|&target| grid.square(cell).attacks(grid.square(target)))
            };
            let lines = grid.lines(own[0]).into_iter();
            let attackers = lines.flat_map(|through| self.open_in(through));
            study.eliminated = attackers.filter(attacks_all).collect();
        }
        Ok(study)
    }

    fn is_wide_open(&self) -> bool {
        (self.counts().iter()).all(|&count| count == 0 || count > REACH + 1)
    }
}
