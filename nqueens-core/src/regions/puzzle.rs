use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::geometry::{all_squares, beside};
use crate::limits::{MAX_REGION_SIZE, MAX_STARS, check_size};
use crate::{Error, Square, Unit};

/// A longer label would not read well in a hint.
const LONGEST_LABEL: usize = 12;

/// A board divided into as many regions as it has rows, and the number of queens that each row,
/// column and region must hold.
///
/// A region may be in several pieces, and a square in none: such a *hole* can hold no queen. Two
/// puzzles are equal if their regions and stars are, however their labels are spelt.
///
/// ```
/// use nqueens_core::Placement;
/// use nqueens_core::regions::RegionPuzzle;
///
/// let rows = [
///     "AABB", // . Q . .
///     "ACBB", // . . . Q
///     "CCDB", // Q . . .
///     "CDD#", // . . Q .
/// ];
/// let puzzle = RegionPuzzle::new(rows.map(str::chars), 1)?;
/// assert_eq!((puzzle.region((1, 1)), puzzle.region((3, 3))), (Some(2), None));
///
/// let answer = Placement::with_queens(4, [(0, 1), (1, 3), (2, 0), (3, 2)])?;
/// assert_eq!(puzzle.check(&answer), Ok(()));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct RegionPuzzle {
    stars: usize,
    /// The region of each square, in reading order.
    regions: Vec<Option<u8>>,
    /// The label of each region.
    labels: Arc<[String]>,
}

impl RegionPuzzle {
    /// The label of a hole.
    pub const HOLE: char = '#';

    /// A puzzle from its rows of labels: letters, numbers or anything else that displays. Squares
    /// with the same label are one region. `#` marks a [hole](Self::HOLE), unless the regions would
    /// be one too few without it.
    pub fn new<Label: Display>(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Label>>,
        stars: usize,
    ) -> Result<Self, Error> {
        let (squares, size) = square_grid(rows)?;
        let mut labels: Vec<String> = Vec::new();
        for label in &squares {
            labels.extend((!labels.contains(label)).then(|| label.clone()));
        }
        if labels.len() != size {
            labels.retain(|label| label.parse() != Ok(Self::HOLE));
        }
        if labels.len() != size {
            return Err(Error::invalid(format_args!(
                "a region puzzle of size {size} needs {size} regions, but the number of different \
                 labels is {}",
                labels.len()
            )));
        }
        let region = |label| Some(labels.iter().position(|known| known == label)? as u8);
        let mut puzzle = Self {
            stars: 1,
            regions: squares.iter().map(region).collect(),
            labels: labels.into(),
        };
        if !puzzle.labels.iter().all(|label| is_printable(label)) {
            puzzle = puzzle.lettered();
        }
        puzzle.with_stars(stars)
    }

    /// The same puzzle, with its regions labelled from `A` as they first appear.
    pub(crate) fn lettered(self) -> Self {
        let labels = (0..self.size())
            .map(|region| letter(region).into())
            .collect();
        Self { labels, ..self }
    }

    /// The same regions with another number of stars. Two need a size of 8, three of 12, and so on.
    pub fn with_stars(self, stars: usize) -> Result<Self, Error> {
        let size = self.size();
        if !(1..=MAX_STARS).contains(&stars) {
            let cause = format!("a region puzzle has 1 to {MAX_STARS} stars, not {stars}");
            Err(if stars == 0 {
                Error::invalid(cause)
            } else {
                Error::limit(cause)
            })
        } else if stars > Self::most_stars(size) {
            Err(Error::invalid(format_args!(
                "too many stars for size {size}: {stars} stars need a size of at least {}",
                4 * stars
            )))
        } else {
            Ok(Self { stars, ..self })
        }
    }

    /// The most stars that a board of this size can have. Two neighbouring rows hold twice that many
    /// queens, with a gap between each two.
    pub fn most_stars(size: usize) -> usize {
        (size / 4).clamp(1, MAX_STARS)
    }

    /// The number of rows, of columns and of regions.
    pub fn size(&self) -> usize {
        self.labels.len()
    }

    /// The number of queens in each row, column and region.
    pub fn stars(&self) -> usize {
        self.stars
    }

    /// The region of a square, or `None` in a hole or off the board. Regions are numbered from 0,
    /// as they first appear in reading order.
    pub fn region(&self, square: impl Into<Square>) -> Option<usize> {
        let square = Some(square.into()).filter(|it| it.is_on_board(self.size()))?;
        self.regions[square.row * self.size() + square.col].map(usize::from)
    }

    /// Whether the square is a hole.
    pub fn is_blocked(&self, square: impl Into<Square>) -> bool {
        let square = square.into();
        square.is_on_board(self.size()) && self.region(square).is_none()
    }

