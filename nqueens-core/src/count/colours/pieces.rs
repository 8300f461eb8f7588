//! The scheme `colours-1`: the division of a count into boxes of cells. Stored counts depend on
//! every number here, so other ones need a new name.

use std::cmp::Ordering;

use super::board::Axis::{self, EvenRows, OddRows};
use super::board::{Board, Colour, LineSet};
use super::cells::Cells;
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
    pub fn new(puzzle: &Puzzle) -> Self {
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
            pieces.add_tiles(symmetry, sets.each_ref().map(Vec::as_slice));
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

    fn add_tiles(&mut self, symmetry: Symmetry, sets: [&[LineSet]; 4]) {
        let board = self.board;
        let whole = Cells {
            board,
            symmetry,
            sets,
        };
        if sets.iter().any(|sets| sets.is_empty()) || whole.widest_and_slack().is_none() {
            return;
        }
        let (planes, columns, cells) = shape(&whole);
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
            let [even, odd] = [lens[2], lens[3]].map(|len| len.div_ceil(columns).max(1));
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

/// How large a piece is: its sets of even rows, unless it needs more to reach its cells; the most
/// sets on each axis of columns; and its cells, as nearly as whole sets of odd rows allow.
fn shape(whole: &Cells) -> (usize, usize, u64) {
    let (size, lead) = (whole.board.size, whole.lead());
    let (planes, columns, odd_rows) = match (size, size + lead) {
        (..=14, _) => return (4, 64, 16_000),
        (15..=16, _) => return (12, 128, 600_000),
        (17..=18, _) => return (8, 128, 2_000_000),
        (19..=20, _) if whole.is_lopsided() => return (16, 210, 10_000_000),
        (19..=20, _) => return (4, 256, 3_000_000),
        (21..=22, _) if whole.is_lopsided() => return (16, 170, 10_000_000),
        (21..=22, _) => return (8, 240, 6_000_000),
        // From here on, each more queen in a class makes its lists several times as long.
        (_, ..=26) => (16, 128, 36),
        (_, 27..=29) => (16, 128, 18),
        (_, 30..=32) => (16, 96, 16),
        (_, 33..=35) => (12, 72, 28),
        (_, 36..=39) => (8, 44, 40),
        (_, 40..=43) => (4, 12, 80),
        _ => (1, 4, 16),
    };
    // So does a wider board, and no piece should take more than a few seconds.
    let [columns, odd_rows] = [columns, odd_rows].map(|len| len * (34 - size).min(8) / 8);
    let cells = (planes * columns * columns * odd_rows) as u64;
    (planes, columns, cells)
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
