//! The solutions that a turn leaves unchanged, and through them the unique count.
//!
//! With (0, 0) at the centre of the board, a half turn pairs the queen on (x, y) with one on
//! (−x, −y). The two take the rows ±x, the columns ±y, and the diagonals that lie x + y and
//! |x − y| from the centre: one of those distances rising and the other falling. Mirroring just
//! that pair exchanges the two.
//!
//! So the search only matches each x with a y, on a quarter of the board, and sees each pair as an
//! edge between its two distances. A distance can be taken once rising and once falling, so no more
//! than two edges may meet. They then form paths and cycles, and each of those can be laid out in
//! two ways. A quarter turn also matches y with x wherever it matches x with y.

use crate::board::columns::{all_columns, columns_of};
use crate::count::{Job, Worker};
use crate::limits::{MAX_COUNT_SIZE, MAX_SYMMETRIC_SIZE, check_size};
use crate::{Control, Counter, Error, Stopped, Symmetry};

/// The rows whose columns a piece fixes.
const PIECE_ROWS: u32 = 3;
/// With fewer rows left, a subtree is a few milliseconds' work at most.
const ROWS_BETWEEN_CHECKS: u32 = 9;
/// Smaller boards are counted before threads would have started.
const THREADS_FROM_SIZE: usize = 20;

/// The number of solutions up to rotation and reflection.
///
/// ```
/// assert_eq!(nqueens_core::count_unique(8)?, 12);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
pub fn count_unique(size: usize) -> Result<u128, Error> {
    Counter::new().count_unique(size)
}

impl Counter {
    /// The number of solutions of an empty board that `symmetry` leaves unchanged, for a size up
    /// to [`MAX_SYMMETRIC_SIZE`].
    ///
    /// ```
    /// use nqueens_core::{Counter, Symmetry};
    ///
    /// assert_eq!(Counter::new().count_symmetric(12, Symmetry::Rotate180)?, 80);
    /// assert_eq!(Counter::new().count_symmetric(12, Symmetry::Rotate90)?, 8);
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    pub fn count_symmetric(&self, size: usize, symmetry: Symmetry) -> Result<u128, Error> {
        check_size(size, MAX_SYMMETRIC_SIZE, "counting symmetric solutions")?;
        let is_quarter = match symmetry {
            Symmetry::Identity => return self.count(size),
            Symmetry::Rotate180 if size > 1 => false,
            Symmetry::Rotate90 | Symmetry::Rotate270 if size > 1 && size % 4 < 2 => true,
            // A quarter turn takes the queens in fours, but for one on the centre. And a queen
            // attacks her mirror image, unless she is all there is.
            _ => return Ok((size == 1).into()),
        };
        let turned = Turned {
            rows: size as u32 / 2,
            least_sum: 1 + size as u32 % 2,
            is_quarter,
        };
        self.sum(&turned, size >= THREADS_FROM_SIZE)
    }

    /// The number of solutions up to rotation and reflection, given their `total`. It searches
    /// only the symmetric boards, which takes a small fraction of the count's time.
    pub fn unique(&self, size: usize, total: u128) -> Result<u128, Error> {
        check_size(size, MAX_COUNT_SIZE, "counting")?;
        // Burnside's lemma: the mean, over the eight symmetries, of what each leaves unchanged.
        let half_turn = self.count_symmetric(size, Symmetry::Rotate180)?;
        let quarter_turn = self.count_symmetric(size, Symmetry::Rotate90)?;
        let mirrored = self.count_symmetric(size, Symmetry::Transpose)?;
        match total.checked_add(half_turn + 2 * quarter_turn + 4 * mirrored) {
            Some(sum) if sum.is_multiple_of(8) && total >= half_turn => Ok(sum / 8),
            _ => Err(Error::invalid(
                "that is not the board's total number of solutions",
            )),
        }
    }

    /// The number of solutions up to rotation and reflection.
    pub fn count_unique(&self, size: usize) -> Result<u128, Error> {
        self.unique(size, self.count(size)?)
    }
}

