//! Lines as a queue of rows and labels.
//!
//! One lenient rule reads JSON, Python, MATLAB and CSPLib alike: whatever stands in an innermost
//! bracket is a row, and the text before a bracket, `:` or `=` is a label. So `init = [[0,1],[2,3]]`
//! is the label `init` and the rows `0,1` and `2,3`.

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::rc::Rc;

use super::Parsed;
use super::lines::{LONGEST_LINE, Lines, find};
use super::list::push_columns;
use super::marks::Legend;
use super::row::{Gap, Kind, MOST_CELLS, Row, is_separator, number, quoted_length, split};
use crate::limits::MAX_SIZE;

const DEEPEST: usize = 128;

/// No table needs a longer look ahead, even with a rule between each two rows.
const LOOKAHEAD: usize = 200;

/// A long list is turned into numbers in parts of this many bytes.
const PART: usize = 1 << 16;

struct Bracket {
    opener: char,
    line: usize,
    function: String,
    holds_rows: bool,
    is_object: bool,
}

pub struct Pieces<'a> {
    lines: Lines<'a>,
    pub legend: Legend,
    queue: VecDeque<Rc<Row>>,
    /// The row that is being read.
    row: Row,
    brackets: Vec<Bracket>,
    fences: usize,
    is_in_line: bool,
    /// Whether the line has had a label or a bracket.
    is_after_piece: bool,
    /// Whether `;` and `|` stand between this row's cells, and so do not end it.
    parts_cells: bool,
    /// How far from the line's end its last two letters in a row are.
    last_word: usize,
}

impl<'a> Pieces<'a> {
    pub fn new(lines: Lines<'a>, legend: Legend) -> Self {
        Self {
            lines,
            legend,
            queue: VecDeque::new(),
            row: Row::default(),
            brackets: Vec::new(),
            fences: 0,
            is_in_line: false,
            is_after_piece: false,
            parts_cells: false,
            last_word: 0,
        }
    }

    pub fn peek(&mut self, ahead: usize) -> Rc<Row> {
        while self.queue.len() <= ahead {
            self.step();
        }
        Rc::clone(&self.queue[ahead])
    }

    pub fn take(&mut self) -> Rc<Row> {
        let row = self.peek(0);
        self.queue.pop_front();
        row
    }

    pub fn skip(&mut self, rows: usize) {
        (0..rows).for_each(|_| drop(self.take()));
    }

    /// Puts these rows in place of the next one.
    pub fn unfold(&mut self, rows: Vec<Row>) {
        self.take();
        (rows.into_iter().rev()).for_each(|row| self.queue.push_front(row.into()));
    }

    /// The neighbouring rows from `start` on, each with its place in the queue.
    pub fn run(&mut self, start: usize) -> impl Iterator<Item = (usize, Rc<Row>)> {
        let rows = (start..start + LOOKAHEAD).map(|at| (at, self.peek(at)));
        rows.take_while(move |(at, row)| row.continues() || *at == start && row.kind == Kind::Data)
    }

    /// Whether the bracket around a table has just closed. It waits for no further line.
    pub fn is_at_break(&mut self) -> bool {
        while self.queue.is_empty() && self.is_in_line {
            self.step();
        }
        self.queue.is_empty() && self.row.gap == Gap::Break
    }

    /// The fast path for a huge list: takes each `[row, col]` that comes next, with its line.
    pub fn take_plain_pairs(&mut self, mut add: impl FnMut((usize, usize), usize)) {
        while self.queue.is_empty() && self.row.gap != Gap::Break && self.row.text.is_empty() {
            let mut rest = self.lines.rest().trim_start_matches([',', ' ']);
            while let Some((pair, after)) = plain_pair(rest).filter(|_| self.is_in_line) {
                add(pair, self.lines.number);
                rest = after.trim_start_matches([',', ' ']);
            }
            let length = self.lines.rest().len() - rest.len();
            if !self.is_in_line || length == 0 && rest.is_empty() {
                self.step();
            } else if length == 0 {
                break;
            } else if let Err(error) = self.lines.consume(length) {
                self.push(Kind::Fault(error));
            }
        }
    }

