//! The forms in which a region puzzle is written.

use std::fmt;

use super::puzzle::RegionPuzzle;
use crate::{Format, FormatError, Square};

/// A release that knows only classic boards reads version 1, and so refuses this.
pub(super) const JSON_VERSION: u64 = 2;

impl RegionPuzzle {
    /// The puzzle in a format, if it can hold it, without a final line end.
    ///
    /// ```
    /// use nqueens_core::Format;
    /// use nqueens_core::regions::RegionPuzzle;
    ///
    /// let puzzle = RegionPuzzle::new([[7, 7, 3, 3], [7, 1, 3, 3], [1, 1, 0, 3], [1, 0, 0, 0]], 1)?;
    /// assert_eq!(puzzle.display(Format::Grid)?, "AABB\nACBB\nCCDB\nCDDD");
    /// assert_eq!(puzzle.display(Format::PuzzLink)?, "https://puzz.link/p?starbattle/4/4/1/b70998");
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    pub fn display(&self, format: Format) -> Result<String, FormatError> {
        match format {
            Format::Grid => Ok(self.to_string()),
            Format::Columns => Err(FormatError::Regions),
            Format::Json => Ok(self.json()),
            Format::Svg => Ok(self.picture_of(Vec::new()).to_string()),
            Format::PuzzLink if self.is_connected() => Ok(self.address()),
            Format::PuzzLink => Err(FormatError::SplitRegion),
        }
    }

    pub(super) fn rows_of_letters(&self) -> impl Iterator<Item = Vec<char>> {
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

/// The puzzle as a [grid](Format::Grid).
impl fmt::Display for RegionPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.stars() != 1 {
            writeln!(f, "stars = {}", self.stars())?;
        }
        let rows: Vec<String> = self.rows_of_letters().map(String::from_iter).collect();
        f.write_str(&rows.join("\n"))
    }
}
