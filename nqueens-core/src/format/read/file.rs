//! Reads a file from top to bottom: it offers each record to the notations in turn, and what none
//! takes to the rule in `rest`.

use std::mem;
use std::sync::mpsc::Sender;

use super::board::ParsedBoard;
use super::builder::BoardBuilder;
use super::context::{Above, Context, Reading, Stated};
use super::error::{Note, ParseError, Parsed, refuse};
use super::marks::Marks;
use super::notation::{chess, grid, list, named, pairs, regions};
use super::options::ReadOptions;
use super::records::{Record, Records};
use super::token::{Kind, Token, Tokens};
use super::tokenizer::Tokenizer;
use super::{rest, shapes};
use crate::limits::MAX_SIZE;
use crate::regions::RegionPuzzle;

/// So that endless text is refused.
const MAX_TEXT_LINES: usize = 10_000;

/// What the file must hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wanted {
    /// Classic boards, which are sent on as they end.
    #[default]
    Boards,
    OneBoard,
    /// It may have size 0, as a value that `Display` wrote may.
    OneBoardOfAnySize,
    /// One classic board or region puzzle.
    OnePuzzle,
}

/// The last board of a file, or its only one.
#[derive(Debug, Default)]
pub struct Last {
    pub board: Option<ParsedBoard>,
    pub regions: Option<RegionPuzzle>,
    pub notes: Vec<Note>,
}

#[derive(Default)]
struct File {
    wanted: Wanted,
    context: Context,
    last: Last,
    /// The size and the line of the last board.
    last_board: Option<Stated>,
    /// That board, if it is a grid and no prose has followed.
    last_grid: Option<grid::Grid>,
    /// A size that no board has followed yet, and a line of the prose that has.
    announced: Option<(Stated, Option<Record>)>,
    stars_in_title: Option<Stated>,
    /// What to say if there is no board.
    first_text: Option<ParseError>,
    is_in_fence: bool,
}

pub async fn read(
    tokenizer: Tokenizer,
    options: ReadOptions,
    wanted: Wanted,
    boards: Sender<ParsedBoard>,
) -> Parsed<Last> {
    let (mut file, marks) = (File::default(), Marks::new(options)?);
    (file.wanted, file.context.options, file.context.marks) = (wanted, options, marks);
    let mut records = Records::new(tokenizer, marks, named::begins);
    loop {
        let reading = if let Some(record) = records.peek(0).await? {
            file.offer(&mut records, &record).await?
        } else {
            let (start, rest) = (mem::take(&mut records.unsplit), &mut records.tokenizer);
            file.last_grid = None;
            match start[0].kind {
                Kind::FileEnd => return file.finish(start[0].line),
                _ if named::begins(&start) => named::read(start, rest, &mut file.context).await?,
                _ => list::read_long(start, rest).await?,
            }
        };
        records.commit();
        file.accept(reading)?;
        if let Some(board) = file.last.board.take_if(|_| wanted == Wanted::Boards) {
            // Nobody listens any more only if the reader is being dropped.
            drop(boards.send(board));
        }
    }
}

impl File {
    async fn offer(&mut self, records: &mut Records, record: &Record) -> Parsed<Reading> {
        let (context, above) = (&mut self.context, &mut self.last_grid);
        let is_after_fence = context.above.has_closed_fence;
        let is_prose = record.is_comment || is_after_fence && record.is_in_sentence;
        for notation in (0..5).filter(|_| !is_prose) {
            let reading = match notation {
                0 if self.wanted != Wanted::OnePuzzle => continue,
                0 => regions::read(records, record, context).await?,
                1 => grid::read(records, record, context, above).await?,
                2 => chess::read(records, record, context).await?,
                3 => pairs::read(records, record, context).await?,
                _ => list::read(records, record, context).await?,
            };
            match reading {
                Reading::NotMine => records.rewind(),
                reading => return Ok(reading),
            }
        }
        records.take();
        if shapes::is_fence(record) {
            context.above.has_closed_fence = self.is_in_fence && self.last_board.is_some();
            self.is_in_fence ^= true;
        } else if !(is_prose || is_after_fence && record.caption.has_words) {
            let size = context.size().unwrap_or(0).max(chess::CHESSBOARD);
            let square = rest::judge(record, context.marks, size)?;
            context.above.square_in_title = context.above.square_in_title.take().or(square);
        }
        self.skip(record).map(|()| Reading::Skipped)
    }

