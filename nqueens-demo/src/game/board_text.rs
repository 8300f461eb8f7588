//! The fields that hold a board, whether it is played or still being painted.

use std::fmt;
use std::str::FromStr;

use nqueens_core::limits::MAX_STARS;

use super::{Draft, Paint, squares};
use crate::fields::{Fields, Problem, whole_number};
use crate::notation::{pack, region, unpack};

/// Stands in `regions` for a square that has none: it is a hole, or not yet painted.
const NO_REGION: char = '0';

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "n={}{}", self.size(), self.fields_after_size())
    }
}

impl FromStr for Draft {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        Self::from_fields(&Fields::parse(text, &Self::KEYS)?)
    }
}

impl Draft {
    pub(super) const KEYS: [&str; 5] = ["n", "given", "blocked", "stars", "regions"];

    pub(super) fn fields_after_size(&self) -> String {
        let size = self.size();
        let clues = optional_field("given", pack(self.all(Paint::Given), size))
            + &optional_field("blocked", pack(self.all(Paint::Blocked), size));
        let Some(stars) = self.stars() else {
            return clues;
        };
        let letter = |square| self.region(square).map_or(NO_REGION, region);
        let regions: String = squares(size).map(letter).collect();
        format!("&stars={stars}&regions={regions}{clues}")
    }

    pub(super) fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let stars = match (fields.get("stars"), fields.get("regions")) {
            (Some(stars), _) => Some(whole_number(stars, "number of stars", 1..=MAX_STARS)?),
            (None, regions) => regions.map(|_| 1),
        };
        let size = fields.size(Self::sizes(stars))?;
        let mut draft = Self::blank(size, stars);
        for (key, paint) in [("given", Paint::Given), ("blocked", Paint::Blocked)] {
            let is_allowed = draft.palette().contains(&paint);
            let list = fields.read(key, |list| unpack(list, size).filter(|_| is_allowed))?;
            for square in list.unwrap_or_default() {
                if paint == Paint::Blocked && draft.at(square) == Paint::Given {
                    return Err("a given queen stands on a blocked square".into());
                }
                draft.set(square, paint);
            }
        }
        let paint = |letter: char| match letter.to_ascii_uppercase() {
            NO_REGION => Some(Paint::Nothing),
            letter => (0..size)
                .find(|&one| region(one) == letter)
                .map(Paint::Region),
        };
        let regions = fields.read("regions", |letters| {
            let paints: Vec<_> = letters.chars().map(paint).collect::<Option<_>>()?;
            (paints.len() == size * size).then_some(paints)
        })?;
        for (square, paint) in squares(size).zip(regions.unwrap_or_default()) {
            match (draft.at(square), paint) {
                (Paint::Blocked, Paint::Nothing) => {}
                (Paint::Blocked, _) => return Err("a blocked square has a region".into()),
                _ => draft.set(square, paint),
            }
        }
        Ok(draft)
    }
}

/// `&key=value`, or nothing if the value is empty.
pub(super) fn optional_field(key: &str, value: String) -> String {
    match value.as_str() {
        "" => value,
        _ => format!("&{key}={value}"),
    }
}
