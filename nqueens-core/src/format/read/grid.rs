//! A square of classic marks, read a row at a time and kept as a bit a square.

use std::rc::Rc;

use super::layout::{Edges, Layout, SAMPLE};
use super::lines::find;
use super::marks::{Legend, Mark, not_a_mark, symbol};
use super::pieces::Pieces;
use super::row::{Gap, Row, number};
use super::{Parsed, ReadOptions};
use crate::board::{Bits, Blocking};
use crate::limits::MAX_GRID_SIZE;
use crate::{ParseError, Placement, Puzzle, Setting, Square};

/// The layout and the width of the grid that begins at `start`, if one does.
pub fn shape(pieces: &mut Pieces, start: usize) -> Option<(Layout, usize)> {
    let (legend, first) = (pieces.legend, pieces.run(start).next()?.1);
    // A column list is told by its own row, so that its verdict need not wait for the next.
    let is_column =
        |word: &str| number(word).is_some_and(|it| it > 1) && !word.starts_with(['0', '1']);
    if first.is_numbers() && first.words().skip(1).any(is_column) {
        return None;
    }
    let may_be_list = is_list_like(&Vec::from_iter(first.words()));
    let layout =
        Layout::numbered(pieces, start).unwrap_or_else(|| plain_layout(pieces, start, &first));
    let squares = layout.squares(&first);
    if !is_doubtful(&squares) && !is_drawn(&squares, legend) {
        return None;
    } else if may_be_list && !layout.is_numbered() && !squares.contains(&"") {
        let (wanted, has_dash) = (squares.len().min(SAMPLE), squares.contains(&"-"));
        let is_row = |(_, row): &(usize, Rc<Row>)| is_drawn(&layout.squares(row), legend);
        let rows = pieces
            .run(start)
            .filter(|(_, row)| has_dash || !row.is_rule());
        let height = rows.take(wanted).take_while(is_row).count();
        if height < wanted && (height == 1 || has_dash) && !first.text.contains('|') {
            return None;
        }
    }
    Some((layout, squares.len()))
}

fn plain_layout(pieces: &mut Pieces, start: usize, first: &Row) -> Layout {
    let (legend, mut layout, width) = (pieces.legend, Layout::default(), first.spans.len());
    let is_free = |cell: &&str| !cell.is_empty() && legend.of(cell) == Some(Mark::Free);
    let has_free = |row: &Row| !row.is_rule() && layout.squares(row).iter().any(is_free);
    if (width > 1 || first.is_rule())
        && !pieces
            .run(start)
            .take(width.clamp(2, SAMPLE))
            .any(|(_, row)| has_free(&row))
    {
        let is_barred =
            |row: &Row| row.text.trim().starts_with('|') && row.text.trim().ends_with('|');
        let rows = pieces
            .run(start)
            .map(|(_, row)| row)
            .filter(|row| !row.text.contains('-'));
        let rows = Vec::from_iter(
            rows.take_while(|row| row.spans.len() > 1)
                .take(width.clamp(3, SAMPLE)),
        );
        let is_square = rows
            .first()
            .is_some_and(|row| row.spans.len() == rows.len());
        let is_framed = !is_square
            && is_barred(rows.first().map_or(first, |it| it))
            && rows.iter().all(|row| is_barred(row));
        layout.edges = if is_framed {
            Edges::Framed
        } else {
            Edges::Squares
        };
    }
    layout
}

fn is_list_like(squares: &[&str]) -> bool {
    squares.len() > 1 && squares.iter().all(|it| matches!(*it, "0" | "1" | "-"))
}

/// Whether most of the squares are marks, and they are no list of columns.
fn is_drawn(squares: &[&str], legend: Legend) -> bool {
    let marks = squares.iter().filter(|it| legend.of(it).is_some()).count();
    let has = |mark| squares.contains(&mark);
    let is_entry = |it: &&str| matches!(*it, "-" | "") || number(it).is_some();
    let is_list = (marks < squares.len() || has("0") && has("-")) && squares.iter().all(is_entry);
    // Such as `0.01s` or `11/10/2031`.
    let is_figure = marks < squares.len() && has("0") && (has(".") || has("/"));
    let is_short = |it: &&str| it.is_empty() || symbol(it).is_some();
    2 * marks > squares.len() && !is_list && !is_figure && squares.iter().all(is_short)
}

