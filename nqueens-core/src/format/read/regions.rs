//! A square of n rows with n different labels.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Parsed;
use super::layout::{Layout, SAMPLE};
use super::pieces::Pieces;
use super::row::{Gap, Row, number};
use crate::regions::{RegionPuzzle, touch};
use crate::{ParseError, Square};

/// A smaller square must be of letters, since numbers may be pairs, and words a title.
const SMALLEST_OF_ANY_LABELS: usize = 4;

/// Rows that may be a region puzzle.
pub struct Labels {
    rows: Vec<(usize, Rc<Row>)>,
    pub layout: Layout,
}

fn is_hole(label: &str) -> bool {
    matches!(label, "#" | "@" | "null")
}

fn is_label(cell: &str) -> bool {
    let is_picture = |symbol| matches!(symbol, '■'..='◿' | '☀'..='⯿' | '🌀'..='🫶');
    is_hole(cell) || cell.contains(|it: char| it.is_alphanumeric() || is_picture(it))
}

fn region_labels<'a>(rows: &[Vec<&'a str>]) -> BTreeSet<&'a str> {
    BTreeSet::from_iter(rows.iter().flatten().copied().filter(|it| !is_hole(it)))
}

fn has_neighbours_alike(row: &[&str]) -> bool {
    row.windows(2).any(|two| two[0] == two[1])
}

/// Whether two rows look like neighbours in one puzzle, as a title and a row do not.
fn are_alike(upper: &[&str], lower: &[&str]) -> bool {
    3 * upper
        .iter()
        .zip(lower)
        .filter(|(one, other)| one == other)
        .count()
        >= upper.len()
}

impl Labels {
    /// The rows of labels from `start` on: as many as the first is wide, and `more`.
    fn gather(pieces: &mut Pieces, start: usize, layout: Layout, more: usize) -> Self {
        let width = layout.squares(&pieces.peek(start)).len();
        let is_row = |(_, row): &(usize, Rc<Row>)| {
            let squares = layout.squares(row);
            width <= SAMPLE
                && squares.len().abs_diff(width) <= 2
                && squares.iter().all(|it| is_label(it))
        };
        let rows = pieces
            .run(start)
            .filter(|(at, row)| *at == start || !row.is_rule());
        let rows = rows.take(width + more).take_while(is_row).collect();
        Self { rows, layout }
    }

    /// The whole puzzle that begins at `start`, if one does.
    pub fn at(pieces: &mut Pieces, start: usize) -> Option<Self> {
        let plain = Self::gather(pieces, start, Layout::default(), 0);
        if plain.is_whole(pieces) {
            return Some(plain);
        }
        let first = pieces.peek(start);
        let mut squares = first.words().skip(1).flat_map(str::chars);
        let may_be_numbered = !first.is_rule() && squares.all(|it| !".-_".contains(it));
        let layout = may_be_numbered.then(|| Layout::numbered(pieces, start))??;
        Some(Self::gather(pieces, start, layout, 0)).filter(|it| it.is_whole(pieces))
    }

    /// Rows that are no puzzle, but were surely meant as one. With `is_named`, a label says so.
    pub fn damaged(pieces: &mut Pieces, is_named: bool) -> Option<Self> {
        let (first, legend) = (pieces.peek(0), pieces.legend);
        if !is_named && !has_neighbours_alike(&Layout::default().squares(&first)) {
            return None;
        }
        let mut own = Self::gather(pieces, 0, Layout::default(), 2);
        let is_apart = |(_, row): &(usize, Rc<Row>)| row.gap == Gap::BlankLine;
        own.rows.truncate(
            1 + own
                .rows
                .iter()
                .skip(1)
                .take_while(|it| !is_apart(it))
                .count(),
        );
        let rows = own.squares();
        // The first and the last may be coordinates.
        let inner = (rows.iter().filter(|row| row.len() == rows[0].len()))
            .flat_map(|row| row.get(1..row.len().max(1) - 1).unwrap_or_default());
        let others = BTreeSet::from_iter(inner.filter(|it| legend.of(it).is_none()));
        let is_square = rows
            .iter()
            .all(|row| row.len() == rows.len() && has_neighbours_alike(row));
        let is_meant =
            rows.len() > 2 && others.len() > 1 && (is_square || are_alike(&rows[0], &rows[1]));
        (is_meant || is_named && !rows.is_empty()).then_some(own)
    }

