//! Region puzzles: a grid of labels, or a puzz.link address.

use std::collections::BTreeSet;

use crate::format::read::context::{Context, Reading};
use crate::format::read::error::{ParseError, Parsed, refuse};
use crate::format::read::marks::{Marks, is_cross};
use crate::format::read::records::{Record, Records};
use crate::format::read::shapes;
use crate::format::read::token::{Token, Tokens};
use crate::limits::MAX_REGION_SIZE as MAX_SIZE;
use crate::regions::RegionPuzzle;

/// The most rows, and labels in a row, that are looked at. It is past the size limit, so that a
/// puzzle that is too large is told so.
const LOOKAHEAD: usize = 64;

pub async fn read(records: &mut Records, first: &Record, context: &mut Context) -> Parsed<Reading> {
    let (line, marks) = (first.line(), context.marks);
    if let [name, stars] = &first.items()[..]
        && let Some(stars) = stars.number().filter(|_| name.is("stars"))
    {
        records.take();
        return context.set_stars(stars, line).map(|()| Reading::Skipped);
    } else if let Some(address) = first.iter().find_map(address) {
        records.take();
        return read_address(&address, line, context);
    }
    for is_numbered in [true, false] {
        let (mut rows, mut ahead, mut is_whole_file) = (Vec::new(), 0, line == 1);
        while let Some(record) = records.peek(ahead).await?.filter(|_| ahead < 2 * LOOKAHEAD) {
            ahead += 1;
            let is_decoration = !record.any(Token::is_item) || shapes::rule(&record).is_some();
            match Row::of(&record, is_numbered, ahead) {
                _ if is_decoration && ahead > 1 => {}
                Some(row) if !record.is_comment => rows.push(row),
                _ => {
                    is_whole_file = false;
                    break;
                }
            }
        }
        is_whole_file &= records.unsplit.all(Token::is_end);
        let is_in_order = |grid: &&[Row]| shapes::are_in_order(grid.iter().map(|row| row.number));
        let grid = (0..4).find_map(|start| grid_at(&rows, start, is_whole_file, marks));
        if let Some(grid) = grid.filter(|grid| !is_numbered || is_in_order(grid)) {
            (0..grid[grid.len() - 1].records).for_each(|_| records.take());
            return Ok(Reading::Regions(puzzle_of(grid)?, grid[0].line));
        } else if !is_numbered {
            check_damaged(&rows, marks)?;
        }
    }
    Ok(Reading::NotMine)
}

struct Row {
    labels: Vec<Token>,
    number: Option<u64>,
    line: usize,
    /// How many records there are up to this one.
    records: usize,
    is_heading: bool,
    is_run_together: bool,
}

impl Row {
    fn of(record: &Record, is_numbered: bool, records: usize) -> Option<Self> {
        let mut labels = record.items();
        let number = (labels.first()?.number()).filter(|_| is_numbered && labels.len() > 1);
        labels.drain(..usize::from(number.is_some()));
        let is_run_together = labels.len() == 1;
        if is_run_together && labels[0].length() <= LOOKAHEAD {
            labels = labels[0].symbols();
        }
        let is_picture = |symbol| matches!(symbol, '■'..='◿' | '☀'..='⯿' | '🌀'..='🫶');
        let is_letter = |symbol: char| symbol.is_alphabetic() || is_picture(symbol);
        let is_label = |one: &Token| one.is_number() || one.symbol().is_some_and(is_letter);
        (labels.len() <= LOOKAHEAD && labels.all(is_label)).then(|| Self {
            labels,
            number,
            line: record.line(),
            records,
            is_heading: shapes::heading(record).is_some(),
            is_run_together,
        })
    }

    /// Whether it may be a title or a heading beside a grid with these labels.
    fn is_title(&self, labels: &BTreeSet<&str>) -> bool {
        let own = distinct(&self.labels);
        let is_word = 2 * own.len() > self.labels.len() && !own.is_subset(labels);
        self.is_heading || self.is_run_together && (is_word || self.labels.len() <= 2)
    }

    fn has_neighbours_alike(&self) -> bool {
        self.labels.windows(2).any(|two| two[0].text == two[1].text)
    }
}

fn distinct<'a>(labels: impl IntoIterator<Item = &'a Token>) -> BTreeSet<&'a str> {
    labels.into_iter().map(|label| &*label.text).collect()
}

fn is_mark(label: &Token, marks: Marks) -> bool {
    marks.is_cell(label) || is_cross(label)
}

fn puzzle_of(rows: &[Row]) -> Parsed<RegionPuzzle> {
    let labels = (rows.iter()).map(|row| row.labels.iter().map(|label| &label.text));
    RegionPuzzle::new(labels, 1).map_err(|error| ParseError::new(rows[0].line, error))
}

/// The n rows of n different labels from `start` on, if there are only titles around them.
fn grid_at(rows: &[Row], start: usize, is_whole_file: bool, marks: Marks) -> Option<&[Row]> {
    let size = rows.get(start)?.labels.len();
    let grid = rows.get(start..start + size)?;
    let mut cells = grid.iter().flat_map(|row| &row.labels);
    let mut outside = rows[..start].iter().chain(&rows[start + size..]);
    let labels = distinct(cells.clone());
    // Below size 4 the letters may as well be words, and the numbers lists or pairs.
    let is_tiny = is_whole_file && rows.len() == size && !cells.clone().any(Token::is_number);
    let is_grid = (size >= 4 || is_tiny)
        && labels.len() == size
        && grid.iter().all(|row| row.labels.len() == size)
        && !cells.all(|label| is_mark(label, marks))
        && outside.all(|row| row.is_title(&labels));
    is_grid.then_some(grid)
}

