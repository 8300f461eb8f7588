//! A number for how much work a puzzle is: each of its hints, weighed by its rule.

use super::advise::only_answer;
use super::choose::Chooser;
use super::field::Field;
use super::grade::{Difficulty, Grade};
use super::playable::{Mark, Playable};
use super::step::{Action, Rule, Step};
use crate::{Control, Error, Placement};

/// What a step adds to the score where no rule applies, and a search must supply a queen.
const SEARCH_WEIGHT: u32 = 100;

/// A puzzle's grade and, if it has one answer, its score.
///
/// ```
/// use nqueens_core::{AnyPuzzle, Control};
///
/// let puzzle: AnyPuzzle = "ABCC\nAACC\nAADC\nADDD".parse()?;
/// let rating = puzzle.rate(&Control::new())?;
/// assert_eq!((rating.grade.to_string(), rating.score), ("easy".into(), Some(4)));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rating {
    /// How many answers it has and, if one, the hardest reasoning that it needs.
    pub grade: Grade,
    /// The work that a person must do: the sum of its hints, each weighed by its rule. It grows
    /// with the size too. `None` unless there is exactly one answer.
    pub score: Option<u32>,
}

pub(crate) fn rate(game: &impl Playable, control: &Control) -> Result<Rating, Error> {
    let (grade, score) = match only_answer(game, control)? {
        Ok(answer) => {
            let (hardest, score) = follow_hints(game, &answer, control)?;
            (hardest.map_or(Grade::Search, Grade::Reasoned), Some(score))
        }
        Err(grade) => (grade, None),
    };
    Ok(Rating { grade, score })
}

/// The hardest step on the way to the only answer, unless one takes a search, and the score.
pub(crate) fn follow_hints(
    game: &impl Playable,
    answer: &Placement,
    control: &Control,
) -> Result<(Option<Difficulty>, u32), Error> {
    let (mut hardest, mut score, mut marks) = (Some(Difficulty::Easy), 0u32, Vec::new());
    while let Some(field) = game.field(&marks, control)?.filter(|it| !it.is_solved()) {
        control.check()?;
        let (size, labels) = (game.size(), game.labels());
        let mut chooser = Chooser {
            field,
            size,
            labels,
        };
        let Some(step) = chooser.simplest(control)? else {
            let is_new = |mark: &Mark| !game.is_clue(*mark) && !marks.contains(mark);
            let queen = answer.queens().map(Mark::Queen).find(is_new);
            marks.extend(queen);
            (hardest, score) = (None, score.saturating_add(SEARCH_WEIGHT));
            continue;
        };
        hardest = hardest.zip(step.difficulty).map(|(a, b)| a.max(b));
        score = score.saturating_add(weight(&step));
        marks.extend(step.squares.iter().map(|&square| match step.action {
            Action::Place => Mark::Queen(square),
            _ => Mark::Cross(square),
        }));
    }
    Ok((hardest, score))
}

fn weight(step: &Step) -> u32 {
    match &step.rule {
        Rule::LookAhead { chain, .. } => 10 + 5 * chain.len() as u32,
        _ if step.difficulty == Some(Difficulty::Medium) => 3,
        _ => 1,
    }
}
