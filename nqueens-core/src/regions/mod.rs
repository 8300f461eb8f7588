//! Region puzzles: LinkedIn's Queens, and Star Battle.
//!
//! An n×n board is divided into n regions. Every row, column and region holds the same number of
//! queens, called the puzzle's stars, and no two queens touch, even at a corner. Queens may share
//! a long diagonal, so an answer is a [`Placement`](crate::Placement) and not a
//! [`Solution`](crate::Solution).
//!
//! ```
//! use nqueens_core::regions::Generator;
//! use nqueens_core::{Advice, Control, Difficulty, Marks, Placement};
//!
//! let made = Generator::new(8).difficulty(Difficulty::Hard).seed(7).generate()?;
//! let (puzzle, control) = (made.puzzle, Control::new());
//! assert_eq!(puzzle.count(&control)?, 1);
//! assert_eq!(puzzle.grade(&control)?.to_string(), "hard");
//!
//! let mut marks = Marks::new(Placement::new(8)?);
//! while let Advice::Step(step) = puzzle.next_step(&marks, &control)? {
//!     println!("{step}");
//!     marks.apply(&step);
//! }
//! assert_eq!(*marks.queens(), made.answer);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod colours;
mod confinement;
mod count;
mod error;
mod fillings;
mod generator;
mod geometry;
mod growth;
mod layout;
mod partial;
mod picture;
mod play;
mod position;
mod puzzle;
mod search;
#[cfg(feature = "serde")]
mod serde;
mod shape;
mod write;

pub use check::Breach;
pub use error::{MAX_SIZE, MAX_STARS, RegionError};
pub use generator::{GenerateError, Generated, Generator};
pub use puzzle::RegionPuzzle;
pub use search::Answers;
