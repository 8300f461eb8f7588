//! Column lists: on one line, of any length, or with one entry a line. They take four bytes a row.

use crate::MAX_SIZE;
use crate::format::flat_matrix_size;
use crate::format::read::board::NO_QUEEN;
use crate::format::read::context::{Context, Reading};
use crate::format::read::draft::Draft;
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::lines::{Line, Lines, too_long};
use crate::format::read::records::{Record, Records};
use crate::format::read::text::Text;
use crate::format::read::token::{Kind, Token};
use crate::format::read::{rest, shapes};

pub(in crate::format::read) async fn read(
    records: &mut Records,
    first: &Record,
    context: &Context,
) -> Parsed<Reading> {
    if is_lone_entry(first) {
        return one_a_line(records).await;
    }
    let index = shapes::index(first);
    let text = index
        .as_ref()
        .map_or_else(|| without_spaced_index(first), |(_, rest)| rest.clone());
    let Some(text) = find(&text, context)? else {
        return Ok(Reading::NotMine);
    };
    let mut list = List::new(first.line());
    list.push(&text)?;
    // `(255, 0, 0)` or `Date: 11 10 2031`.
    if first.caption.has_words
        && (list.len() < 4 && !list.fits() || list.len() == 2 && first.is_in_sentence)
    {
        return Ok(Reading::NotMine);
    }
    records.take();
    // R wraps a vector, and begins each line with the place of its first entry: `[26] 4 9 …`.
    while index.is_some()
        && !list.fits()
        && let Some(next) = records.peek(0).await?
        && let Some((_, more)) =
            shapes::index(&next).filter(|(place, _)| *place == list.len() as u64 + 1)
    {
        list.push(&more)?;
        records.take();
        records.commit();
    }
    let start = |line: &Text| line.items().next().map(|item| item.start);
    if shapes::heading(&text).is_some()
        && let Some(next) = records.peek(0).await?
        && next.items().count() == list.len() + 1
        && start(&next) < start(first)
    {
        return refuse!(
            first.line(),
            "this looks like the heading of a table with numbered rows: leave out both"
        );
    }
    list.finish().map(Reading::Board)
}

/// Reads a list that is too long to hold as text.
pub(in crate::format::read) async fn read_long(
    lines: &mut Lines,
    mut part: Line,
) -> Parsed<Reading> {
    let mut list = List::new(part.text.line());
    let is_opener = |token: &Token| matches!(token.kind, Kind::Sign | Kind::Open);
    let name = part.text.tokens().take(12).filter(is_opener).last();
    list.is_open = name.is_some_and(|bracket| bracket.kind == Kind::Open);
    part.text = name.map_or(part.text.clone(), |name| part.text.starting_at(name.end()));
    loop {
        let Line { text, is_cut } = part;
        match list.push(&text) {
            Err(_) if list.len() < 2 => return too_long(list.first_line),
            pushed => pushed?,
        }
        if !is_cut && !list.is_open {
            return list.finish().map(Reading::Board);
        }
        drop(text);
        let Some(next) = lines.next().await? else {
            return refuse!(
                lines.last_line(),
                "the input ends inside the list that begins on line {}",
                list.first_line
            );
        };
        part = next;
    }
}

fn is_lone_entry(line: &Text) -> bool {
    let mut tokens = line
        .tokens()
        .filter(|token| !matches!(token.kind, Kind::Quote | Kind::Open | Kind::Close));
    let is_entry = |entry: Token| entry.is_plain_number() || entry.is("-") || entry.is("-1");
    // Several separators after a number are the empty cells of a numbered row.
    tokens.find(|token| !token.is("\t")).is_some_and(is_entry)
        && tokens
            .next()
            .is_none_or(|after| after.kind == Kind::Separator && tokens.next().is_none())
}

