//! Deductions, grades and hints over units, for both kinds of puzzle.
//!
//! A *unit* is a row, column or region: squares that need a fixed number of queens. Each kind of
//! puzzle supplies a `Field`, its board in the middle of play, and a `Playable`, which can search for
//! answers. `rules` and `look_ahead` reason on any field as a player does. Both grades and hints come
//! from them, so a puzzle's grade is the hardest step among its hints.

mod advise;
mod chain;
mod choose;
mod classic;
mod field;
mod grade;
mod look_ahead;
mod needless;
mod playable;
mod rating;
pub(crate) mod rules;
mod step;
mod take_back;
mod words;

pub(crate) use advise::{closest_answer, grade, next_step};
pub(crate) use field::{Band, Cell, DeadEnd, Family, Field, Focus, Part, Study};
pub use grade::{Difficulty, Grade};
pub(crate) use look_ahead::{Reach, SHORT_CHAIN, play_out};
pub(crate) use needless::drop_needless;
pub(crate) use playable::{Mark, Playable, TwoAnswers};
pub use rating::Rating;
pub(crate) use rating::{follow_hints, rate};
pub use step::{Action, Advice, Rule, Share, Step};
