//! Column lists: on one line, of any length, or with one entry a line. They take four bytes a row.

use crate::format::plain::flat_matrix_size;
use crate::format::read::board::NO_QUEEN;
use crate::format::read::builder::BoardBuilder;
use crate::format::read::context::{Context, Reading};
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::marks::Marks;
use crate::format::read::records::{Record, Records, unclosed};
use crate::format::read::token::{Kind, Token, Tokens};
use crate::format::read::tokenizer::{Tokenizer, too_long};
use crate::format::read::{rest, shapes};
use crate::limits::MAX_SIZE;

pub async fn read(records: &mut Records, first: &Record, context: &Context) -> Parsed<Reading> {
    if lone_entry(first).is_some() {
        return one_a_line(records, first).await;
    }
    let index = shapes::index(first);
    let text = index.map_or_else(|| without_spaced_index(first), |(_, rest)| rest);
    let Some(text) = find(text, context.marks) else {
        return Ok(Reading::NotMine);
    };
    let mut list = List::of(text)?;
    // `(255, 0, 0)` or `Date: 11 10 2031`.
    let is_remark = list.len() < 4 && !list.fits() || list.len() == 2 && first.is_in_sentence;
    if first.caption.has_words && is_remark {
        return Ok(Reading::NotMine);
    }
    records.take();
    // R wraps a vector, and begins each line with the place of its first entry: `[26] 4 9 …`.
    while first[0].is("[")
        && let Some(next) = records.peek(0).await?
        && let Some((_, more)) = shapes::index(&next).filter(|at| at.0 == list.len() as u64 + 1)
    {
        more.iter().try_for_each(|token| list.push(token))?;
        records.take();
        records.commit();
    }
    if shapes::heading(text).is_some()
        && let Some(next) = records.peek(0).await?
        && next.count(Token::is_item) == list.len() + 1
        && next.items()[0].column < first.items()[0].column
    {
        let cause = "this looks like the heading of a table with numbered rows: leave out both";
        return refuse!(first.line(), "{cause}");
    }
    list.finish(first.line())
}

/// Reads a list whose start was too long to hold.
pub async fn read_long(start: Vec<Token>, rest: &mut Tokenizer) -> Parsed<Reading> {
    let is_opener = |token: &Token| matches!(token.kind, Kind::Sign | Kind::Open);
    let (line, name) = (start[0].line, start.iter().take(12).rposition(is_opener));
    let text = &start[name.map_or(0, |at| at + usize::from(start[at].kind == Kind::Sign))..];
    let are_pairs = |two: &[Token]| two[1].is(",") && two[3].is_number() && two[4].is(",");
    let Some(mut list) = List::of(text)
        .ok()
        .filter(|_| !text.get(..5).is_none_or(are_pairs))
    else {
        return too_long(line);
    };
    drop(start);
    loop {
        while list.separators == (0, 0)
            && !list.is_closed
            && let Some((_, col)) = rest.scan(&[list.joint, b'0'], list.is_open)
        {
            list.add(Some(col), rest.line_number())?;
        }
        match rest.next().await? {
            end if end.is_end() && !list.is_open => return list.finish(line),
            end if end.kind == Kind::FileEnd => return unclosed(&end, "list", line),
            token => list.push(&token)?,
        }
    }
}

fn lone_entry(line: &[Token]) -> Option<&Token> {
    let mut tokens = line.iter().filter(|token| token.kind != Kind::Quote);
    let entry = tokens.find(|token| !token.is("\t"))?;
    // Several separators after a number are the empty cells of a numbered row.
    let is_alone = tokens.next().is_none_or(Token::is_separator) && tokens.next().is_none();
    (is_alone && (entry.is_plain_number() || entry.is("-") || entry.is("-1"))).then_some(entry)
}

