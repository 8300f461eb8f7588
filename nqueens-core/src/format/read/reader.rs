//! The public reader: it gathers facts, and decides where one board ends and the next begins.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;
use std::mem::take;

use super::facts::{Fact, Facts};
use super::lines::Lines;
use super::marks::Legend;
use super::pieces::Pieces;
use super::row::{Gap, Kind, number};
use super::statement::Statements;
use super::table::Tables;
use super::{Parsed, ReadOptions, board, object};
use crate::{AnyPuzzle, ParseError};

/// Past this, an endless stream of text is refused.
const MOST_TEXT_BEFORE_A_BOARD: usize = 10_000;

/// A board as a [`BoardReader`] found it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParsedBoard {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// Its `id` field or label, if it has one.
    pub id: Option<String>,
    /// The board. An answer is a classic puzzle whose given queens are its queens.
    pub puzzle: AnyPuzzle,
}

/// The boards of a file or a stream, in any notation, one at a time.
///
/// It buffers its input. After an error it goes on with what follows. But text that holds no board
/// passes for a title, and an unclosed bracket takes in later lines: where every record must be
/// accounted for, read each on its own. Input that holds no board at all gives one error.
///
/// ```
/// use nqueens_core::{BoardReader, ReadOptions};
///
/// let file = "1 3 0 2\n1 3 0 9\n8/2Q5/8/8/8/8/8/8".as_bytes();
/// let sizes: Vec<_> = BoardReader::new(file, ReadOptions::new())
///     .map(|board| board.map(|it| it.puzzle.size()).map_err(|error| error.line()))
///     .collect();
/// assert_eq!(sizes, [Ok(4), Err(2), Ok(8)]);
/// ```
pub struct BoardReader<'a> {
    statements: Statements<'a>,
    options: ReadOptions,
    /// Facts that were read but not yet given to a board, each with its line and the gap above it.
    found: VecDeque<Parsed<(Fact, usize, Gap)>>,
    board: Facts,
    /// What stands after the board's content, and so may be about the next board.
    below: Facts,
    lines_of_text: usize,
    has_yielded: bool,
    is_over: bool,
}

impl fmt::Debug for BoardReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardReader").finish_non_exhaustive()
    }
}

impl Iterator for BoardReader<'_> {
    type Item = Result<ParsedBoard, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let facts = self.gather().transpose()?;
        self.has_yielded = true;
        Some(facts.and_then(|facts| self.finish(facts)))
    }
}

impl<'a> BoardReader<'a> {
    /// A reader of UTF-8, or of UTF-16 with a byte-order mark.
    pub fn new(source: impl Read + 'a, options: ReadOptions) -> Self {
        let legend = Legend::new(options);
        let pieces = Pieces::new(
            Lines::new(Box::new(source), options.lines_before),
            *legend.as_ref().unwrap_or(&Legend::default()),
        );
        Self {
            statements: Statements {
                tables: Tables {
                    pieces,
                    options,
                    last_grid: None,
                },
                follows_content: false,
                lone: None,
                first_text: None,
            },
            options,
            is_over: legend.is_err(),
            found: legend.err().map(Err).into_iter().collect(),
            board: Facts::default(),
            below: Facts::default(),
            lines_of_text: 0,
            has_yielded: false,
        }
    }

    /// The one board of the input. A second is refused.
    pub fn only(mut self) -> Result<ParsedBoard, ParseError> {
        let first = self.gather()?.unwrap_or_default();
        let first = self.finish(first)?;
        match self.gather()?.map(|second| second.first_line()) {
            Some(line) => refuse!(line, "a second board begins here, but only one is expected"),
            None => Ok(first),
        }
    }

    fn finish(&mut self, facts: Facts) -> Parsed<ParsedBoard> {
        self.has_yielded = true;
        let (line, id, puzzle) = board::build(facts, self.options)?;
        Ok(ParsedBoard { line, id, puzzle })
    }

    /// The facts of the next board.
    fn gather(&mut self) -> Parsed<Option<Facts>> {
        loop {
            let board = match self.found.pop_front() {
                Some(Ok((fact, line, gap))) => self.place(fact, line, gap),
                // A board that is whole is not spoilt by a fault after it.
                Some(Err(error)) if self.board.is_drawn() => {
                    self.found.push_front(Err(error));
                    Ok(Some(self.next_board()))
                }
                Some(Err(error)) => Err(error),
                None if self.is_over => return Ok(None),
                None if self.options.are_answers && self.board.is_drawn() => {
                    Ok(Some(self.next_board()))
                }
                None => self.advance(),
            };
            match board {
                Ok(None) => {}
                Ok(board) => return Ok(board),
                Err(error) => {
                    (self.board, self.below) = Default::default();
                    self.found.retain(Result::is_err);
                    return Err(error);
                }
            }
        }
    }

