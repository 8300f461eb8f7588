//! Region puzzles: a grid of labels, or a puzz.link address.

use std::collections::BTreeSet;

use crate::format::read::context::{Context, Reading, Regions};
use crate::format::read::error::{ParseError, Parsed, refuse};
use crate::format::read::marks::{Marks, is_cross};
use crate::format::read::records::{Record, Records};
use crate::format::read::shapes;
use crate::format::read::text::Text;
use crate::format::read::token::{Kind, Token};
use crate::regions::{MAX_SIZE, RegionPuzzle};

/// The most rows, and labels in a row, that are looked at. It is past the size limit, so that a
/// puzzle that is too large is told so.
const LOOKAHEAD: usize = 64;

pub(in crate::format::read) async fn read(
    records: &mut Records,
    first: &Record,
    context: &mut Context,
) -> Parsed<Reading> {
    let (line, marks) = (first.line(), context.marks);
    if let [name, stars] = first.items().take(3).collect::<Vec<_>>()[..]
        && name.is("stars")
        && let Some(stars) = stars.number()
    {
        context.stated_stars = Some((stars, line));
        records.take();
        return Ok(Reading::Skipped);
    }
    if let Some(regions) = first.items().find_map(|word| address(word, line)) {
        records.take();
        return regions.map(Reading::Regions);
    }
    for is_numbered in [true, false] {
        let (mut rows, mut ahead, mut is_last) = (Vec::new(), 0, true);
        while ahead < 2 * LOOKAHEAD
            && let Some(record) = records.peek(ahead).await?
        {
            ahead += 1;
            let is_decoration = record.items().next().is_none() || shapes::rule(&record).is_some();
            match LabelRow::of(&record, is_numbered, ahead) {
                _ if is_decoration && ahead > 1 => {}
                Some(row) if !record.is_comment => rows.push(row),
                _ => {
                    is_last = false;
                    break;
                }
            }
        }
        let is_whole_file = is_last && line == 1;
        if let Some(grid) = find_grid(&rows, is_numbered, is_whole_file, marks) {
            let puzzle = RegionPuzzle::new(grid.iter().map(|row| &row.labels), 1);
            let puzzle = puzzle.map_err(|error| ParseError::new(grid[0].line, error))?;
            (0..grid[grid.len() - 1].records).for_each(|_| records.take());
            return Ok(Reading::Regions(Regions {
                puzzle,
                stars: None,
                line: grid[0].line,
            }));
        }
        if !is_numbered {
            check_damaged(&rows, marks)?;
        }
    }
    Ok(Reading::NotMine)
}

struct LabelRow {
    labels: Vec<String>,
    number: Option<u64>,
    line: usize,
    /// How many records there are up to this one.
    records: usize,
    is_heading: bool,
    is_run_together: bool,
}

impl LabelRow {
    fn of(record: &Record, is_numbered: bool, records: usize) -> Option<Self> {
        let is_heading = shapes::heading(record).is_some();
        let mut items: Vec<Token> = record.items().take(LOOKAHEAD + 1).collect();
        let number = items
            .first()?
            .number()
            .filter(|_| is_numbered && items.len() > 1);
        items.drain(..usize::from(number.is_some()));
        let is_run_together = items.len() == 1;
        if let [run] = items[..] {
            items = run.symbols().take(LOOKAHEAD + 1).collect();
        }
        let is_picture = |symbol| matches!(symbol, '■'..='◿' | '☀'..='⯿' | '🌀'..='🫶');
        let label = |item: &Token| match item.kind {
            Kind::Number(number) => Some(number.to_string()),
            _ => item
                .symbol()
                .filter(|&symbol| symbol.is_alphabetic() || is_picture(symbol))
                .map(String::from),
        };
        let labels = items.iter().map(label).collect::<Option<Vec<_>>>()?;
        let line = record.line();
        (labels.len() <= LOOKAHEAD).then_some(Self {
            labels,
            number,
            line,
            records,
            is_heading,
            is_run_together,
        })
    }

    /// Whether it may be a title or a heading beside a grid with these labels.
    fn is_title(&self, labels: &BTreeSet<&str>) -> bool {
        let own = labels_of(std::slice::from_ref(self));
        let is_word = 2 * own.len() > self.labels.len() && !own.is_subset(labels);
        self.is_heading || self.is_run_together && (is_word || self.labels.len() <= 2)
    }

    fn has_neighbours_alike(&self) -> bool {
        self.labels.windows(2).any(|pair| pair[0] == pair[1])
    }
}

fn labels_of(rows: &[LabelRow]) -> BTreeSet<&str> {
    rows.iter()
        .flat_map(|row| &row.labels)
        .map(String::as_str)
        .collect()
}

fn is_mark(label: &str, marks: Marks) -> bool {
    let text = Text::new(label.into(), 1);
    text.items()
        .any(|item| marks.cell(item).is_some() || is_cross(item))
}

/// The n rows of n different labels that have only titles above and below them.
fn find_grid(
    rows: &[LabelRow],
    is_numbered: bool,
    is_whole_file: bool,
    marks: Marks,
) -> Option<&[LabelRow]> {
    (0..rows.len().min(4)).find_map(|start| {
        let size = rows[start].labels.len();
        let grid = rows.get(start..start + size)?;
        let labels = labels_of(grid);
        let mut outside = rows[..start].iter().chain(&rows[start + size..]);
        // Below size 4 the letters may as well be words, and the numbers lists or pairs.
        let is_tiny_puzzle = || {
            is_whole_file
                && rows.len() == size
                && labels.iter().all(|label| label.parse::<u64>().is_err())
        };
        let is_grid = (size >= 4 || is_tiny_puzzle())
            && labels.len() == size
            && grid.iter().all(|row| row.labels.len() == size)
            && !labels.iter().all(|label| is_mark(label, marks))
            && (!is_numbered || shapes::are_in_order(grid.iter().map(|row| row.number)))
            && outside.all(|row| row.is_title(&labels));
        is_grid.then_some(grid)
    })
}