/// Refuses rows that are no puzzle, but were surely meant as one: in most of them, two neighbours
/// have the same label, and the labels are not the marks of a classic board.
fn check_damaged(rows: &[Row], marks: Marks) -> Parsed {
    let is_title = |row: &&Row| row.is_title(&BTreeSet::new()) && !row.has_neighbours_alike();
    let rows = &rows[rows.iter().take_while(is_title).count()..];
    let mut widths = Vec::from_iter(rows.iter().map(|row| row.labels.len()));
    widths.sort_unstable();
    let size = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let is_regular = |row: &&Row| !row.is_heading && row.labels.len() == size;
    // The first and the last label of a row may be its number.
    let inner = |row: &Row| {
        row.labels
            .get(1..row.labels.len() - 1)
            .unwrap_or(&[])
            .to_vec()
    };
    let cells = Vec::from_iter(rows.iter().filter(is_regular).flat_map(inner));
    let (labels, odd) = (distinct(&cells), cells.only(|one| !is_mark(one, marks)));
    // A grid of two labels, one of which is rare, has queens with a mark of their own.
    let is_rare = |label: &&str| cells.count(|cell| cell.text == *label) <= size;
    let is_classic = odd.len() < size.min(cells.len() / 2)
        || distinct(&odd).len() < labels.len().min(2)
        || labels.len() == 2 && labels.iter().any(is_rare);
    let mostly = |test: &dyn Fn(&&Row) -> bool| 2 * rows.iter().filter(test).count() > rows.len();
    let is_like_grid =
        mostly(&|row| row.labels.len() == size) && mostly(&|row| row.has_neighbours_alike());
    if size < 4 || 2 * rows.len() <= size || !is_like_grid || is_classic {
        return Ok(());
    } else if let Some(row) = rows.iter().find(|row| row.labels.len() != size) {
        let fault = format!("this row has {} labels", row.labels.len());
        return refuse!(
            row.line,
            "{fault}, but the region puzzle's other rows have {size}"
        );
    }
    puzzle_of(rows)?;
    refuse!(
        rows[0].line,
        "the line above this region puzzle may be one of its rows"
    )
}

/// The parts after `?starbattle/`, if the word is such an address.
fn address(word: &Token) -> Option<Vec<Token>> {
    let start = (word.text.find("?starbattle")).or_else(|| word.text.find("&starbattle"))?;
    let parts = word.with_text(&word.text[start..]).names().into_iter();
    Some(parts.skip_while(|part| !part.is_number()).collect())
}

/// Reads `COLS/ROWS/STARS/WALLS`. The walls are five bits to a character: first those between left
/// and right neighbours, then, from a new character, those between upper and lower ones.
fn read_address(parts: &[Token], line: usize, context: &mut Context) -> Parsed<Reading> {
    let numbers = [0, 1, 2].map(|at| parts.get(at).and_then(Token::number));
    let [Some(cols), Some(rows), Some(stars)] = numbers else {
        let form = "`starbattle/COLS/ROWS/STARS/WALLS`";
        return refuse!(line, "the address is cut short: it must end {form}");
    };
    if cols != rows || !(1..=MAX_SIZE as u64).contains(&rows) {
        let rule = format!("a region puzzle is square, of a size up to the limit of {MAX_SIZE}");
        return refuse!(line, "{rule}, but this one is {rows} high and {cols} wide");
    }
    let (size, walls) = (rows as usize, parts.get(3).map_or("", |walls| &walls.text));
    let digits: Option<Vec<u32>> = walls.chars().map(|digit| digit.to_digit(32)).collect();
    let (half, found) = ((size * (size - 1)).div_ceil(5), walls.len());
    let Some(digits) = digits else {
        return refuse!(line, "the address's walls may hold only 0 to 9 and a to v");
    };
    if found != 2 * half {
        let fault = ["too long", "cut short"][usize::from(found < 2 * half)];
        let cause = format!("size {size} needs {} characters of walls", 2 * half);
        return refuse!(line, "the address is {fault}: {cause}, not {found}");
    }
    let is_open = |bit: usize| digits[bit / 5] >> (4 - bit % 5) & 1 == 0;
    let (mut regions, mut letters) = (vec![None; size * size], 'A'..);
    while let Some(seed) = regions.iter().position(Option::is_none) {
        let (letter, mut pending) = (letters.next(), vec![seed]);
        while let Some(square) = pending.pop() {
            if regions[square].replace(letter).is_none() {
                let (row, col) = (square / size, square % size);
                let (right, below) = (square - row, 5 * half + square);
                pending.extend((col > 0 && is_open(right - 1)).then(|| square - 1));
                pending.extend((col + 1 < size && is_open(right)).then(|| square + 1));
                pending.extend((row > 0 && is_open(below - size)).then(|| square - size));
                pending.extend((row + 1 < size && is_open(below)).then(|| square + size));
            }
        }
    }
    let rows = regions
        .chunks(size)
        .map(|row| row.iter().flatten().flatten());
    let puzzle = RegionPuzzle::new(rows, 1).map_err(|error| ParseError::new(line, error))?;
    context.set_stars(stars, line)?;
    Ok(Reading::Regions(puzzle, line))
}
