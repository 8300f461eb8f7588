use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal};

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, Format, Formatted, Placement, Puzzle, Solution};

use super::chessboard::Chessboard;
use super::gallery::Gallery;
use super::region_map::RegionMap;
use crate::failure::{Failure, Result};
use crate::stdout::Stdout;

/// A drawn board of this size fills 78 columns.
const MAX_DRAWN_SIZE: usize = 26;

pub struct Printer {
    stdout: Stdout,
    format: Format,
    draws: bool,
    /// What goes before the next board.
    separator: &'static str,
    gallery: Option<Gallery>,
}

impl Printer {
    pub(super) fn new(format: Format, size: usize) -> Self {
        Self {
            stdout: Stdout::new(),
            format,
            draws: format == Format::Grid && size <= MAX_DRAWN_SIZE && has_colour(),
            separator: "",
            gallery: None,
        }
    }

    /// Prepares for several boards, which as SVG make one picture at the [`finish`](Self::finish).
    /// The user limits their number with `flag`.
    pub fn for_several(mut self, flag: &'static str) -> Self {
        self.gallery = (self.format == Format::Svg).then(|| Gallery::new(flag));
        self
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

    /// Prints the answer of a region puzzle, on its regions if the format can show them.
    pub fn answer(&mut self, answer: &Placement, puzzle: &RegionPuzzle) -> Result {
        if self.draws {
            let queens = Some(answer);
            self.separated(RegionMap { puzzle, queens })
        } else if self.format == Format::Svg {
            self.separated(puzzle.picture(answer))
        } else {
            self.separated(answer.display(self.format).map_err(Failure::refused)?)
        }
    }

    pub fn any_puzzle(&mut self, puzzle: &AnyPuzzle) -> Result {
        match puzzle {
            AnyPuzzle::Classic(puzzle) if self.draws => self.placement(puzzle.given(), puzzle),
            AnyPuzzle::Classic(puzzle) => {
                self.separated(puzzle.display(self.format).map_err(Failure::refused)?)
            }
            AnyPuzzle::Regions(puzzle) if self.draws => {
                let queens = None;
                self.separated(RegionMap { puzzle, queens })
            }
            AnyPuzzle::Regions(puzzle) => {
                self.separated(puzzle.display(self.format).map_err(Failure::refused)?)
            }
        }
    }

    pub fn flush(&mut self) -> Result {
        self.stdout.flush()
    }

    pub fn finish(&mut self) -> Result {
        if let Some(gallery) = self.gallery.take() {
            self.stdout.write(gallery)?;
        }
        self.flush()
    }

    fn on_puzzle(&mut self, queens: Formatted, puzzle: &Puzzle) -> Result {
        if self.format == Format::Columns {
            return self.separated(queens);
        }
        self.separated(queens.on(puzzle).map_err(Failure::refused)?)
    }

    fn separated(&mut self, board: impl Display) -> Result {
        if let Some(gallery) = &mut self.gallery {
            return gallery.add(board);
        }
        let separator = self.separator;
        if self.format == Format::Grid {
            self.separator = "\n";
        }
        self.stdout.write(format_args!("{separator}{board}\n"))
    }
}

fn has_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_some_and(|term| term != "dumb")
}
