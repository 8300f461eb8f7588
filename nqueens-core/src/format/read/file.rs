//! Reads a file from top to bottom: it offers each record to the notations in turn, and what none
//! takes to the rule in `rest`.

use std::sync::mpsc::Sender;

use super::board::ParsedBoard;
use super::context::{Above, Context, Reading, Regions, StatedSize, Title};
use super::draft::Draft;
use super::error::{Note, ParseError, Parsed, refuse};
use super::lines::Lines;
use super::notation::{chess, grid, list, named, pairs, regions};
use super::options::ReadOptions;
use super::records::{Record, Records};
use super::text::Text;
use super::{rest, shapes};
use crate::MAX_SIZE;
use crate::regions::RegionPuzzle;

/// So that endless text is refused.
const MAX_TEXT_LINES: usize = 10_000;

/// What the file must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Classic boards, which are sent on as they end.
    Boards,
    OneBoard,
    /// It may have size 0, as a value that `Display` wrote may.
    OneBoardOfAnySize,
    /// One classic board or region puzzle.
    OnePuzzle,
}

/// The only board of a file, where one is wanted.
#[derive(Debug, Default)]
pub(super) struct Only {
    pub(super) board: Option<ParsedBoard>,
    pub(super) regions: Option<RegionPuzzle>,
    pub(super) notes: Vec<Note>,
}

struct File {
    wanted: Wanted,
    context: Context,
    boards: Sender<ParsedBoard>,
    only: Only,
    regions: Option<Regions>,
    /// The line and the size of the last board.
    last_board: Option<(usize, u64)>,
    /// A size that no board has followed yet, and whether text has.
    announced: Option<(StatedSize, bool)>,
    /// The stars that a title speaks of, and its line.
    stars_in_title: Option<(u64, usize)>,
    /// What to say if there is no board.
    first_text: Option<ParseError>,
    text_lines: usize,
    is_in_fence: bool,
    /// Whether a code fence has closed after the last board, so that any prose may follow.
    is_after_fence: bool,
}

pub(super) async fn read(
    lines: Lines,
    options: ReadOptions,
    wanted: Wanted,
    boards: Sender<ParsedBoard>,
) -> Parsed<Only> {
    let context = Context::new(options)?;
    let mut records = Records::new(lines, context.marks, named::begins);
    let (
        only,
        regions,
        last_board,
        announced,
        stars_in_title,
        first_text,
        text_lines,
        is_in_fence,
        is_after_fence,
    ) = Default::default();
    let mut file = File {
        wanted,
        context,
        boards,
        only,
        regions,
        last_board,
        announced,
        stars_in_title,
        first_text,
        text_lines,
        is_in_fence,
        is_after_fence,
    };
    loop {
        let reading = if let Some(record) = records.peek(0).await? {
            file.offer(&mut records, &record).await?
        } else {
            match records.lines.next().await? {
                Some(line) if named::begins(&line.text) => {
                    named::read(&mut records.lines, line, &mut file.context).await?
                }
                Some(line) => list::read_long(&mut records.lines, line).await?,
                None => return file.finish(records.lines.last_line()),
            }
        };
        records.commit();
        file.accept(reading)?;
    }
}

