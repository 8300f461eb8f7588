//! What the next rows are.

use std::rc::Rc;

use super::code::{self, Code};
use super::facts::Fact;
use super::key::Key;
use super::layout::{Layout, heading_width};
use super::pieces::Pieces;
use super::regions::{self, Labels};
use super::row::{Gap, Row, is_separator, number, quote, split};
use super::squares::{self, Squares};
use super::{Parsed, ReadOptions, grid, list};
use crate::regions::RegionPuzzle;
use crate::{Placement, Puzzle};

pub enum Table {
    Facts(Vec<Fact>),
    /// A board of size 1, such as `0` or `#`. It counts only if the input has no other.
    Lone(crate::AnyPuzzle),
    Text(Rc<Row>),
}

impl From<Fact> for Table {
    fn from(fact: Fact) -> Self {
        Self::Facts(vec![fact])
    }
}

pub struct Tables<'a> {
    pub pieces: Pieces<'a>,
    pub options: ReadOptions,
    /// The width of the grid just taken, and whether its rows were numbered.
    pub last_grid: Option<(usize, bool)>,
}

impl Tables<'_> {
    /// Takes the table that begins with the next row. `key` is its label, and `size` any stated one.
    pub fn take(&mut self, key: Option<Key>, size: Option<usize>) -> Parsed<Table> {
        let (row, last_grid) = (self.pieces.peek(0), self.last_grid.take());
        let last_grid = last_grid.filter(|_| row.gap <= Gap::LineEnd);
        let is_numbers = row.is_numbers();
        let lists_squares = matches!(key, Some(Key::Queens | Key::Blocked(_) | Key::Diagonals));

        if !row.long_list.borrow().is_empty() {
            return Ok(drawn(list::read_row(
                &mut self.pieces,
                row.long_list.take(),
                self.options,
            )?));
        } else if let Some(table) = self.code(&row)? {
            return Ok(table);
        } else if self.is_heading(&row, last_grid)? {
            self.pieces.take();
            return Ok(Table::Facts(Vec::new()));
        } else if key == Some(Key::Unknown) && is_thousands(&row.text) {
            return Ok(Table::Text(self.pieces.take()));
        }
        // Among answers, rows of numbers are lists, and each gets its verdict as it arrives.
        let may_be_regions = !(is_numbers && self.options.are_answers || row.text.starts_with('.'));
        if may_be_regions {
            if let Some(labels) = Labels::at(&mut self.pieces, 0) {
                return self.regions(labels);
            } else if let Some(puzzle) = flat_regions(&row) {
                self.pieces.take();
                return Ok(Fact::Regions(puzzle).into());
            }
        }
        if is_numbers && let Some(layout) = self.sparse_matrix(&row) {
            return self.grid(layout, false);
        } else if is_numbers && let Some(header) = self.header(&row) {
            return Ok(header);
        } else if let Some(rows) = self.unfolded(&row, key) {
            self.pieces.unfold(rows);
            return self.take(key, size);
        } else if self.are_squares(&row, lists_squares, size) {
            return self.squares(key, size);
        } else if may_be_regions
            && let Some(labels) = Labels::damaged(&mut self.pieces, key == Some(Key::Regions))
        {
            return self.regions(labels);
        }

        let is_entry = |row: &Row| {
            row.exactly()
                .is_some_and(|[word]| list::entry(word).is_some())
        };
        let is_lone_number = is_entry(&row) && !self.is_digit_square(0);
        let options = self.options;
        if is_lone_number && self.below().is_some_and(|next| is_entry(&next)) {
            Ok(drawn(list::read_lines(&mut self.pieces, options)?))
        } else if let Some(board) = lone_board(&row) {
            self.pieces.take();
            Ok(Table::Lone(board))
        } else if self.is_numbering(&row, last_grid) {
            Ok(Table::Text(self.pieces.take()))
        } else if let Some((layout, _)) = grid::shape(&mut self.pieces, 0) {
            self.grid(
                layout,
                last_grid.is_some() || row.gap != Gap::Break && row.line > 1,
            )
        } else if let Some(columns) = list::in_row(&row) {
            if last_grid.is_some_and(|(size, _)| size == columns.len())
                && columns.iter().all(|&it| it < 2)
            {
                self.pieces.take();
                return refuse!(row.line, "this row is one too many for the matrix above it");
            }
            Ok(drawn(list::read_row(&mut self.pieces, columns, options)?))
        } else {
            Ok(Table::Text(self.pieces.take()))
        }
    }

    /// The row after the next one, if the two are neighbours.
    fn below(&mut self) -> Option<Rc<Row>> {
        Some(self.pieces.peek(1)).filter(|row| row.continues())
    }

    fn code(&mut self, row: &Row) -> Parsed<Option<Table>> {
        let words = row
            .words()
            .flat_map(str::split_whitespace)
            .filter(|word| word.len() > 2);
        let mut codes = words.filter_map(|word| code::read(word, row.line));
        let Some(code) = codes.next() else {
            return Ok(None);
        };
        self.pieces.take();
        Ok(Some(match code? {
            _ if codes.next().is_some() => return refuse!(row.line, "this line holds two boards"),
            Code::Fen(queens) => drawn(queens),
            Code::Regions(puzzle, stars) => {
                Table::Facts(vec![Fact::Regions(puzzle), Fact::Stars(stars)])
            }
        }))
    }

    /// Whether the row names the columns of the grid below or above it.
    fn is_heading(&mut self, row: &Row, last_grid: Option<(usize, bool)>) -> Parsed<bool> {
        let Some(width) = heading_width(row) else {
            return Ok(false);
        };
        if last_grid == Some((width, true)) {
            return Ok(true);
        }
        let Some((start, next)) = self
            .pieces
            .run(0)
            .skip(1)
            .find(|(_, row)| !row.text.contains("--"))
        else {
            return Ok(false);
        };
        let labels = Labels::at(&mut self.pieces, start).map(|it| (it.layout, it.size()));
        let below = labels.or_else(|| grid::shape(&mut self.pieces, start));
        let separator = |row: &Row| {
            (
                row.text.chars().find(|&it| is_separator(it)),
                row.spans.len() > 1,
            )
        };
        match below {
            Some((layout, size)) if size == width => {
                Ok(!row.is_numbers() || layout.is_numbered() || separator(row) == separator(&next))
            }
            _ if row.is_numbers() && next.is_numbers() && next.words().count() == width + 1 => {
                self.pieces.take();
                refuse!(
                    row.line,
                    "this may be a column list or the heading of a table of them: remove the heading and the rows' numbers"
                )
            }
            _ => Ok(false),
        }
    }

    /// The layout of a grid of empty cells that begins with only a coordinate or ones, and so looks
    /// like a header, a pair or a list.
    fn sparse_matrix(&mut self, row: &Row) -> Option<Layout> {
        if row.spans.len() < 3 || row.is_rule() || !row.cells().any(str::is_empty) {
            return None;
        }
        let (layout, _) = grid::shape(&mut self.pieces, 0)?;
        let is_entry = |word: &str| word != "1" && number(word).is_some();
        let is_list = self
            .pieces
            .run(0)
            .take(2)
            .any(|(_, row)| row.words().any(is_entry));
        (layout.is_numbered() || !is_list).then_some(layout)
    }

    /// Up to four numbers above a square table: its size once or twice, the stars and the regions.
    fn header(&mut self, first: &Row) -> Option<Table> {
        let (size, mut numbers) = (number(first.words().next()?)?, Vec::new());
        for at in 0..4 {
            let row = self.pieces.peek(at);
            numbers.extend(
                row.words()
                    .take(5)
                    .map(number)
                    .collect::<Option<Vec<_>>>()?,
            );
            // With no number past their count, they are a column list.
            if numbers.len() > 4 || size <= numbers.len().max(2) {
                return None;
            }
            let next = self.pieces.peek(at + 1);
            let is_digits = next.exactly().is_some_and(|[word]| number(word).is_some());
            if !next.continues() {
                return None;
            } else if is_digits && !self.is_digit_square(at + 1) {
                continue;
            } else if Layout::default().squares(&next).len() == size {
                let facts = match numbers[1..] {
                    [] => vec![],
                    [wide] if wide == size => vec![Fact::Size(size)],
                    [stars] if stars <= RegionPuzzle::most_stars(size) => {
                        vec![Fact::Size(size), Fact::Stars(stars)]
                    }
                    [wide, stars, ref rest @ ..]
                        if wide == size && rest.iter().all(|&it| it == size) =>
                    {
                        vec![Fact::Size(size), Fact::Stars(stars)]
                    }
                    _ => continue,
                };
                self.pieces.skip(at + 1);
                return Some(Table::Facts(facts));
            }
        }
        None
    }

    /// Whether n rows of n digits, such as `010`, begin here, and are not part of a list.
    fn is_digit_square(&mut self, start: usize) -> bool {
        let digits = |row: &Row| {
            row.exactly()
                .filter(|[word]| number(word).is_some())
                .map(|[word]| word.len())
        };
        let Some(size @ 2..) = digits(&self.pieces.peek(start)) else {
            return false;
        };
        let legend = self.pieces.legend;
        let is_marks =
            |word: &str| word.chars().count() == size && word.chars().all(|it| legend.knows(it));
        let rows = self.pieces.run(start).take(size.min(3));
        let height = rows
            .take_while(|(_, row)| row.exactly().is_some_and(|[word]| is_marks(word)))
            .count();
        let is_list =
            size == 2 && digits(&self.pieces.peek(start + height)).is_some_and(|it| it != size);
        height == size.min(3) && !is_list
            || size > 3 && Labels::at(&mut self.pieces, start).is_some()
    }

    /// The rows of a square that is written as one: `[".Q.", "...", "..."]`.
    fn unfolded(&self, row: &Row, key: Option<Key>) -> Option<Vec<Row>> {
        let size = row.words().count();
        if size < 2 || row.words().any(|word| word.len() < size) || squares::in_row(row).is_some() {
            return None;
        }
        let rows = Vec::from_iter(row.words().enumerate().map(|(index, word)| Row {
            kind: row.kind.clone(),
            gap: if index == 0 { Gap::Break } else { Gap::LineEnd },
            depth: row.depth + 1,
            line: row.error_at(word, "").line(),
            column: row.error_at(word, "").column().unwrap_or(1),
            text: word.into(),
            spans: split(word, 0, word.len()),
            ..Row::default()
        }));
        let squares = Vec::from_iter(rows.iter().map(|row| Layout::default().squares(row)));
        let marks = squares
            .iter()
            .flatten()
            .filter(|it| self.pieces.legend.of(it).is_some());
        let is_board =
            2 * marks.count() > size * size || size > 3 && regions::puzzle(&squares).is_ok();
        let is_square = squares.iter().all(|row| row.len() == size);
        (is_square && is_board || key == Some(Key::Regions) && row.depth > 1 && is_square)
            .then_some(rows)
    }

    fn are_squares(&mut self, row: &Row, is_named: bool, size: Option<usize>) -> bool {
        let Some((squares, is_chess)) = squares::in_row(row) else {
            return is_named && matches!(row.text.trim(), "[]" | "null" | "None");
        };
        let next = self.below().filter(|_| squares.len() == 1);
        let next_squares = next
            .as_deref()
            .and_then(squares::in_row)
            .map(|(squares, _)| squares);
        let is_within =
            |squares: &[(usize, usize)], most| squares.iter().all(|it| it.0.max(it.1) <= most);
        match next_squares {
            _ if is_named
                || squares.len() > 1
                || size.is_some_and(|size| size != 2) && !is_chess =>
            {
                true
            }
            // `Z9` above a grid is its title.
            None if is_chess => {
                is_within(&squares, size.unwrap_or(8).saturating_sub(1)) || next.is_none()
            }
            _ if is_chess || !row.function.is_empty() => true,
            // `1 0` is a list, and `0 1` above `1 0` a matrix. `0 0100` is a numbered row.
            None => !is_within(&squares, 2) && grid::shape(&mut self.pieces, 0).is_none(),
            Some(second) if is_within(&squares, 1) && is_within(&second, 1) => {
                (self.pieces.run(0).nth(2))
                    .is_some_and(|(_, it)| it.gap <= Gap::LineEnd && squares::in_row(&it).is_some())
            }
            Some(_) => {
                row.words().all(|word| word.len() < 3) || grid::shape(&mut self.pieces, 0).is_none()
            }
        }
    }

    fn squares(&mut self, key: Option<Key>, size: Option<usize>) -> Parsed<Table> {
        let (empty, fact): (_, fn(_) -> _) = match key {
            Some(Key::Blocked(base)) => (Squares::blocked(base, size), Fact::Blocked),
            Some(Key::Diagonals) => (Squares::default(), Fact::Diagonals),
            _ => (Squares::default(), Fact::Queens),
        };
        if squares::in_row(&self.pieces.peek(0)).is_none() {
            self.pieces.take();
            return Ok(fact(empty).into());
        }
        let are_queens = !matches!(key, Some(Key::Blocked(_) | Key::Diagonals));
        let mut squares = empty.read(&mut self.pieces, size, are_queens)?;
        // Named queens may have blocked squares to follow.
        if are_queens && key != Some(Key::Queens) && squares.settle_cover(size) {
            let size = squares.count;
            return Ok(drawn(squares.into_queens(size)?));
        }
        Ok(fact(squares).into())
    }

    fn regions(&mut self, labels: Labels) -> Parsed<Table> {
        self.last_grid = Some((labels.size(), labels.layout.is_numbered()));
        Ok(Fact::Regions(labels.read(&mut self.pieces)?).into())
    }

    /// Whether the row is a title made of marks, such as `#1`, `101` or `10x10`.
    fn is_numbering(&mut self, row: &Row, last_grid: Option<(usize, bool)>) -> bool {
        let text = row
            .text
            .trim()
            .trim_start_matches(['#', 'Q', ' '])
            .trim_end_matches([',', ';', '\t']);
        let is_number = text.starts_with(|it| ('1'..='9').contains(&it))
            && !text.contains("..")
            && text
                .chars()
                .all(|it| it.is_ascii_digit() || ".x-".contains(it));
        let width = |row: &Row| Layout::default().squares(row).len();
        is_number
            && row.words().count() <= 2
            && !row.text.contains([',', ';', '\t'])
            && last_grid.is_none_or(|(size, _)| size != width(row))
            && self.below().is_none_or(|next| width(&next) != width(row))
    }

    fn grid(&mut self, layout: Layout, may_be_spare: bool) -> Parsed<Table> {
        let first = self.pieces.peek(0);
        let Some(puzzle) = grid::read(&mut self.pieces, layout, self.options)? else {
            return Ok(Table::Facts(Vec::new()));
        };
        if puzzle.size() == 1
            && let next = self.pieces.peek(0)
            && next.continues()
            && next.gap <= Gap::LineEnd
        {
            return refuse!(
                first.line,
                "{} is a row of one cell: write each free square as `.`",
                quote(&first.text)
            );
        }
        self.last_grid = Some((puzzle.size(), layout.is_numbered()));
        // A spreadsheet may have any number of empty rows after its grid.
        let is_spare = may_be_spare && first.words().next().is_none() && puzzle.is_blank();
        Ok(if is_spare {
            Table::Lone(puzzle.into())
        } else {
            Fact::Drawn(puzzle).into()
        })
    }
}

