//! The named values of one board, and the board that they make.

use std::collections::BTreeMap;

use crate::format::read::builder::{BoardBuilder, check_amounts, check_version};
use crate::format::read::context::{Context, Reading, Stated};
use crate::format::read::error::{ParseError, Parsed, refuse};
use crate::format::read::token::{Kind, Token, Tokens};
use crate::regions::RegionPuzzle;

/// With the lines that they are on, diagonals take much more memory than squares do.
const MAX_DIAGONALS: usize = 1_000_000;

/// The version of the JSON that holds a region puzzle.
const REGIONS_VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Version,
    Size,
    Queens,
    Blocked,
    Stars,
    Regions,
    /// CSPLib's queens.
    Init,
    /// CSPLib's blocked squares, from 1.
    Blocks,
    Diagonals,
    DiagonalCount,
    Unknown,
}

impl Field {
    /// Skipping "Blocked" or "bl\u006fcked" as unknown would read another puzzle without a word.
    pub fn of(name: &str, is_object: bool) -> Self {
        let mut parts = name.split("\\u00");
        let mut name = String::from(parts.next().unwrap_or_default());
        for (code, rest) in parts.map(|part| part.split_at_checked(2).unwrap_or(("", part))) {
            name.push(u8::from_str_radix(code, 16).map_or('?', char::from));
            name.push_str(rest);
        }
        match (name.to_ascii_lowercase().as_str(), is_object) {
            ("size", _) | ("n", false) => Self::Size,
            ("queens", _) => Self::Queens,
            ("blocked", _) => Self::Blocked,
            ("version", true) => Self::Version,
            ("stars", true) => Self::Stars,
            ("regions" | "colorregions", true) => Self::Regions,
            ("init", false) => Self::Init,
            ("blocks", false) => Self::Blocks,
            ("diags", false) => Self::Diagonals,
            ("numdiags", false) => Self::DiagonalCount,
            _ => Self::Unknown,
        }
    }
}

#[derive(Debug, Default)]
pub struct Values {
    pub builder: BoardBuilder,
    pub is_object: bool,
    pub statement_line: usize,
    /// The first token of each value.
    pub fields: BTreeMap<Field, Token>,
    regions: Vec<Token>,
    /// The name of the first unknown field that seems to hold squares.
    ignored: Option<Token>,
    /// The line of each diagonal: its number, and whether it rises.
    diagonals: BTreeMap<(u64, bool), usize>,
    diagonals_listed: usize,
    diagonals_wanted: Option<usize>,
}

impl Values {
    pub fn new(line: usize, is_object: bool, context: &Context) -> Self {
        Self {
            builder: BoardBuilder::new(line),
            is_object,
            diagonals_wanted: context.options.diagonals,
            ..Self::default()
        }
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields.contains_key(&field)
    }

    fn number(&self, field: Field) -> Option<Stated> {
        let value = self.fields.get(&field)?;
        Some((value.number()?, value.line))
    }

    pub fn check_number(&mut self, field: Field, number: u64, line: usize) -> Parsed {
        match field {
            Field::Version if number != REGIONS_VERSION => check_version(number, line),
            Field::Size if self.is_object => self.builder.set_size(number, line),
            // Pairs under the name `queens` may yet turn out to count from 1.
            Field::Size => BoardBuilder::new(line).set_size(number, line),
            _ => Ok(()),
        }
    }

    pub fn set_any(&mut self, field: Field, name: Token, value: Vec<Token>) {
        let is_pair = |four: &[Token]| {
            four[0].is("[") && four[1].is_number() && four[2].is_number() && four[3].is("]")
        };
        let is_square = |one: &Token| one.is("row") || one.square_within(8).is_some();
        let has_names = value.len() > 1 && value.any(is_square);
        if has_names || value.without(",").windows(4).any(is_pair) {
            self.ignored.get_or_insert(name);
        }
        self.fields.insert(field, value[0].clone());
        if field == Field::Regions {
            self.regions = value;
        }
    }

    #[inline]
    pub fn add_pair(&mut self, field: Field, (first, second): (u64, u64), line: usize) -> Parsed {
        match field {
            Field::Queens | Field::Init => self.builder.add_queen(first, second, line),
            Field::Blocked => self.builder.add_blocked(first, second, line),
            Field::Blocks => self.builder.add_blocked_from(1, (first, second), line),
            _ if second > 1 => refuse!(line, "a diagonal's kind is 0 or 1, not {second}"),
            _ if self.diagonals.len() == MAX_DIAGONALS => {
                refuse!(line, "the diagonals are past the limit of {MAX_DIAGONALS}")
            }
            _ => {
                self.diagonals_listed += 1;
                if self.diagonals_listed <= self.diagonals_wanted.unwrap_or(usize::MAX) {
                    self.diagonals.entry((first, second == 1)).or_insert(line);
                }
                Ok(())
            }
        }
    }

