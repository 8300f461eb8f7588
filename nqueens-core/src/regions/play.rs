//! What the verbs and the reasoning need of a region puzzle: its answers, and how many there are.

use std::sync::Arc;

use super::count::count;
use super::geometry::touch;
use super::layout::Layout;
use super::position::Position;
use super::puzzle::RegionPuzzle;
use super::search::Answers;
use crate::random::Random;
use crate::reason::{Mark, Playable, TwoAnswers};
use crate::{Control, Error, Placement, Rule, Square, Stopped};

impl RegionPuzzle {
    /// The answers that agree with the marks.
    pub(crate) fn answers(&self, marks: &[Mark], seed: Option<u64>, control: &Control) -> Answers {
        Answers::new(Position::marked(Layout::of(self), marks), seed, control)
    }

    /// The number of answers that agree with the marks.
    pub(crate) fn count_from(&self, marks: &[Mark], control: &Control) -> Result<u128, Stopped> {
        count(Position::marked(Layout::of(self), marks), control)
    }

    pub(crate) fn count_per_square(&self, control: &Control) -> Result<Vec<Vec<u128>>, Stopped> {
        let with_queen = |square| self.count_from(&[Mark::Queen(square)], control);
        let counts: Result<Vec<u128>, _> = self.all_squares().map(with_queen).collect();
        Ok(counts?.chunks(self.size()).map(Vec::from).collect())
    }

    /// An answer drawn with equal chances for all.
    pub(crate) fn draw(&self, seed: u64, control: &Control) -> Result<Option<Placement>, Stopped> {
        let total = self.count_from(&[], control)?;
        if total == 0 {
            return Ok(None);
        }
        // The answers with a queen on a square rank before those without.
        let (mut rank, mut marks) = (Random::new(seed).below_u128(total), Vec::new());
        for square in self.all_squares() {
            marks.push(Mark::Queen(square));
            if let Some(later) = rank.checked_sub(self.count_from(&marks, control)?) {
                rank = later;
                marks.pop();
                marks.push(Mark::Cross(square));
            }
        }
        let queens = marks.iter().filter_map(Mark::queen);
        Ok(Some(Placement::from_sorted(self.size(), queens)))
    }
}

impl Playable for RegionPuzzle {
    type Field = Position;

    fn size(&self) -> usize {
        self.size()
    }

    fn labels(&self) -> Arc<[String]> {
        self.labels().clone()
    }

    fn is_clue(&self, mark: Mark) -> bool {
        mark.cross().is_some_and(|square| self.is_blocked(square))
    }

    fn field(&self, marks: &[Mark], _: &Control) -> Result<Option<Position>, Error> {
        Ok(Position::marked(Layout::of(self), marks))
    }

    fn answer(
        &self,
        marks: &[Mark],
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Option<Placement>, Error> {
        control.check()?;
        Ok(self.answers(marks, seed, control).advance()?)
    }

    fn two_answers(&self, control: &Control) -> Result<TwoAnswers, Error> {
        control.check()?;
        let mut answers = self.answers(&[], None, control);
        Ok(match answers.advance()? {
            Some(answer) => (Some(answer), answers.advance()?),
            None => (None, None),
        })
    }

    fn visible_fault(&self, queen: Square, queens: &[Square]) -> Option<Rule> {
        if self.is_blocked(queen) {
            return Some(Rule::Blocked);
        }
        let others = || queens.iter().copied().filter(|&other| other != queen);
        if let Some(by) = others().find(|&other| touch(other, queen)) {
            return Some(Rule::Attacked { by });
        }
        self.units_at(queen).find_map(|unit| {
            let others: Vec<Square> = self.queens_in(unit, others()).collect();
            (others.len() >= self.stars()).then_some(Rule::Crowded { unit, others })
        })
    }
}
