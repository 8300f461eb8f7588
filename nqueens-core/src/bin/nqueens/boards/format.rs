//! `--format`. A format that cannot hold the result is refused at once, not after the search.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, Format, Placement, Puzzle};

use super::printer::Printer;
use crate::failure::{Failure, Result};

const MAX_DEFAULT_GRID: usize = 64;

/// How many of the formats, from the first, a command offers.
pub const FOR_ANSWERS: usize = 4;
pub const FOR_PUZZLES: usize = 5;
pub const FOR_NEW_PUZZLES: usize = 6;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormatName {
    /// One line a row: Q queen, . empty, # blocked; or a letter for each region
    Grid,
    /// One line a board: each row's column, from 0, or - for none
    Columns,
    /// One object a line, with size, and queens and blocked or else regions
    Json,
    /// A picture
    Svg,
    /// An address that opens a region puzzle at puzz.link
    Puzzlink,
    /// A page to print, with the answers on its last sheets
    Html,
}

#[derive(clap::Args)]
pub struct FormatArg<const OFFERED: usize = FOR_ANSWERS> {
    /// How to print a board [default: grid up to size 64, then columns]
    #[arg(long, value_name = "F", value_parser = first_formats(OFFERED))]
    format: Option<FormatName>,
}

fn first_formats(count: usize) -> impl TypedValueParser<Value = FormatName> {
    let names = FormatName::value_variants()[..count].iter();
    PossibleValuesParser::new(names.filter_map(ValueEnum::to_possible_value))
        .try_map(|name| FormatName::from_str(&name, false))
}

impl<const OFFERED: usize> FormatArg<OFFERED> {
    pub fn is_html(&self) -> bool {
        self.format == Some(FormatName::Html)
    }

    /// For this puzzle itself. By default, a large board goes in JSON if columns cannot hold it.
    pub fn printer_for(&self, puzzle: &AnyPuzzle) -> Result<Printer> {
        let size = puzzle.size();
        let needs_json =
            |it: &Puzzle| size > MAX_DEFAULT_GRID && it.display(Format::Columns).is_err();
        match puzzle {
            AnyPuzzle::Regions(_) => self.region_printer(size),
            AnyPuzzle::Classic(puzzle) if self.format.is_none() && needs_json(puzzle) => {
                Ok(Printer::new(Format::Json, false, size))
            }
            AnyPuzzle::Classic(_) => self.printer(size),
        }
    }

    /// For classic boards.
    pub fn printer(&self, size: usize) -> Result<Printer> {
        if self.format == Some(FormatName::Puzzlink) {
            return Err(Failure::refused(
                "a puzz.link address holds only a region puzzle",
            ));
        }
        self.open(size)
    }

    /// For region puzzles themselves.
    pub fn region_printer(&self, size: usize) -> Result<Printer> {
        if self.format == Some(FormatName::Columns) {
            return Err(Failure::refused(
                "a column list cannot show regions: use grid, json or puzzlink",
            ));
        }
        self.open(size)
    }

    /// For the answers of a region puzzle.
    pub fn answer_printer(&self, puzzle: &RegionPuzzle) -> Result<Printer> {
        if self.format == Some(FormatName::Columns) && puzzle.stars() > 1 {
            return Err(Failure::Refused(format!(
                "a column list cannot show {} queens in a row: use grid or json",
                puzzle.stars()
            )));
        }
        self.open(puzzle.size())
    }

    fn open(&self, size: usize) -> Result<Printer> {
        let format = match self.format {
            None if size > MAX_DEFAULT_GRID => Format::Columns,
            Some(FormatName::Columns) => Format::Columns,
            Some(FormatName::Json) => Format::Json,
            Some(FormatName::Svg) => Format::Svg,
            _ => Format::Grid,
        };
        let blank = Placement::new(size).map_err(Failure::refused)?;
        blank.display(format).map_err(Failure::refused)?;
        let links = self.format == Some(FormatName::Puzzlink);
        Ok(Printer::new(format, links, size))
    }
}
