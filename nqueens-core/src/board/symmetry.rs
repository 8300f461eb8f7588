/// One of the eight ways to turn or flip a board onto itself.
///
/// ```
/// use nqueens_core::{Solution, Symmetry};
///
/// let solution = Solution::from_columns([1, 3, 0, 2])?;
/// assert!(solution.transformed(Symmetry::FlipLeftRight).columns().eq([2, 0, 3, 1]));
/// assert_eq!(solution.transformed(Symmetry::Rotate90), solution);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leaves the board as it is.
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// Swaps left and right.
    FlipLeftRight,
    /// Swaps top and bottom.
    FlipTopBottom,
    /// Flips over the diagonal from the top left corner.
    Transpose,
    /// Flips over the diagonal from the top right corner.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Writes the image of a full board, given as each row's column, to `image`.
    pub(crate) fn apply(self, columns: &[u32], image: &mut [u32]) {
        let last = columns.len() as u32 - 1;
        for (row, &col) in (0..).zip(columns) {
            let (row, col) = self.image(row, col, last);
            image[row as usize] = col;
        }
    }

    /// Where a square goes, on a board whose rows and columns run from 0 to `last`.
    #[inline]
    pub(crate) fn image(self, row: u32, col: u32, last: u32) -> (u32, u32) {
        match self {
            Self::Identity => (row, col),
            Self::Rotate90 => (col, last - row),
            Self::Rotate180 => (last - row, last - col),
            Self::Rotate270 => (last - col, row),
            Self::FlipLeftRight => (row, last - col),
            Self::FlipTopBottom => (last - row, col),
            Self::Transpose => (col, row),
            Self::AntiTranspose => (last - col, last - row),
        }
    }
}
