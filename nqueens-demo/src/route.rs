//! Where the page is, as the part of its address after `#`. A static host never sees that part,
//! so every link works under any path.

use std::ops::RangeInclusive;

use nqueens_core::{Placement, Solution};

use crate::fields::{Fields, Problem, quoted};
use crate::game::Position;
use crate::link;
use crate::notation::{pack, unpack};
use crate::worker::{Algorithm, Film};

pub const BROWSE_SIZES: RangeInclusive<usize> = 1..=1_000_000;
/// Counting this size takes minutes, and the next one about seven times as long.
pub const LARGEST_LISTED: usize = 20;
pub const WATCH_SIZES: RangeInclusive<usize> = 4..=16;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The player's own game, or a position that was shared.
    Play(Option<Position>),
    Solutions(Browse),
    Watch(Scene),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    All,
    Unique,
    Random,
}

impl Show {
    pub const ALL: [Self; 3] = [Self::All, Self::Unique, Self::Random];

    fn key(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Unique => "unique",
            Self::Random => "random",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Browse {
    pub size: usize,
    pub show: Show,
    pub open: Option<Solution>,
}

impl Default for Browse {
    fn default() -> Self {
        Self {
            size: 8,
            show: Show::All,
            open: None,
        }
    }
}

/// One step of one search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub film: Film,
    pub step: u32,
    /// The version of the algorithm that the step was counted in, where that is known.
    pub trace_version: Option<u32>,
}

impl Route {
    /// A mangled link gives the start of the view that it names, and what is wrong with it.
    pub fn parse(hash: &str) -> (Self, Option<Problem>) {
        let (view, query) = link::read(hash);
        let (start, read): (_, fn(&str) -> _) = match view.as_str() {
            "" | "play" => (Self::Play(None), read_play),
            "solutions" => (Self::Solutions(Browse::default()), read_browse),
            "watch" => (Self::Watch(Scene::default()), read_scene),
            other => {
                let problem = format!("there is no page called {}", quoted(other));
                return (Self::Play(None), Some(problem));
            }
        };
        // Every view reads a size, so this tells whether the fields are all someone else's.
        let says_nothing =
            |query: &str| !query.starts_with("v=") && read(&format!("n=8&{query}")) == read("n=8");
        match query.and_then(|query| (!says_nothing(&query)).then(|| read(&query)).transpose()) {
            Ok(route) => (route.unwrap_or(start), None),
            Err(problem) => (start, Some(problem)),
        }
    }

    /// The name of its view. Each view keeps a place of its own while another is open.
    pub fn view(&self) -> &'static str {
        match self {
            Self::Play(_) => "Play",
            Self::Solutions(_) => "Solutions",
            Self::Watch(_) => "Watch",
        }
    }

    /// Where its view's tab leads back to: the same place, with no dialog open.
    pub fn resumed(mut self) -> Self {
        if let Self::Solutions(browse) = &mut self {
            browse.open = None;
        }
        self
    }

    pub fn to_hash(&self) -> String {
        match self {
            Self::Play(None) => "#/play".into(),
            Self::Play(Some(position)) => link::write("play", &position.to_text()),
            Self::Solutions(Browse { size, show, open }) => {
                let mut hash = format!("n={size}&show={}", show.key());
                if let Some(solution) = open {
                    hash += &format!("&open={}", pack(solution.queens(), *size));
                }
                link::write("solutions", &hash)
            }
            Self::Watch(scene) => {
                let Film {
                    algorithm,
                    size,
                    seed,
                } = scene.film;
                let mut hash = format!("method={}&n={size}", algorithm.key());
                if algorithm != Algorithm::Backtracking {
                    hash += &format!("&seed={seed}");
                }
                if let Some(version) = scene.trace_version {
                    hash += &format!("&trace={version}");
                }
                link::write("watch", &format!("{hash}&step={}", scene.step))
            }
        }
    }
}

fn read_play(query: &str) -> Result<Route, Problem> {
    Ok(Route::Play(Some(Position::from_text(query)?)))
}

fn read_browse(query: &str) -> Result<Route, Problem> {
    let fields = Fields::parse(query, &["n", "show", "open"])?;
    let size = fields.size(BROWSE_SIZES)?;
    let show = |key| Show::ALL.into_iter().find(|show| show.key() == key);
    let solution = |list| {
        let queens = (size <= LARGEST_LISTED).then(|| unpack(list, size))??;
        Solution::try_from(&Placement::with_queens(size, queens).ok()?).ok()
    };
    Ok(Route::Solutions(Browse {
        size,
        show: fields.read("show", show)?.unwrap_or(Show::All),
        open: fields.read("open", solution)?,
    }))
}

fn read_scene(query: &str) -> Result<Route, Problem> {
    let fields = Fields::parse(query, &["method", "n", "seed", "trace", "step"])?;
    let algorithm = |key| Algorithm::ALL.into_iter().find(|one| one.key() == key);
    let number = |key| fields.read(key, |value| value.parse::<u32>().ok());
    let usual = Film::default();
    Ok(Route::Watch(Scene {
        film: Film {
            algorithm: fields.read("method", algorithm)?.unwrap_or(usual.algorithm),
            size: fields.size(WATCH_SIZES)?,
            seed: number("seed")?.unwrap_or(usual.seed),
        },
        step: number("step")?.unwrap_or(0),
        trace_version: number("trace")?,
    }))
}