    pub fn finish(mut self, context: &mut Context) -> Parsed<Reading> {
        let (line, size) = (self.builder.line, self.number(Field::Size));
        let size = match size.map(|(size, _)| size).or(context.size()) {
            _ if self.is_object => return self.finish_object(context),
            Some(size) if self.fields.keys().eq([&Field::Size]) => {
                return Ok(Reading::Size((size, line)));
            }
            size if self.has(Field::Queens) => self.builder.set_size_of_pairs(size)?,
            Some(size) => self.builder.set_size(size, line).map(|()| size)?,
            None => return refuse!(line, "the file does not give the size, as in `n = 8`"),
        };
        context
            .check_words(Default::default(), size, line)
            .or_else(|error| {
                let is_whole = self.has(Field::Size) || !self.has(Field::Queens);
                if is_whole { Ok(()) } else { Err(error) }
            })?;
        context.has_used_diagonals |= self.has(Field::Diagonals);
        self.block_diagonals(size)?;
        Ok(Reading::Board(self.builder))
    }

    fn finish_object(mut self, context: &mut Context) -> Parsed<Reading> {
        let line = self.builder.line;
        let (version, version_line) = self.number(Field::Version).unwrap_or((1, line));
        // With queens, `regions` is just another unknown field of a classic board.
        if self.has(Field::Regions) && (version == REGIONS_VERSION || !self.has(Field::Queens)) {
            return self.finish_regions(context);
        }
        check_version(version, version_line)?;
        if !self.has(Field::Size) {
            return refuse!(line, "the JSON board has no \"size\"");
        } else if !self.has(Field::Queens) && (self.has(Field::Unknown) || self.has(Field::Stars)) {
            // The queens may be under another name, and the board must not pass for an empty one.
            return refuse!(line, "the JSON board has no \"queens\": write [] for none");
        } else if self.has(Field::Regions) {
            let note =
                "the regions are ignored, since an object with \"queens\" is a classic board";
            self.builder.note(line, note);
        } else if let Some(name) = self.ignored {
            let known = "the fields are `size`, `queens` and `blocked`";
            let note = format!("the field {name} seems to hold squares, but is ignored: {known}");
            self.builder.note(name.line, &note);
        }
        Ok(Reading::Board(self.builder))
    }

    fn finish_regions(self, context: &mut Context) -> Parsed<Reading> {
        let (line, value) = (self.builder.line, &self.regions[1..]);
        let is_label = |token: &Token| token.is_item() || token.kind == Kind::Quote;
        // A row is an array, or a string.
        let mut rows: Vec<Vec<Token>> = match value.has(Kind::Open) {
            true => value
                .split(|one| one.kind == Kind::Open)
                .skip(1)
                .map(|row| row.only(is_label))
                .collect(),
            false => value.only(is_label).iter().map(Token::symbols).collect(),
        };
        rows.iter_mut()
            .for_each(|row| row.retain(|label| !label.is_made_of(" ,")));
        let rows = rows.iter().map(|row| row.iter().map(|label| &label.text));
        let puzzle = RegionPuzzle::new(rows, 1).map_err(|error| ParseError::new(line, error))?;
        let size = puzzle.size() as u64;
        if let Some((stated, line)) = self.number(Field::Size).filter(|stated| stated.0 != size) {
            return refuse!(
                line,
                "\"size\" is {stated}, but the regions have size {size}"
            );
        } else if self.builder.queens.iter().next().is_some() || !self.builder.blocked.is_empty() {
            return refuse!(line, "a region puzzle has no given or blocked squares");
        } else if let Some((stars, line)) = self.number(Field::Stars) {
            context.set_stars(stars, line)?;
        } else if self.has(Field::Stars) {
            return refuse!(line, "\"stars\" must be a whole number");
        }
        Ok(Reading::Regions(puzzle, line))
    }

    fn block_diagonals(&mut self, size: u64) -> Parsed {
        let (listed, count) = (self.diagonals_listed, self.number(Field::DiagonalCount));
        if let Some((stated, line)) = count.filter(|stated| stated.0 != listed as u64) {
            return refuse!(line, "`numdiags` is {stated}, but `diags` lists {listed}");
        } else if let Some(wanted) = self.diagonals_wanted.filter(|&wanted| wanted > listed)
            && let Some(&Token { line, .. }) = self.fields.get(&Field::Diagonals)
        {
            return refuse!(line, "--diagonals is {wanted}, but `diags` lists {listed}");
        }
        // Diagonal v of either kind crosses the same rows.
        let rows = |number: u64| (number + 1).saturating_sub(size)..size.min(number + 1);
        let mut squares = self.builder.blocked.len() as u64;
        for (&(number, _), &line) in &self.diagonals {
            if number >= (2 * size).saturating_sub(1) {
                return refuse!(line, "diagonal {number} is off the {size}×{size} board");
            }
            squares += rows(number).end - rows(number).start;
            check_amounts(0, squares, line)?;
        }
        for (&(number, rises), &line) in &self.diagonals {
            for row in rows(number) {
                let rising = number - row;
                let col = if rises { rising } else { size - 1 - rising };
                self.builder.add_blocked(row, col, line)?;
            }
        }
        Ok(())
    }
}