/// Whether a row may as well be a rule, or a spreadsheet's spare row.
fn is_doubtful(squares: &[&str]) -> bool {
    let first = squares.first().copied().unwrap_or_default();
    matches!(first, "" | "-" | "_" | "#" | "*" | "~")
        && squares.iter().all(|it| it.bytes().eq(first.bytes()))
}

#[derive(Default)]
struct GridRow {
    line: usize,
    gap: Gap,
    width: usize,
    is_doubtful: bool,
    queens: Vec<usize>,
    blocked: Option<Bits>,
    /// Queens that are written as `1`.
    ones: usize,
    has_free: bool,
    has_dash: bool,
    may_be_underline: bool,
    /// The refusal of the first filler, in case it turns out to be unclear.
    filler: Option<ParseError>,
}

impl GridRow {
    /// The fast path for a huge grid: a row just as we write it.
    fn plain(row: &Row, size: usize, legend: Legend) -> Option<Self> {
        let text = row.text.as_bytes();
        let has = |mark| find(text, |byte| byte == mark).is_some();
        let is_plain = text.len() == size
            && legend.is_usual()
            && find(text, |byte| {
                (byte != b'.') & (byte != b'#') & (byte != b'Q')
            })
            .is_none();
        is_plain.then(|| Self {
            line: row.line,
            gap: row.gap,
            width: size,
            is_doubtful: !has(b'.') && !has(b'Q'),
            queens: row.text.match_indices('Q').map(|(col, _)| col).collect(),
            blocked: has(b'#').then(|| Bits::places_of(b'#', text)),
            has_free: has(b'.'),
            ..Self::default()
        })
    }

    fn new(row: &Row, squares: &[&str], legend: Legend) -> Parsed<Self> {
        let mut own = Self {
            line: row.line,
            gap: row.gap,
            width: squares.len(),
            is_doubtful: is_doubtful(squares),
            has_dash: row.text.contains('-'),
            may_be_underline: row.gap == Gap::LineEnd && row.text.trim().starts_with("--"),
            ..Self::default()
        };
        for (col, &cell) in squares.iter().enumerate() {
            match legend.of(cell) {
                Some(Mark::Free) => own.has_free = true,
                Some(Mark::Queen) => {
                    own.queens.push(col);
                    own.ones += usize::from(symbol(cell) == Some('1'));
                }
                Some(Mark::Blocked) => {
                    own.blocked
                        .get_or_insert_with(|| Bits::new(own.width))
                        .insert(col);
                }
                Some(Mark::Filler) => drop(own.filler.get_or_insert_with(|| not_a_mark(row, cell))),
                Some(Mark::Unclear) | None => return Err(not_a_mark(row, cell)),
            }
        }
        Ok(own)
    }
}

/// Takes a grid. Rows that turn out to be only decoration give `None`.
pub fn read(pieces: &mut Pieces, layout: Layout, options: ReadOptions) -> Parsed<Option<Puzzle>> {
    let (mut rows, mut fault) = (Vec::<GridRow>::new(), None);
    // The index of the first row that is not doubtful, and its width.
    let mut anchor: Option<(usize, usize)> = None;
    for taken in 0.. {
        let last_width = rows.last().map(|row| row.width);
        let size = anchor.map(|(_, size)| size).or(last_width).unwrap_or(1);
        let most = anchor.map_or(size + SAMPLE, |(index, _)| index + size);
        if rows.len() >= most || taken > 0 && !pieces.peek(0).continues() {
            break;
        }
        let row = pieces.peek(0);
        if anchor.is_some()
            && rows.len() < size
            && let Some(plain) = GridRow::plain(&row, size, pieces.legend)
        {
            pieces.take();
            rows.push(plain);
            continue;
        }
        let (squares, is_whole) = (layout.squares(&row), rows.len() >= size);
        let is_double_spaced = rows
            .iter()
            .skip(1)
            .take(2)
            .any(|it| it.gap == Gap::BlankLine);
        let fits = anchor.is_none() || squares.len() == size;
        // A row of empty cells that does not fit has lost some, and is no rule.
        let is_doubtful = is_doubtful(&squares) && (fits || squares.first() != Some(&""));
        if is_whole && row.gap == Gap::BlankLine && !is_double_spaced {
            break;
        } else if !is_doubtful
            && !(fits && (!is_whole && anchor.is_some() || is_drawn(&squares, pieces.legend)))
        {
            if is_whole || anchor.is_none() {
                break;
            } else if !fits && !is_drawn(&squares, pieces.legend) {
                let missing = format!("the grid above has only {} of its {size} rows", rows.len());
                return Err(fault.unwrap_or(ParseError::new(row.line, missing)));
            } else if !fits {
                let (width, first) = (squares.len(), rows[0].line);
                let cause = format!(
                    "this row has {width} cells, but the first row, on line {first}, has {size}"
                );
                fault.get_or_insert(ParseError::new(row.line, cause));
            }
        }
        pieces.take();
        if squares.len() > MAX_GRID_SIZE {
            return refuse!(
                row.line,
                "this row is past the limit of {MAX_GRID_SIZE} cells"
            );
        } else if !is_doubtful && anchor.is_none() {
            rows.retain(|it| it.width == squares.len());
            anchor = Some((rows.len(), squares.len()));
        }
        let is_markdown = layout.edges != Edges::Padding
            && row.is_rule()
            && row.text.contains("|-")
            && anchor.is_none();
        if !is_doubtful || fits && !squares.is_empty() && !is_markdown {
            // The rest of a faulty grid is taken too, so that it makes one error.
            rows.push(
                GridRow::new(&row, &squares, pieces.legend).unwrap_or_else(|error| {
                    fault.get_or_insert(error);
                    GridRow::default()
                }),
            );
        }
    }
    fault.map_or(Ok(()), Err)?;
    match anchor {
        Some((_, size)) => puzzle(square(&rows, size, layout)?, options).map(Some),
        None => {
            let size = rows.last().map_or(0, |row| row.width);
            rows.retain(|row| row.width == size);
            let is_square = rows.len() == size && rows.iter().any(|row| row.filler.is_none());
            is_square.then(|| puzzle(&rows, options)).transpose()
        }
    }
}

