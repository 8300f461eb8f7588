//! Shares each colour's count between cells, on an empty board.
//!
//! Take the last row of a cell, and put it before the first. One colour's rows have only slid
//! along, so that colour has as many pairs as before. The same goes for columns. Among all the
//! cells that such turns lead to, a colour therefore has only about a quarter as many counts.
//!
//! - A *necklace* is a set of even lines, or of odd ones, with all its rotations.
//! - An *orbit* is the cells that take a rotation of one necklace on each axis. No turn leaves it.
//! - A *laying* is one choice for the two axes of rows, or of columns. On an even board either of
//!   the two necklaces may have the even lines.
//!
//! | Modules | Job |
//! |---|---|
//! | `split`, `tiles` | The stored division: necklaces, the weight of an orbit, and boxes |
//! | `orbits`, `weights` | A box, and what counts in it |
//! | `anchor`, `layout` | Which counts a colour needs, and where they are kept |
//! | `side` | Making those counts, by the same joins as for a box of cells |
//! | `product`, `sum` | Multiplying the two colours' counts, and adding up |

mod anchor;
mod layout;
mod orbits;
mod product;
mod side;
mod split;
mod sum;
#[cfg(test)]
mod tests;
mod tiles;
mod weights;

pub(super) use self::orbits::Orbits;
pub(super) use self::split::Split;
pub(super) use self::sum::OrbitSums;
pub(super) use self::tiles::tiles;
