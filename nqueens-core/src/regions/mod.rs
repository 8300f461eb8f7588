//! Region puzzles: LinkedIn's Queens, and Star Battle.
//!
//! An n×n board is divided into n regions. Every row, column and region holds the same number of
//! queens, called the puzzle's stars, and no two queens touch, even at a corner. Queens may share
//! a long diagonal, so an answer is a [`Placement`](crate::Placement) and not a
//! [`Solution`](crate::Solution).
//!
//! ```
//! use nqueens_core::regions::Generator;
//! use nqueens_core::{Advice, Control, Difficulty};
//!
//! let made = Generator::new(8).difficulty(Difficulty::Hard).seed(7).generate()?;
//! let (puzzle, control) = (made.puzzle, Control::new());
//! assert_eq!(puzzle.count(&control)?, 1);
//! assert_eq!(puzzle.grade(&control)?.to_string(), "hard");
//!
//! let mut marks = puzzle.start();
//! while let Advice::Step(step) = puzzle.next_step(&marks, &control)? {
//!     println!("{step}");
//!     marks.apply(&step);
//! }
//! assert_eq!(*marks.queens(), made.answer);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bands;
mod board;
mod carried;
mod check;
mod colours;
mod confinement;
mod count;
mod fillings;
mod geometry;
mod growth;
mod layout;
mod pairs;
mod partial;
mod planting;
mod play;
mod position;
mod puzzle;
mod room;
mod search;
mod shape;

pub(crate) use geometry::touch;
pub(crate) use growth::{generated_sizes, grow};
pub use puzzle::RegionPuzzle;

/// The [`Generator`](crate::Generator) of region puzzles.
pub type Generator = crate::Generator<RegionPuzzle>;
