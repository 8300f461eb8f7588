//! How `halves-1` divides a count into pieces. docs/clusters.md states the scheme in words.
//!
//! Checkpoints and shard results hold sums over these pieces, so what a piece is worth and where
//! it stands in the order must never change.

use crate::board::columns::{all_columns, binomial, columns_of, mirror, subset_at};

/// The pieces of one board size, in their order.
#[derive(Clone, Debug)]
pub(in crate::count) struct Pieces {
    size: u32,
    /// Units whose top half is any set of columns that holds the anchor column.
    ordinary_units: u64,
    /// For an odd size, further units with a queen on the centre square.
    centre_units: u64,
    /// Rows with a fixed queen in the top half and in the bottom half.
    fixed_rows: [u32; 2],
    /// Units times the ways to place their fixed queens.
    count: u64,
    /// Neighbours that stay together in the order.
    run_len: u64,
    runs: u64,
    stride: u64,
}

/// Some of the ways to fill the board: any top half with any bottom half.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    /// The top half, which has the middle row of an odd board, and the bottom half.
    pub(super) halves: [Half; 2],
    /// What a solution is worth when a half is tied under its [`Rule`]. Others are worth double.
    pub(super) weight: u32,
}

/// A half of the board. Its rows are numbered from its own edge towards the midline.
#[derive(Clone, Debug)]
pub(super) struct Half {
    /// The columns of its queens: as many as it has rows.
    pub(super) columns: u32,
    /// The columns of the queens in its innermost rows, from the midline outwards.
    pub(super) fixed: Vec<u32>,
    pub(super) rule: Rule,
}

/// Which halves are counted. A rule keeps one of a solution and its transpose.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rule {
    /// Every half.
    Any,
    /// Halves whose [`side_pattern`] is below this one, and, tied, those that equal it.
    PatternUpTo(u32),
    /// Halves with the middle column's queen nearer the edge than the middle row's.
    MiddleColumnOutermost,
}

/// A [`Rule`] as a comparison: `marks ^ flip` below `limit` is counted, and equal to it is tied.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    pub(super) flip: u32,
    pub(super) limit: u32,
}

/// A half's marks have bit `r` set when the queen of its row `r` stands in one of these columns.
pub(super) fn marked_columns(size: u32) -> u32 {
    if size.is_multiple_of(2) {
        all_columns(size / 2)
    } else {
        1 << (size / 2)
    }
}

impl Half {
    /// The columns that are left for the rows with no fixed queen.
    pub(super) fn unused(&self) -> u32 {
        self.fixed
            .iter()
            .fold(self.columns, |unused, col| unused ^ 1 << col)
    }
}

impl Rule {
    /// The comparison for halves whose innermost queen is in column `innermost`.
    pub(super) fn cut(self, size: u32, innermost: u32) -> Cut {
        let half = size / 2;
        match self {
            Self::Any => Cut {
                flip: 0,
                limit: u32::MAX,
            },
            Self::PatternUpTo(limit) => Cut {
                flip: if innermost < half {
                    all_columns(half)
                } else {
                    0
                },
                limit,
            },
            Self::MiddleColumnOutermost if innermost == half => Cut { flip: 0, limit: 0 },
            Self::MiddleColumnOutermost => Cut {
                flip: 0,
                limit: 1 << innermost.min(size - 1 - innermost),
            },
        }
    }
}

/// Of the left half's columns, those whose queen is across the midline from the innermost one's.
/// Transposing a board turns this into the same pattern for the top half's rows.
fn side_pattern(top_columns: u32, half: u32) -> u32 {
    let flip = if top_columns >> (half - 1) & 1 == 1 {
        u32::MAX
    } else {
        0
    };
    (top_columns ^ flip) & all_columns(half)
}

impl Pieces {
    /// For a size up to 32.
    pub(in crate::count) fn new(size: usize) -> Self {
        let size = size as u32;
        let half = size / 2;
        let (ordinary_units, centre_units) = match size {
            0 => (0, 0),
            1 => (0, 1),
            _ if size.is_multiple_of(2) => (binomial(size - 1, half), 0),
            _ => (binomial(size - 1, half), binomial(size - 2, half)),
        };
        // Enough fixed queens to keep a piece to about a second's work.
        let fixed = size.saturating_sub(23) * 2 / 3;
        Self::with_fixed_rows(
            size,
            ordinary_units,
            centre_units,
            [fixed.div_ceil(2), fixed / 2],
        )
    }

    fn with_fixed_rows(size: u32, ordinary: u64, centre: u64, fixed_rows: [u32; 2]) -> Self {
        let rows = [size.div_ceil(2), size / 2];
        let choices =
            (0..2).flat_map(|side| (0..fixed_rows[side]).map(move |row| rows[side] - row));
        let count = (ordinary + centre) * choices.map(u64::from).product::<u64>();
        let run_len = if size <= 22 { 8 } else { 1 };
        let runs = count.div_ceil(run_len);
        // Steps of runs/φ spread any stretch of positions evenly over the cheap and the costly
        // units, which balances shards and keeps the pace of progress steady.
        let mut stride = ((u128::from(runs) * 0x9E37_79B9_7F4A_7C15) >> 64) as u64;
        while runs > 0 && gcd(stride, runs) != 1 {
            stride += 1;
        }
        Self {
            size,
            ordinary_units: ordinary,
            centre_units: centre,
            fixed_rows,
            count,
            run_len,
            runs,
            stride,
        }
    }

