//! Where a grid's squares are, among its coordinates and borders.

use super::pieces::Pieces;
use super::row::{Row, number};

/// Of a taller grid, only this many rows are looked at to find its layout.
pub const SAMPLE: usize = 64;

/// What the empty cells at the ends of a row are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Edges {
    /// Nothing, since free squares are written out.
    #[default]
    Padding,
    Squares,
    /// Squares, but for the one outside each outer bar.
    Framed,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// Whether a row's coordinate stands at its left, and at its right.
    pub numbered: [bool; 2],
    pub edges: Edges,
}

impl Layout {
    pub fn is_numbered(self) -> bool {
        self.numbered.contains(&true)
    }

    /// The cells of a row that are squares. A lone cell is a run of them, a character each.
    pub fn squares(self, row: &Row) -> Vec<&str> {
        let ([left, right], mut cells) = (self.numbered, Vec::from_iter(row.cells()));
        if left && let Some(at) = cells.iter().position(|cell| !cell.is_empty()) {
            cells[at] = coordinate(cells[at]).map_or("", |(_, joined)| joined);
            cells.drain(..at + usize::from(cells[at].is_empty()));
        }
        if right {
            cells.truncate(cells.iter().rposition(|it| !it.is_empty()).unwrap_or(0));
        }
        let spare = |is_numbered: bool| match self.edges {
            Edges::Padding => usize::MAX,
            Edges::Squares => 0,
            Edges::Framed => usize::from(!is_numbered),
        };
        let is_empty = |cell: &&&str| cell.is_empty();
        cells.drain(..cells.iter().take(spare(left)).take_while(is_empty).count());
        let spare = cells.iter().rev().take(spare(right)).take_while(is_empty);
        cells.truncate(cells.len() - spare.count());
        match cells[..] {
            [run] if !run.is_empty() => run.split_inclusive(|_| true).collect(),
            _ => cells,
        }
    }

    /// The layout of the rows from `start` on, if they have coordinates in order and are a square
    /// without them.
    pub fn numbered(pieces: &mut Pieces, start: usize) -> Option<Self> {
        let (_, first) = pieces.run(start).find(|(_, row)| !row.is_rule())?;
        let [left, right] = [false, true].map(|is_right| {
            let rows = pieces.run(start).filter(|(_, row)| !row.is_rule());
            let numbers = rows.map_while(|(_, row)| {
                let word = [row.words().next(), row.words().next_back()][usize::from(is_right)];
                let (number, joined) = coordinate(word?)?;
                (!is_right || joined.is_empty()).then_some(number)
            });
            length_in_order(numbers.take(SAMPLE))
        });
        let sides = [
            ([true, true], left.min(right)),
            ([true, false], left),
            ([false, true], right),
        ];
        sides.into_iter().find_map(|(numbered, height)| {
            let layouts = [Edges::Squares, Edges::Framed, Edges::Padding];
            let mut layouts = layouts.into_iter().map(|edges| Self { numbered, edges });
            layouts.find(|layout| {
                let squares = layout.squares(&first);
                let suits = match layout.edges {
                    Edges::Squares => true,
                    Edges::Framed => first.text.trim_end().ends_with('|'),
                    Edges::Padding => !squares.contains(&""),
                };
                height > 1 && squares.len().min(SAMPLE) == height && suits
            })
        })
    }
}

/// The number of a coordinate such as `4`, `4.`, `4:` or `D`, and the squares that are joined to it.
fn coordinate(word: &str) -> Option<(usize, &str)> {
    if let Ok(letter @ ('a'..='z' | 'A'..='Z')) = word.parse::<char>() {
        return Some((letter.to_ascii_lowercase() as usize - 'a' as usize + 1, ""));
    }
    let rest = word.trim_start_matches(|it: char| it.is_ascii_digit());
    let joined = if matches!(rest, "." | ":" | ")") {
        ""
    } else {
        rest
    };
    Some((number(&word[..word.len() - rest.len()])?, joined))
}

/// How many of the first numbers count up or down. None do if all are 0 or 1, as a matrix's are.
fn length_in_order(mut numbers: impl Iterator<Item = usize>) -> usize {
    let Some((first, second)) = numbers.next().and_then(|it| Some((it, numbers.next()?))) else {
        return 0;
    };
    let step = second.wrapping_sub(first);
    let due = (2..).map(|index: usize| first.wrapping_add(index.wrapping_mul(step)));
    let more = || due.zip(numbers).take_while(|(due, it)| due == it).count();
    match (first == second.wrapping_add(1) || first <= 1 && second == first + 1).then(more) {
        // A count down that stops short of 1 has lost a row.
        Some(more) if first > second && first > 2 + more && 2 + more < SAMPLE => 0,
        Some(more) if more > 0 || first.max(second) > 1 => 2 + more,
        _ => 0,
    }
}

/// The width of the grid that this row may be the heading of: `a b c`, `0 1 2` or `V1 V2 V3`.
pub fn heading_width(row: &Row) -> Option<usize> {
    let mut words = Vec::from_iter(row.words().skip_while(|&word| word == "(index)"));
    if let [run] = words[..] {
        words = run.split_inclusive(|_| true).collect();
    }
    let first = *words.first()?;
    let prefix = first.strip_suffix(['0', '1']).unwrap_or_default();
    let numbers = words
        .iter()
        .map_while(|word| match coordinate(word.strip_prefix(prefix)?)? {
            (number, "") => Some(number),
            _ => None,
        });
    let is_heading = numbers.clone().next()? <= 1 && length_in_order(numbers) == words.len();
    (is_heading && words.len() > 2).then_some(words.len())
}
