//! The days on which the player solved a daily puzzle.

use super::Kind;
use super::calendar::{back_from, day_before};
use crate::fields::{Fields, Problem, VERSION};

/// Each game's days, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dailies([Vec<u32>; Kind::ALL.len()]);

impl Dailies {
    pub fn has(&self, kind: Kind, day: u32) -> bool {
        self.0[kind as usize].binary_search(&day).is_ok()
    }

    pub fn add(&mut self, kind: Kind, day: u32) {
        let days = &mut self.0[kind as usize];
        if let Err(index) = days.binary_search(&day) {
            days.insert(index, day);
        }
    }

    /// The solved days in a row up to `today`, which does not break the row until it is over.
    pub fn streak(&self, kind: Kind, today: u32) -> usize {
        let earlier = back_from(today).skip(1);
        usize::from(self.has(kind, today)) + earlier.take_while(|&day| self.has(kind, day)).count()
    }

    pub fn best_streak(&self, kind: Kind) -> usize {
        let rows = self.0[kind as usize].chunk_by(|&day, &next| day_before(next) == Some(day));
        rows.map(<[u32]>::len).max().unwrap_or(0)
    }

    pub fn to_text(&self) -> String {
        let field = |kind: Kind| {
            let days: Vec<_> = self.0[kind as usize].iter().map(u32::to_string).collect();
            format!("&{}={}", kind.key(), days.join(","))
        };
        format!("v={VERSION}{}", Kind::ALL.map(field).concat())
    }

    /// Adds the days that `text` holds.
    pub fn add_from(&mut self, text: &str) -> Result<(), Problem> {
        let fields = Fields::parse(text, &Kind::ALL.map(Kind::key))?;
        for kind in Kind::ALL {
            let days: Option<Vec<_>> = fields.read(kind.key(), |list| {
                (list.split_terminator(',').map(|day| day.parse().ok())).collect()
            })?;
            for day in days.unwrap_or_default() {
                self.add(kind, day);
            }
        }
        Ok(())
    }
}
