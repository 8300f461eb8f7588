//! One attempt at a puzzle: a random solution, and clues that single it out.

use crate::random::Random;
use crate::reason::{Reach, drop_needless, play_out};
use crate::{Control, Difficulty, Exact, Puzzle, Solution, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clue {
    Queen(Square),
    Blocked(Square),
}

/// A puzzle with one solution and no needless clue, of the `wanted` grade.
/// `None` if the attempt comes to nothing.
pub(super) fn attempt(
    size: usize,
    wanted: Difficulty,
    may_block: bool,
    random: &mut Random,
) -> Option<(Puzzle, Solution)> {
    let blank = search(size, &[])?;
    let solution = blank.seed(random.next_u64()).first().ok()??;

    let mut clues: Vec<Clue> = solution.queens().map(Clue::Queen).collect();
    random.shuffle(&mut clues);
    drop_needless(&mut clues, |clues| grade(size, clues, wanted).is_some());
    if may_block {
        // Give fewer queens, and block a square of each other solution that this lets in.
        clues.truncate(random.below(clues.len()));
        while let Some(other) = other_than(&solution, &clues) {
            let is_wrong = |at: &Square| solution.column(at.row) != Some(at.col);
            let wrong: Vec<Square> = other.queens().filter(is_wrong).collect();
            clues.push(Clue::Blocked(wrong[random.below(wrong.len())]));
            if clues.len() > size {
                return None;
            }
        }
    }
    drop_needless(&mut clues, |clues| other_than(&solution, clues).is_none());
    let is_wanted = grade(size, &clues, Difficulty::Hard)? == wanted;
    Some((puzzle(size, &clues).filter(|_| is_wanted)?, solution))
}

fn puzzle(size: usize, clues: &[Clue]) -> Option<Puzzle> {
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for clue in clues {
        match *clue {
            Clue::Queen(square) => queens.push(square),
            Clue::Blocked(square) => blocked.push(square),
        }
    }
    let blank = Puzzle::new(size).ok()?;
    blank.with_queens(queens).ok()?.with_blocked(blocked).ok()
}

fn search(size: usize, clues: &[Clue]) -> Option<Exact> {
    Exact::new(&puzzle(size, clues)?).ok()
}

/// Another solution that the clues allow.
fn other_than(solution: &Solution, clues: &[Clue]) -> Option<Solution> {
    let mut solutions = search(solution.size(), clues)?.solutions().flatten();
    solutions.find(|other| other != solution)
}

fn grade(size: usize, clues: &[Clue], limit: Difficulty) -> Option<Difficulty> {
    let mut position = search(size, clues)?.position().ok()??;
    play_out(&mut position, limit, Reach::Easy, &Control::new()).ok()?
}
