//! The scheme `colours-1`: the division of a count into boxes of cells.

use super::board::{Board, Class, Colour, LineSet};
use super::cells::Cells;
use super::symmetry::{Axis, Symmetry};
use crate::Puzzle;

/// The most sets of even rows in a piece.
const MAX_PLANES: usize = 64;

/// The cells with one number of dark queens: each axis's sets, in the order of their keys.
struct Split {
    symmetry: Symmetry,
    sets: [Vec<LineSet>; 4],
}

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
    stride: u64,
}

impl Pieces {
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = Board::new(puzzle);
        let mut pieces = Self {
            board,
            splits: Vec::new(),
            tiles: Vec::new(),
            len: 0,
            stride: 0,
        };
        // A board of size 0 has no solution here, and so no split.
        for queens in (board.size % 2..=board.width(0)).filter(|_| board.size > 0) {
            let symmetry = match (
                puzzle.is_blank(),
                board.size % 2,
                (4 * queens).cmp(&board.size),
            ) {
                (false, ..) => Symmetry::None,
                (_, 1, _) => Symmetry::Odd,
                (.., std::cmp::Ordering::Less) => Symmetry::Even,
                (.., std::cmp::Ordering::Equal) => Symmetry::Balanced,
                (.., std::cmp::Ordering::Greater) => break,
            };
            let sets = Axis::ALL.map(|axis| {
                sets_on(
                    &board,
                    symmetry,
                    axis,
                    queens - axis.parity() * (board.size % 2),
                )
            });
            pieces.add(Split { symmetry, sets });
        }
        let mut stride = ((u128::from(pieces.len()) * 0x9E37_79B9_7F4A_7C15) >> 64) as u64;
        while gcd(stride, pieces.len()) != 1 {
            stride += 1;
        }
        Self { stride, ..pieces }
    }

    /// At least 1, so that a count always has some work to finish.
    pub fn len(&self) -> u64 {
        self.len.max(1)
    }

    pub(super) fn get(&self, position: u64) -> Option<Cells<'_>> {
        let piece =
            (u128::from(position) * u128::from(self.stride) % u128::from(self.len())) as u64;
        let tile = &self.tiles[self
            .tiles
            .partition_point(|tile| tile.first_piece <= piece)
            .checked_sub(1)?];
        let split = &self.splits[tile.split];
        let mut rest = piece - tile.first_piece;
        let sets = std::array::from_fn(|axis| {
            let (sets, cuts) = (&split.sets[axis][tile.sets[axis].clone()], tile.cuts[axis]);
            let run = (rest % cuts as u64) as usize;
            rest /= cuts as u64;
            &sets[run * sets.len() / cuts..(run + 1) * sets.len() / cuts]
        });
        Some(Cells {
            board: self.board,
            symmetry: split.symmetry,
            sets,
        })
    }

    fn add(&mut self, split: Split) {
        let whole = Cells {
            board: self.board,
            symmetry: split.symmetry,
            sets: split.sets.each_ref().map(Vec::as_slice),
        };
        if whole.sets.iter().any(|sets| sets.is_empty())
            || whole.slack(whole.minor().other()).is_none()
        {
            return;
        }
        let shape = Shape::new(&whole);
        let key = |axis: Axis, set: LineSet| split.symmetry.key(&self.board, axis, set);
        let even_rows = whole.on(Axis::EvenRows);
        let allowed = |end: usize| {
            Axis::ALL.map(|axis| {
                whole.on(axis).partition_point(|&set| {
                    key(axis, set) <= key(Axis::EvenRows, even_rows[end - 1])
                })
            })
        };
        let mut start = 0;
        while start < even_rows.len() {
            let volume = |end: usize| {
                allowed(end)[1..]
                    .iter()
                    .fold((end - start) as u64, |volume, &len| volume * len as u64)
            };
            let mut end = start
                + (even_rows.len() - start)
                    .div_ceil((even_rows.len() - start).div_ceil(shape.even_rows));
            while end < even_rows.len().min(start + MAX_PLANES) && volume(end + 1) <= shape.cells {
                end += 1;
            }
            let lens = allowed(end);
            let [even, odd] = [lens[2], lens[3]].map(|len| len.div_ceil(shape.columns).max(1));
            let odd_rows = (volume(end).div_ceil(shape.cells * (even * odd) as u64) as usize)
                .clamp(1, lens[1]);
            self.tiles.push(Tile {
                first_piece: self.len,
                split: self.splits.len(),
                sets: [start..end, 0..lens[1], 0..lens[2], 0..lens[3]],
                cuts: [1, odd_rows, even, odd],
            });
            self.len += (odd_rows * even * odd) as u64;
            start = end;
        }
        self.splits.push(split);
    }
}

/// How large a piece is. These numbers are part of the scheme: other ones need a new name.
struct Shape {
    /// The sets of even rows in a tile, unless more are needed to reach `cells`.
    even_rows: usize,
    /// The most sets on each axis of columns.
    columns: usize,
    /// The cells, as nearly as whole sets of odd rows allow.
    cells: u64,
}

impl Shape {
    fn new(whole: &Cells) -> Self {
        let lead = whole.queens(whole.minor().other()) - whole.queens(whole.minor());
        let (even_rows, columns, thousands) = match (whole.board.size, lead >= 3) {
            (..=14, _) => (4, 64, 16),
            (15..=16, _) => (12, 128, 600),
            (17..=18, _) => (8, 128, 2000),
            (19..=20, false) => (8, 128, 3000),
            (19..=20, true) => (30, 128, 5000),
            (21..=22, false) => (8, 160, 6000),
            (21..=22, true) => (24, 170, 8000),
            (23..=26, _) => (16, 128, 8000),
            (27..=28, _) => (8, 128, 2000),
            _ => (4, 64, 100),
        };
        Self {
            even_rows,
            columns,
            cells: 1000 * thousands,
        }
    }
}

/// The sets of `len` lines that could hold the dark queens, by key and then by value.
fn sets_on(board: &Board, symmetry: Symmetry, axis: Axis, len: usize) -> Vec<LineSet> {
    let parity = axis.parity();
    let [may_be_dark, may_be_light] = [Colour::Dark, Colour::Light].map(|colour| {
        let is_rows = axis == Axis::rows(parity);
        let class = Class::new(
            colour,
            if is_rows {
                parity
            } else {
                parity ^ colour as usize
            },
        );
        (0..board.width(class.row_parity)).fold(0, |lines, row| {
            let open = board.open(class, row);
            lines
                | if is_rows {
                    LineSet::from(open != 0) << row
                } else {
                    open
                }
        })
    });
    let mut sets: Vec<LineSet> = (0..=board.all(parity))
        .filter(|&set| {
            set.count_ones() as usize == len
                && set & !may_be_dark == 0
                && set | may_be_light == board.all(parity)
        })
        .filter(|&set| symmetry.keeps(board, axis, set))
        .collect();
    sets.sort_by_key(|&set| symmetry.key(board, axis, set));
    sets
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
