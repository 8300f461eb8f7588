//! Deductions, grades and hints over units, for both kinds of puzzle.
//!
//! A *unit* is a row, column or region: squares that need a fixed number of queens. Each kind of
//! puzzle supplies a `Field`, its board in the middle of play, and a `Game`, which can search for
//! answers. `rules` reasons on any field as a player does. Both grades and hints come from it, so a
//! puzzle's grade is the hardest step among its hints.

mod advise;
mod choose;
mod classic;
mod error;
mod field;
mod game;
mod grade;
mod hint;
mod look_ahead;
mod marks;
mod needless;
pub(crate) mod rules;
mod step;
mod take_back;
mod unit;
mod words;

pub(crate) use advise::{closest_answer, grade, next_step};
pub use error::HintError;
pub(crate) use field::{Cell, Confinement, DeadEnd, Field, Study};
pub(crate) use game::{Game, Mark};
pub use grade::{Difficulty, Grade};
pub use hint::{Exclusion, Fault, Hint, Reason, hint};
pub use marks::Marks;
pub(crate) use needless::drop_needless;
pub use step::{Action, Advice, Rule, Step};
pub use unit::{Line, Unit};
pub use words::Names;
