//! Prints boards in the format that `--format` and the terminal call for.

mod chessboard;
pub mod sheet;

use std::env;
use std::io::{self, IsTerminal};

use clap::ValueEnum;
use nqueens_core::{Format, Formatted, Placement, Puzzle, Solution};

use crate::failure::{Failure, Result};
use crate::stdout::Stdout;
use chessboard::Chessboard;

const MAX_DEFAULT_GRID: usize = 64;
/// A drawn board of this size fills 78 columns.
const MAX_DRAWN_SIZE: usize = 26;

#[derive(clap::Args)]
pub struct FormatArg {
    /// How to print a board [default: grid up to size 64, then columns]
    #[arg(long, value_name = "F")]
    format: Option<FormatName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    /// One line a row: Q queen, . empty, # blocked
    Grid,
    /// One line a board: each row's column, from 0, or - for none
    Columns,
    /// One object a line, with size, queens and blocked
    Json,
    /// A picture
    Svg,
}

impl FormatArg {
    /// Refuses at once, not after the search, a format that cannot hold a board of this size.
    pub fn printer(&self, size: usize) -> Result<Printer> {
        let format = match self.format {
            None if size <= MAX_DEFAULT_GRID => Format::Grid,
            Some(FormatName::Grid) => Format::Grid,
            None | Some(FormatName::Columns) => Format::Columns,
            Some(FormatName::Json) => Format::Json,
            Some(FormatName::Svg) => Format::Svg,
        };
        let blank = Placement::new(size).map_err(Failure::refused)?;
        blank.display(format).map_err(Failure::refused)?;
        Ok(Printer {
            stdout: Stdout::new(),
            format,
            draws: format == Format::Grid && size <= MAX_DRAWN_SIZE && has_colour(),
            separator: "",
        })
    }
}

fn has_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_some_and(|term| term != "dumb")
}

pub struct Printer {
    stdout: Stdout,
    format: Format,
    draws: bool,
    /// What goes before the next board.
    separator: &'static str,
}

impl Printer {
    pub fn format(&self) -> Format {
        self.format
    }

    /// Prints a solution, with the puzzle's blocked squares if the format can show them.
    pub fn solution(&mut self, solution: &Solution, puzzle: &Puzzle) -> Result {
        if self.draws {
            return self.placement(&solution.into(), puzzle);
        }
        let queens = solution.display(self.format).map_err(Failure::refused)?;
        self.on_puzzle(queens, puzzle)
    }

    /// Like [`solution`](Self::solution), for any number of queens.
    pub fn placement(&mut self, queens: &Placement, puzzle: &Puzzle) -> Result {
        if self.draws {
            return self.separated(Chessboard { queens, puzzle });
        }
        let queens = queens.display(self.format).map_err(Failure::refused)?;
        self.on_puzzle(queens, puzzle)
    }

    pub fn puzzle(&mut self, puzzle: &Puzzle) -> Result {
        if self.draws {
            return self.placement(puzzle.given(), puzzle);
        }
        self.separated(puzzle.display(self.format).map_err(Failure::refused)?)
    }

    pub fn flush(&mut self) -> Result {
        self.stdout.flush()
    }

    fn on_puzzle(&mut self, queens: Formatted, puzzle: &Puzzle) -> Result {
        if self.format == Format::Columns {
            return self.separated(queens);
        }
        self.separated(queens.on(puzzle).map_err(Failure::refused)?)
    }

    fn separated(&mut self, board: impl std::fmt::Display) -> Result {
        let separator = self.separator;
        if self.format == Format::Grid {
            self.separator = "\n";
        }
        self.stdout.write(format_args!("{separator}{board}\n"))
    }
}
