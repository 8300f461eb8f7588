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
            let hints = follow_hints(game, &answer, control)?;
            let grade = hints.hardest.map_or(Grade::Search, Grade::Reasoned);
            (grade, Some(hints.score))
        }
        Err(grade) => (grade, None),
    };
    Ok(Rating { grade, score })
}

/// What the hints come to, from the start to the only answer.
pub(crate) struct Hints {
    /// `None` if a step takes a search.
    pub hardest: Option<Difficulty>,
    pub score: u32,
    /// The links of the longest look-ahead.
    pub longest_chain: usize,
}

pub(crate) fn follow_hints(
    game: &impl Playable,
    answer: &Placement,
    control: &Control,
) -> Result<Hints, Error> {
    let (mut hardest, mut score, mut longest_chain) = (Some(Difficulty::Easy), 0u32, 0);
    let mut marks = Vec::new();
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
        if let Rule::LookAhead { chain, .. } = &step.rule {
            longest_chain = longest_chain.max(chain.len());
        }
        marks.extend(step.squares.iter().map(|&square| match step.action {
            Action::Place => Mark::Queen(square),
            _ => Mark::Cross(square),
        }));
    }
    Ok(Hints {
        hardest,
        score,
        longest_chain,
    })
}

fn weight(step: &Step) -> u32 {
    match &step.rule {
        Rule::LookAhead { chain, .. } => 10 + 5 * chain.len() as u32,
        Rule::Carried { .. } => 8,
        Rule::Band { .. } => 6,
        Rule::LinePair { .. } => 4,
        _ if step.difficulty == Some(Difficulty::Medium) => 3,
        _ => 1,
    }
}
