use std::fmt;

use super::{Scheme, Simd};
use crate::solve::exact::Unready;
use crate::{ExactError, SizeError, Stopped};

/// Why a [`Counter`](crate::Counter) gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CountError {
    /// The board is too large.
    Size(SizeError),
    /// This CPU, or this build, lacks the SIMD level.
    SimdUnavailable(Simd),
    /// The number of threads is 0 or past the limit.
    #[non_exhaustive]
    ThreadCount {
        /// The number asked for.
        threads: usize,
        /// The most that may be asked for.
        limit: usize,
    },
    /// The memory cap is too small to work in.
    #[non_exhaustive]
    Memory {
        /// The smallest cap that would do, in bytes.
        least: u64,
    },
    /// The total given to [`unique`](crate::Counter::unique) cannot be that of the board.
    WrongTotal,
    /// The count was stopped through its [`Control`](crate::Control).
    Stopped,
    /// A puzzle that only [`Exact`](crate::Exact) could count is past its limits.
    Exact(ExactError),
    /// The scheme divides only empty boards.
    NeedsEmptyBoard(Scheme),
}

impl From<SizeError> for CountError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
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

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(error) => error.fmt(f),
            Self::SimdUnavailable(level) => {
                write!(
                    f,
                    "this CPU lacks {level}: the best level it has is {}",
                    Simd::best()
                )
            }
            Self::ThreadCount { threads, limit } => {
                write!(
                    f,
                    "the number of threads must be from 1 to {limit}, not {threads}"
                )
            }
            Self::Memory { least } => {
                let mebibytes = least.div_ceil(1 << 20);
                write!(
                    f,
                    "the memory cap is too small: the least that would do is {mebibytes}MiB"
                )
            }
            Self::WrongTotal => f.write_str("that is not the board's total number of solutions"),
            Self::Stopped => Stopped.fmt(f),
            Self::Exact(error) => error.fmt(f),
            Self::NeedsEmptyBoard(scheme) => write!(f, "{scheme} divides only empty boards"),
        }
    }
}

impl std::error::Error for CountError {}