async fn one_a_line(records: &mut Records) -> Parsed<Reading> {
    let (mut list, mut spans_gaps, mut is_word) = (List::new(0), false, false);
    while let Some(next) = records.peek(0).await? {
        // A blank line ends a whole list, unless the list has already run across one.
        let is_whole = list.len() > 1 && list.fits();
        if next.gap.blank_line && is_whole && !spans_gaps {
            break;
        } else if is_lone_entry(&next) {
            if list.len() == 0 {
                (list.first_line, is_word) =
                    (next.line(), next.items().any(|entry| entry.is("-1")));
            }
            spans_gaps |= next.gap.blank_line && list.len() > 0;
            if let Some(entry) = next.items().next() {
                list.add(entry, &next)?;
            }
            records.take();
        } else if list.len() > 1 && !is_whole && !next.gap.blank_line {
            return refuse!(
                next.line(),
                "{} is not a column, and the list above it is incomplete",
                Text::clone(&next)
            );
        } else {
            break;
        }
        if list.len() > 1 {
            records.commit();
        }
    }
    // A lone number is a title or a count.
    if list.len() == 1 && (is_word || !list.fits()) {
        return Ok(Reading::NotMine);
    }
    list.finish().map(Reading::Board)
}

/// The line without a first number that stands apart from a list: ` 1      3 1 4 2`.
fn without_spaced_index(line: &Text) -> Text {
    let gap = |(item, next): (Token, Token)| next.start - item.end();
    let mut gaps = line.items().zip(line.items().skip(1)).map(gap);
    let first_gap = gaps.next().filter(|&gap| gap > 1);
    let (Some(first_gap), Some(index)) = (
        first_gap,
        line.items().next().filter(|item| item.is_plain_number()),
    ) else {
        return line.clone();
    };
    let (rest, widest) = (
        line.starting_at(index.end()),
        gaps.max().unwrap_or(usize::MAX),
    );
    let mut list = List::new(0);
    let is_apart = first_gap > widest && (first_gap > widest + 2 || !has_no_repeats(line.items()));
    if is_apart && list.push(&rest).is_ok() && list.len() > 3 && list.fits() {
        rest
    } else {
        line.clone()
    }
}

fn has_no_repeats<'a>(entries: impl Iterator<Item = Token<'a>>) -> bool {
    let mut numbers: Vec<u64> = entries.filter_map(Token::number).collect();
    numbers.sort_unstable();
    numbers.is_sorted_by(|a, b| a < b)
}

/// The part of the line that is a list, sound or damaged.
fn find(line: &Text, context: &Context) -> Parsed<Option<Text>> {
    if line
        .tokens()
        .all(|token| token.is_entry() || !token.is_item() && token.kind != Kind::Sign)
    {
        return Ok(line.items().nth(1).map(|_| line.clone()));
    }
    let tokens: Vec<Token> = line
        .tokens()
        .filter(|token| !matches!(token.kind, Kind::Separator | Kind::Quote))
        .collect();
    let run = tokens
        .split(|token| !token.is_entry())
        .max_by_key(|run| run.len());
    if let Some(run @ [first, _, _, .., last]) = run
        && let Some(text) = line.of(run)
    {
        // With a repeat, the first number may as well belong to the words: `Solution 1 1 3 0 2`.
        let (before, after) = (line.ending_at(first.start), line.starting_at(last.end()));
        let is_text = |side: &Text, next: Option<Token>| {
            next.is_none_or(|next| {
                next.kind != Kind::Word || next.is_prose() || next.is_made_of("-<>→")
            }) && !rest::may_hold_queen(side, context.marks)
        };
        let word_before = before.tokens().last().filter(|word| word.is_prose());
        if is_text(&before, before.tokens().last())
            && is_text(&after, after.tokens().next())
            && (word_before.is_none() || has_no_repeats(run.iter().copied()) && !first.is("-"))
        {
            let mut list = List::new(0);
            if list.push(&text).is_ok() && list.fits() {
                return Ok(Some(text));
            }
        }
    }
    let entries = tokens.iter().filter(|token| token.is_entry()).count();
    let is_beyond_matrix =
        |item: Token| item.number().is_some() && context.marks.cell(item).is_none();
    let is_damaged = entries > 2 * (tokens.len() - entries)
        && line.items().skip(1).any(is_beyond_matrix)
        && !tokens.iter().any(|token| token.kind == Kind::Sign)
        && !tokens[0].is_prose();
    Ok(is_damaged.then(|| line.clone()))
}

