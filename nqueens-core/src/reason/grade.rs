use std::fmt;

use crate::Placement;
use crate::name::display_and_parse_by_name;

/// The hardest reasoning that a puzzle needs. Grades sort from easy to hard.
///
/// ```
/// use nqueens_core::Difficulty;
///
/// assert!(Difficulty::Easy < Difficulty::Hard);
/// assert_eq!(Difficulty::Medium.to_string(), "medium");
/// assert_eq!("hard".parse(), Ok(Difficulty::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Difficulty {
    /// There is always a row or a column with one free square left. A region puzzle may also need
    /// [elimination](crate::Rule::Elimination).
    Easy,
    /// Needs elimination: a square is out if it attacks every free square of another row or column.
    /// A region puzzle needs [confinement](crate::Rule::Confinement), or with several stars a
    /// [line pair](crate::Rule::LinePair), a [band](crate::Rule::Band) or
    /// [carried facts](crate::Rule::Carried).
    Medium,
    /// Needs look-ahead: a square is out if a queen there, and then simpler rules, lead to a dead
    /// end.
    Hard,
}

impl Difficulty {
    /// All three, from easy to hard.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

display_and_parse_by_name!(Difficulty, "grade");

/// How many answers a puzzle has and, if one, how hard it is to find. It displays as one word.
///
/// ```
/// use nqueens_core::{Control, Difficulty, Grade, Puzzle};
///
/// let (blank, control) = (Puzzle::new(4)?, Control::new());
/// assert!(matches!(blank.grade(&control)?, Grade::Several(..)));
///
/// let one_clue = blank.with_queens([(0, 1)])?;
/// assert_eq!(one_clue.grade(&control)?, Grade::Reasoned(Difficulty::Easy));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Grade {
    /// `easy`, `medium` or `hard`: one answer, which the hints reach with this much reasoning.
    Reasoned(Difficulty),
    /// `search`: one answer, but the hints' reasoning does not reach it.
    Search,
    /// `several`: these two answers, and perhaps more.
    Several(Placement, Placement),
    /// `none`: it is proven that there is no answer.
    NoAnswer,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Reasoned(difficulty) => difficulty.name(),
            Self::Search => "search",
            Self::Several(..) => "several",
            Self::NoAnswer => "none",
        })
    }
}
