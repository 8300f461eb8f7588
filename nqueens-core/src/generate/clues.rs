//! One attempt at a puzzle: a random solution, and clues that single it out.

use crate::random::Random;
use crate::reason::{keep_while, rules};
use crate::{Control, Difficulty, Exact, Puzzle, Solution, Square};

/// The result of [`generate`](crate::generate).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The clues. Without any one of them there would be a second solution.
    pub puzzle: Puzzle,
    /// The only solution.
    pub solution: Solution,
    /// The grade that the puzzle really has: the one asked for or, if the size is too small for
    /// that, the nearest.
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clue {
    Queen(Square),
    Blocked(Square),
}

/// A puzzle with one solution and no needless clue, which is likelier than most to be of the
/// `wanted` grade. `None` if the attempt comes to nothing.
pub(super) fn attempt(
    size: usize,
    wanted: Difficulty,
    may_block: bool,
    random: &mut Random,
) -> Option<Generated> {
    let blank = Exact::new(&Puzzle::new(size).ok()?).ok()?;
    let solution = blank.seed(random.next_u64()).first().ok()??;
    let draft = Draft { solution };

    let mut clues: Vec<Clue> = draft.solution.queens().map(Clue::Queen).collect();
    random.shuffle(&mut clues);
    keep_while(&mut clues, |clues| draft.grade(clues, wanted).is_some());
    if may_block {
        clues.truncate(random.below(clues.len()));
        while let Some(rival) = draft.rival(&clues) {
            let is_astray = |at: &Square| draft.solution.column(at.row) != Some(at.col);
            let astray: Vec<Square> = rival.queens().filter(is_astray).collect();
            clues.push(Clue::Blocked(astray[random.below(astray.len())]));
            if clues.len() > size {
                return None;
            }
        }
    }
    keep_while(&mut clues, |clues| draft.rival(clues).is_none());
    Some(Generated {
        difficulty: draft.grade(&clues, Difficulty::Hard)?,
        puzzle: draft.puzzle(&clues)?,
        solution: draft.solution,
    })
}

/// Questions about clues that all agree with one solution.
struct Draft {
    solution: Solution,
}

impl Draft {
    fn puzzle(&self, clues: &[Clue]) -> Option<Puzzle> {
        let (mut queens, mut blocked) = (Vec::new(), Vec::new());
        for clue in clues {
            match *clue {
                Clue::Queen(square) => queens.push(square),
                Clue::Blocked(square) => blocked.push(square),
            }
        }
        let blank = Puzzle::new(self.solution.size()).ok()?;
        blank.with_queens(queens).ok()?.with_blocked(blocked).ok()
    }

    fn search(&self, clues: &[Clue]) -> Option<Exact> {
        Exact::new(&self.puzzle(clues)?).ok()
    }

    /// Another solution that the clues allow.
    fn rival(&self, clues: &[Clue]) -> Option<Solution> {
        let mut solutions = self.search(clues)?.solutions().flatten();
        solutions.find(|other| *other != self.solution)
    }

    fn grade(&self, clues: &[Clue], limit: Difficulty) -> Option<Difficulty> {
        let mut position = self.search(clues)?.position().ok()??;
        rules::finish(&mut position, limit, &Control::new()).ok()?
    }
}
