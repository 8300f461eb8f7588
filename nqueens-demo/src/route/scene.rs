//! A place in the Watch view, and its fields in a link.

use std::ops::RangeInclusive;

use crate::fields::{Fields, Problem};
use crate::worker::{Algorithm, Film};

pub const WATCH_SIZES: RangeInclusive<usize> = 4..=16;

/// One step of one search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub film: Film,
    pub step: u32,
    /// The version of the algorithm that the step was counted in, where that is known.
    pub trace_version: Option<u32>,
}

impl Scene {
    pub fn from_query(query: &str) -> Result<Self, Problem> {
        let fields = Fields::parse(query, &["method", "n", "seed", "trace", "step"])?;
        let algorithm = |key| Algorithm::ALL.into_iter().find(|one| one.key() == key);
        let number = |key| fields.read(key, |value| value.parse::<u32>().ok());
        let usual = Film::default();
        Ok(Self {
            film: Film {
                algorithm: fields.read("method", algorithm)?.unwrap_or(usual.algorithm),
                size: fields.size(WATCH_SIZES)?,
                seed: number("seed")?.unwrap_or(usual.seed),
            },
            step: number("step")?.unwrap_or(0),
            trace_version: number("trace")?,
        })
    }

    pub fn to_query(&self) -> String {
        let Film {
            algorithm,
            size,
            seed,
        } = self.film;
        let mut query = format!("method={}&n={size}", algorithm.key());
        if algorithm != Algorithm::Backtracking {
            query += &format!("&seed={seed}");
        }
        if let Some(version) = self.trace_version {
            query += &format!("&trace={version}");
        }
        format!("{query}&step={}", self.step)
    }
}