    /// Likewise, takes the next line if it is only a number, and gives that with its line.
    pub fn take_plain_number(&mut self) -> Option<(u32, usize)> {
        if !self.queue.is_empty()
            || self.is_in_line
            || self.row.gap != Gap::LineEnd
            || !self.row.text.is_empty()
        {
            return None;
        }
        self.step();
        let number = self
            .lines
            .rest()
            .parse()
            .ok()
            .filter(|&it| it as usize <= MAX_SIZE && self.is_in_line)?;
        self.is_in_line = false;
        Some((number, self.lines.number))
    }

    fn step(&mut self) {
        let stepped = match self.lines.rest().is_empty() {
            _ if !self.is_in_line => self.start_line(),
            true => self.end_line(),
            false => self.scan(),
        };
        if let Err(error) = stepped {
            (self.row, self.is_in_line) = (Row::default(), false);
            self.brackets.clear();
            self.push(Kind::Fault(error));
        }
    }

    fn start_line(&mut self) -> Parsed {
        let Some(line) = self.lines.advance()? else {
            self.check_closed()?;
            self.push(Kind::End);
            return Ok(());
        };
        rewrite(line, self.brackets.is_empty());
        let (line, is_outside) = (self.lines.rest(), self.brackets.is_empty());
        let (bare, indent) = (line.trim(), line.len() - line.trim_start().len());
        let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        if (bare.strip_prefix("```")).is_some_and(|rest| rest.chars().all(char::is_alphabetic)) {
            (self.fences, self.row.gap) = (self.fences + 1, Gap::Break);
        } else if bare.is_empty() && !line.contains('\t') {
            self.row.gap = self.row.gap.max(Gap::BlankLine);
        } else if self.fences > 0
            && self.fences.is_multiple_of(2)
            && line.split(' ').filter(is_word).count() > 3
        {
            self.row.text = line.into();
            self.push(Kind::Aside);
        } else if !is_border(bare) && !bare.starts_with("language ") {
            let letters = |two: &[u8]| two.iter().all(|it| it.is_ascii_alphabetic());
            let last = line
                .contains("# ")
                .then(|| line.as_bytes().windows(2).rposition(letters));
            self.last_word = last.flatten().map_or(0, |at| line.len() - at);
            (self.is_in_line, self.is_after_piece) = (true, false);
            // One object a line: a line that was cut short must not swallow the rest.
            let is_object = line.starts_with('{') && line.ends_with('}');
            if is_object && self.brackets.first().is_some_and(|it| it.is_object) {
                let cut = self.check_closed().err();
                cut.into_iter().for_each(|it| self.push(Kind::Fault(it)));
            }
            return self.lines.consume(if is_outside { 0 } else { indent });
        }
        if !self.row.text.is_empty() {
            self.row.text.push('\n');
        }
        Ok(())
    }

    fn check_closed(&mut self) -> Parsed {
        let Some(Bracket { opener, line, .. }) = take(&mut self.brackets).into_iter().next() else {
            return Ok(());
        };
        self.row = Row::default();
        refuse!(line, "this line's `{opener}` is never closed")
    }

    fn end_line(&mut self) -> Parsed {
        self.is_in_line = false;
        let text = self.row.text.trim_end();
        // As in the title `Second (draft`.
        let is_prose = |it: &mut Bracket| it.opener == '(' && text.ends_with(char::is_alphabetic);
        self.brackets.pop_if(is_prose);
        // As in MATLAB's `[0 1 0` above `0 0 1]`.
        let is_marks = |text: &str| text.chars().all(|it| it == ' ' || self.legend.knows(it));
        if self.brackets.is_empty() || self.brackets.len() == 1 && text.len() > 3 && is_marks(text)
        {
            self.end_row()?;
        }
        match self.row.text.is_empty() {
            true => self.row.gap = self.row.gap.max(Gap::LineEnd),
            false => self.row.text.push('\n'),
        }
        Ok(())
    }

