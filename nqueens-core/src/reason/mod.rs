//! Deductions, grades and hints over units, for both kinds of puzzle.
//!
//! A *unit* is a row, column or region: squares that need a fixed number of queens. Each kind of
//! puzzle supplies a `Field`, its board in the middle of play, and a `Playable`, which can search for
//! answers. `rules` reasons on any field as a player does. Both grades and hints come from it, so a
//! puzzle's grade is the hardest step among its hints.

mod advise;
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
pub(crate) use field::{Cell, Confinement, DeadEnd, Field, Study};
pub use grade::{Difficulty, Grade};
pub(crate) use needless::drop_needless;
pub(crate) use playable::{Mark, Playable};
pub use rating::Rating;
pub(crate) use rating::{follow_hints, rate};
pub use step::{Action, Advice, Rule, Step};