    /// Remembers what a line of text says of the board below it.
    fn skip(&mut self, record: &Record) -> Parsed {
        let (line, caption, words) = (record.line(), record.caption, record.items());
        let above = &mut self.context.above;
        above.lines += 1;
        if above.lines > MAX_TEXT_LINES {
            let limit = format!("the limit of {MAX_TEXT_LINES} lines of text");
            return refuse!(line, "no board begins within {limit}");
        }
        let is_label = words.len() == 1 || record[record.len() - 1].is(":");
        let begins_with_column = matches!(&words[..], [col, row]
            if col.begins("col") && row.begins("row") || col.is("x") && row.is("y"));
        above.denies_queens = is_label && caption.names_blocked || begins_with_column;
        above.title = Some((line, record.is_comment));
        above.size = caption.size.or(above.size);
        self.stars_in_title = caption.stars.zip(Some(line)).or(self.stars_in_title);
        if !record.is_comment && !words.is_empty() && !shapes::is_fence(record) {
            self.last_grid.take_if(|_| caption.has_words);
            if let Some((_, text)) = &mut self.announced
                && !shapes::may_be_decoration(record)
            {
                text.take_if(|text| !text.any(Token::is_number));
                text.get_or_insert_with(|| record.clone());
            }
            self.first_text.get_or_insert_with(|| no_board(record));
        }
        Ok(())
    }

    fn accept(&mut self, reading: Reading) -> Parsed {
        match reading {
            Reading::NotMine | Reading::Skipped => {}
            Reading::Board(builder) => self.add_board(builder)?,
            Reading::Regions(puzzle, line) if self.wanted == Wanted::OnePuzzle => {
                let note = self.admit(puzzle.size() as u64, line)?;
                self.last.notes.extend(note);
                self.last.regions = Some(puzzle);
            }
            Reading::Regions(_, line) => {
                return refuse!(line, "this is a region puzzle, not a classic board");
            }
            Reading::Size(stated) => {
                // With prose after it, and no board, the size before this one was a title.
                if let Some((earlier, None)) = self.announced.take() {
                    self.add_empty_board(earlier)?;
                }
                self.announced = Some((stated, None));
                (self.context.stated_size, self.context.above.title) = (Some(stated.0), None);
            }
        }
        Ok(())
    }

    fn add_empty_board(&mut self, (size, line): Stated) -> Parsed {
        let square_in_title = self.context.above.square_in_title.take();
        square_in_title.map_or(Ok(()), Err)?;
        let mut builder = BoardBuilder::new(line);
        builder.set_size(size, line)?;
        self.add_board(builder)
    }

    fn add_board(&mut self, builder: BoardBuilder) -> Parsed {
        let mut board = builder.finish()?;
        let note = self.admit(board.puzzle.size() as u64, board.line())?;
        board.notes.extend(note);
        self.last_grid.take_if(|grid| grid.line() != board.line());
        self.last.board = Some(board);
        Ok(())
    }

    /// Checks a board against what came before it.
    fn admit(&mut self, size: u64, line: usize) -> Parsed<Option<Note>> {
        match (self.announced.take(), self.last_board.replace((size, line))) {
            (Some(((stated, above), _)), _) if stated != size => {
                refuse!(
                    line,
                    "the board has size {size}, but line {above} says n = {stated}"
                )
            }
            _ if size == 0 && self.wanted != Wanted::OneBoardOfAnySize => {
                refuse!(line, "the size is 0, and a board has at least one square")
            }
            (_, Some((_, first))) if self.wanted != Wanted::Boards => refuse!(
                line,
                "a second board begins here, after the one on line {first}, but one is expected"
            ),
            _ => {
                self.context.above = Above::default();
                let given = self.context.options.size;
                let unused = given.filter(|&given| given as u64 != size);
                let note = || format!("--size is not used, since the file gives the size {size}");
                Ok(unused.map(|_| Note::new(line, note())))
            }
        }
    }

