use std::fmt;

/// The hardest reasoning that a puzzle needs. Grades sort from easy to hard.
///
/// ```
/// use nqueens_core::Difficulty;
///
/// assert!(Difficulty::Easy < Difficulty::Hard);
/// assert_eq!(Difficulty::Medium.to_string(), "medium");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// There is always a row or a column with one free square left.
    Easy,
    /// Needs elimination: a square is out if it attacks every free square of another row or column.
    Medium,
    /// Needs look-ahead: a square is out if the queens that it forces, each on the last free
    /// square of a row or column, leave some row or column without any.
    Hard,
}

impl Difficulty {
    /// All three, from easy to hard.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}