    /// Reads up to the next character that may give the line a structure, or else that character.
    fn scan(&mut self) -> Parsed {
        let (rest, text) = (self.lines.rest(), &self.row.text);
        let (is_inside, is_in_braces) = (!self.brackets.is_empty(), self.is_in('{'));
        let is_special = |byte: u8| {
            matches!(byte, b'"'..=b')' | b'/' | b':'..=b'>' | b'[' | b']' | b'{'..=b'}')
                | (is_in_braces & (byte == b','))
        };
        let part = (PART..rest.len()).find(|&end| rest.is_char_boundary(end));
        let part = &rest.as_bytes()[..part.unwrap_or(rest.len())];
        let plain = find(part, is_special).unwrap_or(part.len());
        if plain > 0 {
            return self.keep(plain);
        }
        let (first, after) = (char::from(part[0]), &rest[1..]);
        let begins_word = !text.ends_with(|it: char| !it.is_whitespace() && !is_separator(it));
        let is_digit = |it: char| it.is_ascii_digit();
        let is_counter = text.len() < 16 && number(text.trim().trim_matches('#')).is_some();
        match first {
            '"' | '\'' if begins_word => self.keep(quoted_length(rest).unwrap_or(1)),
            '#' if begins_word && self.is_at_comment() => self.comment(),
            '#' => self.keep(rest.find(|it| it != '#' && it != '.').unwrap_or(rest.len())),
            '$' | '%' if begins_word && !self.legend.knows(first) => self.comment(),
            '/' if begins_word && after.starts_with('/') && !text.ends_with('|') => self.comment(),
            '(' | '[' if first == '(' || !begins_word => match argument_length(rest) {
                Some(length) => self.keep(length),
                None => self.open(first),
            },
            '[' | '{' => self.open(first),
            ')' | ']' | '}' if is_inside => self.close(first),
            ':' if is_counter => self.keep(1),
            ':' if is_in_braces => self.label(),
            ':' if after.starts_with('/')
                || after.starts_with(is_digit) && text.ends_with(is_digit) =>
            {
                self.keep(1)
            }
            ':' | '=' if !after.starts_with('>') => self.label(),
            '>' if text.ends_with(['-', '=']) && text.starts_with(char::is_alphabetic) => {
                self.row.text.pop();
                self.label()
            }
            ',' if text.contains(':') || self.brackets.last().is_some_and(|it| it.is_object) => {
                self.part_rows()
            }
            ';' if !is_inside && self.is_after_piece && after.trim_start().is_empty() => {
                self.part_rows()
            }
            ';' | '|' if is_inside && !self.parts_cells && !text.trim().is_empty() => {
                self.parts_cells = !text.trim_matches([' ', '|']).contains([' ', ',']);
                match self.parts_cells {
                    true => self.keep(1),
                    false => self.part_rows(),
                }
            }
            _ => self.keep(1),
        }
    }

    /// Whether this `#` begins a comment, and is not a blocked square or a hole.
    fn is_at_comment(&self) -> bool {
        let Some(after) = self.lines.rest().trim_start_matches('#').strip_prefix(' ') else {
            return false;
        };
        let mut words = after
            .split(|it| " ]}".contains(it) || is_separator(it))
            .filter(|it| !it.is_empty());
        let is_cell = |word: &str| word.chars().count() == 1 || number(word).is_some();
        self.last_word > 0 && after.len() >= self.last_word
            || words
                .next()
                .is_some_and(|word| !is_cell(word) && !word.starts_with(['#', '"', '\'']))
            || words.next() == Some("=")
    }

    fn is_in(&self, opener: char) -> bool {
        self.brackets.last().is_some_and(|it| it.opener == opener)
    }

    /// Adds so many bytes of the line to the row.
    fn keep(&mut self, length: usize) -> Parsed {
        let row = &mut self.row;
        if row.text.is_empty() && row.long_list.get_mut().is_empty() {
            (row.line, row.column) = (self.lines.number, self.lines.column);
        }
        row.text += &self.lines.rest()[..length];
        let is_list = !row.long_list.get_mut().is_empty();
        if row.text.len() > if is_list { PART } else { LONGEST_LINE } {
            let end = row
                .text
                .rfind([' ', ',', ';', '\t'])
                .unwrap_or(row.text.len());
            push_columns(&row.text[..end], row.long_list.get_mut(), row.line)?;
            row.text = row.text[end..].into();
        }
        self.lines.consume(length)
    }

