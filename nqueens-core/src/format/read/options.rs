/// What a board file leaves unsaid, or may mean in two ways.
///
/// Each choice has a flag of the same name on the command line, and an error that a choice would
/// cure names the flag. Where the file does give a size or stars, the file holds.
///
/// ```
/// use nqueens_core::{AnyPuzzle, Puzzle, ReadOptions};
///
/// let text = ".X..\n....\n...*\n....";
/// assert!(ReadOptions::new().read(text).is_err());
///
/// let (puzzle, notes) = ReadOptions::new().queen_mark('X').blocked_mark('*').read(text)?;
/// let expected = Puzzle::new(4)?.with_queens([(0, 1)])?.with_blocked([(2, 3)])?;
/// assert_eq!(puzzle, AnyPuzzle::Classic(expected));
/// assert!(notes.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) queen_mark: Option<char>,
    pub(super) blocked_mark: Option<char>,
    pub(super) size: Option<usize>,
    pub(super) diagonals: Option<usize>,
    pub(super) stars: Option<usize>,
}

impl ReadOptions {
    /// No choices: what is unclear is refused.
    pub fn new() -> Self {
        Self::default()
    }

    /// In a grid, this character is a queen. It cannot be a space, a separator, a bracket or a
    /// quote.
    pub fn queen_mark(mut self, mark: char) -> Self {
        self.queen_mark = Some(mark);
        self
    }

    /// In a grid, this character is a blocked square.
    pub fn blocked_mark(mut self, mark: char) -> Self {
        self.blocked_mark = Some(mark);
        self
    }

    /// The size, for chess squares and `(row, col)` pairs.
    pub fn size(mut self, size: usize) -> Self {
        self.size = Some(size);
        self
    }

    /// Uses only the first so many of a CSPLib file's excluded diagonals.
    pub fn diagonals(mut self, count: usize) -> Self {
        self.diagonals = Some(count);
        self
    }

    /// The queens in each row, column and region of a region puzzle. The default is 1.
    pub fn stars(mut self, stars: usize) -> Self {
        self.stars = Some(stars);
        self
    }
}
