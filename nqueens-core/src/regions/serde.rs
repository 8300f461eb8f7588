//! Serde support, in the shape of the `json` format.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::puzzle::RegionPuzzle;
use super::write::JSON_VERSION;

#[derive(Serialize, Deserialize)]
#[serde(
    rename = "RegionPuzzle",
    expecting = "a puzzle with a size and regions"
)]
struct Stored {
    version: u64,
    size: usize,
    #[serde(default = "one")]
    stars: usize,
    regions: Vec<Vec<char>>,
}

fn one() -> usize {
    1
}

impl Serialize for RegionPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            version: JSON_VERSION,
            size: self.size(),
            stars: self.stars(),
            regions: self.rows_of_letters().collect(),
        };
        stored.serialize(serializer)
    }
}

/// Checks all that [`RegionPuzzle::new`] does.
impl<'de> Deserialize<'de> for RegionPuzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        let (version, size, rows) = (stored.version, stored.size, stored.regions.len());
        if version != JSON_VERSION {
            Err(format!(
                "a region puzzle has format version {JSON_VERSION}, not {version}"
            ))
        } else if size != rows {
            Err(format!(
                "the size is {size}, but the regions have {rows} rows"
            ))
        } else {
            Self::new(stored.regions, stored.stars).map_err(|error| error.to_string())
        }
        .map_err(D::Error::custom)
    }
}
