use super::{Scheme, Simd};
use crate::solve::exact::Unready;
use crate::{ExactError, SizeError, Stopped};

/// Why a [`Counter`](crate::Counter) gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board is too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// This CPU, or this build, lacks the SIMD level.
    #[error("this CPU lacks {0}: the best level it has is {best}", best = Simd::best())]
    SimdUnavailable(Simd),
    /// The number of threads is 0 or past the limit.
    #[error("the number of threads must be from 1 to {limit}, not {threads}")]
    #[non_exhaustive]
    ThreadCount {
        /// The number asked for.
        threads: usize,
        /// The most that may be asked for.
        limit: usize,
    },
    /// The memory cap is too small to work in.
    #[error("the memory cap is too small: the least that would do is {}MiB", least.div_ceil(1 << 20))]
    #[non_exhaustive]
    Memory {
        /// The smallest cap that would do, in bytes.
        least: u64,
    },
    /// The total given to [`unique`](crate::Counter::unique) cannot be that of the board.
    #[error("that is not the board's total number of solutions")]
    WrongTotal,
    /// The count was stopped through its [`Control`](crate::Control).
    #[error("{}", Stopped)]
    Stopped,
    /// A puzzle that only [`Exact`](crate::Exact) could count is past its limits.
    #[error(transparent)]
    Exact(ExactError),
    /// The scheme divides only empty boards.
    #[error("{0} divides only empty boards")]
    NeedsEmptyBoard(Scheme),
}

impl From<Stopped> for CountError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<Unready> for CountError {
    fn from(unready: Unready) -> Self {
        match unready {
            Unready::TooLarge(error) => Self::Exact(error),
            Unready::Stopped => Self::Stopped,
        }
    }
}
