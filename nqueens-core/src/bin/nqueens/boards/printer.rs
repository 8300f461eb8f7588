use std::borrow::Cow;
use std::env;
use std::io::{self, IsTerminal};

use nqueens_core::{AnyPuzzle, Format, Picture, Placement};

use super::terminal::Coloured;
use crate::failure::{Failure, Result};
use crate::stdout::Stdout;

/// A drawn board of this size fills 78 columns.
const MAX_DRAWN_SIZE: usize = 26;

/// A picture's size comes first in its file, so its boards cannot be streamed.
pub const MAX_IN_GALLERY: usize = 1000;

pub struct Printer<'a> {
    stdout: Stdout,
    format: Format,
    draws: bool,
    /// What goes before the next board.
    separator: &'static str,
    gallery: Option<Gallery<'a>>,
}

/// Several boards for one picture, since an SVG file has room for only one.
struct Gallery<'a> {
    boards: Vec<(Cow<'a, AnyPuzzle>, Placement)>,
    /// The flag that limits their number.
    flag: &'static str,
}

impl<'a> Printer<'a> {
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
        let boards = Vec::new();
        self.gallery = (self.format == Format::Svg).then_some(Gallery { boards, flag });
        self
    }

    /// Prints some queens, with as much of their puzzle as the format can show.
    pub fn answer(&mut self, puzzle: &'a AnyPuzzle, answer: Placement) -> Result {
        self.print(Cow::Borrowed(puzzle), Some(answer))
    }

    pub fn puzzle(&mut self, puzzle: AnyPuzzle) -> Result {
        self.print(Cow::Owned(puzzle), None)
    }

    fn print(&mut self, puzzle: Cow<'a, AnyPuzzle>, answer: Option<Placement>) -> Result {
        if let Some(Gallery { boards, flag }) = &mut self.gallery {
            if boards.len() == MAX_IN_GALLERY {
                return Err(too_many_for_a_picture(flag));
            }
            let queens = answer.map_or_else(|| Placement::new(puzzle.size()), Ok)?;
            boards.push((puzzle, queens));
            return Ok(());
        }
        let (puzzle, answer, separator) = (&*puzzle, answer.as_ref(), self.separator);
        if self.format == Format::Grid {
            self.separator = "\n";
        }
        let board: &dyn std::fmt::Display = match answer {
            _ if self.draws => &Coloured { puzzle, answer },
            Some(answer) => &puzzle.display_answer(answer, self.format)?,
            None => &puzzle.display(self.format)?,
        };
        self.stdout.write(format_args!("{separator}{board}\n"))
    }

    pub fn flush(&mut self) -> Result {
        self.stdout.flush()
    }

    pub fn finish(&mut self) -> Result {
        if let Some(Gallery { boards, .. }) = self.gallery.take() {
            let pictures = boards.iter().map(|(puzzle, queens)| puzzle.picture(queens));
            let gallery = Picture::gallery(pictures.collect());
            self.stdout.write(format_args!("{gallery}\n"))?;
        }
        self.flush()
    }
}

pub fn too_many_for_a_picture(flag: &str) -> Failure {
    Failure::Refused(format!(
        "a picture holds at most {MAX_IN_GALLERY} boards, and there are more: use {flag}"
    ))
}

fn has_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_some_and(|term| term != "dumb")
}