    fn next_board(&mut self) -> Facts {
        std::mem::replace(&mut self.board, take(&mut self.below))
    }

    /// Gives a fact to its board. If that is a new one, the board before it is returned.
    fn place(&mut self, fact: Fact, line: usize, gap: Gap) -> Parsed<Option<Facts>> {
        let is_size = matches!(fact, Fact::Size(_));
        let mut ended = None;
        if !self.board.has_content() {
            if matches!(fact, Fact::Size(size) if self.board.size().is_some_and(|it| it != size)) {
                // A size with only text below it was a title. Alone, it was an empty board.
                let has_text = self.board.has_text();
                ended = Some(self.next_board()).filter(|_| !has_text);
            }
        } else if fact.is_content() {
            let has_own_size = self.below.size().is_some() && self.board.size().is_some();
            match self.board.has_room_for(&fact) && !has_own_size {
                true => self.board.absorb(take(&mut self.below))?,
                false => ended = Some(self.next_board()),
            }
        } else if gap > Gap::LineEnd
            || !self.below.is_empty()
            || self.board.line_of(&fact).is_some_and(|own| own != line)
            || is_size && self.board.is_drawn()
        {
            return self.below.add(fact, line).map(|()| None);
        }
        self.board.add(fact, line).map(|()| ended)
    }

    /// Reads the next table, object or line of text.
    fn advance(&mut self) -> Parsed<Option<Facts>> {
        let row = self.statements.tables.pieces.peek(0);
        match &row.kind {
            Kind::End => return self.end(row.line),
            Kind::ObjectStart if self.board.has_content() => return Ok(Some(self.next_board())),
            Kind::ObjectStart => {
                object::read(&mut self.statements.tables, &mut self.board)?;
                return Ok(Some(self.next_board()));
            }
            _ => {}
        }
        let size = self
            .below
            .size()
            .or(self.board.size())
            .or(self.options.size);
        self.statements.follows_content = self.board.has_content();
        self.lines_of_text += usize::from(row.gap > Gap::Nothing);
        match self.statements.take(size) {
            Ok((facts, line)) => {
                let gaps = [row.gap].into_iter().chain(std::iter::repeat(Gap::Nothing));
                (self.found).extend(
                    facts
                        .into_iter()
                        .zip(gaps)
                        .map(|(it, gap)| Ok((it, line, gap))),
                );
            }
            Err(error) => self.found.push_back(Err(error)),
        }
        if self.lines_of_text > MOST_TEXT_BEFORE_A_BOARD
            && !self.has_yielded
            && !self.board.has_content()
        {
            self.is_over = true;
            return refuse!(
                row.line,
                "no board was found in the first {MOST_TEXT_BEFORE_A_BOARD} lines of text"
            );
        }
        Ok(None)
    }

    fn end(&mut self, line: usize) -> Parsed<Option<Facts>> {
        self.is_over = true;
        let mut board = take(&mut self.board);
        board.absorb(take(&mut self.below))?;
        let has_text = board.has_text();
        match self
            .statements
            .lone
            .take()
            .filter(|_| !board.has_content() && !self.has_yielded)
        {
            Some((AnyPuzzle::Classic(puzzle), line)) => board.add(Fact::Drawn(puzzle), line)?,
            Some((AnyPuzzle::Regions(puzzle), line)) => board.add(Fact::Regions(puzzle), line)?,
            None => {}
        }
        if board.has_content() || board.size().is_some() && !(has_text && self.has_yielded) {
            return Ok(Some(board));
        }
        match (
            board.line_of(&Fact::Stars(0)),
            self.statements.first_text.take(),
        ) {
            (Some(line), _) if self.has_yielded && !self.options.are_answers => {
                refuse!(
                    line,
                    "this gives a number of stars, but no puzzle follows it"
                )
            }
            _ if self.has_yielded => Ok(None),
            (_, Some((text, line))) if number(text.trim_matches('`')).is_some() => {
                refuse!(
                    line,
                    "no board found: for an empty board of size {text}, put `n = ` before it"
                )
            }
            (_, Some((text, line))) => refuse!(line, "no board found: {text} is not one"),
            (_, None) => refuse!(
                line.min(1),
                "no board found: the input is empty, but for any comments"
            ),
        }
    }
}
