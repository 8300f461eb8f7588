use crate::{ExactError, Stopped};

/// Why there is no hint or grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// The player's board is not of the puzzle's size.
    #[error("the player's board has size {found}, but the puzzle has size {expected}")]
    WrongSize {
        /// The puzzle's size.
        expected: usize,
        /// The size of the player's board.
        found: usize,
    },
    /// The puzzle is past a limit of exact search.
    #[error(transparent)]
    TooLarge(#[from] ExactError),
    /// The search was stopped through its [`Control`](crate::Control).
    #[error("{}", Stopped)]
    Stopped,
}

impl From<Stopped> for HintError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
