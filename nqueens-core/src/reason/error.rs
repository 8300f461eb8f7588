use std::error::Error;
use std::fmt;

use crate::{ExactError, Stopped};

/// Why there is no hint or grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintError {
    /// The player's board is not of the puzzle's size.
    WrongSize {
        /// The puzzle's size.
        expected: usize,
        /// The size of the player's board.
        found: usize,
    },
    /// The puzzle is past a limit of exact search.
    TooLarge(ExactError),
    /// The search was stopped through its [`Control`](crate::Control).
    Stopped,
}

impl From<ExactError> for HintError {
    fn from(error: ExactError) -> Self {
        Self::TooLarge(error)
    }
}

impl From<Stopped> for HintError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl fmt::Display for HintError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongSize { expected, found } => write!(
                f,
                "the player's board has size {found}, but the puzzle has size {expected}"
            ),
            Self::TooLarge(error) => error.fmt(f),
            Self::Stopped => Stopped.fmt(f),
        }
    }
}

impl Error for HintError {}