    fn finish(mut self, last_line: usize) -> Parsed<Last> {
        let square_in_title = self.context.above.square_in_title.take();
        square_in_title.map_or(Ok(()), Err)?;
        let is_stream = self.wanted == Wanted::Boards;
        match (self.announced.take(), self.last_board) {
            // A size at the end is a remark, if the board has it or prose follows.
            (Some(((stated, _), text)), Some((size, _)))
                if stated == size || text.is_some() && is_stream => {}
            // Its numbers may be squares: `row = [3]`.
            (Some((_, Some(text))), _) if text.any(Token::is_number) => {
                return Err(no_board(&text));
            }
            (Some((stated, text)), _) => {
                self.add_empty_board(stated)?;
                let note = "this is read as an empty board, and the text below it is skipped";
                self.note_if(text.is_some(), stated.1, note);
            }
            (None, Some(_)) => {}
            (None, None) if self.context.above.lines == 0 && self.context.stars.is_none() => {
                return refuse!(1, "the input is empty: there is no board");
            }
            (None, None) => {
                let no_text = ParseError::new(last_line, "the input ends with no board");
                return Err(self.first_text.unwrap_or(no_text));
            }
        }
        let options = self.context.options;
        let (_, line) = self.last_board.unwrap_or_default();
        let is_unused = options.diagonals.is_some() && !self.context.has_used_diagonals;
        self.note_if(is_unused, line, "--diagonals is not used: there are none");
        let Some(puzzle) = self.last.regions.take() else {
            let note = "--stars is not used, since the board has no regions";
            self.note_if(options.stars.is_some(), line, note);
            return Ok(self.last);
        };
        let (given, stated) = (options.stars.map(|stars| stars as u64), self.context.stars);
        let (stars, line) = stated.unwrap_or((given.unwrap_or(1), line));
        let note = format!("--stars is not used, since the file sets the stars to {stars}");
        self.note_if(given.is_some_and(|given| given != stars), line, &note);
        if let (Some((named @ 2.., line)), None, None) = (self.stars_in_title, given, stated) {
            let cure = format!("write `stars = {named}`, or use --stars");
            let note =
                format!("this speaks of {named} stars, but the puzzle is read with 1: {cure}");
            self.note_if(true, line, &note);
        }
        let puzzle = puzzle.with_stars(stars.try_into().unwrap_or(usize::MAX));
        self.last.regions = Some(puzzle.map_err(|error| ParseError::new(line, error))?);
        Ok(self.last)
    }

    fn note_if(&mut self, condition: bool, line: usize, message: &str) {
        let notes = match &mut self.last.board {
            Some(board) => &mut board.notes,
            None => &mut self.last.notes,
        };
        notes.extend(condition.then(|| Note::new(line, message)));
    }
}

/// What to say of a file's first line of text, if no board follows.
fn no_board(text: &Record) -> ParseError {
    let cause = match &text.items()[..] {
        [size] if size.number() > Some(MAX_SIZE as u64) => {
            format!("is past the size limit of {MAX_SIZE}")
        }
        [size] if size.is_number() => {
            let size = &size.text;
            format!("is a lone number; a file that holds only a size is written `n = {size}`")
        }
        [name] if name.square().is_some() => "is off the chessboard: use --size".into(),
        _ => "is not a grid, a list, pairs, JSON, chess notation or a CSPLib statement".into(),
    };
    let shown = text.excerpt();
    ParseError::new(text.line(), format_args!("no board found: {shown} {cause}"))
}