/// Refuses rows that are no puzzle, but were surely meant as one: in most of them, two neighbours
/// have the same label, and the labels are not the marks of a classic board.
fn check_damaged(rows: &[LabelRow], marks: Marks) -> Parsed {
    let no_labels = BTreeSet::new();
    let start = rows
        .iter()
        .take_while(|row| row.is_title(&no_labels) && !row.has_neighbours_alike())
        .count();
    let rows = &rows[start..];
    let mut widths: Vec<usize> = rows.iter().map(|row| row.labels.len()).collect();
    widths.sort_unstable();
    let size = widths.get(widths.len() / 2).copied().unwrap_or(0);
    // The first and the last label of a row may be its number.
    let inner = rows
        .iter()
        .filter(|row| !row.is_heading)
        .flat_map(|row| row.labels.iter().skip(1).rev().skip(1));
    let labels: BTreeSet<&str> = inner.map(String::as_str).collect();
    let strangers = labels.iter().filter(|label| !is_mark(label, marks)).count();
    let is_like_a_grid = size >= 4
        && rows.len() >= 3
        && 2 * rows.len() > size
        && 2 * widths.iter().filter(|&&width| width == size).count() > rows.len()
        && 2 * rows.iter().filter(|row| row.has_neighbours_alike()).count() > rows.len();
    // A grid of two labels, one of which is rare, has queens with a mark of their own.
    let amount = |label: &&str| {
        rows.iter()
            .flat_map(|row| &row.labels)
            .filter(|own| own == label)
            .count()
    };
    let is_classic = strangers <= 1 && labels.len() > strangers
        || labels.len() == 2 && labels.iter().any(|label| amount(label) <= size);
    if !is_like_a_grid || is_classic {
        return Ok(());
    }
    if let Some(row) = rows.iter().find(|row| row.labels.len() != size) {
        let found = row.labels.len();
        return refuse!(
            row.line,
            "this row has {found} labels, but the other rows of the region puzzle have {size}"
        );
    }
    match RegionPuzzle::new(rows.iter().map(|row| &row.labels), 1) {
        Err(error) => Err(ParseError::new(rows[0].line, error)),
        Ok(_) => refuse!(
            rows[0].line,
            "the line above this region puzzle may be one of its rows"
        ),
    }
}

/// Reads `…?starbattle/COLS/ROWS/STARS/WALLS`, if the word is such an address.
fn address(word: Token, line: usize) -> Option<Parsed<Regions>> {
    let query = word
        .parts(|symbol| symbol == '?')
        .skip(1)
        .find(|query| query.begins("starbattle"))?;
    let parts: Vec<Token> = query
        .names()
        .skip_while(|part| part.number().is_none())
        .collect();
    let [Some(cols), Some(rows), Some(stars)] =
        [0, 1, 2].map(|at| parts.get(at).and_then(|part| part.number()))
    else {
        return Some(refuse!(
            line,
            "the address is cut short: it must end `starbattle/COLS/ROWS/STARS/WALLS`"
        ));
    };
    let read = || {
        if cols != rows {
            return refuse!(
                line,
                "a region puzzle is square, but this one is {rows} high and {cols} wide"
            );
        } else if rows > MAX_SIZE as u64 {
            return refuse!(
                line,
                "size {rows} is past the limit of {MAX_SIZE} for a region puzzle"
            );
        }
        let regions = regions_within(
            parts.get(3).map_or("", |walls| walls.text),
            rows as usize,
            line,
        )?;
        let puzzle = RegionPuzzle::new(regions.chunks(rows.max(1) as usize), 1);
        let puzzle = puzzle.map_err(|error| ParseError::new(line, error))?;
        Ok(Regions {
            puzzle,
            stars: Some(stars),
            line,
        })
    };
    Some(read())
}

/// A letter for the region of each square. The walls are five bits to a character: first those
/// between left and right neighbours, then, from a new character, those between upper and lower.
fn regions_within(walls: &str, size: usize, line: usize) -> Parsed<Vec<char>> {
    let Some(digits) = walls
        .chars()
        .map(|digit| digit.to_digit(32))
        .collect::<Option<Vec<_>>>()
    else {
        return refuse!(
            line,
            "the walls of the address may hold only 0 to 9 and a to v"
        );
    };
    let half = (size * size.saturating_sub(1)).div_ceil(5);
    if digits.len() != 2 * half {
        let fault = if digits.len() < 2 * half {
            "cut short"
        } else {
            "too long"
        };
        let (found, needed) = (digits.len(), 2 * half);
        return refuse!(
            line,
            "the address is {fault}: its walls have {found} characters, and size {size} needs {needed}"
        );
    }
    let is_open = |bit: usize| digits[bit / 5] >> (4 - bit % 5) & 1 == 0;
    let mut regions = vec![None; size * size];
    let mut letters = 'A'..;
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
    Ok(regions.into_iter().flatten().flatten().collect())
}
