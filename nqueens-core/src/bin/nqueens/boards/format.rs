//! `--format`. A format that cannot hold the result is refused at once, not after the search.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use nqueens_core::{AnyPuzzle, Format, Placement};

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

    pub fn is(&self, format: Format) -> bool {
        self.format == Some(Choice::Boards(format))
    }

    pub fn is_given(&self) -> bool {
        self.format.is_some()
    }

    /// For this puzzle itself. By default, a large board goes in JSON if columns cannot hold it.
    pub fn puzzle_printer(&self, puzzle: &AnyPuzzle) -> Result<Printer<'static>> {
        let (size, format) = (puzzle.size(), self.for_size(puzzle.size()));
        match puzzle.display(format) {
            Err(_) if self.format.is_none() => Ok(Printer::new(Format::Json, size)),
            shown => Ok(shown.map(|_| Printer::new(format, size))?),
        }
    }

    pub fn answer_printer<'a>(&self, puzzle: &AnyPuzzle) -> Result<Printer<'a>> {
        let (size, format) = (puzzle.size(), self.for_size(puzzle.size()));
        if format == Format::Columns && puzzle.stars() > 1 {
            return Err(Failure::Refused(format!(
                "a column list cannot show {} queens in a row: use grid or json",
                puzzle.stars()
            )));
        }
        Placement::new(size)?.display(format)?;
        Ok(Printer::new(format, size))
    }

    fn for_size(&self, size: usize) -> Format {
        match self.format {
            Some(Choice::Boards(format)) => format,
            _ if size > MAX_DEFAULT_GRID => Format::Columns,
            _ => Format::Grid,
        }
    }
}
