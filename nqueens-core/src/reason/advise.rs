//! Grades and advice for either game, from its rules and its search together.

use super::choose::Chooser;
use super::grade::{Difficulty, Grade};
use super::look_ahead::{Reach, play_out};
use super::playable::{Mark, Playable};
use super::step::{Action, Advice, Rule, Step};
use super::take_back::take_back;
use crate::{Breach, Control, Error, Placement, Square};

/// The puzzle's only answer, or else its grade: several or none.
pub(super) fn only_answer(
    game: &impl Playable,
    control: &Control,
) -> Result<Result<Placement, Grade>, Error> {
    Ok(match game.two_answers(control)? {
        (Some(answer), Some(other)) => Err(Grade::Several(answer, other)),
        (answer, _) => answer.ok_or(Grade::NoAnswer),
    })
}

pub(crate) fn grade(game: &impl Playable, control: &Control) -> Result<Grade, Error> {
    if let Err(grade) = only_answer(game, control)? {
        return Ok(grade);
    }
    let difficulty = match game.field(&[], control)? {
        Some(mut field) => play_out(&mut field, Difficulty::Hard, Reach::Full, control)?,
        None => None,
    };
    Ok(difficulty.map_or(Grade::Search, Grade::Reasoned))
}

/// Where a player stands.
enum Standing<F> {
    NoAnswer,
    Wrong(Mark, Rule),
    Solved,
    /// The position, and the queens that one of its answers has yet to get: at least one.
    Open(F, Vec<Square>),
}

fn standing<G: Playable>(
    game: &G,
    marks: &[Mark],
    control: &Control,
) -> Result<Standing<G::Field>, Error> {
    if let Some(answer) = game.answer(marks, None, control)? {
        let missing = missing(game, marks, &answer);
        return Ok(match game.field(marks, control)? {
            Some(field) if !missing.is_empty() => Standing::Open(field, missing),
            _ => Standing::Solved,
        });
    }
    if !marks.is_empty()
        && let Some(answer) = game.answer(&[], None, control)?
        && let Some((mark, rule)) = take_back(game, marks, &answer, control)?
    {
        return Ok(Standing::Wrong(mark, rule));
    }
    Ok(Standing::NoAnswer)
}

pub(crate) fn next_step(
    game: &impl Playable,
    queens: &Placement,
    crosses: &[Square],
    control: &Control,
) -> Result<Advice, Error> {
    let marks = own_marks(game, queens, crosses.iter().copied())?;
    let (action, square, rule) = match standing(game, &marks, control)? {
        Standing::NoAnswer => return Ok(Advice::NoAnswer),
        Standing::Solved => return Ok(Advice::Solved),
        Standing::Wrong(Mark::Queen(square), rule) => (Action::RemoveQueen, square, rule),
        Standing::Wrong(Mark::Cross(square), rule) => (Action::RemoveCross, square, rule),
        Standing::Open(field, missing) => {
            let (size, labels) = (game.size(), game.labels());
            let mut chooser = Chooser {
                field,
                size,
                labels,
            };
            if let Some(step) = chooser.simplest(control)? {
                return Ok(Advice::Step(step));
            }
            match in_every_answer(game, &marks, &missing, control)? {
                Some(square) => (Action::Place, square, Rule::EveryAnswer),
                None => (Action::Place, missing[0], Rule::Try),
            }
        }
    };
    let step = Step::plain(action, square, rule, game.labels());
    Ok(Advice::Step(step))
}

/// The marks that are not the puzzle's own clues, queens first.
fn own_marks(
    game: &impl Playable,
    queens: &Placement,
    crosses: impl IntoIterator<Item = Square>,
) -> Result<Vec<Mark>, Error> {
    if queens.size() != game.size() {
        let (expected, found) = (game.size(), queens.size());
        return Err(Error::invalid(Breach::WrongSize { expected, found }));
    }
    let marks = (queens.queens().map(Mark::Queen)).chain(crosses.into_iter().map(Mark::Cross));
    Ok(marks.filter(|&mark| !game.is_clue(mark)).collect())
}

/// The queens of the answer that are neither given nor among the marks.
fn missing(game: &impl Playable, marks: &[Mark], answer: &Placement) -> Vec<Square> {
    let placed: Vec<Square> = marks.iter().filter_map(Mark::queen).collect();
    let is_new = |at: &Square| !game.is_clue(Mark::Queen(*at)) && placed.binary_search(at).is_err();
    answer.queens().filter(is_new).collect()
}

/// One of the squares that holds a queen in every answer that agrees with the marks.
fn in_every_answer(
    game: &impl Playable,
    marks: &[Mark],
    squares: &[Square],
    control: &Control,
) -> Result<Option<Square>, Error> {
    let mut squares = squares.to_vec();
    while let Some(&square) = squares.first() {
        match game.answer(&[marks, &[Mark::Cross(square)]].concat(), None, control)? {
            Some(other) => squares.retain(|&at| other.has_queen(at)),
            None => return Ok(Some(square)),
        }
    }
    Ok(None)
}

/// Branch and bound for the answer with the most of the player's queens in it.
pub(crate) fn closest_answer(
    game: &impl Playable,
    queens: &Placement,
    seed: u64,
    control: &Control,
) -> Result<Option<Placement>, Error> {
    let own = own_marks(game, queens, [])?;
    if let Some(answer) = game.answer(&own, Some(seed), control)? {
        return Ok(Some(answer));
    }
    let mut best: Option<(usize, Placement)> = None;
    // Each entry holds the queens that are kept, and the first of `own` that is undecided.
    let mut pending = vec![(Vec::new(), 0)];
    while let Some((kept, next)) = pending.pop() {
        let beats_best = |count| best.as_ref().is_none_or(|&(record, _)| count > record);
        if !beats_best(kept.len() + own.len() - next) {
            continue;
        }
        let Some(answer) = game.answer(&kept, Some(seed), control)? else {
            continue;
        };
        let count = own.iter().filter(|mark| mark.agrees_with(&answer)).count();
        if beats_best(count) {
            best = Some((count, answer));
        }
        let with = |index: usize| ([&kept[..], &[own[index]]].concat(), index + 1);
        pending.extend((next..own.len()).rev().map(with));
    }
    Ok(best.map(|(_, answer)| answer))
}
