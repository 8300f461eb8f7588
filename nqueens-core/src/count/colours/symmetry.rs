//! Counts each cell of the table once for all its images under the board's symmetries.
//!
//! The symmetries exchange the table's four axes. So each set of lines gets a key that they
//! preserve, and a cell counts only if its even rows have the highest key of the four.
//!
//! Below, a set is a binary number with its first line as the lowest bit, m is the set mirrored,
//! and k is the number of dark queens in the even rows. Stored counts depend on this table.
//!
//! | Board | Key on even lines | Key on odd lines | Sets kept | Weight |
//! |---|---|---|---|---|
//! | With clues | 0 | 0 | All | 1 |
//! | Odd | The lower of the set and m | 0 | On even lines, those with m as their key | 8, halved if the even columns tie, and for each even axis that is its own mirror |
//! | Even, k < n/4 | m | The set | All | 8 over the number of axes that tie, the even rows among them. Where three tie: 0 if the odd rows do, else 8 |
//! | Even, k = n/4 | The lower of m and its complement | The same of the set | On even rows, those with m as their key | The same |
//!
//! For example, on an 8×8 board with k = 1, the even rows {0} are the set 0001, whose key is 1000.
//! The odd columns {7} are the set 1000, which ties. With the odd rows {3} and the even columns
//! {4}, whose keys are both 0010, the cell counts 4 times.

use super::board::Axis::{self, EvenColumns, EvenRows, OddRows};
use super::board::{Board, LineSet};

/// What a cell's weight depends on: a bit for each axis that ties with the even rows, and these.
pub(super) type Traits = u8;
const OUTRANKS_EVEN_ROWS: Traits = 1 << 4;
/// On an odd board, the even rows are their own mirror image. The next bit is for the columns.
const IS_OWN_MIRROR: Traits = 1 << 5;

/// Which symmetries apply to the cells with one number of dark queens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symmetry {
    /// The board has given queens or blocked squares.
    None,
    /// An odd size. Every symmetry keeps the colours and the parities.
    Odd,
    /// An even size. A flip swaps the colours, so only boards with fewer dark queens are counted.
    Even,
    /// An even size, with as many queens on each colour. A flip turns a set into its complement.
    Balanced,
}

impl Symmetry {
    pub fn key(self, board: &Board, axis: Axis, set: LineSet) -> LineSet {
        let is_even = axis.parity() == 0;
        let facing_one_way = if is_even {
            board.mirrored(axis, set)
        } else {
            set
        };
        match self {
            Self::Odd if is_even => set.min(facing_one_way),
            Self::None | Self::Odd => 0,
            Self::Even => facing_one_way,
            Self::Balanced => facing_one_way.min(board.all(axis) ^ facing_one_way),
        }
    }

    /// Whether a set is counted at all. Of two that a flip exchanges, one counts for both.
    pub fn keeps(self, board: &Board, axis: Axis, set: LineSet) -> bool {
        let has_twin = match self {
            Self::Odd => axis.parity() == 0,
            Self::Balanced => axis == EvenRows,
            Self::None | Self::Even => false,
        };
        !has_twin || self.key(board, axis, set) == board.mirrored(axis, set)
    }

    /// What one of a cell's sets adds to the cell's traits.
    pub fn traits(self, board: &Board, axis: Axis, set: LineSet, even_rows: LineSet) -> Traits {
        let key = self.key(board, axis, set);
        let highest = self.key(board, EvenRows, even_rows);
        let is_own_mirror =
            self == Self::Odd && axis.parity() == 0 && set == board.mirrored(axis, set);
        Traits::from(key == highest) << axis as u8
            | (Traits::from(key > highest) * OUTRANKS_EVEN_ROWS)
            | (Traits::from(is_own_mirror) * IS_OWN_MIRROR) << (axis as u8 / 2)
    }

    /// How many times a cell with these traits counts: from 0 to 8.
    #[inline(always)]
    pub fn weight(self, traits: Traits) -> u8 {
        let ties = |axis: Axis| traits >> axis as u8 & 1 == 1;
        let own_mirrors = (traits / IS_OWN_MIRROR).count_ones();
        match self {
            _ if traits & OUTRANKS_EVEN_ROWS != 0 => 0,
            Self::None => 1,
            Self::Odd => 8 >> (own_mirrors + u32::from(ties(EvenColumns))),
            // Axes that tie share the 8. Three cannot do so in whole numbers, so one takes it all.
            Self::Even | Self::Balanced => match traits.count_ones() {
                3 if ties(OddRows) => 0,
                3 => 8,
                tied => 8 / tied as u8,
            },
        }
    }
}
