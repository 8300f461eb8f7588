/// What a board file leaves unsaid, or may mean in two ways.
///
/// An error that one of these would cure gives it as a [`Setting`](crate::Setting). A file that
/// contradicts one is refused.
///
/// ```
/// use nqueens_core::{BoardReader, Puzzle, ReadOptions, Setting};
///
/// let text = ".X..\n....\n...*\n....";
/// let error = text.parse::<Puzzle>().unwrap_err();
/// assert_eq!(error.setting(), Some(Setting::Mark('X')));
///
/// let options = ReadOptions::new().queen_mark('X').blocked_mark('*');
/// let puzzle = BoardReader::new(text.as_bytes(), options).only()?.puzzle;
/// assert!(puzzle.is_given((0, 1)) && puzzle.is_blocked((2, 3)));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct ReadOptions {
    pub(super) queen_mark: Option<char>,
    pub(super) blocked_mark: Option<char>,
    pub(super) size: Option<usize>,
    pub(super) diagonals: Option<usize>,
    pub(super) stars: Option<usize>,
    pub(super) are_answers: bool,
    pub(super) lines_before: usize,
    /// For `str::parse`, which must read whatever `Display` writes.
    pub(in crate::format) allows_size_zero: bool,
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

    /// The text is part of a file, and follows so many of its lines. Errors and boards then have
    /// their lines in that file.
    pub fn lines_before(mut self, lines: usize) -> Self {
        // This leaves room to count on.
        self.lines_before = lines.min(usize::MAX / 2);
        self
    }

    /// The boards are answers to be checked. Each is classic, is taken as it stands however unlikely,
    /// and comes out as soon as it ends. The stars and the diagonals do not apply to them.
    pub fn answers(mut self) -> Self {
        self.are_answers = true;
        self
    }
}
