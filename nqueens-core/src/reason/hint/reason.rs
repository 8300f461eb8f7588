//! Why a square is forced, as data and as a sentence.

use std::fmt;

use crate::Square;
use crate::reason::unit::Line;

/// Why a square must hold a queen. A free square is one that is neither blocked nor attacked.
///
/// ```
/// use nqueens_core::{Control, Hint, Line, Placement, Puzzle, Reason, Square, hint};
///
/// let puzzle = Puzzle::new(4)?.with_queens([(0, 1)])?;
/// let Hint::Forced { square, reason } = hint(&puzzle, &Placement::new(4)?, &Control::new())?
/// else {
///     unreachable!()
/// };
/// assert_eq!((square, reason), (Square::new(1, 3), Reason::LastFree { line: Line::Row(1) }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is the last free square of a line.
    LastFree {
        /// The line.
        line: Line,
    },
    /// It is the last free square of a line once other squares are ruled out, each of which
    /// attacks all that is left of some row or column.
    Elimination {
        /// The line.
        line: Line,
        /// The squares to rule out, in order: each step counts on those before it.
        steps: Vec<Exclusion>,
    },
    /// As `Elimination`, but some step has to follow the queens that a square would force.
    LookAhead {
        /// The line.
        line: Line,
        /// The squares to rule out, in order: each step counts on those before it.
        steps: Vec<Exclusion>,
    },
    /// No short argument shows it, but search proves that every solution has a queen there.
    EverySolution,
}

/// Why a free square cannot hold a queen: one step of a [`Reason`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exclusion {
    /// The square that is ruled out.
    pub square: Square,
    /// The queens that one there would force, in order, each on the last free square of a line.
    pub forces: Vec<Square>,
    /// The line that would then have no queen and no free square.
    pub empties: Line,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LastFree { line } => write!(f, "it is the last free square of {line}"),
            Self::Elimination { line, steps } | Self::LookAhead { line, steps } => {
                steps.iter().try_for_each(|step| write!(f, "{step}; "))?;
                write!(f, "so it is all that is left of {line}")
            }
            Self::EverySolution => f.write_str("every solution has a queen there"),
        }
    }
}

impl fmt::Display for Exclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a queen on {} would ", self.square)?;
        if !self.forces.is_empty() {
            f.write_str("force ")?;
            write_squares(f, &self.forces, ", then ")?;
            f.write_str(", and ")?;
        }
        write!(f, "leave {} no free square", self.empties)
    }
}

pub(super) fn write_squares(
    f: &mut fmt::Formatter<'_>,
    squares: &[Square],
    between: &str,
) -> fmt::Result {
    let mut separator = "";
    for square in squares {
        write!(f, "{separator}{square}")?;
        separator = between;
    }
    Ok(())
}
