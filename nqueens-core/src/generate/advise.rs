//! Chooses the hint for a position.

use super::{Fault, Hint, HintError, Reason, drop_needless, explain};
use crate::solve::exact::Unready;
use crate::{Control, Exact, Placement, Puzzle, Solution, Square};

/// Advice for a player who has put `player_queens` on `puzzle`, with or without the given ones.
///
/// The queens may be anywhere, and the puzzle may have any number of solutions.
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
    if player_queens.size() != puzzle.size() {
        return Err(HintError::WrongSize {
            expected: puzzle.size(),
            found: player_queens.size(),
        });
    }
    let own: Vec<Square> = (player_queens.queens())
        .filter(|&queen| !puzzle.given().has_queen(queen))
        .collect();
    let adviser = Adviser { puzzle, control };
    match adviser.solve(&own, &[])? {
        Some(solution) => adviser.go_on(&own, &solution),
        None if own.is_empty() || !adviser.allows(&[])? => Ok(Hint::NoSolution),
        None => adviser.go_back(&own),
    }
}

struct Adviser<'a> {
    puzzle: &'a Puzzle,
    control: &'a Control,
}

impl Adviser<'_> {
    /// A search of the puzzle with more clues. `None` if a queen is on a blocked square.
    fn search(&self, queens: &[Square], blocked: &[Square]) -> Result<Option<Exact>, HintError> {
        let puzzle = (self.puzzle.clone().with_queens(queens.iter().copied()))
            .and_then(|puzzle| puzzle.with_blocked(blocked.iter().copied()));
        match puzzle {
            Ok(puzzle) => match Exact::under(&puzzle, self.control) {
                Ok(exact) => Ok(Some(exact)),
                Err(Unready::TooLarge(error)) => Err(error.into()),
                Err(Unready::Stopped) => Err(HintError::Stopped),
            },
            Err(_) => Ok(None),
        }
    }

    fn solve(&self, queens: &[Square], blocked: &[Square]) -> Result<Option<Solution>, HintError> {
        self.control.check()?;
        let search = self.search(queens, blocked)?;
        Ok(search.map_or(Ok(None), |search| search.first())?)
    }

    fn allows(&self, queens: &[Square]) -> Result<bool, HintError> {
        Ok(self.solve(queens, &[])?.is_some())
    }

    /// The hint when the player's queens are all part of `solution`.
    fn go_on(&self, own: &[Square], solution: &Solution) -> Result<Hint, HintError> {
        let is_placed = |at| self.puzzle.given().has_queen(at) || own.binary_search(&at).is_ok();
        let missing: Vec<Square> = solution.queens().filter(|&at| !is_placed(at)).collect();
        let search = self.search(own, &[])?;
        let position = search.map_or(Ok(None), |search| search.position())?;
        let (Some(&next), Some(mut position)) = (missing.first(), position) else {
            return Ok(Hint::Solved);
        };
        if let Some(hint) = explain::at_a_glance(&position) {
            return Ok(hint);
        }
        // Asked first because, on an open board, it is much quicker than looking for an argument.
        let Some(square) = self.in_every_solution(own, missing)? else {
            return Ok(Hint::Try { square: next });
        };
        let reason = Reason::EverySolution;
        let argued = explain::by_exclusion(&mut position, self.control)?;
        Ok(argued.unwrap_or(Hint::Forced { square, reason }))
    }

    fn in_every_solution(
        &self,
        own: &[Square],
        mut squares: Vec<Square>,
    ) -> Result<Option<Square>, HintError> {
        while let Some(&square) = squares.first() {
            match self.solve(own, &[square])? {
                Some(other) => squares.retain(|at| other.column(at.row) == Some(at.col)),
                None => return Ok(Some(square)),
            }
        }
        Ok(None)
    }

    /// The hint when the puzzle has a solution, but none with all of the player's queens.
    fn go_back(&self, own: &[Square]) -> Result<Hint, HintError> {
        // A fault that the player can see comes before one that takes a search.
        let mut suspects = Vec::new();
        for &queen in own {
            self.control.check()?;
            suspects.extend(self.plain_fault(queen, own).map(|_| queen));
        }
        if suspects.is_empty() {
            suspects = own.to_vec();
        }

        // So does a queen that is wrong by itself before one that only clashes with others.
        for &queen in &suspects {
            if !self.allows(&[queen])? {
                return Ok(self.removal(queen, &[], own));
            }
        }
        drop_needless(&mut suspects, |rest| self.allows(rest).map(|fits| !fits))?;
        let without = |queens: &[Square], queen| -> Vec<Square> {
            queens.iter().copied().filter(|&at| at != queen).collect()
        };
        let mut hint = Hint::NoSolution;
        for &queen in &suspects {
            hint = self.removal(queen, &without(&suspects, queen), own);
            // Best is a queen whose going is enough.
            if self.allows(&without(own, queen))? {
                break;
            }
        }
        Ok(hint)
    }

    fn plain_fault(&self, queen: Square, own: &[Square]) -> Option<Fault> {
        if self.puzzle.is_blocked(queen) {
            return Some(Fault::Blocked);
        }
        let mut others = self.puzzle.given().queens().chain(own.iter().copied());
        let by = others.find(|other| other.attacks(queen))?;
        Some(Fault::Attacked { by })
    }

    fn removal(&self, queen: Square, clashing: &[Square], own: &[Square]) -> Hint {
        let with = clashing.to_vec();
        let reason = self
            .plain_fault(queen, own)
            .unwrap_or(Fault::DeadEnd { with });
        Hint::Remove { queen, reason }
    }
}
