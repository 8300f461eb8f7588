//! Answers, grades and hints of a region puzzle.

use std::sync::Arc;

use super::count::count;
use super::geometry::touch;
use super::layout::Layout;
use super::position::Position;
use super::puzzle::RegionPuzzle;
use super::search::Answers;
use crate::random::Random;
use crate::reason::{self, Game, Mark};
use crate::{Advice, Control, Grade, HintError, Marks, Placement, Rule, Square, Stopped};

impl RegionPuzzle {
    /// An answer, or `None` if it is proven that there is none.
    pub fn solve(&self, control: &Control) -> Result<Option<Placement>, Stopped> {
        self.answers(control).next().transpose()
    }

    /// The number of answers. A large board with few clues has too many to count: use
    /// [`answers`](Self::answers) or [`grade`](Self::grade) to learn only whether there are several.
    ///
    /// ```
    /// use nqueens_core::Control;
    /// use nqueens_core::regions::RegionPuzzle;
    ///
    /// let each_row_a_region = RegionPuzzle::new((0..9).map(|row| [row; 9]), 2)?;
    /// assert_eq!(each_row_a_region.count(&Control::new())?, 664);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self, control: &Control) -> Result<u128, Stopped> {
        self.count_with(&[], control)
    }

    /// For each row, and each of its squares, the number of answers that have a queen there.
    pub fn per_square(&self, control: &Control) -> Result<Vec<Vec<u128>>, Stopped> {
        let with_queen = |square| self.count_with(&[Mark::Queen(square)], control);
        let counts: Result<Vec<u128>, _> = self.all_squares().map(with_queen).collect();
        Ok(counts?.chunks(self.size()).map(Vec::from).collect())
    }

    /// An answer drawn with equal chances for all, or `None` if there is none. It takes several
    /// times as long as a [`count`](Self::count).
    pub fn random_answer(
        &self,
        seed: u64,
        control: &Control,
    ) -> Result<Option<Placement>, Stopped> {
        let total = self.count(control)?;
        if total == 0 {
            return Ok(None);
        }
        // The answers with a queen on a square rank before those without.
        let (mut rank, mut marks) = (Random::new(seed).below_u128(total), Vec::new());
        for square in self.all_squares() {
            marks.push(Mark::Queen(square));
            if let Some(later) = rank.checked_sub(self.count_with(&marks, control)?) {
                rank = later;
                marks.pop();
                marks.push(Mark::Cross(square));
            }
        }
        let queens = marks.iter().filter_map(Mark::queen).collect();
        Ok(Some(Placement::from_sorted(self.size(), queens)))
    }

    fn count_with(&self, marks: &[Mark], control: &Control) -> Result<u128, Stopped> {
        count(Position::marked(Layout::of(self), marks), control)
    }

    /// Every answer, lazily.
    pub fn answers(&self, control: &Control) -> Answers {
        Answers::new(Position::new(Layout::of(self)), control)
    }

    /// Whether the puzzle has exactly one answer and, if so, the easiest reasoning that finds it.
    /// The only error is a stop.
    pub fn grade(&self, control: &Control) -> Result<Grade, HintError> {
        reason::grade(self, control)
    }

    /// The simplest [`Step`](crate::Step) from the player's position, which may be a step back.
    /// The puzzle may have any number of answers.
    pub fn next_step(&self, marks: &Marks, control: &Control) -> Result<Advice, HintError> {
        reason::next_step(self, marks, control)
    }

    /// An answer that keeps as many of the player's queens as any does, or `None` if the puzzle
    /// has none. The seed picks among them.
    pub fn closest_answer(
        &self,
        queens: &Placement,
        seed: u64,
        control: &Control,
    ) -> Result<Option<Placement>, HintError> {
        reason::closest_answer(self, queens, seed, control)
    }
}

impl Game for RegionPuzzle {
    type Field = Position;

    fn size(&self) -> usize {
        self.size()
    }

    fn labels(&self) -> Arc<[String]> {
        self.labels().clone()
    }

    fn is_clue(&self, _: Mark) -> bool {
        false
    }

    fn field(&self, marks: &[Mark], _: &Control) -> Result<Option<Position>, HintError> {
        Ok(Position::marked(Layout::of(self), marks))
    }

    fn answer(
        &self,
        marks: &[Mark],
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Option<Placement>, HintError> {
        control.check()?;
        let mut answers = Answers::new(self.field(marks, control)?, control);
        if let Some(seed) = seed {
            answers = answers.seed(seed);
        }
        Ok(answers.next().transpose()?)
    }

    fn visible_fault(&self, queen: Square, queens: &[Square]) -> Option<Rule> {
        let others = || queens.iter().copied().filter(|&other| other != queen);
        if let Some(by) = others().find(|&other| touch(other, queen)) {
            return Some(Rule::Attacked { by });
        }
        self.units_at(queen).into_iter().find_map(|unit| {
            let others: Vec<Square> = self.queens_in(unit, others()).collect();
            (others.len() >= self.stars()).then_some(Rule::Crowded { unit, others })
        })
    }
}
