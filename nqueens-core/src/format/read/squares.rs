//! Squares that are named one by one, as `(row, col)` pairs or as in chess.

use super::Parsed;
use super::pieces::Pieces;
use super::row::{Gap, Row, number, quote};
use crate::board::Blocking;
use crate::{ChessName, Placement, Square};

/// A chess square is held as the pair of its rank and file, both from 0.
type Pair = (usize, usize);

/// Squares whose board may not have a size yet.
#[derive(Debug, Default)]
pub struct Squares {
    pub line: usize,
    pub is_chess: bool,
    /// Whether they are written as `queen(1, 2)`, in languages that mostly count from 1.
    pub are_calls: bool,
    /// The number that a pair counts from, as far as its label says.
    pub base: usize,
    pub count: usize,
    /// The pairs while they come one a row from the top, and then the rest.
    columns: Vec<u32>,
    rest: Vec<(u32, u32)>,
    /// Blocked squares of a known size go here instead, at a bit each.
    map: Option<(usize, Blocking)>,
    row_sum: usize,
    /// The pairs with the least and the greatest number, each with its line.
    nearest: Option<(Pair, usize)>,
    farthest: Option<(Pair, usize)>,
}

/// The squares in a row that holds nothing else, and whether they are in chess notation.
pub fn in_row(row: &Row) -> Option<(Vec<Pair>, bool)> {
    let pair = |row: &str, col: &str| Some((number(row.trim_end_matches(':'))?, number(col)?));
    let chess = |word: &str| {
        let word = word.trim_end_matches('.');
        let piece = word
            .strip_prefix(['Q', '♛', '♕'])
            .and_then(|it| it.parse().ok());
        let name: ChessName = piece.or_else(|| word.parse().ok())?;
        Some((name.rank - 1, name.col.into()))
    };
    let has_gap = row.cells().skip_while(|it| it.is_empty()).nth(1) == Some("");
    if let Some(pair) = row
        .exactly()
        .filter(|_| !has_gap)
        .and_then(|[row, col]| pair(row, col))
    {
        return Some((vec![pair], false));
    }
    let joined = |word: &str| word.split_once(',').and_then(|(row, col)| pair(row, col));
    let pairs = row
        .text
        .split_whitespace()
        .map(joined)
        .collect::<Option<Vec<_>>>();
    let names = || Some((row.words().map(chess).collect::<Option<Vec<_>>>()?, true));
    pairs
        .map(|pairs| (pairs, false))
        .or_else(names)
        .filter(|(squares, _)| !squares.is_empty())
}

impl Squares {
    /// For blocked squares that count from `base`, of a board that may have a size.
    pub fn blocked(base: usize, size: Option<usize>) -> Self {
        let map = size.map(|size| (size, Blocking::new(size)));
        Self {
            base,
            map,
            ..Self::default()
        }
    }

    /// Takes the neighbouring rows of squares. Outside brackets, they end with a whole board.
    pub fn read(
        mut self,
        pieces: &mut Pieces,
        size: Option<usize>,
        ends_early: bool,
    ) -> Parsed<Self> {
        let (mut in_line, mut is_double_spaced) = (0, false);
        while (self.count == 0 || !pieces.is_at_break())
            && let row = pieces.peek(0)
            && let Some((squares, is_chess)) = in_row(&row)
        {
            let is_apart = row.gap == Gap::BlankLine;
            let is_end = is_apart && !is_double_spaced
                || row.gap >= Gap::LineEnd && (in_line > 1 || is_chess);
            if self.count == 0 {
                (self.line, self.is_chess) = (row.line, is_chess);
            } else if !row.continues()
                || is_chess != self.is_chess
                || ends_early && is_end && row.depth <= 1 && self.is_whole(size)
            {
                break;
            }
            pieces.take();
            if !matches!(&*row.function.to_lowercase(), "" | "q" | "queen" | "queens") {
                return refuse!(
                    row.line,
                    "these are {} squares, which may not be queens",
                    quote(&row.function)
                );
            }
            self.are_calls |= !row.function.is_empty();
            in_line = squares.len() + if row.gap == Gap::Nothing { in_line } else { 0 };
            is_double_spaced = is_apart && self.count > 0;
            squares
                .into_iter()
                .for_each(|pair| self.add(pair, row.line));
            if row.depth > 1 && !is_chess {
                pieces.take_plain_pairs(|pair, line| self.add(pair, line));
            }
        }
        Ok(self)
    }

