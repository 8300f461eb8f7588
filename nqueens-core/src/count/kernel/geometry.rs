//! Diagonals as bits. Rows are numbered from a half's own edge towards the midline.

use std::ops::BitOr;

use crate::count::columns::all_columns;

/// The diagonals of some queens. The other half's queens are in rows past the midline.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Diagonals {
    /// Those that run to the right, going inwards. Bit `31 + col - row`.
    rightward: u64,
    /// Bit `col + row`.
    leftward: u64,
}

impl Diagonals {
    #[inline(always)]
    pub(super) fn of(row: u32, col: u32) -> Self {
        Self {
            rightward: 1 << (31 + col - row),
            leftward: 1 << (col + row),
        }
    }

    #[inline(always)]
    pub(super) fn meet(self, other: Self) -> bool {
        self.rightward & other.rightward | self.leftward & other.leftward != 0
    }

    /// The columns at which the rightward and the leftward ones pass `row`.
    #[inline(always)]
    fn columns_in(self, row: u32) -> [u64; 2] {
        [self.rightward >> (31 - row), self.leftward >> row]
    }

    /// Those that cross the line just outside `row`, as a set of gates from 2 to `2 * size - 1`.
    /// Queens on opposite sides of the line attack each other only through a common gate.
    #[inline(always)]
    pub(super) fn gates(self, size: u32, row: u32) -> u64 {
        let [right, left] = self.columns_in(row);
        let gaps = u64::from(all_columns(size - 1));
        (right >> 1 & gaps) << 2 | (left & gaps) << (size + 1)
    }

    /// Those that reach the other half: the rightward in the low word, the leftward in the high
    /// one. Seen from the other half, the two words are swapped.
    #[inline(always)]
    pub(super) fn crossings(self, size: u32) -> u64 {
        let [right, left] = self.columns_in(size / 2);
        // An odd board's halves meet on a row, and an even board's between two.
        let between = 1 - size % 2;
        let places = u64::from(all_columns(size - between));
        right >> between & places | (left & places) << 32
    }
}

impl BitOr for Diagonals {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self {
            rightward: self.rightward | other.rightward,
            leftward: self.leftward | other.leftward,
        }
    }
}
