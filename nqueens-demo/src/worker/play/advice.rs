//! Hints and solutions for a position, with the names that the board shows.

use std::error::Error;

use nqueens_core::{Action, Advice, Control, Marks, Names, Rule, Square, Step, Unit};

use super::task::{Answer, pairs};
use crate::game::{Cell, Hint, Move, Position, squares};
use crate::notation::{counted, file, name, name_all, rank};

const NO_SOLUTION: &str = "This puzzle has no solution, wherever your queens go.";
/// A shown solution names the queens that it drops, if there are at most this many.
const MOST_NAMED: usize = 8;
/// The steps that may be given as the reason for a take-back, times the squares of the board. Each
/// takes a search, so a large board gets few: 37 at size 9, and 4 at size 25.
const WAY_BUDGET: usize = 3000;

struct BoardNames<'a>(&'a Position);

impl Names for BoardNames<'_> {
    fn square(&self, square: Square) -> String {
        name(square, self.0.size())
    }

    fn unit(&self, unit: Unit) -> String {
        match unit {
            Unit::Row(row) => rank(row, self.0.size()).to_string(),
            Unit::Column(col) => file(col).into(),
            Unit::Region(index) => self.0.region_letter(index).into(),
            other => format!("{other:?}"),
        }
    }
}

fn advise(position: &Position) -> Result<Advice, Box<dyn Error>> {
    let marks = Marks::new(position.queens().clone()).with_crosses(position.crosses().to_vec())?;
    Ok(position.board().next_step(&marks, &Control::new())?)
}

/// The mark that a step is about, and whether it takes that away.
fn marking(step: &Step) -> (Cell, bool) {
    match step.action {
        Action::Place => (Cell::Queen, false),
        Action::Cross => (Cell::Cross, false),
        Action::RemoveQueen => (Cell::Queen, true),
        Action::RemoveCross => (Cell::Cross, true),
    }
}

/// The core's sentence, with the squares that it only counts: not everyone sees them lit.
fn words(step: &Step, position: &Position) -> String {
    let (text, size) = (step.summary(&BoardNames(position)), position.size());
    let is_named = |&square: &Square| {
        (text.split(|sign: char| !sign.is_alphanumeric())).any(|word| word == name(square, size))
    };
    match step.squares.iter().all(is_named) {
        true => text,
        false => format!("{text} They are {}.", name_all(step.squares.clone(), size)),
    }
}

/// Why a mark is wrong: the hints that lead from the player's sound marks until one decides its
/// `square`. Nothing if that takes a search, or more steps than anyone would read.
fn way_to(square: Square, position: &Position) -> Result<Vec<String>, Box<dyn Error>> {
    let (mut position, mut way) = (position.clone(), Vec::new());
    while way.len() < WAY_BUDGET / position.size().pow(2)
        && let Advice::Step(step) = advise(&position)?
        && !matches!(step.rule, Rule::Try | Rule::EveryAnswer)
    {
        let (mark, is_removal) = marking(&step);
        let toggle = if mark == Cell::Queen {
            Move::Queen
        } else {
            Move::Cross
        };
        for &one in &step.squares {
            position =
                (position.after(&toggle(one))).map_err(|_| "a hint could not be followed")?;
        }
        if !is_removal {
            way.push(words(&step, &position));
            let rivals = position.board().attackers(position.queens(), square);
            if step.squares.contains(&square) {
                return Ok(way);
            } else if let (false, Some(last)) = (rivals.is_empty(), way.last_mut()) {
                *last += &format!(" That rules out {}.", name(square, position.size()));
                return Ok(way);
            }
        }
    }
    Ok(Vec::new())
}

pub fn hint(position: &Position) -> Result<Answer, Box<dyn Error>> {
    let (size, board) = (position.size(), position.board());
    let step = match advise(position)? {
        Advice::Step(step) => step,
        Advice::Solved => {
            return Ok(Answer::Refusal(
                "Solved! There is nothing left to do.".into(),
            ));
        }
        Advice::NoAnswer => return Ok(Answer::Refusal(NO_SOLUTION.into())),
    };
    let (mark, is_removal) = marking(&step);
    let units = step.units();
    let (mut text, mut details) = (words(&step, position), step.details(&BoardNames(position)));
    if matches!(step.rule, Rule::DeadEnd { .. }) {
        details = way_to(step.squares[0], position)?;
        match details.as_slice() {
            [] => {}
            [_] => text = format!("{text} Without it, this follows. {}", details.remove(0)),
            steps => text += &format!(" The {} steps under Why show it.", steps.len()),
        }
    }
    let is_in_a_unit = |&square: &Square| {
        let region = board.region(square);
        let lines = [Unit::Row(square.row), Unit::Column(square.col)];
        (lines.into_iter().chain(region.map(Unit::Region))).any(|unit| units.contains(&unit))
    };
    Ok(Answer::Hint(Hint {
        text,
        details,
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
