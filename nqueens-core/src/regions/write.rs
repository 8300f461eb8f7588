//! The forms in which a region puzzle is written.

use std::fmt;
use std::str::FromStr;

use super::error::RegionError;
use super::puzzle::RegionPuzzle;
use crate::Square;

/// A release that knows only classic boards reads version 1, and so refuses this.
const JSON_VERSION: u64 = 2;

/// A way to write a [`RegionPuzzle`]. All but [`Svg`](Self::Svg) read back.
///
/// ```
/// use nqueens_core::regions::{RegionFormat, RegionPuzzle};
///
/// let puzzle = RegionPuzzle::new([[7, 7, 3, 3], [7, 1, 3, 3], [1, 1, 0, 3], [1, 0, 0, 0]], 1)?;
/// assert_eq!(puzzle.display(RegionFormat::Grid)?, "AABB\nACBB\nCCDB\nCDDD");
/// assert_eq!(
///     puzzle.display(RegionFormat::PuzzLink)?,
///     "https://puzz.link/p?starbattle/4/4/1/b70998"
/// );
/// # Ok::<(), nqueens_core::regions::RegionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RegionFormat {
    /// `grid`: a line of letters for each row, after a line `stars = K` where K is not 1.
    Grid,
    /// `json`: one object, with `version`, `size`, `regions` and, where it is not 1, `stars`.
    Json,
    /// `puzzlink`: an address that opens the puzzle at puzz.link.
    PuzzLink,
    /// `svg`: a picture.
    Svg,
}

impl RegionFormat {
    fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Json => "json",
            Self::PuzzLink => "puzzlink",
            Self::Svg => "svg",
        }
    }
}

impl fmt::Display for RegionFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for RegionFormat {
    type Err = RegionError;

    fn from_str(name: &str) -> Result<Self, RegionError> {
        let mut all = [Self::Grid, Self::Json, Self::PuzzLink, Self::Svg].into_iter();
        (all.find(|format| format.name().eq_ignore_ascii_case(name)))
            .ok_or(RegionError::UnknownFormat)
    }
}

impl RegionPuzzle {
    /// The puzzle in a format, without a final line end. Only a puzz.link address can fail, for a
    /// region in several pieces.
    pub fn display(&self, format: RegionFormat) -> Result<String, RegionError> {
        Ok(match format {
            RegionFormat::Grid => self.to_string(),
            RegionFormat::Json => self.json(),
            RegionFormat::PuzzLink if !self.is_connected() => return Err(RegionError::Split),
            RegionFormat::PuzzLink => self.address(),
            RegionFormat::Svg => self.picture_of(Vec::new()).to_string(),
        })
    }

    fn rows_of_letters(&self) -> impl Iterator<Item = Vec<char>> {
        let (size, letters) = (self.size(), self.letters());
        (0..size).map(move |row| {
            let regions = (0..size).map(|col| self.region_at(Square::new(row, col)));
            regions.map(|region| letters[region]).collect()
        })
    }

    fn json(&self) -> String {
        let row = |letters: Vec<char>| {
            let quoted: Vec<_> = letters.iter().map(|one| format!("\"{one}\"")).collect();
            format!("[{}]", quoted.join(","))
        };
        let rows: Vec<String> = self.rows_of_letters().map(row).collect();
        let stars = match self.stars() {
            1 => String::new(),
            stars => format!("\"stars\":{stars},"),
        };
        format!(
            "{{\"version\":{JSON_VERSION},\"size\":{},{stars}\"regions\":[{}]}}",
            self.size(),
            rows.join(",")
        )
    }

    fn address(&self) -> String {
        let size = self.size();
        let mut address = format!(
            "https://puzz.link/p?starbattle/{size}/{size}/{}/",
            self.stars()
        );
        for (down, right) in [(0, 1), (1, 0)] {
            let walls: Vec<bool> = (self.all_squares())
                .filter(|square| square.row + down < size && square.col + right < size)
                .map(|square| self.has_wall(square, down, right))
                .collect();
            address.extend(walls.chunks(5).filter_map(|bits| {
                let values = bits.iter().zip([16, 8, 4, 2, 1]);
                let digit = values.map(|(&bit, value)| u32::from(bit) * value).sum();
                char::from_digit(digit, 32)
            }));
        }
        address
    }
}

/// The puzzle as a [grid](RegionFormat::Grid).
impl fmt::Display for RegionPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.stars() != 1 {
            writeln!(f, "stars = {}", self.stars())?;
        }
        let rows: Vec<String> = self.rows_of_letters().map(String::from_iter).collect();
        f.write_str(&rows.join("\n"))
    }
}
