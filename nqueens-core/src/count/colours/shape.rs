//! How large the pieces are: all that differs between the schemes `colours-1` and `colours-2`.
//! Stored counts depend on every number here, so other ones need a new scheme.

use super::board::Axis::{EvenColumns, EvenRows};
use super::cells::Cells;

/// Below this size there are only narrow pieces.
pub(in crate::count) const WIDE_FROM_SIZE: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) enum Width {
    /// `colours-1`: no piece takes more than a few seconds.
    Narrow,
    /// `colours-2`: a piece has millions of residents, which make a deep tree, and enough visitors
    /// to repay its planting.
    Wide,
}

/// The size of one split's pieces.
pub(super) struct Shape {
    /// The sets of even rows, unless a piece needs more to reach its cells.
    pub planes: usize,
    /// The most sets of even columns, and of odd ones.
    pub columns: [usize; 2],
    /// As nearly as whole sets of odd rows allow.
    pub cells: u64,
}

impl Shape {
    pub fn of(split: &Cells, width: Width) -> Self {
        match width {
            Width::Wide if split.board.size >= WIDE_FROM_SIZE => Self::wide(split),
            _ => Self::narrow(split),
        }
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

    fn wide(split: &Cells) -> Self {
        let size = split.board.size;
        // The two sets of columns are those of the major colour's residents and visitors.
        let (planes, residents, visitors, odd_rows) = match (size, (size + split.lead()) / 2) {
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
        };
        // Each line more makes the lists longer.
        let mut columns = [residents, visitors].map(|len| len * (35 - size).min(7) / 7);
        if split.major().on(EvenRows).columns != EvenColumns {
            columns.reverse();
        }
        Self::new(planes, columns, odd_rows)
    }
}