async fn one_a_line(records: &mut Records, first: &Record) -> Parsed<Reading> {
    let (mut list, mut spans_gaps) = (List::default(), false);
    while let Some(next) = records.peek(0).await? {
        // A blank line ends a whole list, unless the list has already run across one.
        let (is_whole, has_gap) = (list.len() > 1 && list.fits(), next.gap.blank_line);
        match lone_entry(&next) {
            _ if has_gap && is_whole && !spans_gaps => break,
            Some(entry) => list.push(entry)?,
            None if list.len() > 1 && !is_whole && !has_gap => {
                let fault = "is not a column, and the list above it is incomplete";
                return refuse!(next.line(), "{} {fault}", next.excerpt());
            }
            None => break,
        }
        spans_gaps |= has_gap && list.len() > 1;
        records.take();
        if list.len() > 1 {
            records.commit();
            while records.is_drained()
                && let Some((_, col)) = records.tokenizer.scan(b"0\n", false)
            {
                list.add(Some(col), records.tokenizer.line_number() - 1)?;
            }
        }
    }
    // A lone number is a title or a count.
    if list.len() == 1 && (first.any(|entry| entry.is("-1")) || !list.fits()) {
        return Ok(Reading::NotMine);
    }
    list.finish(first.line())
}

/// The line without a first number that stands apart from a list: ` 1      3 1 4 2`.
fn without_spaced_index(line: &[Token]) -> &[Token] {
    let mut gaps = line.windows(2).map(|two| two[0].gap_to(&two[1]));
    let Some(gap) = gaps.next().filter(|&gap| gap > 1 && line.len() > 4) else {
        return line;
    };
    let widest = gaps.max().unwrap_or(0);
    let is_apart = gap > widest + 2 || gap > widest && shapes::has_repeats(line);
    let is_index = is_apart && line.all(Token::is_entry) && is_whole(&line[1..]);
    &line[usize::from(is_index)..]
}

fn is_whole(text: &[Token]) -> bool {
    List::of(text).is_ok_and(|list| list.fits())
}

/// The part of the line that is a list, sound or damaged.
fn find(line: &[Token], marks: Marks) -> Option<&[Token]> {
    let is_filling = |token: &Token| !token.is_item() && token.kind != Kind::Sign;
    let is_foreign = |token: &Token| !token.is_entry() && !is_filling(token);
    if !line.any(is_foreign) {
        return (line.count(Token::is_item) > 1).then_some(line);
    }
    let runs = line.split(is_foreign).scan(0, |start, run| {
        *start += run.len() + 1;
        Some((run.count(Token::is_item), *start - 1 - run.len(), run))
    });
    let (entries, start, run) = runs.max_by_key(|&(entries, ..)| entries)?;
    let start = start + run.iter().position(Token::is_item)?;
    let end = start
        + line[start..]
            .split(is_foreign)
            .next()?
            .iter()
            .rposition(Token::is_item)?
        + 1;
    let (before, run, after) = (&line[..start], &line[start..end], &line[end..]);
    let is_text = |side: &[Token], next: Option<&Token>| {
        let is_apart = |next: &Token| !next.is_item() || next.is_prose() || next.is_made_of("-<>→");
        next.is_none_or(is_apart) && !rest::may_hold_queen(side, marks)
    };
    // With a repeat, the first number may as well belong to the words: `Solution 1 1 3 0 2`.
    let is_doubtful = shapes::has_repeats(run) || run[0].is("-");
    if entries > 3
        && is_text(before, before.last())
        && is_text(after, after.first())
        && !(is_doubtful && before.last().is_some_and(Token::is_prose))
        && is_whole(run)
    {
        return Some(run);
    }
    let items = line.items();
    let is_damaged = items.count(Token::is_entry) > 2 * items.count(is_foreign)
        && items[1..].any(|item| item.is_number() && !marks.is_cell(item));
    (is_damaged && !line.has(Kind::Sign) && !items[0].is_prose()).then_some(line)
}

#[derive(Debug, Default)]
struct List {
    columns: Vec<u32>,
    /// The largest column, and its line.
    largest: (u32, usize),
    zeros: usize,
    has_empty_row: bool,
    /// The separators since the last entry: punctuation, and tabs.
    separators: (usize, usize),
    /// What stood before the last entry, and is likely to stand before the next.
    joint: u8,
    /// Whether its closing bracket is still to come.
    is_open: bool,
    is_closed: bool,
}

