//! What squares, lines and regions are called in hints and messages.

use super::{Square, Unit};
use crate::name::display_and_parse_by_name;

/// What a program calls its squares and units. A puzzle's [`names`](crate::AnyPuzzle::names) gives
/// the usual ones.
///
/// ```
/// use nqueens_core::{Advice, Control, Names, Puzzle, Square, Unit};
///
/// struct Spreadsheet;
///
/// impl Names for Spreadsheet {
///     fn square(&self, square: Square) -> String {
///         format!("R{}C{}", square.row + 1, square.col + 1)
///     }
///
///     fn unit(&self, unit: Unit) -> String {
///         match unit {
///             Unit::Row(index) | Unit::Column(index) => (index + 1).to_string(),
///             _ => "?".into(),
///         }
///     }
/// }
///
/// let puzzle = Puzzle::new(4)?.with_queens([(0, 1)])?;
/// let Advice::Step(step) = puzzle.next_step(&puzzle.start(), &Control::new())? else { panic!() };
/// assert_eq!(step.summary(&Spreadsheet), "Put a queen on R2C4: it is the last free square of row 2.");
/// # Ok::<(), nqueens_core::Error>(())
/// ```
pub trait Names {
    /// A square's name, such as `c4`.
    fn square(&self, square: Square) -> String;
    /// A unit's bare name, such as `4`, `c` or `B`, which follows "row", "columns" or "region".
    fn unit(&self, unit: Unit) -> String;
}

/// A usual way to name squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `(2, 3)`: the row and the column, from 0 at the top left.
    #[default]
    Index,
    /// `d6`, with a1 at the bottom left. Past `z`, the columns are `aa`, `ab` and so on.
    Chess,
    /// `row 3, column 4`, from 1 at the top left.
    Words,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] = &[Self::Index, Self::Chess, Self::Words];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Index => "index",
            Self::Chess => "chess",
            Self::Words => "words",
        }
    }
}

display_and_parse_by_name!(Notation, "notation");

/// The names of one board in a notation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardNames<'a> {
    pub notation: Notation,
    pub size: usize,
    /// Of its regions.
    pub labels: &'a [String],
}

impl<'a> BoardNames<'a> {
    pub(crate) fn by_index(labels: &'a [String]) -> Self {
        Self {
            notation: Notation::Index,
            size: 0,
            labels,
        }
    }
}

impl Names for BoardNames<'_> {
    fn square(&self, square: Square) -> String {
        let [row, col] = [Unit::Row(square.row), Unit::Column(square.col)].map(|it| self.unit(it));
        match self.notation {
            Notation::Index => square.to_string(),
            Notation::Chess => col + &row,
            Notation::Words => format!("row {row}, column {col}"),
        }
    }

    fn unit(&self, unit: Unit) -> String {
        match (unit, self.notation) {
            (Unit::Region(region), _) if region < self.labels.len() => self.labels[region].clone(),
            (Unit::Row(row), Notation::Chess) => self.size.saturating_sub(row).to_string(),
            (Unit::Column(col), Notation::Chess) => letters(col),
            (Unit::Row(index) | Unit::Column(index) | Unit::Region(index), notation) => {
                (index.saturating_add(usize::from(notation != Notation::Index))).to_string()
            }
        }
    }
}

fn letters(col: usize) -> String {
    let mut name = (col / 26).checked_sub(1).map(letters).unwrap_or_default();
    name.push(char::from(b'a' + (col % 26) as u8));
    name
}