    #[inline]
    fn add(&mut self, pair @ (row, col): Pair, line: usize) {
        if self
            .nearest
            .is_none_or(|(it, _)| row.min(col) < it.0.min(it.1))
        {
            self.nearest = Some((pair, line));
        }
        if self
            .farthest
            .is_none_or(|(it, _)| row.max(col) > it.0.max(it.1))
        {
            self.farthest = Some((pair, line));
        }
        (self.count, self.row_sum) = (self.count + 1, self.row_sum.wrapping_add(row));
        let square = Square::new(row.wrapping_sub(self.base), col.wrapping_sub(self.base));
        match &mut self.map {
            Some((size, map)) if !self.is_chess && square.is_on_board(*size) => map.add(square),
            _ if self.rest.is_empty() && row == self.columns.len() => self.columns.push(col as u32),
            _ => self.rest.push((row as u32, col as u32)),
        }
    }

    /// The pairs as they were written, if they are not [`blocked`](Self::blocked).
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        let pairs = (0..)
            .zip(self.columns.iter().copied())
            .chain(self.rest.iter().copied());
        pairs.map(|(row, col)| (row as usize, col as usize))
    }

    pub fn largest(&self) -> usize {
        self.farthest.map_or(0, |((row, col), _)| row.max(col))
    }

    /// 1 if no pair holds a 0.
    fn lowest(&self) -> usize {
        self.nearest
            .map_or(0, |((row, col), _)| row.min(col).min(1))
    }

    /// Whether there seem to be as many as the board has rows.
    pub fn is_whole(&self, size: Option<usize>) -> bool {
        let (count, lowest) = (self.count as u64, self.lowest());
        let rows = (count * count.saturating_sub(1) / 2 + count * lowest as u64) as usize;
        let seem_to_cover =
            self.count > 1 && self.largest() < self.count + lowest && self.row_sum == rows;
        match self.is_chess {
            true => self.count >= size.unwrap_or(8),
            false => seem_to_cover && size.is_none_or(|size| size == self.count),
        }
    }

    /// If the pairs are one for each row, counts them from 1 unless one holds a 0.
    pub fn settle_cover(&mut self, size: Option<usize>) -> bool {
        if self.is_chess || !self.is_whole(size) {
            return false;
        }
        self.rest.sort_unstable();
        let covers = self
            .pairs()
            .zip(self.lowest()..)
            .all(|((row, _), due)| row == due);
        self.base = if covers { self.lowest() } else { self.base };
        covers
    }

    /// Checks that all are on the board, and gives a function that turns a pair into its square.
    fn on_board(&self, size: usize) -> Parsed<impl Fn(Pair) -> Square + use<>> {
        let (base, is_chess) = (if self.is_chess { 0 } else { self.base }, self.is_chess);
        for (pair @ (row, col), line) in self.nearest.into_iter().chain(self.farthest) {
            if row.min(col) >= base && row.max(col) - base < size {
                continue;
            } else if is_chess {
                let name = ChessName {
                    col: col as u8,
                    rank: row + 1,
                };
                let error = crate::ParseError::new(
                    line,
                    format_args!("`{name}` is off the {size}×{size} chessboard"),
                );
                return Err(error.cured_by(crate::Setting::Size));
            }
            return refuse!(
                line,
                "square {pair:?} is off the {size}×{size} board, counting from {base}"
            );
        }
        Ok(move |(row, col): Pair| {
            Square::new(
                if is_chess { size - 1 - row } else { row - base },
                col - base,
            )
        })
    }

    pub fn into_queens(self, size: usize) -> Parsed<Placement> {
        let square = self.on_board(size)?;
        if self.rest.is_empty() && !self.is_chess {
            return Ok(Placement::from_columns(size, self.columns));
        }
        let queens = Placement::with_queens(size, self.pairs().map(square));
        queens.map_err(|error| crate::ParseError::new(self.line, error))
    }

    pub fn into_blocked(mut self, size: usize) -> Parsed<Blocking> {
        let square = self.on_board(size)?;
        let mut blocking = Blocking::new(size);
        match self.map.take() {
            Some((own, map)) if own == size => blocking = map,
            Some((_, map)) => map.finish().iter().for_each(|it| blocking.add(it)),
            None => {}
        }
        self.pairs().for_each(|pair| blocking.add(square(pair)));
        Ok(blocking)
    }
}
