//! Puzzles, hints and solutions for the game. The core's hints are data, put into words here
//! with the names that the board shows.

use nqueens_core::{
    Control, Difficulty, Exact, Exclusion, Fault, Hint, Line, Placement, Puzzle, Reason, Solution,
    Square, generate,
};

use super::{Advice, Reply, Result};
use crate::game::{Level, Origin, Position};
use crate::notation::{counted, file, name, name_all, rank};

const DAILY_SIZE: usize = 10;
const NO_SOLUTION: &str = "This puzzle has no solution, wherever your queens go.";

fn difficulty(level: Level) -> Difficulty {
    match level {
        Level::Easy => Difficulty::Easy,
        Level::Medium => Difficulty::Medium,
        Level::Hard => Difficulty::Hard,
    }
}

fn reply(position: &Position, news: String) -> Result<Reply> {
    let text = position.to_text();
    Ok(Reply::Position { text, news })
}

pub fn puzzle(size: usize, level: Level, seed: u32) -> Result<Reply> {
    let made = generate(size, difficulty(level), seed.into())?;
    let mut levels = Level::ALL.into_iter();
    let grade = (levels.find(|&one| difficulty(one) == made.difficulty)).unwrap_or(level);
    let news = if grade == level {
        format!("New {} puzzle.", grade.key())
    } else {
        let (wanted, grade) = (level.key(), grade.key());
        format!("This size has no {wanted} puzzle, so this one is {grade}.")
    };
    reply(&Position::start(made.puzzle, Origin::Puzzle(grade)), news)
}

pub fn daily(day: u32) -> Result<Reply> {
    let made = generate(DAILY_SIZE, Difficulty::Medium, day.into())?;
    let position = Position::start(made.puzzle, Origin::Daily(day));
    reply(&position, "Today’s puzzle.".into())
}

pub fn complete(position: &str, seed: u32) -> Result<Reply> {
    let position = Position::from_text(position)?;
    let own: Vec<_> = position.player_queens().collect();
    let mut best = None;
    keep_most(position.puzzle(), &own, 0, seed, &mut best)?;
    let Some((kept, solution)) = best else {
        return Ok(Reply::Advice(saying(NO_SOLUTION.into())));
    };
    let board = Placement::from(&solution);
    let moved = own.iter().copied().filter(|&one| !board.has_queen(one));
    let (moved, queens) = (name_all(moved, position.size()), own.len());
    let news = match (queens, kept) {
        (0, _) => "Here is a solution.".into(),
        (1, 1) => "Here is a solution that keeps your queen.".into(),
        (1, _) => format!("No solution keeps your queen on {moved}, so here is one without it."),
        _ if kept == queens => format!("Here is a solution that keeps your {queens} queens."),
        _ => format!(
            "No solution keeps all your queens. This one keeps {kept} of {queens}, \
             and does without {moved}."
        ),
    };
    reply(&position.completed(board), news)
}

/// Branch and bound for the solution of `puzzle` with the most of `undecided` in it.
fn keep_most(
    puzzle: &Puzzle,
    undecided: &[Square],
    kept: usize,
    seed: u32,
    best: &mut Option<(usize, Solution)>,
) -> Result<()> {
    let is_worth = |most: usize| best.as_ref().is_none_or(|&(record, _)| most > record);
    if !is_worth(kept + undecided.len()) {
        return Ok(());
    }
    let Some(solution) = Exact::new(puzzle)?.seed(seed.into()).first()? else {
        return Ok(());
    };
    if is_worth(kept) {
        *best = Some((kept, solution));
    }
    for (index, &queen) in undecided.iter().enumerate() {
        let with_her = puzzle.clone().with_queens([queen])?;
        keep_most(&with_her, &undecided[index + 1..], kept + 1, seed, best)?;
    }
    Ok(())
}

pub fn hint(position: &str) -> Result<Reply> {
    let position = Position::from_text(position)?;
    let size = position.size();
    let hint = nqueens_core::hint(position.puzzle(), position.queens(), &Control::new())?;
    let pointing = |square, advice| Advice {
        targets: pairs([square]),
        ..advice
    };
    Ok(Reply::Advice(match hint {
        Hint::Forced { square, reason } => pointing(square, forced(square, &reason, size)),
        Hint::Remove { queen, reason } => pointing(queen, misplaced(queen, &reason, size)),
        Hint::Try { square } => {
            let place = name(square, size);
            let text = format!("Try {place}: nothing is forced yet, but it leads to a solution.");
            pointing(square, saying(text))
        }
        Hint::Solved => saying("Solved! There is nothing left to do.".into()),
        Hint::NoSolution => saying(NO_SOLUTION.into()),
    }))
}

fn forced(square: Square, reason: &Reason, size: usize) -> Advice {
    let must = |why: &str| format!("{} must hold a queen: {why}.", name(square, size));
    let (line, steps) = match reason {
        Reason::LastFree { line } => (*line, &[][..]),
        Reason::Elimination { line, steps } | Reason::LookAhead { line, steps } => {
            (*line, &steps[..])
        }
        _ => {
            return saying(must(
                "a full search shows that every solution from here has one",
            ));
        }
    };
    let last = format!("it is the last free square of {}", line_name(line, size));
    let why = match steps.len() {
        0 => last,
        count => format!(
            "{last} once you rule out {}",
            counted(count as u64, "square")
        ),
    };
    let along = (0..size).map(|index| match line {
        Line::Row(row) => Square::new(row, index),
        Line::Column(col) => Square::new(index, col),
    });
    Advice {
        steps: steps.iter().map(|step| exclusion(step, size)).collect(),
        because: pairs(along),
        ruled_out: pairs(steps.iter().map(|step| step.square)),
        ..saying(must(&why))
    }
}

fn exclusion(step: &Exclusion, size: usize) -> String {
    let (place, line) = (name(step.square, size), line_name(step.empties, size));
    match name_all(step.forces.iter().copied(), size).as_str() {
        "" => format!("A queen on {place} would leave {line} no free square."),
        forces => {
            format!("A queen on {place} would force {forces}, leaving {line} no free square.")
        }
    }
}

fn misplaced(queen: Square, fault: &Fault, size: usize) -> Advice {
    let (why, others) = match fault {
        Fault::Attacked { by } => {
            let why = format!("the queen on {} attacks it", name(*by, size));
            (why, vec![*by])
        }
        Fault::DeadEnd { with } if !with.is_empty() => {
            let others = name_all(with.iter().copied(), size);
            let why = format!("no solution has it together with {others}");
            (why, with.clone())
        }
        _ => ("no solution has a queen there".into(), Vec::new()),
    };
    Advice {
        because: pairs(others),
        ..saying(format!("Remove the queen on {}: {why}.", name(queen, size)))
    }
}

fn line_name(line: Line, size: usize) -> String {
    match line {
        Line::Row(row) => format!("row {}", rank(row, size)),
        Line::Column(col) => format!("column {}", file(col)),
    }
}

fn saying(text: String) -> Advice {
    Advice {
        text,
        ..Advice::default()
    }
}

fn pairs(squares: impl IntoIterator<Item = Square>) -> Vec<(usize, usize)> {
    squares.into_iter().map(|one| (one.row, one.col)).collect()
}
