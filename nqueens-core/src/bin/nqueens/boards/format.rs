//! `--format`. A format that cannot hold the result is refused at once, not after the search.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, Format, FormatError, Placement, Puzzle};

use super::printer::Printer;
use crate::failure::{Failure, Result};

const MAX_DEFAULT_GRID: usize = 64;

/// How many of the formats, from the first, a command offers.
pub const FOR_ANSWERS: usize = 4;
pub const FOR_PUZZLES: usize = 5;
pub const FOR_NEW_PUZZLES: usize = 6;

/// Each name, with its line of help.
const FORMATS: [(&str, &str); 6] = [
    (
        Format::Grid.name(),
        "One line a row: Q queen, . empty, # blocked; or a letter for each region",
    ),
    (
        Format::Columns.name(),
        "One line a board: each row's column, from 0, or - for none",
    ),
    (
        Format::Json.name(),
        "One object a line, with size, and queens and blocked or else regions",
    ),
    (Format::Svg.name(), "A picture"),
    (
        Format::PuzzLink.name(),
        "An address that opens a region puzzle at puzz.link",
    ),
    (
        "html",
        "A page to print, with the answers on its last sheets",
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Boards(Format),
    Html,
}

#[derive(clap::Args)]
pub struct FormatArg<const OFFERED: usize = FOR_ANSWERS> {
    /// How to print a board [default: grid up to size 64, then columns]
    #[arg(long, value_name = "F", value_parser = first_formats(OFFERED))]
    format: Option<Choice>,
}

fn first_formats(count: usize) -> impl TypedValueParser<Value = Choice> {
    let values = FORMATS.map(|(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values.into_iter().take(count))
        .map(|name| name.parse().map_or(Choice::Html, Choice::Boards))
}

impl<const OFFERED: usize> FormatArg<OFFERED> {
    pub fn is_html(&self) -> bool {
        self.format == Some(Choice::Html)
    }

    /// For this puzzle itself. By default, a large board goes in JSON if columns cannot hold it.
    pub fn printer_for(&self, puzzle: &AnyPuzzle) -> Result<Printer> {
        let size = puzzle.size();
        let needs_json =
            |it: &Puzzle| size > MAX_DEFAULT_GRID && it.display(Format::Columns).is_err();
        match puzzle {
            AnyPuzzle::Regions(_) => self.region_printer(size),
            AnyPuzzle::Classic(puzzle) if self.format.is_none() && needs_json(puzzle) => {
                Ok(Printer::new(Format::Json, size))
            }
            AnyPuzzle::Classic(_) => self.printer(size),
        }
    }

    /// For classic boards.
    pub fn printer(&self, size: usize) -> Result<Printer> {
        let format = self.for_size(size);
        let blank = Placement::new(size).map_err(Failure::refused)?;
        blank.display(format).map_err(Failure::refused)?;
        Ok(Printer::new(format, size))
    }

    /// For region puzzles themselves.
    pub fn region_printer(&self, size: usize) -> Result<Printer> {
        match self.for_size(size) {
            Format::Columns => Err(Failure::refused(FormatError::Regions)),
            format => Ok(Printer::new(format, size)),
        }
    }

    /// For the answers of a region puzzle.
    pub fn answer_printer(&self, puzzle: &RegionPuzzle) -> Result<Printer> {
        if self.for_size(puzzle.size()) == Format::Columns && puzzle.stars() > 1 {
            return Err(Failure::Refused(format!(
                "a column list cannot show {} queens in a row: use grid or json",
                puzzle.stars()
            )));
        }
        self.printer(puzzle.size())
    }

    fn for_size(&self, size: usize) -> Format {
        match self.format {
            Some(Choice::Boards(format)) => format,
            _ if size > MAX_DEFAULT_GRID => Format::Columns,
            _ => Format::Grid,
        }
    }
}