    fn squares(&self) -> Vec<Vec<&str>> {
        self.rows
            .iter()
            .map(|(_, row)| self.layout.squares(row))
            .collect()
    }

    pub fn size(&self) -> usize {
        self.rows.len()
    }

    fn is_whole(&self, pieces: &Pieces) -> bool {
        let (rows, size) = (self.squares(), self.size());
        let labels = region_labels(&rows);
        // Rows of numbers that are all different are column lists.
        let has_repeats = || rows.iter().any(|row| BTreeSet::from_iter(row).len() < size);
        let is_numbers = labels.iter().all(|it| number(it).is_some());
        let is_letter = |label: &&str| label.parse().is_ok_and(|it: char| !it.is_ascii_digit());
        size > 1
            && labels.len() == size
            && rows.iter().all(|row| row.len() == size)
            && labels.iter().any(|it| pieces.legend.of(it).is_none())
            && (size >= SMALLEST_OF_ANY_LABELS || rows.iter().flatten().all(is_letter))
            && (!is_numbers || has_repeats())
    }

    /// Takes the rows, and makes the puzzle with one star.
    pub fn read(self, pieces: &mut Pieces) -> Parsed<RegionPuzzle> {
        let (rows, line) = (self.squares(), self.rows[0].1.line);
        pieces.skip(self.rows[self.size() - 1].0 + 1);
        let mut widths = Vec::from_iter(rows.iter().map(Vec::len));
        widths.sort_unstable();
        let size = widths[widths.len() / 2];
        if let Some(odd) = rows.iter().position(|row| row.len() != size) {
            let (line, width) = (self.rows[odd].1.line, rows[odd].len());
            return refuse!(
                line,
                "this row has {width} labels, but the other rows have {size}"
            );
        }
        let next = pieces.peek(0);
        let extra = self.layout.squares(&next);
        if next.continues()
            && next.gap <= Gap::LineEnd
            && extra.len() == size
            && extra
                .iter()
                .all(|label| rows.iter().flatten().any(|it| it == label))
            && super::layout::heading_width(&next).is_none()
            && Self::at(pieces, 0).is_none()
        {
            pieces.take();
            return refuse!(
                next.line,
                "this row is one too many for a puzzle {size} wide"
            );
        } else if is_an_answer(&rows) {
            let cause = "the `#`s stand as an answer would, so they may be queens and not holes";
            return refuse!(
                line,
                "{cause}: write each square's label, or `@` for a hole"
            );
        }
        puzzle(&rows).map_err(|error| ParseError::new(line, error))
    }
}

/// The puzzle with one star that these labels make.
pub fn puzzle(rows: &[Vec<&str>]) -> Result<RegionPuzzle, crate::Error> {
    let labels = region_labels(rows);
    let size = rows.len();
    if labels.len() != size && rows.iter().all(|row| row.len() == size) {
        let (needs, found) = (
            format!("a region puzzle of size {size} needs {size} regions"),
            labels.len(),
        );
        let cause = format!("{needs}, but the number of different labels is {found}");
        return Err(crate::Error::invalid(cause));
    }
    let rows = rows
        .iter()
        .map(|row| row.iter().map(|&it| if is_hole(it) { "#" } else { it }));
    RegionPuzzle::new(rows, 1)
}

/// Whether each row and column has the same number of `#`, and no two touch.
fn is_an_answer(rows: &[Vec<&str>]) -> bool {
    let squares =
        (0..rows.len()).flat_map(|row| (0..rows[row].len()).map(move |col| Square::new(row, col)));
    let marked = Vec::from_iter(squares.filter(|it| rows[it.row][it.col] == "#"));
    let stars = marked.len() / rows.len();
    let is_full = |line: usize| {
        marked.iter().filter(|it| it.row == line).count() == stars
            && marked.iter().filter(|it| it.col == line).count() == stars
    };
    stars > 0
        && (0..rows.len()).all(is_full)
        && !marked
            .iter()
            .any(|&one| marked.iter().any(|&other| touch(one, other)))
}
