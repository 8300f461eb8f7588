//! A column list: the column of each row's queen.

use super::pieces::Pieces;
use super::row::{Gap, Row, number, quote};
use super::{Parsed, ReadOptions};
use crate::format::plain::flat_matrix_size;
use crate::limits::MAX_SIZE;
use crate::{ParseError, Placement, Square};

/// Stands for the column of a row that has no queen.
const NO_QUEEN: u32 = u32::MAX;

/// Among words, a shorter run of numbers is not taken for a list.
const SHORTEST_AMONG_WORDS: usize = 4;

const EMPTY_ENTRY: &str = "the list has an empty entry: write `-` for a row with no queen";

/// A column that is past every limit is kept as one that is just past it.
pub fn entry(word: &str) -> Option<u32> {
    match word {
        "-" | "-1" | "None" | "null" => Some(NO_QUEEN),
        _ => number(word).map(|col| col.min(MAX_SIZE + 1) as u32),
    }
}

/// The columns in a row that is a list, perhaps numbered or in a sentence.
pub fn in_row(row: &Row) -> Option<Vec<u32>> {
    let words = Vec::from_iter(row.words().skip(usize::from(has_counter(row))));
    let start = words.iter().position(|word| entry(word).is_some())?;
    let columns = Vec::from_iter(words[start..].iter().map_while(|word| entry(word)));
    if columns.len() == words.len() {
        return (columns.len() > 1).then_some(columns);
    }
    // Among words, a number of the sentence must not pass for the first or last column.
    let is_word = |word: &&str| word.len() > 1 && !word.contains(|it: char| it.is_ascii_digit());
    let mut sorted = columns.clone();
    sorted.sort_unstable();
    let is_plain = sorted
        .windows(2)
        .all(|two| two[1] == NO_QUEEN || two[0] + 1 == two[1])
        && columns.len() >= SHORTEST_AMONG_WORDS
        && (start == 0 || columns.first() != sorted.last());
    let mut others = words[..start].iter().chain(&words[start + columns.len()..]);
    (is_plain && sorted[0] <= 1 && others.all(is_word)).then_some(columns)
}

/// Whether the row begins like `7: `, `#7 `, `7) ` or, set apart from the other numbers, `7   `.
fn has_counter(row: &Row) -> bool {
    let (first, rest) = row.text.trim().split_once(' ').unwrap_or_default();
    let is_apart =
        rest.starts_with(' ') && !rest.trim().contains("  ") && rest.trim().contains(' ');
    let is_marked = first.contains(['#', ':', ')']) || first.ends_with('.') && !rest.contains('.');
    (is_marked || is_apart && row.depth == 0)
        && number(first.trim_matches(['#', '(', ')', ':'])).is_some()
}

/// Takes a row that [`in_row`] has found to be a list.
pub fn read_row(pieces: &mut Pieces, columns: Vec<u32>, options: ReadOptions) -> Parsed<Placement> {
    let row = pieces.take();
    let mut inner = row.cells().skip_while(|cell| cell.is_empty());
    if let Some(empty) = inner.find(|cell| cell.is_empty())
        && inner.any(|cell| !cell.is_empty())
    {
        return Err(row.error_at(empty, EMPTY_ENTRY));
    } else if let Some(size) = flat_matrix_size(columns.iter().map(|&col| col as usize)) {
        let cause =
            format!("this may be a column list or a {size}×{size} matrix, which is ambiguous");
        return refuse!(
            row.line,
            "{cause}: put each row of a matrix on its own line"
        );
    }
    let line_of = |col| {
        let word = row.words().find(|word| entry(word) == Some(col));
        word.map_or(row.line, |word| row.error_at(word, "").line())
    };
    placement(columns, options, row.line, line_of)
}

