//! The named values of one board, and the board that they make.

use std::collections::BTreeMap;

use crate::format::read::context::{Context, Reading, Regions, StatedSize};
use crate::format::read::draft::{Draft, check_version};
use crate::format::read::error::{Excerpt, ParseError, Parsed, refuse};
use crate::regions::RegionPuzzle;

/// With the lines that they are on, diagonals take much more memory than squares do.
const MAX_DIAGONALS: usize = 1_000_000;

/// The version of the JSON that holds a region puzzle.
const REGIONS_VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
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

#[derive(Debug)]
pub(super) struct Values {
    pub(super) draft: Draft,
    pub(super) is_object: bool,
    /// Each field that was named: its number, if it has one, and its line.
    pub(super) fields: [Option<(Option<u64>, usize)>; 11],
    pub(super) labels: Vec<Vec<String>>,
    /// The first unknown field that seems to hold squares: its name and line.
    pub(super) ignored: Option<(String, usize)>,
    /// The line of each diagonal: its number, and whether it rises.
    diagonals: BTreeMap<(u64, bool), usize>,
    diagonals_listed: usize,
    diagonals_wanted: usize,
}

impl Values {
    pub(super) fn new(line: usize, is_object: bool, context: &Context) -> Self {
        let (fields, labels, ignored, diagonals, diagonals_listed) = Default::default();
        let diagonals_wanted = context.options.diagonals.unwrap_or(usize::MAX);
        Self {
            draft: Draft::new(line),
            is_object,
            fields,
            labels,
            ignored,
            diagonals,
            diagonals_listed,
            diagonals_wanted,
        }
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.fields[field as usize].is_some()
    }

    fn number(&self, field: Field) -> Option<(u64, usize)> {
        self.fields[field as usize].and_then(|(number, line)| Some((number?, line)))
    }

    pub(super) fn set_number(&mut self, field: Field, number: u64, line: usize) -> Parsed {
        self.fields[field as usize] = Some((Some(number), line));
        match field {
            Field::Version if number != REGIONS_VERSION => check_version(number, line),
            Field::Size if self.is_object => self.draft.set_size(number, line),
            // Pairs under the name `queens` may yet turn out to count from 1.
            Field::Size => Draft::new(line).set_size(number, line),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(super) fn add_pair(
        &mut self,
        field: Field,
        (first, second): (u64, u64),
        line: usize,
    ) -> Parsed {
        match field {
            Field::Queens | Field::Init => self.draft.add_queen(first, second, line),
            Field::Blocked => self.draft.add_blocked(first, second, line),
            Field::Blocks => self.draft.add_blocked_from(1, first, second, line),
            _ if second > 1 => refuse!(line, "a diagonal's kind is 0 or 1, not {second}"),
            _ if self.diagonals.len() == MAX_DIAGONALS => refuse!(
                line,
                "there are more diagonals than the limit of {MAX_DIAGONALS}"
            ),
            _ => {
                self.diagonals_listed += 1;
                if self.diagonals_listed <= self.diagonals_wanted {
                    self.diagonals.entry((first, second == 1)).or_insert(line);
                }
                Ok(())
            }
        }
    }

    pub(super) fn finish(mut self, context: &mut Context) -> Parsed<Reading> {
        let line = self.draft.line();
        if self.is_object {
            return self.finish_object();
        }
        let size = self.number(Field::Size).map(|(size, _)| size);
        if let (Some(size), 1) = (size, self.fields.iter().flatten().count()) {
            return Ok(Reading::Size(StatedSize { size, line }));
        }
        let size = match size.or(context.size()) {
            size if self.has(Field::Queens) => self.draft.set_size_of_pairs(size)?,
            Some(size) => self.draft.set_size(size, line).map(|()| size)?,
            None => return refuse!(line, "the file does not give the size, as in `n = 8`"),
        };
        if self.has(Field::Queens) && !self.has(Field::Size) {
            context.check_words(Default::default(), size, line)?;
        }
        context.has_used_diagonals |= self.has(Field::Diagonals);
        self.block_diagonals(size, context.options.diagonals)?;
        Ok(Reading::Board(self.draft))
    }

    fn finish_object(mut self) -> Parsed<Reading> {
        let (line, version) = (self.draft.line(), self.number(Field::Version));
        // With queens, `regions` has always been just another unknown field.
        if self.has(Field::Regions)
            && (version.is_some_and(|(version, _)| version == REGIONS_VERSION)
                || !self.has(Field::Queens))
        {
            return self.finish_regions();
        }
        version.map_or(Ok(()), |(version, line)| check_version(version, line))?;
        if !self.has(Field::Size) {
            return refuse!(line, "the JSON board has no \"size\"");
        }
        // The queens may be under another name, and the board must not pass for an empty one.
        if !self.has(Field::Queens) && (self.has(Field::Unknown) || self.has(Field::Stars)) {
            return refuse!(
                line,
                "the JSON board has no \"queens\": write [] if there are none"
            );
        }
        if self.has(Field::Regions) {
            self.draft.note(
                line,
                "the regions are ignored, since an object with \"queens\" is a classic board",
            );
        } else if let Some((name, line)) = self.ignored {
            let name = Excerpt(&name);
            self.draft.note(line, format_args!("the unknown field {name} seems to hold squares, and is ignored; the fields are `size`, `queens` and `blocked`"));
        }
        Ok(Reading::Board(self.draft))
    }

    fn finish_regions(self) -> Parsed<Reading> {
        let line = self.draft.line();
        let puzzle =
            RegionPuzzle::new(&self.labels, 1).map_err(|error| ParseError::new(line, error))?;
        let stars = self.number(Field::Stars).map(|(stars, _)| stars);
        if let Some((size, line)) = self
            .number(Field::Size)
            .filter(|&(size, _)| size != puzzle.size() as u64)
        {
            return refuse!(
                line,
                "\"size\" is {size}, but the regions have size {}",
                puzzle.size()
            );
        } else if self.has(Field::Stars) && stars.is_none() {
            return refuse!(line, "\"stars\" must be a whole number");
        } else if !self.draft.is_blank() {
            return refuse!(
                line,
                "a region puzzle has no given queens and no blocked squares"
            );
        }
        Ok(Reading::Regions(Regions {
            puzzle,
            stars,
            line,
        }))
    }

    fn block_diagonals(&mut self, size: u64, wanted: Option<usize>) -> Parsed {
        let listed = self.diagonals_listed;
        if let Some((stated, line)) = self
            .number(Field::DiagonalCount)
            .filter(|stated| stated.0 != listed as u64)
        {
            return refuse!(line, "`numdiags` is {stated}, but `diags` lists {listed}");
        }
        if let (Some(wanted), Some((_, line))) = (wanted, self.fields[Field::Diagonals as usize])
            && wanted > listed
        {
            return refuse!(
                line,
                "--diagonals is {wanted}, but `diags` lists only {listed}"
            );
        }
        // Diagonal v of either kind crosses the same rows.
        let rows = |number: u64| (number + 1).saturating_sub(size)..size.min(number + 1);
        let mut squares = 0;
        for (&(number, _), &line) in &self.diagonals {
            if number >= (2 * size).saturating_sub(1) {
                return refuse!(line, "diagonal {number} is off the {size}×{size} board");
            }
            squares += rows(number).end - rows(number).start;
            self.draft.check_room(squares, line)?;
        }
        for (&(number, rises), &line) in &self.diagonals {
            for row in rows(number) {
                let col = if rises {
                    number - row
                } else {
                    row + size - 1 - number
                };
                self.draft.add_blocked(row, col, line)?;
            }
        }
        Ok(())
    }
}