    /// The label that a region was given, by which hints name it. If any label is long, or holds
    /// spaces, punctuation or control characters, all are letters from `A` instead.
    pub fn label(&self, region: usize) -> Option<&str> {
        self.labels.get(region).map(String::as_str)
    }

    /// The squares of a row, column or region, in reading order.
    pub fn squares(&self, unit: Unit) -> impl Iterator<Item = Square> {
        self.queens_in(unit, self.all_squares())
    }

    /// Whether each region is in one piece. Squares that meet only at a corner are not joined.
    pub fn is_connected(&self) -> bool {
        let size = self.size();
        let mut is_reached: Vec<bool> = self.regions.iter().map(Option::is_none).collect();
        let starts = (0..size).filter_map(|region| self.squares(Unit::Region(region)).next());
        let mut pending: Vec<Square> = starts.collect();
        while let Some(square) = pending.pop() {
            if !std::mem::replace(&mut is_reached[square.row * size + square.col], true) {
                let is_joined = |&next: &Square| self.region(next) == self.region(square);
                pending.extend(beside(square, size).filter(is_joined));
            }
        }
        !is_reached.contains(&false)
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.regions.contains(&None)
    }

    pub(crate) fn labels(&self) -> &Arc<[String]> {
        &self.labels
    }

    /// Each square as a capital letter, or `None` for a hole. The letters are the puzzle's own
    /// labels, if all of those are such.
    pub(crate) fn rows_of_letters(&self) -> Vec<Vec<Option<char>>> {
        let own = (self.labels.iter()).map(|it| it.parse().ok().filter(char::is_ascii_uppercase));
        // A lone letter would read back as a title, and only `Q`, `O` and `X` as a classic board.
        let reads_back =
            |own: &Vec<char>| own.len() > 1 && !own.iter().all(|&it| "QOX".contains(it));
        let own = own.collect::<Option<Vec<char>>>().filter(reads_back);
        let letters = own.unwrap_or_else(|| (0..self.size()).map(letter).collect());
        let of_square = |region: &Option<u8>| region.map(|it| letters[usize::from(it)]);
        let rows = self.regions.chunks(self.size());
        rows.map(|row| row.iter().map(of_square).collect())
            .collect()
    }

    /// A square's row, column and, unless it is a hole, region.
    pub(super) fn units_at(&self, square: Square) -> impl Iterator<Item = Unit> + use<> {
        let lines = [Unit::Row(square.row), Unit::Column(square.col)];
        lines
            .into_iter()
            .chain(self.region(square).map(Unit::Region))
    }

    pub(crate) fn all_squares(&self) -> impl Iterator<Item = Square> + use<> {
        all_squares(self.size())
    }

    /// Whether the square and the one `down` rows and `right` columns on are in different regions.
    pub(crate) fn has_wall(&self, square: Square, down: usize, right: usize) -> bool {
        let next = Square::new(square.row + down, square.col + right);
        !next.is_on_board(self.size()) || self.region(square) != self.region(next)
    }
}

impl PartialEq for RegionPuzzle {
    fn eq(&self, other: &Self) -> bool {
        (self.stars, &self.regions) == (other.stars, &other.regions)
    }
}

impl Hash for RegionPuzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.stars, &self.regions).hash(state);
    }
}

/// The labels in reading order, and the size.
fn square_grid<Label: Display>(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = Label>>,
) -> Result<(Vec<String>, usize), Error> {
    let (mut squares, mut lengths) = (Vec::new(), Vec::new());
    for row in rows {
        let mut length = 0;
        for label in row {
            length += 1;
            if squares.len() < MAX_REGION_SIZE * MAX_REGION_SIZE {
                squares.push(label.to_string());
            }
        }
        lengths.push(length);
    }
    let size = lengths.len();
    let cause = match lengths.iter().position(|&length| length != size) {
        _ if squares.is_empty() => "a region puzzle needs at least one square".into(),
        Some(_) if lengths.iter().all(|&length| length == lengths[0]) => format!(
            "a region puzzle is square, but this one is {size} high and {} wide",
            lengths[0]
        ),
        Some(row) => format!(
            "row {row} (from 0) has {} labels, but a puzzle of {size} rows needs {size} in each",
            lengths[row]
        ),
        None => {
            return check_size(size, MAX_REGION_SIZE, "a region puzzle").map(|()| (squares, size));
        }
    };
    Err(Error::invalid(cause))
}

fn is_printable(label: &str) -> bool {
    let is_picture = |symbol| matches!(symbol, '\u{2500}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}');
    (1..=LONGEST_LABEL).contains(&label.chars().count())
        && (label.chars()).all(|symbol| symbol.is_alphanumeric() || is_picture(symbol))
}

fn letter(region: usize) -> char {
    char::from(b'A' + region as u8)
}
