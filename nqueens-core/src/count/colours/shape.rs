//! How large the pieces are: all that differs between the schemes by colours. Stored counts depend
//! on every number here, so other ones need a new scheme.

use super::board::Axis::{EvenColumns, EvenRows};
use super::cells::Cells;

/// Below this size `colours-2` is the same as `colours-1`.
pub(in crate::count) const WIDE_FROM_SIZE: usize = 21;
/// Below this size there are too few necklaces for orbits to pay.
pub(in crate::count) const ORBITS_FROM_SIZE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) enum Division {
    /// `colours-1`: no piece takes more than a few seconds.
    Narrow,
    /// `colours-2`: a piece has millions of residents, which make a deep tree, and enough visitors
    /// to repay its planting.
    Wide,
    /// `colours-3`: boxes of orbits wherever they are the faster, and wide pieces elsewhere.
    Orbits,
}

/// The most necklaces on each axis of a box of orbits, or `None` if the split goes by cells. Orbits
/// save less where one colour has most of the lines, and on an odd board.
pub(super) fn orbits_shape(size: usize, lead: usize) -> Option<[usize; 4]> {
    let (even_rows, odd_rows, columns) = match (size, lead) {
        (..=20, 0) => (1, 8, 25),
        (..=20, 1 | 2 | 4) => (2, 8, 25),
        (21, 1) => (2, 13, 23),
        (22, 2 | 6) => (1, 2, 23),
        (23..=24, 0 | 1 | 4) => (3, 6, 21),
        (25, 1) => (4, 5, 19),
        (26, 2 | 6) => (3, 3, 19),
        (27, 1) => (4, 4, 18),
        (28, 0) => (2, 3, 18),
        (28, 4) => (2, 2, 18),
        (29, 1) | (30, 2) => (2, 2, 14),
        (31, 1) | (32, 0) => (2, 2, 9),
        _ => return None,
    };
    Some([even_rows, odd_rows, columns, columns])
}

/// The size of one split's boxes of cells.
pub(super) struct Shape {
    /// The sets of even rows, unless a piece needs more to reach its cells.
    pub planes: usize,
    /// The most sets of even columns, and of odd ones.
    pub columns: [usize; 2],
    /// As nearly as whole sets of odd rows allow.
    pub cells: u64,
}

impl Shape {
    pub fn of(split: &Cells, division: Division) -> Self {
        let (size, major_queens) = (split.board.size, (split.board.size + split.lead()) / 2);
        let (planes, residents, visitors, odd_rows) = match division {
            Division::Orbits => beside_orbits(size, major_queens),
            Division::Wide if size >= WIDE_FROM_SIZE => wide(size, major_queens),
            _ => return Self::narrow(split),
        };
        // Each line more makes the lists longer.
        let mut columns = [residents, visitors].map(|len| len * (35 - size).min(7) / 7);
        if split.major().on(EvenRows).columns != EvenColumns {
            columns.reverse();
        }
        Self::new(planes, columns, odd_rows)
    }

    fn new(planes: usize, columns: [usize; 2], odd_rows: usize) -> Self {
        Self {
            planes,
            columns,
            cells: (planes * columns[0] * columns[1] * odd_rows) as u64,
        }
    }

    fn narrow(split: &Cells) -> Self {
        let (size, lead) = (split.board.size, split.lead());
        let small = |planes, columns, cells| Self {
            planes,
            columns: [columns; 2],
            cells,
        };
        let (planes, columns, odd_rows) = match (size, size + lead) {
            (..=14, _) => return small(4, 64, 16_000),
            (15..=16, _) => return small(12, 128, 600_000),
            (17..=18, _) => return small(8, 128, 2_000_000),
            (19..=20, _) if lead >= 3 => return small(16, 210, 10_000_000),
            (19..=20, _) => return small(4, 256, 3_000_000),
            (21..=22, _) if lead >= 3 => return small(16, 170, 10_000_000),
            (21..=22, _) => return small(8, 240, 6_000_000),
            // From here on, each more queen in a class makes its lists several times as long.
            (_, ..=26) => (16, 128, 36),
            (_, 27..=29) => (16, 128, 18),
            (_, 30..=32) => (16, 96, 16),
            (_, 33..=35) => (12, 72, 28),
            (_, 36..=39) => (8, 44, 40),
            (_, 40..=43) => (4, 12, 80),
            _ => (1, 4, 16),
        };
        // So does a wider board.
        let [columns, odd_rows] = [columns, odd_rows].map(|len| len * (34 - size).min(8) / 8);
        Self::new(planes, [columns; 2], odd_rows)
    }
}

/// The sets of even rows, of the major colour's residents' columns, of its visitors' columns, and of
/// odd rows.
type Sides = (usize, usize, usize, usize);

fn wide(size: usize, major_queens: usize) -> Sides {
    match (size, major_queens) {
        (..=22, ..=11) => (8, 256, 256, 24),
        (..=22, 12) => (16, 256, 160, 40),
        (..=22, _) => (32, 256, 170, 40),
        (23..=26, ..=13) => (24, 256, 160, 48),
        (23..=26, 14..=16) => (32, 256, 128, 40),
        (23..=26, 17..=18) => (24, 128, 64, 40),
        (27.., ..=14) => (24, 256, 128, 36),
        (27.., 15..=16) => (32, 256, 128, 28),
        (27.., 17) => (32, 128, 64, 30),
        (27.., 18) => (32, 64, 64, 30),
        (_, 19) => (24, 48, 32, 32),
        (_, 20..=21) => (16, 32, 24, 32),
        _ => (4, 8, 4, 24),
    }
}

fn beside_orbits(size: usize, major_queens: usize) -> Sides {
    match (size, major_queens) {
        (..=21, _) => (32, 256, 256, 50),
        (22, _) => (16, 256, 256, 16),
        (23..=26, ..=16) => (40, 256, 256, 60),
        (23..=26, 17..=18) => (32, 128, 256, 60),
        (27.., ..=16) => (40, 256, 128, 60),
        (27.., 17) => (32, 64, 128, 60),
        (27.., 18) => (32, 64, 64, 80),
        (_, 19) => (24, 48, 32, 80),
        (_, 20..=21) => (16, 32, 24, 80),
        _ => (4, 8, 4, 60),
    }
}