/// The rows that make a square. Doubtful ones at its top or foot count only if they are needed.
fn square(rows: &[GridRow], size: usize, layout: Layout) -> Parsed<&[GridRow]> {
    let above = rows.iter().take_while(|row| row.is_doubtful).count();
    let below = rows.iter().rev().take_while(|row| row.is_doubtful).count();
    let (height, line) = (rows.len(), rows[rows.len() - 1].line);
    let Some(spare) = height.checked_sub(size) else {
        let cause = match layout.edges {
            Edges::Padding => "",
            _ => " (where cells are empty, a separator at the end of a row adds a cell)",
        };
        return refuse!(
            line,
            "the grid is not square: it is {size} wide and {height} high{cause}"
        );
    };
    // Below a title, dashes are more likely an underline than the only row with that mark.
    let is_underline =
        |row: &GridRow| row.may_be_underline && rows.iter().all(|it| it.has_dash == it.is_doubtful);
    if spare > 0 && below > 0 || spare < above && is_underline(&rows[spare]) {
        let cause = "this may be a row of the grid or only a rule beside it, which is ambiguous";
        return refuse!(
            rows[0].line,
            "{cause}: write its free squares as `.`, or remove it"
        );
    }
    Ok(&rows[spare..])
}

fn puzzle(rows: &[GridRow], options: ReadOptions) -> Parsed<Puzzle> {
    let (size, line) = (rows.len(), rows[0].line);
    if let Some(filler) = rows.iter().find_map(|row| row.filler.as_ref())
        && rows.iter().any(|row| row.has_free || row.blocked.is_some())
    {
        return Err(filler.clone());
    }
    let ones: usize = rows.iter().map(|row| row.ones).sum();
    if ones > size && !options.are_answers && options.queen_mark.is_none() {
        let cause =
            format!("the matrix has {ones} ones in {size} rows, so a 1 may mean a free square");
        return Err(ParseError::new(line, cause).cured_by(Setting::Mark('0')));
    }
    let mut blocking = Blocking::new(size);
    for (row, blocked) in rows
        .iter()
        .enumerate()
        .filter_map(|(at, it)| Some((at, it.blocked.as_ref()?)))
    {
        let columns = (0..size).filter(|&col| blocked.contains(col));
        columns.for_each(|col| blocking.add(Square::new(row, col)));
    }
    let queens = (rows.iter().enumerate())
        .flat_map(|(row, own)| own.queens.iter().map(move |&col| Square::new(row, col)));
    let puzzle = Puzzle::from_parts(
        Placement::from_sorted(size, queens),
        blocking.finish().into(),
    );
    puzzle.map_err(|error| ParseError::new(line, error))
}
