use std::fmt::{self, Write};

use nqueens_core::{Formatted, Puzzle};

/// A solution's JSON with a puzzle's blocked squares added as it streams by. One `Puzzle` that
/// held both would take 1.6 GB more for 10^8 queens.
pub struct WithBlocked<'a>(pub Formatted<'a>, pub &'a Puzzle);

impl fmt::Display for WithBlocked<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(solution, puzzle) = self;
        write!(LeftOpen(&mut *f), "{solution}")?;
        f.write_str(",\"blocked\":[")?;
        for (index, square) in puzzle.blocked().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(f, "{comma}[{},{}]", square.row, square.col)?;
        }
        f.write_str("]}")
    }
}

/// Passes on a flat JSON object without its closing brace.
struct LeftOpen<W>(W);

impl<W: Write> Write for LeftOpen<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(text.strip_suffix('}').unwrap_or(text))
    }
}

#[cfg(test)]
mod tests {
    use nqueens_core::Format;

    use super::*;

    #[test]
    fn it_writes_what_the_library_would() {
        let solution = nqueens_core::solve(5000).unwrap().unwrap();
        let blocked = (0..3).map(|row| (row, solution.column(row + 1).unwrap()));
        let puzzle = Puzzle::new(5000).unwrap().with_blocked(blocked).unwrap();
        let both = puzzle.clone().with_queens(solution.queens()).unwrap();
        assert_eq!(
            WithBlocked(solution.display(Format::Json).unwrap(), &puzzle).to_string(),
            both.display(Format::Json).unwrap().to_string()
        );
    }
}
