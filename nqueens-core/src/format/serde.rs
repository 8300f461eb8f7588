//! Serde support for boards, in the shape of the `json` format.

use serde::de::Error as _;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::json::{self, CLASSIC_VERSION, Field, HOLES_VERSION, REGIONS_VERSION, Value};
use crate::regions::RegionPuzzle;
use crate::version::Version;
use crate::{AnyPuzzle, Error, Marks, Placement, Puzzle, Solution, Square};

/// A pair: `[row, col]`.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.col).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <(usize, usize)>::deserialize(deserializer).map(Self::from)
    }
}

/// A square's letter. A hole is `null` or, in a binary format, `#`.
struct Label(Option<char>);

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            None if serializer.is_human_readable() => serializer.serialize_none(),
            letter => serializer.serialize_char(letter.unwrap_or(RegionPuzzle::HOLE)),
        }
    }
}

impl<'de> Deserialize<'de> for Label {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => Option::deserialize(deserializer).map(Self),
            false => char::deserialize(deserializer).map(|letter| Self(Some(letter))),
        }
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Queens(board) => serializer.collect_seq(board.queens()),
            Self::Blocked(Some(puzzle)) => serializer.collect_seq(puzzle.blocked()),
            Self::Blocked(None) => serializer.collect_seq(None::<Square>),
            Self::Regions(rows) => {
                let labels = |row: &Vec<_>| Vec::from_iter(row.iter().copied().map(Label));
                serializer.collect_seq(rows.iter().map(labels))
            }
        }
    }
}

fn serialize<S: Serializer>(fields: [Field; 4], serializer: S) -> Result<S::Ok, S::Error> {
    // Binary formats find a field by its position, so there none may be left out.
    let may_skip = serializer.is_human_readable();
    let kept = || {
        fields
            .iter()
            .filter(|field| !(may_skip && field.is_default))
    };
    let mut object = serializer.serialize_struct("Board", kept().count())?;
    for field in kept() {
        object.serialize_field(field.name, &field.value)?;
    }
    object.end()
}

#[derive(Deserialize)]
#[serde(rename = "Board", expecting = "a board with a size and queens")]
struct StoredClassic {
    #[serde(default = "one")]
    version: usize,
    size: usize,
    queens: Vec<Square>,
    #[serde(default)]
    blocked: Vec<Square>,
}

#[derive(Deserialize)]
#[serde(rename = "Board", expecting = "a puzzle with a size and regions")]
struct StoredRegions {
    version: usize,
    size: usize,
    #[serde(default = "one")]
    stars: usize,
    regions: Vec<Vec<Label>>,
}

fn one() -> usize {
    1
}

impl StoredClassic {
    fn puzzle(self) -> Result<Puzzle, Error> {
        if self.version != CLASSIC_VERSION {
            return Err(Error::invalid(format_args!(
                "this is format version {}; a classic board has version {CLASSIC_VERSION}",
                self.version
            )));
        }
        Puzzle::from(Placement::with_queens(self.size, self.queens)?).with_blocked(self.blocked)
    }
}

impl StoredRegions {
    fn puzzle(self) -> Result<RegionPuzzle, Error> {
        let (version, size, rows) = (self.version, self.size, self.regions.len());
        if !(REGIONS_VERSION..=HOLES_VERSION).contains(&version) {
            return Err(Error::invalid(format_args!(
                "a region puzzle has format version {REGIONS_VERSION} or {HOLES_VERSION}, not {version}"
            )));
        } else if size != rows {
            return Err(Error::invalid(format_args!(
                "the size is {size}, but the regions have {rows} rows"
            )));
        }
        let letter = |label: Label| label.0.unwrap_or(RegionPuzzle::HOLE);
        let rows = (self.regions.into_iter()).map(|row| row.into_iter().map(letter));
        RegionPuzzle::new(rows, self.stars)
    }
}

impl Serialize for Placement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(json::classic(self, None), serializer)
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(json::classic(self.given(), Some(self)), serializer)
    }
}

impl Serialize for RegionPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(json::regions(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (StoredClassic::deserialize(deserializer)?.puzzle()).map_err(D::Error::custom)
    }
}

/// Refuses blocked squares, since they would be lost.
impl<'de> Deserialize<'de> for Placement {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (Puzzle::deserialize(deserializer)?.try_into()).map_err(D::Error::custom)
    }
}

/// Checks that the board is a solution.
impl<'de> Deserialize<'de> for Solution {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (Puzzle::deserialize(deserializer)?.into_given().try_into()).map_err(D::Error::custom)
    }
}

/// Checks all that [`RegionPuzzle::new`] does.
impl<'de> Deserialize<'de> for RegionPuzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (StoredRegions::deserialize(deserializer)?.puzzle()).map_err(D::Error::custom)
    }
}

/// A binary format cannot tell the games apart by their fields, so there a tag comes first.
#[derive(Serialize, Deserialize)]
#[serde(remote = "AnyPuzzle")]
enum Tagged {
    Classic(Puzzle),
    Regions(RegionPuzzle),
}

#[derive(Deserialize)]
#[serde(
    rename = "Board",
    expecting = "a board with a size, and queens or regions"
)]
struct StoredEither {
    #[serde(default = "one")]
    version: usize,
    size: usize,
    queens: Option<Vec<Square>>,
    blocked: Option<Vec<Square>>,
    stars: Option<usize>,
    regions: Option<Vec<Vec<Label>>>,
}

/// As the puzzle that it holds.
impl Serialize for AnyPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if !serializer.is_human_readable() => Tagged::serialize(self, serializer),
            Self::Classic(puzzle) => puzzle.serialize(serializer),
            Self::Regions(puzzle) => puzzle.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for AnyPuzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Tagged::deserialize(deserializer);
        }
        let stored = StoredEither::deserialize(deserializer)?;
        let StoredEither { version, size, .. } = stored;
        match (stored.queens, stored.blocked, stored.stars, stored.regions) {
            (Some(queens), blocked, None, None) => {
                let blocked = blocked.unwrap_or_default();
                StoredClassic {
                    version,
                    size,
                    queens,
                    blocked,
                }
                .puzzle()
                .map(Self::from)
            }
            (None, None, stars, Some(regions)) => {
                let stars = stars.unwrap_or(1);
                StoredRegions {
                    version,
                    size,
                    stars,
                    regions,
                }
                .puzzle()
                .map(Self::from)
            }
            _ => Err(Error::invalid(
                "a board has either `queens` or `regions`, with their own fields",
            )),
        }
        .map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Marks")]
struct StoredMarks {
    version: Version<1>,
    size: usize,
    queens: Vec<Square>,
    crosses: Vec<Square>,
}

/// An object with `version`, `size`, `queens` and `crosses`.
impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredMarks {
            version: Version,
            size: self.queens().size(),
            queens: self.queens().queens().collect(),
            crosses: self.crosses().collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Marks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredMarks::deserialize(deserializer)?;
        let queens = Placement::with_queens(stored.size, stored.queens);
        let marks = queens.and_then(|queens| Self::new(queens).with_crosses(stored.crosses));
        marks.map_err(D::Error::custom)
    }
}
