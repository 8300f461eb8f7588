use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::error::{MAX_SIZE, MAX_STARS, RegionError, least_size};
use super::geometry::{all_squares, beside};
use crate::reason::Unit;
use crate::{SizeError, Square};

/// A longer label would not read well in a hint.
const LONGEST_LABEL: usize = 12;

/// A board divided into as many regions as it has rows, and the number of queens that each row,
/// column and region must hold.
///
/// A region may be in several pieces. Two puzzles are equal if their regions and stars are,
/// however their labels are spelt.
///
/// ```
/// use nqueens_core::Placement;
/// use nqueens_core::regions::RegionPuzzle;
///
/// let rows = [
///     "AABB", // . Q . .
///     "ACBB", // . . . Q
///     "CCDB", // Q . . .
///     "CDDD", // . . Q .
/// ];
/// let puzzle = RegionPuzzle::new(rows.map(str::chars), 1)?;
/// assert_eq!(puzzle.region((1, 1)), Some(2));
///
/// let answer = Placement::with_queens(4, [(0, 1), (1, 3), (2, 0), (3, 2)])?;
/// assert_eq!(puzzle.check(&answer), Ok(()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct RegionPuzzle {
    stars: usize,
    /// The region of each square, in reading order.
    regions: Vec<u8>,
    /// The label of each region.
    labels: Arc<[String]>,
}

impl RegionPuzzle {
    /// A puzzle from its rows of labels: letters, numbers or anything else that displays. Squares
    /// with the same label are one region.
    pub fn new<Label: Display>(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Label>>,
        stars: usize,
    ) -> Result<Self, RegionError> {
        let (squares, size) = square_grid(rows)?;
        let mut labels: Vec<String> = Vec::new();
        let mut regions = Vec::new();
        for label in squares {
            let known = labels.iter().position(|known| *known == label);
            regions.push(known.unwrap_or(labels.len()) as u8);
            labels.extend(known.is_none().then_some(label));
        }
        if labels.len() != size {
            return Err(RegionError::Labels {
                expected: size,
                found: labels.len(),
            });
        }
        let mut puzzle = Self {
            stars: 1,
            regions,
            labels: labels.into(),
        };
        if !puzzle.labels.iter().all(|label| is_printable(label)) {
            puzzle = puzzle.lettered();
        }
        puzzle.with_stars(stars)
    }

    /// The same puzzle, with its regions labelled from `A` as they first appear.
    pub(super) fn lettered(self) -> Self {
        let labels = (0..self.size())
            .map(|region| letter(region).into())
            .collect();
        Self { labels, ..self }
    }

    /// The same regions with another number of stars. Two need a size of 8, and three of 12.
    pub fn with_stars(self, stars: usize) -> Result<Self, RegionError> {
        let size = self.size();
        if !(1..=MAX_STARS).contains(&stars) {
            Err(RegionError::Stars(stars))
        } else if size < least_size(stars) {
            Err(RegionError::TooManyStars { stars, size })
        } else {
            Ok(Self { stars, ..self })
        }
    }

    /// The number of rows, of columns and of regions.
    pub fn size(&self) -> usize {
        self.labels.len()
    }

    /// The number of queens in each row, column and region.
    pub fn stars(&self) -> usize {
        self.stars
    }

    /// The region of a square, or `None` off the board. Regions are numbered from 0, as they first
    /// appear in reading order.
    pub fn region(&self, square: impl Into<Square>) -> Option<usize> {
        let square = square.into().on_board(self.size()).ok()?;
        Some(self.region_at(square))
    }

    /// The label that a region was given, by which hints name it. If any label is long, or holds
    /// spaces, punctuation or control characters, all are letters from `A` instead.
    pub fn label(&self, region: usize) -> Option<&str> {
        self.labels.get(region).map(String::as_str)
    }

    /// The squares of a row, column or region, in reading order.
    pub fn squares(&self, unit: Unit) -> impl Iterator<Item = Square> {
        (self.all_squares()).filter(move |&square| self.units_at(square).contains(&unit))
    }

    /// Whether each region is in one piece. Squares that meet only at a corner are not joined.
    pub fn is_connected(&self) -> bool {
        let size = self.size();
        let mut is_reached = vec![false; size * size];
        let starts = (0..size).filter_map(|region| self.squares(Unit::Region(region)).next());
        let mut pending: Vec<Square> = starts.collect();
        while let Some(square) = pending.pop() {
            if !std::mem::replace(&mut is_reached[square.row * size + square.col], true) {
                let is_joined = |&next: &Square| self.region_at(next) == self.region_at(square);
                pending.extend(beside(square, size).filter(is_joined));
            }
        }
        !is_reached.contains(&false)
    }

    pub(super) fn labels(&self) -> &Arc<[String]> {
        &self.labels
    }

    /// A capital letter for each region: its own label, if all the labels are such.
    pub(super) fn letters(&self) -> Vec<char> {
        let own =
            (self.labels.iter()).map(|label| label.parse().ok().filter(char::is_ascii_uppercase));
        let own: Option<Vec<char>> = own.collect();
        own.unwrap_or_else(|| (0..self.size()).map(letter).collect())
    }

    pub(super) fn region_at(&self, square: Square) -> usize {
        self.regions[square.row * self.size() + square.col].into()
    }

    pub(super) fn units_at(&self, square: Square) -> [Unit; 3] {
        [
            Unit::Row(square.row),
            Unit::Column(square.col),
            Unit::Region(self.region_at(square)),
        ]
    }

    pub(super) fn all_squares(&self) -> impl Iterator<Item = Square> + use<> {
        all_squares(self.size())
    }

    /// Whether the square and the one `down` rows and `right` columns on are in different regions.
    pub(super) fn has_wall(&self, square: Square, down: usize, right: usize) -> bool {
        self.region(square) != self.region((square.row + down, square.col + right))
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
) -> Result<(Vec<String>, usize), RegionError> {
    let (mut squares, mut lengths) = (Vec::new(), Vec::new());
    for row in rows {
        let mut length = 0;
        for label in row {
            length += 1;
            if squares.len() < MAX_SIZE * MAX_SIZE {
                squares.push(label.to_string());
            }
        }
        lengths.push(length);
    }
    let size = lengths.len();
    match lengths.iter().position(|&length| length != size) {
        _ if squares.is_empty() => Err(RegionError::Empty),
        Some(_) if lengths.iter().all(|&length| length == lengths[0]) => {
            Err(RegionError::NotSquare {
                rows: size,
                columns: lengths[0],
            })
        }
        Some(row) => Err(RegionError::Ragged {
            row,
            expected: size,
            found: lengths[row],
        }),
        None => SizeError::check(size, MAX_SIZE)
            .map(|()| (squares, size))
            .map_err(RegionError::Size),
    }
}

fn is_printable(label: &str) -> bool {
    let is_picture = |symbol| matches!(symbol, '\u{2500}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}');
    (1..=LONGEST_LABEL).contains(&label.chars().count())
        && (label.chars()).all(|symbol| symbol.is_alphanumeric() || is_picture(symbol))
}

fn letter(region: usize) -> char {
    char::from(b'A' + region as u8)
}