#[derive(Debug, Default)]
struct List {
    first_line: usize,
    columns: Vec<u32>,
    /// The largest column, and its line.
    largest: (u32, usize),
    zeros: usize,
    has_empty_row: bool,
    /// The separators since the last entry: punctuation, and tabs.
    separators: (usize, usize),
    /// Whether its closing bracket is still to come.
    is_open: bool,
    is_closed: bool,
}

impl List {
    fn new(first_line: usize) -> Self {
        Self {
            first_line,
            ..Self::default()
        }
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

    fn push(&mut self, text: &Text) -> Parsed {
        for token in text.tokens() {
            match token.kind {
                Kind::Number(_) | Kind::Word | Kind::Sign => {
                    self.check_separators(text.line())?;
                    self.separators = (0, 0);
                    self.add(token, text)?;
                }
                Kind::Separator if self.is_closed || self.len() == 0 && token.is_made_of("\t|") => {
                }
                Kind::Separator if token.is("\t") => {
                    self.separators.1 += usize::from(!self.is_open)
                }
                Kind::Separator => self.separators.0 += 1,
                Kind::Close => (self.is_open, self.is_closed) = (false, true),
                Kind::Open if self.len() > 0 => self.add(token, text)?,
                Kind::Open | Kind::Quote => {}
            }
        }
        Ok(())
    }

    #[inline]
    fn check_separators(&self, line: usize) -> Parsed {
        let (marks, tabs) = self.separators;
        if marks > usize::from(self.len() > 0) || marks == 0 && tabs > 1 {
            return refuse!(
                line,
                "the column list has an empty entry: write `-` for a row with no queen"
            );
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, entry: Token, text: &Text) -> Parsed {
        let line = || text.line_at(entry.start);
        let col = match entry.kind {
            _ if self.is_closed => {
                return refuse!(line(), "{entry} follows the end of the column list");
            }
            _ if self.len() == MAX_SIZE => {
                return refuse!(
                    line(),
                    "the list is longer than the size limit of {MAX_SIZE}"
                );
            }
            Kind::Number(col) => col.min(MAX_SIZE as u64 + 1) as u32,
            _ if entry.is_no_column() => NO_QUEEN,
            _ => {
                return refuse!(
                    line(),
                    "{entry} is not a column: a list holds whole numbers, 0 or more, and `-` for a \
                     row with no queen"
                );
            }
        };
        self.zeros += usize::from(col == 0);
        if col == NO_QUEEN {
            self.has_empty_row = true;
        } else if col > self.largest.0 {
            self.largest = (col, line());
        }
        self.columns.push(col);
        Ok(())
    }

    fn finish(mut self) -> Parsed<Draft> {
        let ((largest, line), size) = (self.largest, self.len());
        self.check_separators(self.first_line)?;
        if size == 0 {
            return refuse!(self.first_line, "the column list is empty");
        } else if largest as usize > MAX_SIZE {
            return refuse!(line, "a column is past the size limit of {MAX_SIZE}");
        } else if !self.fits() {
            return refuse!(
                line,
                "column {largest} is off the board: a list of {size} is a {size}×{size} board"
            );
        } else if let Some(side) = flat_matrix_size(self.columns.iter().map(|&col| col as usize)) {
            return refuse!(
                self.first_line,
                "this is ambiguous: it may be a column list or a {side}×{side} matrix; put each row \
                 of a matrix on its own line"
            );
        }
        if self.counts_from_one() {
            self.columns.iter_mut().for_each(|col| *col -= 1);
        }
        let mut draft = Draft::from_columns(self.first_line, self.columns);
        if self.zeros > 1 && !self.has_empty_row {
            draft.note(
                self.first_line,
                "0 is read as the first column, so the queens there attack each other; for a row \
                 with no queen write `-`, and count the columns from 0",
            );
        }
        Ok(draft)
    }
}
