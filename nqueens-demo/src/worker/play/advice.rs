//! Hints and solutions for a position, with the names that the board shows.

use std::error::Error;

use nqueens_core::{Action, Advice, Control, Marks, Names, Square, Unit};

use super::task::{Answer, pairs};
use crate::game::{Cell, Hint, Position, squares};
use crate::notation::{counted, file, name, name_all, rank, region};

const NO_SOLUTION: &str = "This puzzle has no solution, wherever your queens go.";
/// A shown solution names the queens that it drops, if there are at most this many.
const MOST_NAMED: usize = 8;

struct BoardNames {
    size: usize,
}

impl Names for BoardNames {
    fn square(&self, square: Square) -> String {
        name(square, self.size)
    }

    fn unit(&self, unit: Unit) -> String {
        match unit {
            Unit::Row(row) => rank(row, self.size).to_string(),
            Unit::Column(col) => file(col).into(),
            Unit::Region(index) => region(index).into(),
            other => format!("{other:?}"),
        }
    }
}

pub fn hint(position: &Position) -> Result<Answer, Box<dyn Error>> {
    let (size, board) = (position.size(), position.board());
    let marks = Marks::new(position.queens().clone()).with_crosses(position.crosses().to_vec())?;
    let advice = board.next_step(&marks, &Control::new())?;
    let step = match advice {
        Advice::Step(step) => step,
        Advice::Solved => {
            return Ok(Answer::Refusal(
                "Solved! There is nothing left to do.".into(),
            ));
        }
        Advice::NoAnswer => return Ok(Answer::Refusal(NO_SOLUTION.into())),
    };
    let (mark, is_removal) = match step.action {
        Action::Place => (Cell::Queen, false),
        Action::Cross => (Cell::Cross, false),
        Action::RemoveQueen => (Cell::Queen, true),
        Action::RemoveCross => (Cell::Cross, true),
    };
    let (names, units) = (BoardNames { size }, step.units());
    let is_in_a_unit = |&square: &Square| {
        let region = board.region(square);
        let lines = [Unit::Row(square.row), Unit::Column(square.col)];
        (lines.into_iter().chain(region.map(Unit::Region))).any(|unit| units.contains(&unit))
    };
    Ok(Answer::Hint(Hint {
        text: step.summary(&names),
        details: step.details(&names),
        mark,
        is_removal,
        units: pairs(squares(size).filter(is_in_a_unit)),
        evidence: pairs(step.evidence()),
        targets: pairs(step.squares),
    }))
}

pub fn complete(position: &Position, seed: u32) -> Result<Answer, Box<dyn Error>> {
    let (queens, control) = (position.queens(), Control::new());
    let answer = position
        .board()
        .closest_answer(queens, seed.into(), &control)?;
    let Some(answer) = answer else {
        return Ok(Answer::Refusal(NO_SOLUTION.into()));
    };
    let (kept, dropped): (Vec<_>, Vec<_>) =
        (position.player_queens()).partition(|&one| answer.has_queen(one));
    let names = match dropped.len() {
        ..=MOST_NAMED => name_all(dropped.iter().copied(), position.size()),
        count => counted(count as u64, "other"),
    };
    let news = match (kept.len(), dropped.len()) {
        (0, 0) => "Here is a solution.".into(),
        (1, 0) => "Here is a solution that keeps your queen.".into(),
        (0, 1) => format!("No solution keeps your queen on {names}, so here is one without it."),
        (kept, 0) => format!("Here is a solution that keeps your {kept} queens."),
        (kept, dropped) => format!(
            "No solution keeps all your queens. This one keeps {kept} of {}, \
             and does without {names}.",
            kept + dropped
        ),
    };
    Ok(Answer::Solution(position.completed(answer), news))
}