    fn comment(&mut self) -> Parsed {
        let (rest, is_alone) = (self.lines.rest(), self.row.text.trim().is_empty());
        let has_stars = rest.to_lowercase().contains("star") || rest.contains('★');
        if has_stars && is_alone && self.brackets.is_empty() {
            (self.row.line, self.row.text) = (self.lines.number, rest.into());
            self.push(Kind::Comment);
        }
        self.end_line()
    }

    fn label(&mut self) -> Parsed {
        // In `size: 8, queens: …`, all but the last word belongs to the label before.
        let text = self.row.text.trim_end();
        if let Some(end) = text.rfind([' ', ',', ';'])
            && self.is_after_piece
            && !self.is_in('{')
        {
            let label = self.row.text.split_off(end + 1);
            self.end_row()?;
            self.row.text = label;
        }
        if let Some(braces) = self.brackets.last_mut().filter(|it| it.opener == '{')
            && !replace(&mut braces.is_object, true)
        {
            let label = take(&mut self.row.text);
            self.push(Kind::ObjectStart);
            self.row.text = label;
        }
        self.end_label()?;
        self.lines.consume(1)
    }

    fn end_label(&mut self) -> Parsed {
        let is_bullet = |it| matches!(it, ' ' | '\n' | '-' | '*' | '.') || is_separator(it);
        if !self.row.long_list.get_mut().is_empty() {
            return refuse!(self.row.line, "this list of numbers runs into other data");
        } else if self.row.text.chars().all(is_bullet) {
            self.row.text.clear();
        } else {
            self.push(Kind::Label);
        }
        self.is_after_piece = true;
        Ok(())
    }

    fn open(&mut self, opener: char) -> Parsed {
        let (text, line) = (&mut self.row.text, self.lines.number);
        let is_name = |it: char| opener == '(' && (it.is_alphanumeric() || "._".contains(it));
        let function = text.split_off(text.trim_end_matches(is_name).len());
        self.end_label()?;
        if self.brackets.len() == DEEPEST {
            return refuse!(line, "brackets are nested past the limit of {DEEPEST}");
        } else if (self.brackets.last_mut()).is_some_and(|it| !replace(&mut it.holds_rows, true)) {
            self.row.gap = Gap::Break;
        }
        self.brackets.push(Bracket {
            opener,
            line,
            function,
            holds_rows: false,
            is_object: false,
        });
        self.lines.consume(1)
    }

    fn close(&mut self, closer: char) -> Parsed {
        let (line, last) = (self.lines.number, &self.brackets[self.brackets.len() - 1]);
        let (opener, holds_rows, is_object) = (last.opener, last.holds_rows, last.is_object);
        if !matches!((opener, closer), ('(', ')') | ('[', ']') | ('{', '}')) {
            return refuse!(line, "`{closer}` cannot close a `{opener}`");
        } else if !holds_rows && !is_object && self.row.text.trim().is_empty() {
            (self.row.line, self.row.text) = (line, format!("{opener}{closer}"));
        }
        self.end_row()?;
        if is_object {
            self.push(Kind::ObjectEnd);
        }
        self.brackets.pop();
        self.is_after_piece = true;
        if holds_rows {
            self.row.gap = Gap::Break;
        }
        self.lines.consume(1)
    }

    /// Ends a row at a `,`, `;` or `|`.
    fn part_rows(&mut self) -> Parsed {
        if (self.brackets.last_mut()).is_some_and(|it| !replace(&mut it.holds_rows, true)) {
            self.row.gap = Gap::Break;
        }
        self.end_row()?;
        self.lines.consume(1)
    }

