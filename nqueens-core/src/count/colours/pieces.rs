//! How the schemes by colours divide a count into pieces. Stored counts depend on all of this, on
//! `shape` and `tile`, and on the keys and weights of `symmetry`.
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
//! Under `colours-3`, a split for which [`orbits_shape`] has a shape is cut into boxes of orbits
//! instead, as [`necklaces::tiles`] says.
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
use std::ops::Range;
use std::sync::Arc;

use super::board::Axis::{self, EvenRows, OddRows};
use super::board::{Board, Colour, LineSet};
use super::cells::Cells;
use super::necklaces::{self, Orbits, Split};
use super::shape::{Division, Shape, orbits_shape};
use super::symmetry::Symmetry;
use super::tile::{Axes, Tile};
use crate::Puzzle;
use crate::count::shard::Shuffle;

/// The most sets of even rows in a piece.
const MAX_PLANES: usize = 64;

pub(super) enum Piece<'a> {
    Cells(Cells<'a>),
    Orbits(Orbits<'a>),
}

/// What the numbers on some [`Axes`] are: sets of lines, or the ranks of necklaces.
enum Kind {
    Cells(Symmetry),
    Orbits(Arc<Split>),
}

pub(in crate::count) struct Pieces {
    board: Board,
    axes: Vec<(Kind, Axes)>,
    /// Each with the number of its first piece, and the place of its axes.
    tiles: Vec<(u64, usize, Tile)>,
    /// The number of each split's first piece.
    splits: Vec<u64>,
    len: u64,
}

impl Pieces {
    pub fn new(puzzle: &Puzzle, division: Division) -> Self {
        let (board, size) = (Board::new(puzzle), puzzle.size());
        let mut pieces = Self {
            board,
            axes: Vec::new(),
            tiles: Vec::new(),
            splits: Vec::new(),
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
            pieces.splits.push(pieces.len);
            let len = |axis: Axis| queens - axis.parity() * (size % 2);
            let lead = size.abs_diff(2 * (len(EvenRows) + len(OddRows)));
            if division == Division::Orbits
                && puzzle.is_blank()
                && let Some(shape) = orbits_shape(size, lead)
            {
                let split = Arc::new(Split::new(board, queens));
                for (ranks, tiles) in necklaces::tiles(&split, shape) {
                    pieces.add(Kind::Orbits(Arc::clone(&split)), ranks, tiles);
                }
                continue;
            }
            let sets = Axis::ALL.map(|axis| sets_on(&board, symmetry, axis, len(axis)));
            let whole = Cells {
                board,
                symmetry,
                sets: sets.each_ref().map(Vec::as_slice),
            };
            if sets.iter().all(|sets| !sets.is_empty()) && whole.widest_and_slack().is_some() {
                let tiles = tiles(&whole, Shape::of(&whole, division));
                pieces.add(Kind::Cells(symmetry), sets, tiles);
            }
        }
        pieces
    }

    /// At least 1, so that a count always has some work to finish.
    pub fn len(&self) -> u64 {
        self.len.max(1)
    }

    /// The numbers of the pieces of each split that has any. They are not their positions.
    pub fn splits(&self) -> impl Iterator<Item = Range<u64>> {
        let ends = self.splits.iter().skip(1).chain([&self.len]);
        let splits = self
            .splits
            .iter()
            .zip(ends)
            .map(|(&start, &end)| start..end);
        splits.filter(|split| !split.is_empty())
    }

    pub(super) fn get(&self, position: u64) -> Option<Piece<'_>> {
        let (board, piece) = (self.board, Shuffle::new(self.len()).at(position));
        let begun = self.tiles.partition_point(|&(first, ..)| first <= piece);
        let (first, axes, tile) = self.tiles[..begun].last()?;
        let (kind, axes) = &self.axes[*axes];
        let runs = tile.piece(axes, piece - first);
        Some(match *kind {
            Kind::Cells(symmetry) => Piece::Cells(Cells {
                board,
                symmetry,
                sets: runs,
            }),
            Kind::Orbits(ref split) => Piece::Orbits(Orbits { split, ranks: runs }),
        })
    }

    fn add(&mut self, kind: Kind, axes: Axes, tiles: Vec<Tile>) {
        for tile in tiles.into_iter().filter(|tile| tile.pieces() > 0) {
            let first = self.len;
            self.len += tile.pieces();
            self.tiles.push((first, self.axes.len(), tile));
        }
        self.axes.push((kind, axes));
    }
}

/// Cuts a whole split's cells into tiles.
fn tiles(whole: &Cells, shape: Shape) -> Vec<Tile> {
    let (board, symmetry, even_rows) = (&whole.board, whole.symmetry, whole.on(EvenRows));
    let allowed = |end: usize| {
        let highest = symmetry.key(board, EvenRows, even_rows[end - 1]);
        let is_allowed = |axis, set| symmetry.key(board, axis, set) <= highest;
        Axis::ALL.map(|axis| whole.on(axis).partition_point(|&set| is_allowed(axis, set)))
    };
    let (mut tiles, mut start) = (Vec::new(), 0);
    while let left @ 1.. = even_rows.len() - start {
        let volume = |end: usize| {
            let [_, rows, even, odd] = allowed(end).map(|len| len as u64);
            (end - start) as u64 * rows * even * odd
        };
        let mut end = start + left.div_ceil(left.div_ceil(shape.planes));
        while end < start + left.min(MAX_PLANES) && volume(end + 1) <= shape.cells {
            end += 1;
        }
        let lens = allowed(end);
        let runs = |parity: usize| lens[2 + parity].div_ceil(shape.columns[parity]).max(1);
        let [even, odd] = [0, 1].map(runs);
        let rows = volume(end).div_ceil(shape.cells * (even * odd) as u64) as usize;
        tiles.push(Tile {
            spans: [start..end, 0..lens[1], 0..lens[2], 0..lens[3]],
            cuts: [1, rows.clamp(1, lens[1]), even, odd],
        });
        start = end;
    }
    tiles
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