    /// The same units, cut as finely as those of a much larger board.
    #[cfg(test)]
    pub(super) fn cut_finer(&self, fixed_rows: [u32; 2]) -> Self {
        Self::with_fixed_rows(
            self.size,
            self.ordinary_units,
            self.centre_units,
            fixed_rows,
        )
    }

    pub(in crate::count) fn len(&self) -> u64 {
        self.runs * self.run_len
    }

    /// The piece at a position below [`len`](Self::len), unless it is plainly worth nothing.
    pub(super) fn get(&self, position: u64) -> Option<Piece> {
        let run =
            u128::from(position / self.run_len) * u128::from(self.stride) % u128::from(self.runs);
        let index = Some(run as u64 * self.run_len + position % self.run_len)
            .filter(|&index| index < self.count)?;
        let units = self.ordinary_units + self.centre_units;
        let (unit, mut choices) = (index % units, index / units);
        let mut piece = match unit.checked_sub(self.ordinary_units) {
            Some(rank) => self.centre_unit(rank)?,
            None if self.size.is_multiple_of(2) => self.even_unit(unit)?,
            None => self.odd_unit(unit)?,
        };
        for (half, rows) in piece.halves.iter_mut().zip(self.fixed_rows) {
            let mut unused = half.columns;
            for row in 0..rows as usize {
                let options = u64::from(unused.count_ones());
                let col = columns_of(unused).nth((choices % options) as usize)?;
                choices /= options;
                unused ^= 1 << col;
                match half.fixed.get(row) {
                    Some(&centre) if centre != col => return None,
                    Some(_) => {}
                    None => half.fixed.push(col),
                }
            }
        }
        Some(piece)
    }

    /// Column 0 is in the top half, which stands for the flip of top and bottom.
    fn even_unit(&self, rank: u64) -> Option<Piece> {
        let (size, half) = (self.size, self.size / 2);
        let board = all_columns(size);
        let top = 1 | subset_at(board ^ 1, half - 1, rank);
        let limit = side_pattern(top, half).max(side_pattern(mirror(top, size), half));
        let rule = Rule::PatternUpTo(limit);
        let weight = 2 * self.mirror_weight(top, board)?;
        Some(Piece::new([(top, rule), (board ^ top, rule)], weight))
    }

    /// The middle column is in the top half, which stands for the flip of top and bottom.
    fn odd_unit(&self, rank: u64) -> Option<Piece> {
        let (size, half) = (self.size, self.size / 2);
        let board = all_columns(size);
        let top = 1 << half | subset_at(board ^ 1 << half, half, rank);
        let weight = 2 * orbit_weight(top, mirror(top, size))?;
        Some(Piece::new(
            [(top, Rule::MiddleColumnOutermost), (board ^ top, Rule::Any)],
            weight,
        ))
    }

    /// The centre square has a queen, and the other rows are flipped as on an even board.
    fn centre_unit(&self, rank: u64) -> Option<Piece> {
        let half = self.size / 2;
        let others = all_columns(self.size) ^ 1 << half;
        let (above, weight) = if half == 0 {
            (0, 1)
        } else {
            let above = 1 | subset_at(others ^ 1, half - 1, rank);
            (above, 2 * self.mirror_weight(above, others)?)
        };
        let halves = [(above | 1 << half, Rule::Any), (others ^ above, Rule::Any)];
        let mut piece = Piece::new(halves, weight);
        piece.halves[0].fixed.push(half);
        Some(piece)
    }

    /// The weight of a top half that holds column 0, under the flip of left and right.
    fn mirror_weight(&self, top: u32, board: u32) -> Option<u32> {
        let image = mirror(top, self.size);
        orbit_weight(top, if image & 1 == 1 { image } else { board ^ image })
    }
}

/// Of a unit and its mirror image, the lower counts for both.
fn orbit_weight(unit: u32, image: u32) -> Option<u32> {
    (unit <= image).then_some(if unit == image { 1 } else { 2 })
}

impl Piece {
    fn new(halves: [(u32, Rule); 2], weight: u32) -> Self {
        let halves = halves.map(|(columns, rule)| Half {
            columns,
            fixed: Vec::new(),
            rule,
        });
        Self { halves, weight }
    }

    /// What the piece adds to the total, given the `points` of its solutions: 1 for each that is
    /// tied, and 2 for each other.
    pub(super) fn worth(&self, points: u64) -> u128 {
        let is_transposed_too = !matches!(self.halves[0].rule, Rule::Any);
        u128::from(self.weight)
            * u128::from(if is_transposed_too {
                points
            } else {
                points / 2
            })
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
