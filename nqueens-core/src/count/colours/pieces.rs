//! How the schemes `colours-1` and `colours-2` divide a count into boxes of cells. Stored counts
//! depend on all of this, on `shape`, and on the keys and weights of `symmetry`.
//!
//! 1. A *split* is the cells with k dark queens in the even rows. Take the splits by rising k, but
//!    for those in which the major colour has too little spread. On each axis, order the sets that
//!    the clues allow by key, and then by value.
//! 2. Cut the even rows into *tiles* of neighbouring sets. On the other axes a tile takes all the
//!    sets whose keys are no higher than its own highest.
//! 3. Cut each tile's other axes into equal runs, as its [`Shape`] says. A piece takes one run of
//!    each. Pieces are numbered by tile, then odd columns, even columns and odd rows.
//! 4. [`Shuffle`] gives each piece its position.
//!
//! For example, the empty board of size 16 has the splits k = 2, 3 and 4. With k = 3, each axis has
//! the 56 sets of 3 of its 8 lines, and a piece aims at 600,000 cells:
//!
//! ```text
//! tile   even rows   sets on each other axis   cells       runs of odd rows
//!  0      0..27              27                  531,441     1
//!  1     27..37              37                  506,530     1
//!  2     37..47              47                1,038,230     2
//!  3     47..56              56                1,580,544     3
//! ```

use std::cmp::Ordering;

use super::board::Axis::{self, EvenRows, OddRows};
use super::board::{Board, Colour, LineSet};
use super::cells::Cells;
use super::shape::{Shape, Width};
use super::symmetry::Symmetry;
use crate::Puzzle;
use crate::count::shard::Shuffle;

/// The most sets of even rows in a piece.
const MAX_PLANES: usize = 64;

/// The cells with one number of dark queens: each axis's sets, in the order of their keys.
type Split = (Symmetry, [Vec<LineSet>; 4]);

/// Some neighbouring sets of even rows, with all that their keys allow on the other axes.
struct Tile {
    first_piece: u64,
    split: usize,
    sets: [std::ops::Range<usize>; 4],
    /// Into how many equal runs each axis is cut.
    cuts: [usize; 4],
}

pub(in crate::count) struct Pieces {
    board: Board,
    splits: Vec<Split>,
    tiles: Vec<Tile>,
    len: u64,
}

impl Pieces {
    pub fn new(puzzle: &Puzzle, width: Width) -> Self {
        let (board, size) = (Board::new(puzzle), puzzle.size());
        let mut pieces = Self {
            board,
            splits: Vec::new(),
            tiles: Vec::new(),
            len: 0,
        };
        // These are the dark queens in even rows. A board of size 0 has no solution, and no split.
        for queens in (size % 2..=board.width(EvenRows)).filter(|_| size > 0) {
            let symmetry = match (4 * queens).cmp(&size) {
                _ if !puzzle.is_blank() => Symmetry::None,
                _ if size % 2 == 1 => Symmetry::Odd,
                Ordering::Less => Symmetry::Even,
                Ordering::Equal => Symmetry::Balanced,
                Ordering::Greater => break,
            };
            let len = |axis: Axis| queens - axis.parity() * (size % 2);
            let sets = Axis::ALL.map(|axis| sets_on(&board, symmetry, axis, len(axis)));
            pieces.add_tiles(width, symmetry, sets.each_ref().map(Vec::as_slice));
            pieces.splits.push((symmetry, sets));
        }
        pieces
    }

    /// At least 1, so that a count always has some work to finish.
    pub fn len(&self) -> u64 {
        self.len.max(1)
    }

    pub(super) fn get(&self, position: u64) -> Option<Cells<'_>> {
        let (board, piece) = (self.board, Shuffle::new(self.len()).at(position));
        let begun = self.tiles.partition_point(|tile| tile.first_piece <= piece);
        let tile = self.tiles[..begun].last()?;
        let (symmetry, ref all) = self.splits[tile.split];
        let mut rest = piece - tile.first_piece;
        let sets = std::array::from_fn(|axis| {
            let (sets, cuts) = (&all[axis][tile.sets[axis].clone()], tile.cuts[axis]);
            let run = (rest % cuts as u64) as usize;
            rest /= cuts as u64;
            &sets[run * sets.len() / cuts..(run + 1) * sets.len() / cuts]
        });
        Some(Cells {
            board,
            symmetry,
            sets,
        })
    }

    fn add_tiles(&mut self, width: Width, symmetry: Symmetry, sets: [&[LineSet]; 4]) {
        let board = self.board;
        let whole = Cells {
            board,
            symmetry,
            sets,
        };
        if sets.iter().any(|sets| sets.is_empty()) || whole.widest_and_slack().is_none() {
            return;
        }
        let Shape {
            planes,
            columns,
            cells,
        } = Shape::of(&whole, width);
        let even_rows = whole.on(EvenRows);
        let allowed = |end: usize| {
            let highest = symmetry.key(&board, EvenRows, even_rows[end - 1]);
            let is_allowed = |axis, set| symmetry.key(&board, axis, set) <= highest;
            Axis::ALL.map(|axis| whole.on(axis).partition_point(|&set| is_allowed(axis, set)))
        };
        let mut start = 0;
        while let left @ 1.. = even_rows.len() - start {
            let volume = |end: usize| {
                let [_, rows, even, odd] = allowed(end).map(|len| len as u64);
                (end - start) as u64 * rows * even * odd
            };
            let mut end = start + left.div_ceil(left.div_ceil(planes));
            while end < start + left.min(MAX_PLANES) && volume(end + 1) <= cells {
                end += 1;
            }
            let lens = allowed(end);
            let [even, odd] =
                [0, 1].map(|parity| lens[2 + parity].div_ceil(columns[parity]).max(1));
            let rows = volume(end).div_ceil(cells * (even * odd) as u64) as usize;
            let rows = rows.clamp(1, lens[1]);
            self.tiles.push(Tile {
                first_piece: self.len,
                split: self.splits.len(),
                sets: [start..end, 0..lens[1], 0..lens[2], 0..lens[3]],
                cuts: [1, rows, even, odd],
            });
            self.len += (rows * even * odd) as u64;
            start = end;
        }
    }
}

/// The sets of `len` lines that could hold the dark queens, by key and then by value.
fn sets_on(board: &Board, symmetry: Symmetry, axis: Axis, len: usize) -> Vec<LineSet> {
    let [may_be_dark, may_be_light] = [Colour::Dark, Colour::Light].map(|colour| {
        let mut lines = [0; 4];
        for class in [colour.on(EvenRows), colour.on(OddRows)] {
            for row in 0..board.width(class.rows) {
                let open = board.row(class, row).open;
                lines[class.rows as usize] |= LineSet::from(open != 0) << row;
                lines[class.columns as usize] |= open;
            }
        }
        lines[axis as usize]
    });
    let mut sets: Vec<LineSet> = (0..=board.all(axis))
        .filter(|&set| set.count_ones() as usize == len && symmetry.keeps(board, axis, set))
        .filter(|&set| set & !may_be_dark == 0 && set | may_be_light == board.all(axis))
        .collect();
    sets.sort_by_key(|&set| symmetry.key(board, axis, set));
    sets
}
