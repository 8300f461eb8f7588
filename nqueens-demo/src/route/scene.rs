//! A place in the Watch view, and its fields in a link.

use std::ops::RangeInclusive;

use nqueens_core::Square;

use crate::fields::{Fields, Problem, whole_number};
use crate::notation::{pack, unpack};
use crate::worker::{Algorithm, Clues, Film, Squares, pairs};

pub const WATCH_SIZES: RangeInclusive<usize> = 4..=16;
/// More boards than this could not be told apart on a screen.
pub const POPULATIONS: RangeInclusive<usize> = 2..=50;
pub const MUTATION_PERCENTS: RangeInclusive<usize> = 0..=100;

/// Stands for the last step while the length of the search is not known.
pub const LAST_STEP: u32 = u32::MAX;

const KEYS: [&str; 11] = [
    "method",
    "n",
    "given",
    "blocked",
    "queens",
    "seed",
    "population",
    "mutation",
    "trace",
    "generation",
    "step",
];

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
        let fields = Fields::parse(query, &KEYS)?;
        let number = |key| fields.read(key, |value| value.parse::<u32>().ok());
        let film = read_film(&fields)?;
        let step = match fields.get("step") {
            Some("last") => LAST_STEP,
            _ => number("step")?.unwrap_or(0),
        };
        let step = match (film.steps_a_generation(), number("generation")?) {
            (None, _) => step,
            (Some(period), Some(generation)) => {
                generation.saturating_mul(period).saturating_add(step)
            }
            // In version 1 each generation was a step, and generation 0 was step 1.
            (Some(period), None) => step.saturating_sub(1).saturating_mul(period),
        };
        let trace_version = number("trace")?;
        Ok(Self {
            film,
            step,
            trace_version,
        })
    }

    pub fn to_query(&self) -> String {
        let (film, usual) = (&self.film, Film::default());
        let mut query = format!("method={}&n={}", film.algorithm.key(), film.size);
        let Clues {
            given,
            blocked,
            queens,
        } = &film.clues;
        for (key, squares) in [("given", given), ("blocked", blocked), ("queens", queens)] {
            if !squares.is_empty() {
                let names = pack(squares.iter().copied().map(Square::from), film.size);
                query += &format!("&{key}={names}");
            }
        }
        if film.algorithm != Algorithm::Backtracking {
            query += &format!("&seed={}", film.seed);
        }
        if film.population != usual.population {
            query += &format!("&population={}", film.population);
        }
        if film.mutation_percent != usual.mutation_percent {
            query += &format!("&mutation={}", film.mutation_percent);
        }
        if let Some(version) = self.trace_version {
            query += &format!("&trace={version}");
        }
        match (self.step, film.steps_a_generation()) {
            (LAST_STEP, _) => query + "&step=last",
            (step, None) => format!("{query}&step={step}"),
            (step, Some(period)) => format!(
                "{query}&generation={}&step={}",
                step / period,
                step % period
            ),
        }
    }
}

fn read_film(fields: &Fields) -> Result<Film, Problem> {
    let usual = Film::default();
    let size = fields.size(WATCH_SIZES)?;
    let algorithm = |key| Algorithm::ALL.into_iter().find(|one| one.key() == key);
    let setting = |key, noun, range, usual| {
        fields
            .get(key)
            .map_or(Ok(usual), |text| whole_number(text, noun, range))
    };
    let squares = |key| -> Result<Squares, Problem> {
        let squares = fields.read(key, |list| unpack(list, size))?;
        Ok(pairs(squares.unwrap_or_default()))
    };
    let clues = Clues {
        given: squares("given")?,
        blocked: squares("blocked")?,
        queens: squares("queens")?,
    };
    if (clues.given.iter().chain(&clues.queens)).any(|queen| clues.blocked.contains(queen)) {
        return Err("a queen stands on a blocked square".into());
    }
    Ok(Film {
        algorithm: fields.read("method", algorithm)?.unwrap_or(usual.algorithm),
        size,
        clues,
        seed: fields
            .read("seed", |value| value.parse().ok())?
            .unwrap_or(usual.seed),
        population: setting("population", "population", POPULATIONS, usual.population)?,
        mutation_percent: setting(
            "mutation",
            "mutation rate",
            MUTATION_PERCENTS,
            usual.mutation_percent,
        )?,
    })
}
