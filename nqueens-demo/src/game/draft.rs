//! A board as the editor paints it, which need not be a puzzle yet.

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, Puzzle, Square};

use super::{REGION_SIZES, SIZES, squares};
use crate::fields::Problem;
use crate::notation::{counted, region};

/// What a square of a draft holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Nothing,
    Given,
    /// Among regions, a hole.
    Blocked,
    Region(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    size: usize,
    /// `None` for a classic board.
    stars: Option<usize>,
    /// In reading order.
    paint: Vec<Paint>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::blank(8, Some(1))
    }
}

impl Draft {
    /// A blank draft of the nearest size that its game allows.
    pub fn blank(size: usize, stars: Option<usize>) -> Self {
        let (least, most) = Self::sizes(stars).into_inner();
        let size = size.clamp(least, most);
        let paint = vec![Paint::Nothing; size * size];
        Self { size, stars, paint }
    }

    pub fn sizes(stars: Option<usize>) -> std::ops::RangeInclusive<usize> {
        stars.map_or(SIZES, |_| REGION_SIZES)
    }

    /// A draft with the paint that fits of what `paint` gives each square.
    pub fn painted(size: usize, stars: Option<usize>, paint: impl Fn(Square) -> Paint) -> Self {
        let mut draft = Self::blank(size, stars);
        for square in squares(draft.size) {
            draft.set(square, paint(square));
        }
        draft
    }

    pub fn of(board: &AnyPuzzle) -> Self {
        Self::painted(
            board.size(),
            board.as_regions().map(RegionPuzzle::stars),
            |square| match board.region(square) {
                Some(index) => Paint::Region(index),
                None if board.is_given(square) => Paint::Given,
                None if board.is_blocked(square) => Paint::Blocked,
                None => Paint::Nothing,
            },
        )
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn stars(&self) -> Option<usize> {
        self.stars
    }

    pub fn is_blank(&self) -> bool {
        self.paint.iter().all(|&paint| paint == Paint::Nothing)
    }

    /// What its squares can be painted with, apart from nothing.
    pub fn palette(&self) -> Vec<Paint> {
        match self.stars {
            None => vec![Paint::Given, Paint::Blocked],
            Some(_) => ((0..self.size).map(Paint::Region).chain([Paint::Blocked])).collect(),
        }
    }

    fn index(&self, Square { row, col }: Square) -> Option<usize> {
        (row.max(col) < self.size).then(|| row * self.size + col)
    }

    pub fn at(&self, square: Square) -> Paint {
        (self.index(square)).map_or(Paint::Nothing, |index| self.paint[index])
    }

    pub fn region(&self, square: Square) -> Option<usize> {
        match self.at(square) {
            Paint::Region(index) => Some(index),
            _ => None,
        }
    }

    /// Does nothing with a square or a paint that is not this draft's.
    pub fn set(&mut self, square: Square, paint: Paint) {
        let fits = match paint {
            Paint::Nothing | Paint::Blocked => true,
            Paint::Given => self.stars.is_none(),
            Paint::Region(index) => self.stars.is_some() && index < self.size,
        };
        if let Some(index) = self.index(square).filter(|_| fits) {
            self.paint[index] = paint;
        }
    }

    pub fn all(&self, paint: Paint) -> Vec<Square> {
        (squares(self.size).filter(|&square| self.at(square) == paint)).collect()
    }

    /// The first square of each piece: a connected patch of one paint.
    pub fn piece_starts(&self) -> Vec<Square> {
        let mut is_reached = vec![false; self.paint.len()];
        let starts_a_piece = |&start: &Square| {
            let (mut to_visit, mut is_new) = (vec![start], false);
            while let Some(square @ Square { row, col }) = to_visit.pop() {
                if let Some(index) = self.index(square)
                    && self.at(square) == self.at(start)
                    && !std::mem::replace(&mut is_reached[index], true)
                {
                    is_new = true;
                    let (up, left) = (row.saturating_sub(1), col.saturating_sub(1));
                    let beside = [(row + 1, col), (row, col + 1), (up, col), (row, left)];
                    to_visit.extend(beside.map(Square::from));
                }
            }
            is_new
        };
        squares(self.size).filter(starts_a_piece).collect()
    }

    /// The board, or what keeps it from being one.
    pub fn board(&self) -> Result<AnyPuzzle, Problem> {
        let size = self.size;
        let Some(stars) = self.stars else {
            let given = self.all(Paint::Given);
            if given.len() > size {
                return Err(format!("it has more than {size} queens"));
            }
            let puzzle = Puzzle::new(size).map_err(|error| error.to_string())?;
            return (puzzle.with_queens(given))
                .and_then(|puzzle| puzzle.with_blocked(self.all(Paint::Blocked)))
                .map(AnyPuzzle::Classic)
                .map_err(|error| error.to_string());
        };
        if let unpainted @ 1.. = self.all(Paint::Nothing).len() {
            let unpainted = counted(unpainted as u64, "square");
            return Err(format!("it has {unpainted} with no region"));
        }
        if let Some(unused) = (0..size).find(|&one| !self.paint.contains(&Paint::Region(one))) {
            let unused = region(unused);
            return Err(format!(
                "it needs {size} regions, and {unused} has no square"
            ));
        }
        let label =
            move |row, col| (self.region(Square::new(row, col))).map_or(RegionPuzzle::HOLE, region);
        let rows = (0..size).map(|row| (0..size).map(move |col| label(row, col)));
        (RegionPuzzle::new(rows, stars).map(AnyPuzzle::Regions)).map_err(|error| error.to_string())
    }
}