impl File {
    async fn offer(&mut self, records: &mut Records, record: &Record) -> Parsed<Reading> {
        let is_prose = record.is_comment || self.is_after_fence && record.is_in_sentence;
        let context = &mut self.context;
        for notation in (0..5).filter(|_| !is_prose) {
            let reading = match notation {
                0 if self.wanted != Wanted::OnePuzzle => continue,
                0 => regions::read(records, record, context).await?,
                1 => grid::read(records, record, context).await?,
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
        self.skip(
            record,
            is_prose || self.is_after_fence && record.caption.has_words,
        )?;
        Ok(Reading::Skipped)
    }

    /// Skips a record that no notation took, unless it may hold a queen.
    fn skip(&mut self, record: &Record, is_exempt: bool) -> Parsed {
        let (line, caption, context) = (record.line(), record.caption, &mut self.context);
        self.text_lines += 1;
        if self.text_lines > MAX_TEXT_LINES {
            return refuse!(
                line,
                "no board begins within the limit of {MAX_TEXT_LINES} lines of text"
            );
        }
        if shapes::is_fence(record) {
            self.is_after_fence = self.is_in_fence && self.last_board.is_some();
            self.is_in_fence ^= true;
            return Ok(());
        }
        if !is_exempt {
            let size = context.size().unwrap_or(0).max(chess::CHESSBOARD);
            let square_in_title = rest::judge(record, context.marks, size)?;
            context.above.square_in_title =
                context.above.square_in_title.take().or(square_in_title);
        }
        let words: Vec<_> = record.items().take(3).collect();
        let is_label =
            words.len() == 1 || record.tokens().last().is_some_and(|colon| colon.is(":"));
        let begins_with_column = matches!(words[..], [col, row] if col.begins("col") && row.begins("row") || col.is("x") && row.is("y"));
        let denies_queens = is_label && caption.names_blocked || begins_with_column;
        context.above.title = Some(Title {
            line,
            is_comment: record.is_comment,
            denies_queens,
        });
        context.above.size = caption.size.or(context.above.size);
        self.stars_in_title = caption
            .stars
            .map(|stars| (stars, line))
            .or(self.stars_in_title);
        if caption.has_words && !record.is_comment {
            context.last_grid = None;
            self.announced = self.announced.map(|(stated, _)| (stated, true));
        }
        if !record.is_comment
            && !words.is_empty()
            && self.last_board.is_none()
            && self.first_text.is_none()
        {
            self.first_text = Some(no_board(record));
        }
        Ok(())
    }

    fn accept(&mut self, reading: Reading) -> Parsed {
        match reading {
            Reading::NotMine | Reading::Skipped => {}
            Reading::Board(draft) => self.add_board(draft)?,
            Reading::Regions(regions) if self.wanted == Wanted::OnePuzzle => {
                let notes = self.admit(regions.line, regions.puzzle.size())?;
                self.only.notes.extend(notes);
                self.regions = Some(regions);
            }
            Reading::Regions(regions) => {
                return refuse!(
                    regions.line,
                    "this is a region puzzle, but a classic board is expected"
                );
            }
            Reading::Size(stated) => {
                // With prose after it, and no board, the size before this one was a title.
                if let Some((earlier, false)) = self.announced.take() {
                    self.add_empty_board(earlier)?;
                }
                (self.announced, self.context.stated_size) =
                    (Some((stated, false)), Some(stated.size));
                (self.context.last_grid, self.context.above.title) = (None, None);
            }
        }
        Ok(())
    }

    fn add_empty_board(&mut self, StatedSize { size, line }: StatedSize) -> Parsed {
        if let Some(error) = self.context.above.square_in_title.take() {
            return Err(error);
        }
        let mut draft = Draft::new(line);
        draft.set_size(size, line)?;
        self.add_board(draft)
    }

    fn add_board(&mut self, draft: Draft) -> Parsed {
        let mut board = draft.finish()?;
        board.notes.extend(self.admit(board.line(), board.size())?);
        self.context
            .last_grid
            .take_if(|grid| grid.last_line < board.line());
        match self.wanted {
            // Nobody listens any more only if the reader is being dropped.
            Wanted::Boards => drop(self.boards.send(board)),
            _ => self.only.board = Some(board),
        }
        Ok(())
    }

    /// Checks a board against what came before it.
    fn admit(&mut self, line: usize, size: usize) -> Parsed<Option<Note>> {
        if let Some((stated, _)) = self
            .announced
            .take()
            .filter(|(stated, _)| stated.size != size as u64)
        {
            return refuse!(
                line,
                "the board has size {size}, but line {} says n = {}",
                stated.line,
                stated.size
            );
        } else if size == 0 && self.wanted != Wanted::OneBoardOfAnySize {
            return refuse!(line, "the size is 0, and a board has at least one square");
        } else if let Some((first, _)) = self.last_board.filter(|_| self.wanted != Wanted::Boards) {
            return refuse!(
                line,
                "a second board begins here, after the one on line {first}, but one is expected"
            );
        }
        (self.last_board, self.context.above) = (Some((line, size as u64)), Above::default());
        (self.text_lines, self.is_after_fence) = (0, false);
        let unused = self.context.options.size.filter(|&given| given != size);
        Ok(unused.map(|given| {
            Note::new(
                line,
                format_args!("the file gives the size {size}, so --size {given} is not used"),
            )
        }))
    }

    fn finish(mut self, last_line: usize) -> Parsed<Only> {
        if let Some(error) = self.context.above.square_in_title.take() {
            return Err(error);
        }
        match (self.announced.take(), self.last_board) {
            (Some((stated, has_text)), None) => {
                self.add_empty_board(stated)?;
                let note = Note::new(
                    stated.line,
                    "this is read as an empty board, and the text below it is skipped",
                );
                self.only.notes.extend(has_text.then_some(note));
            }
            // A size at the end that the board has is a remark on it.
            (Some((stated, has_text)), Some((_, size)))
                if stated.size != size && (!has_text || self.wanted != Wanted::Boards) =>
            {
                self.add_empty_board(stated)?
            }
            (_, Some(_)) => {}
            (None, None) if self.text_lines == 0 && self.context.stated_stars.is_none() => {
                return refuse!(1, "the input is empty: there is no board");
            }
            (None, None) => {
                return self
                    .first_text
                    .map_or_else(|| refuse!(last_line, "the input ends with no board"), Err);
            }
        }
        let (options, line) = (
            self.context.options,
            self.last_board.map_or(1, |(line, _)| line),
        );
        let mut unused = |flag, what| {
            self.only.notes.push(Note::new(
                line,
                format_args!("{flag} is not used, since the board has no {what}"),
            ))
        };
        if options.diagonals.is_some() && !self.context.has_used_diagonals {
            unused("--diagonals", "excluded diagonals");
        }
        if options.stars.is_some() && self.regions.is_none() {
            unused("--stars", "regions");
        }
        self.only.regions = self
            .regions
            .take()
            .map(|regions| self.with_stars(regions))
            .transpose()?;
        Ok(self.only)
    }

    fn with_stars(
        &mut self,
        Regions {
            puzzle,
            stars,
            line,
        }: Regions,
    ) -> Parsed<RegionPuzzle> {
        let (own, stated) = (stars.map(|stars| (stars, line)), self.context.stated_stars);
        if let (Some((own, _)), Some((stated, stated_line))) = (own, stated)
            && own != stated
        {
            return refuse!(
                line,
                "the puzzle has {own} stars, but line {stated_line} says {stated}"
            );
        }
        let given = self.context.options.stars.map(|stars| stars as u64);
        let (stars, line) = own.or(stated).unwrap_or((given.unwrap_or(1), line));
        let note = match (given, self.stars_in_title) {
            (Some(given), _) if given != stars => Some(Note::new(
                line,
                format_args!("the file sets the stars to {stars}, so --stars {given} is not used"),
            )),
            (None, Some((named, line))) if named != stars && own.or(stated).is_none() => {
                Some(Note::new(
                    line,
                    format_args!(
                        "this line speaks of {named} stars, but the puzzle is read with 1: write `stars = {named}`, or use --stars"
                    ),
                ))
            }
            _ => None,
        };
        self.only.notes.extend(note);
        let stars = usize::try_from(stars).unwrap_or(usize::MAX);
        puzzle
            .with_stars(stars)
            .map_err(|error| ParseError::new(line, error))
    }
}

/// What to say of a file's first line of text, if no board follows.
fn no_board(text: &Text) -> ParseError {
    let lone = text.only_item();
    let cause = match lone.and_then(|item| item.number()) {
        Some(size) if size > MAX_SIZE as u64 => format!("is past the size limit of {MAX_SIZE}"),
        Some(size) => {
            format!("is a lone number; a file that holds only a size is written `n = {size}`")
        }
        None if lone.is_some_and(|name| name.square().is_some()) => {
            "is off the chessboard; for another size, use --size".into()
        }
        None => {
            "is not a grid, a column list, pairs, JSON, chess notation or a CSPLib statement".into()
        }
    };
    ParseError::new(text.line(), format_args!("no board found: {text} {cause}"))
}
