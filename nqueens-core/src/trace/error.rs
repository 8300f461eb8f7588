use crate::{EvolutionError, SizeError};

/// Why a [`Trace`](crate::Trace) cannot start.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TraceError {
    /// The board is past [`MAX_TRACE_SIZE`](crate::MAX_TRACE_SIZE).
    #[error("{0} for a trace")]
    Size(SizeError),
    /// The settings of evolution are invalid.
    #[error(transparent)]
    Evolution(#[from] EvolutionError),
    /// The starting board is not of the puzzle's size, lacks a given queen, or does not have one
    /// queen in each row and column.
    #[error(
        "the starting board must have the puzzle's size, its given queens, and one queen in each \
         row and column"
    )]
    Start,
    /// The queens to start from are not on a board of the puzzle's size, lack a given one, share
    /// a row, or stand on a blocked square.
    #[error(
        "the starting board must have the puzzle's size, its given queens, at most one queen in \
         each row, and none on a blocked square"
    )]
    StartingQueens,
}

impl From<SizeError> for TraceError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}