impl List {
    fn of(text: &[Token]) -> Parsed<Self> {
        let mut list = Self::default();
        list.columns.reserve(text.len().min(64));
        text.iter().try_for_each(|token| list.push(token))?;
        Ok(list)
    }

    fn len(&self) -> usize {
        self.columns.len()
    }

    /// Whether every entry so far is on the board that they make.
    fn fits(&self) -> bool {
        (self.largest.0 as usize) < self.len() || self.counts_from_one()
    }

    fn counts_from_one(&self) -> bool {
        self.largest.0 as usize == self.len() && self.zeros == 0 && !self.has_empty_row
    }

    fn push(&mut self, token: &Token) -> Parsed {
        let (line, is_empty) = (token.line, self.columns.is_empty());
        match token.kind {
            Kind::Separator if self.is_closed || is_empty && !token.is_made_of(",;") => {}
            Kind::Separator if token.is("\t") => self.separators.1 += usize::from(!self.is_open),
            Kind::Separator => self.separators.0 += 1,
            Kind::Close => (self.is_open, self.is_closed) = (false, true),
            Kind::Open if is_empty => self.is_open = true,
            Kind::Quote | Kind::LineEnd => {}
            _ if self.is_closed => return refuse!(line, "{token} follows the end of the list"),
            _ if token.is_entry() => {
                self.check_separators(line)?;
                self.joint = match std::mem::take(&mut self.separators) {
                    (0, 0) => b' ',
                    (0, _) => b'\t',
                    _ => b',',
                };
                self.add(token.number(), line)?;
            }
            _ => {
                let rule = "a list holds whole numbers, 0 or more, and `-` for a row with no queen";
                return refuse!(line, "{token} is not a column: {rule}");
            }
        }
        Ok(())
    }

    fn check_separators(&self, line: usize) -> Parsed {
        let (marks, tabs) = self.separators;
        if marks > usize::from(self.len() > 0) || marks == 0 && tabs > 1 {
            return refuse!(line, "the list has an empty entry: write `-` for no queen");
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, col: Option<u64>, line: usize) -> Parsed {
        if self.len() == MAX_SIZE || col > Some(MAX_SIZE as u64) && self.len() > 1 {
            return refuse!(line, "the list is past the size limit of {MAX_SIZE}");
        }
        let col = col.map_or(NO_QUEEN, |col| col.min(MAX_SIZE as u64 + 1) as u32);
        self.zeros += usize::from(col == 0);
        if col == NO_QUEEN {
            self.has_empty_row = true;
        } else if col > self.largest.0 {
            self.largest = (col, line);
        }
        self.columns.push(col);
        Ok(())
    }

    fn finish(mut self, first_line: usize) -> Parsed<Reading> {
        let ((largest, line), size) = (self.largest, self.len());
        self.check_separators(first_line)?;
        if largest as usize > MAX_SIZE {
            return refuse!(line, "a column is past the size limit of {MAX_SIZE}");
        } else if !self.fits() {
            let cause = format!("a list of {size} is a {size}×{size} board");
            return refuse!(line, "column {largest} is off the board: {cause}");
        } else if let Some(side) = flat_matrix_size(self.columns.iter().map(|&col| col as usize)) {
            let fault = format!("this is ambiguous: it may be a list or a {side}×{side} matrix");
            return refuse!(first_line, "{fault}; give each row of a matrix a line");
        } else if self.counts_from_one() {
            self.columns.iter_mut().for_each(|col| *col -= 1);
        }
        let mut builder = BoardBuilder::new(first_line);
        builder.set_size(size as u64, first_line)?;
        builder.queens.columns = self.columns;
        if self.zeros > 1 && !self.has_empty_row {
            let note = "0 is read as the first column, so the queens there attack each other; for \
                        a row with no queen write `-`, and count the columns from 0";
            builder.note(first_line, note);
        }
        Ok(Reading::Board(builder))
    }
}