/// A quarter of the board, with its rows and columns numbered from the centre outwards.
struct Turned {
    rows: u32,
    /// The distance x + y of its first square. An odd board's middle lines are the centre queen's.
    least_sum: u32,
    is_quarter: bool,
}

/// Some rows matched with columns.
#[derive(Clone, Copy)]
struct Matching {
    free_rows: u32,
    free_columns: u32,
    /// The distances that have an edge, and those that have two.
    touched: u64,
    full: u64,
    /// For a distance at one end of a path, the other end. An untouched distance is its own.
    far_end: [u8; 64],
    cycles: u32,
}

impl Turned {
    fn open_columns(&self, matching: &Matching, row: u32) -> u32 {
        let full = matching.full;
        let by_difference = full << row | full.reverse_bits() >> (63 - row);
        matching.free_columns & !(full >> (row + self.least_sum) | by_difference) as u32
    }

    fn with_edge(&self, mut matching: Matching, row: u32, col: u32) -> Matching {
        let (sum, difference) = (row + col + self.least_sum, row.abs_diff(col));
        matching.free_rows ^= 1 << row;
        matching.free_columns ^= 1 << col;
        matching.full |= matching.touched & (1 << sum | 1 << difference);
        matching.touched |= 1 << sum | 1 << difference;
        let [one, other] = [sum, difference].map(|end| matching.far_end[end as usize % 64]);
        matching.cycles += u32::from(u32::from(one) == difference);
        matching.far_end[usize::from(one) % 64] = other;
        matching.far_end[usize::from(other) % 64] = one;
        matching
    }

    /// Matches a free row with one of its open columns, and does what the turn then demands.
    #[inline(always)]
    fn matched(&self, matching: Matching, row: u32, col: u32) -> Option<Matching> {
        let matching = self.with_edge(matching, row, col);
        if !self.is_quarter {
            return Some(matching);
        }
        let is_open = self.open_columns(&matching, col) >> row & 1 == 1;
        is_open.then(|| self.with_edge(matching, col, row))
    }

    fn completions(&self, matching: &Matching, control: &Control) -> Result<u128, Stopped> {
        if matching.free_rows == 0 {
            let paths = (matching.touched & !matching.full).count_ones() / 2;
            return Ok(1 << (paths + matching.cycles));
        }
        if matching.free_rows.count_ones() >= ROWS_BETWEEN_CHECKS {
            control.check()?;
        }
        let row = matching.free_rows.trailing_zeros();
        let mut total = 0;
        for col in columns_of(self.open_columns(matching, row)) {
            if let Some(matching) = self.matched(*matching, row, col) {
                total += self.completions(&matching, control)?;
            }
        }
        Ok(total)
    }

    /// A quarter turn's matches take two rows each, and it has too few solutions to divide.
    fn piece_rows(&self) -> u32 {
        if self.is_quarter {
            1
        } else {
            PIECE_ROWS.min(self.rows)
        }
    }

    fn piece(&self, mut position: u64) -> Option<Matching> {
        let mut matching = Matching {
            free_rows: all_columns(self.rows),
            free_columns: all_columns(self.rows),
            // On a long diagonal, at distance 0, a queen would attack her own image.
            touched: 1,
            full: 1,
            far_end: std::array::from_fn(|distance| distance as u8),
            cycles: 0,
        };
        for row in 0..self.piece_rows() {
            let col = (position % u64::from(self.rows)) as u32;
            position /= u64::from(self.rows);
            if self.open_columns(&matching, row) >> col & 1 == 0 {
                return None;
            }
            matching = self.matched(matching, row, col)?;
        }
        Some(matching)
    }
}

impl Job for Turned {
    fn pieces(&self) -> u64 {
        u64::from(self.rows).pow(self.piece_rows())
    }

    fn worker(&self) -> Worker<'_> {
        Box::new(|position, control| match self.piece(position) {
            Some(matching) => self.completions(&matching, control),
            None => Ok(0),
        })
    }
}
