use crate::{
    BoardError, CountError, EvolutionError, ExactError, FormatError, GenerateError, HintError,
    MemoryError, MergeError, ParseError, ParseNameError, ShardError, SizeError, SolutionError,
    SolveError, Stopped, TallyError, TraceError, regions,
};

/// Any error of this library, so that `?` works on all of them in one function.
///
/// Each operation has its own smaller error, which converts into this one and keeps its message.
///
/// ```
/// use nqueens_core::{Error, Exact, Puzzle};
///
/// fn answers(text: &str) -> Result<u128, Error> {
///     let puzzle: Puzzle = text.parse()?;
///     Ok(Exact::new(&puzzle)?.count()?)
/// }
///
/// assert_eq!(answers("1 - - -"), Ok(1));
/// assert!(matches!(answers("Q.\n.K"), Err(Error::Parse(_))));
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
#[non_exhaustive]
pub enum Error {
    /// A size is past a limit.
    Size(#[from] SizeError),
    /// A board cannot be made or changed.
    Board(#[from] BoardError),
    /// Some queens are not a solution.
    Solution(#[from] SolutionError),
    /// Some text is not a board.
    Parse(#[from] ParseError),
    /// Some text names no option or square.
    ParseName(#[from] ParseNameError),
    /// A board cannot be written in a format.
    Format(#[from] FormatError),
    /// A count gave no answer.
    Count(#[from] CountError),
    /// There is no such shard.
    Shard(#[from] ShardError),
    /// Saved values are not a tally.
    Tally(#[from] TallyError),
    /// Tallies do not add up to a count.
    Merge(#[from] MergeError),
    /// A solver could not search.
    Solve(#[from] SolveError),
    /// A puzzle is past a limit of exact search.
    Exact(#[from] ExactError),
    /// The settings of evolution are invalid.
    Evolution(#[from] EvolutionError),
    /// The system does not grant the memory.
    Memory(#[from] MemoryError),
    /// A trace cannot start.
    Trace(#[from] TraceError),
    /// No classic puzzle was generated.
    Generate(#[from] GenerateError),
    /// There is no hint or grade.
    Hint(#[from] HintError),
    /// A region puzzle cannot be made.
    Region(#[from] regions::RegionError),
    /// No region puzzle was generated.
    GenerateRegions(#[from] regions::GenerateError),
    /// Some queens break a rule of a region puzzle.
    Breach(#[from] regions::Breach),
    /// The work was stopped.
    Stopped(#[from] Stopped),
}

impl Error {
    /// Whether the only trouble is that a [`Control`](crate::Control) stopped the work, whichever
    /// operation says so.
    pub fn is_stopped(&self) -> bool {
        matches!(
            self,
            Self::Stopped(_)
                | Self::Count(CountError::Stopped)
                | Self::Hint(HintError::Stopped)
                | Self::GenerateRegions(regions::GenerateError::Stopped)
        )
    }
}