    fn end_row(&mut self) -> Parsed {
        let (row, bracket) = (&mut self.row, self.brackets.last());
        let is_leftover = bracket.map_or(self.is_after_piece, |it| it.holds_rows);
        let is_nothing = |it| matches!(it, ' ' | '\n') || is_leftover && ",;.|\t".contains(it);
        if row.text.chars().all(is_nothing) && row.long_list.get_mut().is_empty() {
            row.text.clear();
            return Ok(());
        }
        row.spans = split(&row.text, 0, row.text.len());
        let mut words = row.spans.iter().filter(|(start, end)| start < end);
        if row.spans.len() > MOST_CELLS || !row.long_list.get_mut().is_empty() {
            push_columns(&row.text, row.long_list.get_mut(), row.line)?;
            (row.text, row.spans, row.gap) = Default::default();
        } else if let (Some(&(start, end)), None) = (words.next(), words.next())
            && row.text[start..end].contains(|it| it == ' ' || is_separator(it))
        {
            // A whole row in quotes.
            row.spans = split(&row.text, start, end);
        }
        row.function = bracket.map_or(String::new(), |it| it.function.clone());
        self.push(Kind::Data);
        Ok(())
    }

    fn push(&mut self, kind: Kind) {
        let next = Row {
            gap: Gap::Nothing,
            line: self.row.line,
            ..Row::default()
        };
        let mut row = replace(&mut self.row, next);
        if row.line == 0 || matches!(kind, Kind::End | Kind::Aside | Kind::ObjectEnd) {
            row.line = self.lines.number;
        }
        (row.kind, row.depth) = (kind, self.brackets.len());
        self.parts_cells = false;
        self.queue.push_back(row.into());
    }
}

/// Puts the few notations that are not made of rows and labels into ones that are.
fn rewrite(line: &mut String, is_outside: bool) {
    let bare = line.trim();
    if bare.starts_with("letting ") {
        *line = line.replacen(" be ", " =  ", 1);
    } else if let Some(inner) = bare.strip_prefix('[').filter(|_| is_outside) {
        let boxes = inner.strip_suffix(']').unwrap_or_default().split("][");
        if inner.starts_with(",1]") {
            // R's headings.
            line.clear();
        } else if let Some((index, cells)) = inner.split_once("] ")
            && number(index.trim_end_matches(',')).is_some()
            && !cells.contains('[')
        {
            *line = format!("{}: {cells}", index.trim_end_matches(','));
        } else if inner.contains("][") && boxes.clone().all(|it| it.trim().chars().count() < 2) {
            *line = boxes.collect::<Vec<_>>().join(",");
        }
    }
}

/// Whether the line is a table's border or Markdown's rule, and cannot be a row of dashes.
fn is_border(line: &str) -> bool {
    let is_drawing = |it| matches!(it, '+' | '=' | ':' | '─'..='╿');
    line.chars().all(|it| is_drawing(it) || "-| ".contains(it))
        && (line.contains(is_drawing) || line.split('|').filter(|it| it.contains("--")).count() > 1)
}

/// The length of the `(4)` or `[4]` with which the text begins, as in `np.int64(4)` or `board[4]`.
fn argument_length(text: &str) -> Option<usize> {
    let end = 1 + text[1..].find(|it: char| !it.is_alphanumeric() && !".-_".contains(it))?;
    let closer = if text.starts_with('(') { ')' } else { ']' };
    (end > 1 && text[end..].starts_with(closer)).then_some(end + 1)
}

#[inline]
fn plain_pair(text: &str) -> Option<((usize, usize), &str)> {
    fn digits(text: &str, end: char) -> Option<(usize, &str)> {
        let (length, value) = (text.bytes().take(9).take_while(u8::is_ascii_digit))
            .fold((0, 0), |(length, sum), it| {
                (length + 1, 10 * sum + usize::from(it - b'0'))
            });
        Some((
            value,
            text[length..].strip_prefix(end).filter(|_| length > 0)?,
        ))
    }
    let (row, rest) = digits(text.strip_prefix('[')?, ',')?;
    let (col, rest) = digits(rest.strip_prefix(' ').unwrap_or(rest), ']')?;
    Some(((row, col), rest))
}