/// Takes a list with one entry a line. It ends at a blank line, once it is a whole board.
pub fn read_lines(pieces: &mut Pieces, options: ReadOptions) -> Parsed<Placement> {
    let (line, mut columns) = (pieces.peek(0).line, Vec::new());
    let (mut largest, mut is_double_spaced) = ((0, line), false);
    while let row = pieces.peek(0)
        && let Some(col) = row.exactly().and_then(|[word]| entry(word))
        && columns.len() <= MAX_SIZE
    {
        let is_whole = columns.len() > 1 && largest.0 as usize <= columns.len();
        let is_apart = row.gap == Gap::BlankLine;
        if !columns.is_empty() && (!row.continues() || is_apart && is_whole && !is_double_spaced) {
            break;
        }
        is_double_spaced = is_apart;
        pieces.take();
        let plain = std::iter::from_fn(|| pieces.take_plain_number());
        for (col, line) in [(col, row.line)].into_iter().chain(plain).take(MAX_SIZE) {
            if col > largest.0 && col != NO_QUEEN {
                largest = (col, line);
            }
            columns.push(col);
        }
    }
    let next = pieces.peek(0);
    if let Some([word]) = next.exactly().filter(|_| next.gap == Gap::LineEnd)
        && pieces
            .peek(1)
            .exactly()
            .is_some_and(|[word]| entry(word).is_some())
    {
        return refuse!(next.line, "{} is not a column", quote(word));
    }
    placement(columns, options, line, |_| largest.1)
}

fn placement(
    mut columns: Vec<u32>,
    options: ReadOptions,
    line: usize,
    line_of: impl Fn(u32) -> usize,
) -> Parsed<Placement> {
    let size = columns.len();
    let zeros = columns.iter().filter(|&&col| col == 0).count();
    let is_full = !columns.contains(&NO_QUEEN);
    let largest = columns
        .iter()
        .map(|col| col.wrapping_add(1))
        .max()
        .unwrap_or(0)
        .saturating_sub(1);
    if size > MAX_SIZE || largest as usize > MAX_SIZE {
        return refuse!(
            line_of(largest),
            "this list is past the size limit of {MAX_SIZE}"
        );
    } else if is_full && zeros == 0 && largest as usize == size {
        columns.iter_mut().for_each(|col| *col -= 1);
    } else if largest as usize >= size {
        let board = format!("a list of {size} entries has the columns 0 to {}", size - 1);
        return refuse!(
            line_of(largest),
            "column {largest} is off the board: {board}"
        );
    } else if is_full && zeros > 1 && !options.are_answers {
        let cause = format!("the list has {zeros} zeros, which may mean rows with no queen");
        return refuse!(
            line,
            "{cause}: write `-` for those, and count columns from 0"
        );
    }
    if is_full {
        return Ok(Placement::from_columns(size, columns));
    }
    let queens = (0..).zip(columns).filter(|&(_, col)| col != NO_QUEEN);
    let queens = queens.map(|(row, col)| Square::new(row, col as usize));
    Ok(Placement::from_sorted(size, queens))
}

/// The fast path for a huge list: appends the entries of a part of it.
pub fn push_columns(text: &str, columns: &mut Vec<u32>, line: usize) -> Parsed {
    let (bytes, mut at, mut separators) = (text.as_bytes(), 0, 0);
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\n' | b',' | b';' | b'\t');
    while at < bytes.len() {
        let (start, mut col) = (at, 0u32);
        while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
            (at, col) = (
                at + 1,
                col.wrapping_mul(10).wrapping_add((digit - b'0').into()),
            );
        }
        if at - start > 9 || bytes.get(at).is_some_and(|byte| !is_gap(byte)) {
            at += bytes[at..].iter().take_while(|byte| !is_gap(byte)).count();
            col = entry(&text[start..at]).ok_or_else(|| not_a_list(&text[start..at], line))?;
        }
        if at > start {
            if separators > 1 && !columns.is_empty() {
                return refuse!(line, "{EMPTY_ENTRY}");
            }
            columns.push(col);
            separators = 0;
        }
        separators += usize::from(matches!(bytes.get(at), Some(b',' | b';' | b'\t')));
        at += 1;
    }
    match columns.last() {
        None => Err(not_a_list(text, line)),
        Some(&last) if columns.len() > MAX_SIZE || last as usize == MAX_SIZE + 1 => {
            refuse!(line, "this list is past the size limit of {MAX_SIZE}")
        }
        Some(_) => Ok(()),
    }
}

fn not_a_list(word: &str, line: usize) -> ParseError {
    let limit = "only a column list may be past the limit of 1 MiB, or of 100000 cells";
    ParseError::new(
        line,
        format_args!("{} is not a column, and {limit}", quote(word)),
    )
}