fn drawn(queens: Placement) -> Table {
    Fact::Drawn(queens.into()).into()
}

/// Whether the text is a number such as `2,057`.
fn is_thousands(text: &str) -> bool {
    let groups = text.trim_matches([' ', ',']).split(',');
    groups
        .enumerate()
        .all(|(at, group)| number(group).is_some() && (at == 0 || group.len() == 3))
}

fn lone_board(row: &Row) -> Option<crate::AnyPuzzle> {
    let blank = Puzzle::new(1)
        .ok()
        .filter(|_| row.spans.len() == 1 || row.text.trim() == "|#|")?;
    Some(match row.exactly()? {
        ["0" | "1"] => blank.with_queens([(0, 0)]).ok()?.into(),
        ["#"] => blank.with_blocked([(0, 0)]).ok()?.into(),
        ["-" | "_"] => blank.into(),
        ["A"] => regions::puzzle(&[vec!["A"]]).ok()?.into(),
        _ => return None,
    })
}

/// A region puzzle whose n² labels are on one line.
fn flat_regions(row: &Row) -> Option<RegionPuzzle> {
    let squares = Layout::default().squares(row);
    let size =
        Some(squares.len().isqrt()).filter(|&size| size > 3 && size * size == squares.len())?;
    let is_label = |it: &&str| {
        it.chars()
            .all(|it| it.is_alphanumeric() || !it.is_ascii() || "#@".contains(it))
    };
    let rows = Vec::from_iter(squares.chunks(size).map(<[_]>::to_vec));
    // A row of a larger puzzle could pass for one, but has no regions that are each in one piece.
    regions::puzzle(&rows)
        .ok()
        .filter(|it| squares.iter().all(is_label) && it.is_connected())
}
