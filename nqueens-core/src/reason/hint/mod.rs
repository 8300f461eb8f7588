//! Classic hints that go all the way to the next queen, however many deductions that takes.

mod explain;
mod reason;
mod verdict;

pub use reason::{Exclusion, Reason};
pub use verdict::{Fault, Hint};

use super::advise::{Standing, in_every_answer, own_marks, standing};
use super::error::HintError;
use super::game::Mark;
use super::step::Rule;
use crate::{Control, Placement, Puzzle};

/// Advice for a player who has put `player_queens` on `puzzle`, with or without the given ones.
///
/// The queens may be anywhere, and the puzzle may have any number of solutions. Each hint is a
/// whole argument for a queen, which can be long: [`Puzzle::next_step`] gives one step at a time.
///
/// ```
/// use nqueens_core::{Control, Placement, Puzzle, hint};
///
/// let puzzle = Puzzle::new(8)?.with_queens([(0, 0)])?;
/// let player_queens = Placement::with_queens(8, [(1, 2)])?;
/// assert_eq!(
///     hint(&puzzle, &player_queens, &Control::new())?.to_string(),
///     "The queen on (1, 2) cannot stay: no solution has a queen there."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    puzzle: &Puzzle,
    player_queens: &Placement,
    control: &Control,
) -> Result<Hint, HintError> {
    let marks = own_marks(puzzle, player_queens, [])?;
    let (mut position, missing) = match standing(puzzle, &marks, control)? {
        Standing::Open(position, missing) => (position, missing),
        Standing::NoAnswer => return Ok(Hint::NoSolution),
        Standing::Solved => return Ok(Hint::Solved),
        Standing::Wrong(Mark::Queen(queen) | Mark::Cross(queen), rule) => {
            let reason = match rule {
                Rule::Attacked { by } => Fault::Attacked { by },
                Rule::DeadEnd { queens, .. } => Fault::DeadEnd { with: queens },
                _ => Fault::Blocked,
            };
            return Ok(Hint::Remove { queen, reason });
        }
    };
    if let Some(hint) = explain::at_a_glance(&position) {
        return Ok(hint);
    }
    // Asked first because, on an open board, it is much quicker than looking for an argument.
    let Some(square) = in_every_answer(puzzle, &marks, &missing, control)? else {
        return Ok(Hint::Try { square: missing[0] });
    };
    let reason = Reason::EverySolution;
    let argued = explain::by_exclusion(&mut position, control)?;
    Ok(argued.unwrap_or(Hint::Forced { square, reason }))
}
