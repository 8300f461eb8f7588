use crate::Stopped;
use crate::solve::memory::MemoryError;

/// The most rows without a given queen that [`Exact`](crate::Exact) takes.
pub const MAX_EXACT_FREE_ROWS: usize = 10_000;

/// The most open squares (neither blocked nor attacked by a given queen) that
/// [`Exact`](crate::Exact) takes: those of an empty 4096×4096 board. Each costs 40 to 75 bytes.
pub const MAX_EXACT_OPEN_SQUARES: usize = 1 << 24;

/// A puzzle leaves too much undecided for exact search.
///
/// ```
/// use nqueens_core::{Exact, ExactError, Puzzle};
///
/// let error = Exact::new(&Puzzle::new(1_000_000)?).unwrap_err();
/// assert_eq!(error, ExactError::TooManyFreeRows(1_000_000));
/// # Ok::<(), nqueens_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExactError {
    /// This many rows have no given queen, which is past [`MAX_EXACT_FREE_ROWS`].
    #[error("{0} rows have no given queen, past exact search's limit of {MAX_EXACT_FREE_ROWS}")]
    TooManyFreeRows(usize),
    /// There are more open squares than [`MAX_EXACT_OPEN_SQUARES`].
    #[error(
        "the squares that are neither blocked nor attacked are past exact search's limit of \
         {MAX_EXACT_OPEN_SQUARES}"
    )]
    TooManyOpenSquares,
    /// It is within the limits, but the system does not grant the memory.
    #[error(transparent)]
    Memory(MemoryError),
}

/// Why a search that is set up under a [`Control`](crate::Control) did not start.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unready {
    TooLarge(ExactError),
    Stopped,
}

impl From<MemoryError> for Unready {
    fn from(error: MemoryError) -> Self {
        Self::TooLarge(ExactError::Memory(error))
    }
}

impl From<Stopped> for Unready {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
