//! A place in the Solutions view, and its fields in a link.

use std::ops::RangeInclusive;

use nqueens_core::{Placement, Solution};

use crate::fields::{Fields, Problem};
use crate::notation::{pack, unpack};

pub const BROWSE_SIZES: RangeInclusive<usize> = 1..=1_000_000;
/// Counting this size takes minutes, and the next one about seven times as long.
pub const LARGEST_LISTED: usize = 20;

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

impl Browse {
    pub fn from_query(query: &str) -> Result<Self, Problem> {
        let fields = Fields::parse(query, &["n", "show", "open"])?;
        let size = fields.size(BROWSE_SIZES)?;
        let show = |key| Show::ALL.into_iter().find(|show| show.key() == key);
        let solution = |list| {
            let queens = (size <= LARGEST_LISTED).then(|| unpack(list, size))??;
            Solution::try_from(&Placement::with_queens(size, queens).ok()?).ok()
        };
        Ok(Self {
            size,
            show: fields.read("show", show)?.unwrap_or(Show::All),
            open: fields.read("open", solution)?,
        })
    }

    pub fn to_query(&self) -> String {
        let mut query = format!("n={}&show={}", self.size, self.show.key());
        if let Some(solution) = &self.open {
            query += &format!("&open={}", pack(solution.queens(), self.size));
        }
        query
    }
}
