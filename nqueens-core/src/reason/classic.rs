//! The classic game, whose units are the rows and columns without a given queen.

use std::sync::Arc;

use super::field::{Cell, DeadEnd, Family, Field, Focus, Study};
use super::grade::Difficulty;
use super::playable::{Mark, Playable, TwoAnswers};
use super::step::Rule;
use crate::solve::exact::{self, Position};
use crate::{Control, Error, Exact, Placement, Puzzle, Square, Unit};

/// The most squares of a row or column that a queen outside it attacks.
const REACH: u32 = 3;

/// A search of the puzzle with the marks as more clues. `None` if a queen is on a blocked square.
fn search(puzzle: &Puzzle, marks: &[Mark], control: &Control) -> Result<Option<Exact>, Error> {
    control.check()?;
    let marked = (puzzle.clone())
        .with_queens(marks.iter().filter_map(Mark::queen))
        .and_then(|puzzle| puzzle.with_blocked(marks.iter().filter_map(Mark::cross)));
    (marked.ok().map(|puzzle| Exact::under(&puzzle, control))).transpose()
}

impl Playable for Puzzle {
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

    fn field(&self, marks: &[Mark], control: &Control) -> Result<Option<Position>, Error> {
        let search = search(self, marks, control)?;
        Ok(search.map_or(Ok(None), |search| search.position())?)
    }

    fn answer(
        &self,
        marks: &[Mark],
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Option<Placement>, Error> {
        let solution = match (search(self, marks, control)?, seed) {
            (Some(search), Some(seed)) => search.seed(seed).first()?,
            (Some(search), None) => search.first()?,
            (None, _) => None,
        };
        Ok(solution.map(Placement::from))
    }

    fn two_answers(&self, control: &Control) -> Result<TwoAnswers, Error> {
        let Some(answer) = self.answer(&[], None, control)? else {
            return Ok((None, None));
        };
        // Look for a second answer that keeps the first k queens of this one and lacks the next. Any
        // other answer does so for some k.
        let (mut marks, mut other) = (Vec::new(), None);
        for queen in answer.queens().filter(|&at| !self.given().has_queen(at)) {
            other = self.answer(&[&marks[..], &[Mark::Cross(queen)]].concat(), None, control)?;
            if other.is_some() {
                break;
            }
            marks.push(Mark::Queen(queen));
        }
        Ok((Some(answer), other))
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

impl Field for Position {
    type Moment = exact::Mark;

    const STUDY_GRADE: Difficulty = Difficulty::Medium;
    const HAS_COUNTS: bool = false;

    fn unit(&self, line: usize) -> Unit {
        let grid = self.grid();
        let kind = if line < grid.side() {
            Unit::Row
        } else {
            Unit::Column
        };
        kind(grid.coordinate(line))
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

    fn foci(&self, family: Family) -> Vec<Focus> {
        let lines = |most| {
            let counts = self.counts().iter().enumerate();
            counts.filter_map(move |(line, count)| (1..=most).contains(count).then_some(line))
        };
        match family {
            Family::LastFree => lines(1).map(Focus::LastFree).collect(),
            Family::Unit => lines(REACH).map(Focus::Unit).collect(),
            _ => Vec::new(),
        }
    }

    fn look(&mut self, focus: Focus) -> Result<Study, DeadEnd> {
        let mut study = Study::default();
        if let Focus::LastFree(line) = focus
            && self.counts()[line] == 1
        {
            study.needed = self.free_in(line);
        } else if let Focus::Unit(line) = focus
            && (1..=REACH).contains(&self.counts()[line])
        {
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
