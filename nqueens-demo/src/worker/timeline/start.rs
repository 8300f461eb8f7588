//! The trace that a film stands for. Links name steps, so a change here needs a new version of
//! links.

use nqueens_core::{Difficulty, Evolution, Placement, Puzzle, Trace, generate};

use crate::worker::protocol::Result;
use crate::worker::{Algorithm, Clues, Film, pairs};

const MOST_GENERATIONS: usize = 2000;

/// The clues of a new puzzle.
pub fn puzzle_clues(size: usize, seed: u32) -> Result<Clues> {
    let puzzle = generate(size, Difficulty::Medium, seed.into())?.puzzle;
    Ok(Clues {
        given: pairs(puzzle.given().queens()),
        blocked: pairs(puzzle.blocked()),
        queens: Vec::new(),
    })
}

/// The puzzle that the search solves, and the search.
pub fn start(film: &Film) -> Result<(Puzzle, Trace)> {
    let (puzzle, board) = opening(film)?;
    let seed = film.seed.into();
    let trace = match film.algorithm {
        Algorithm::Backtracking => Trace::backtracking(&puzzle)?,
        Algorithm::MinConflicts => Trace::min_conflicts_from(&puzzle, &board, seed)?,
        Algorithm::Annealing => Trace::annealing_from(&puzzle, &board, seed)?,
        Algorithm::LocalSearch if puzzle.is_blank() => {
            Trace::local_search_from(&puzzle, &board, seed)?
        }
        Algorithm::LocalSearch => Trace::local_search(&puzzle, seed)?,
        Algorithm::Evolution => {
            // With repair, it would be over too soon to be worth watching.
            let settings = Evolution::new()
                .population(film.population)
                .mutation_rate(film.mutation_percent as f64 / 100.0)
                .repair(false)
                .generations(MOST_GENERATIONS);
            Trace::breeding(&puzzle, seed, settings)?
        }
    };
    Ok((puzzle, trace))
}

/// The puzzle, and the board at step 0.
fn opening(film: &Film) -> Result<(Puzzle, Placement)> {
    let Clues {
        given,
        blocked,
        queens,
    } = film.clues.clone();
    let puzzle = Puzzle::new(film.size)?
        .with_queens(given)?
        .with_blocked(blocked)?;
    let position = puzzle.clone().with_queens(queens.iter().copied())?;
    if position.is_blank()
        && matches!(
            film.algorithm,
            Algorithm::LocalSearch | Algorithm::MinConflicts
        )
    {
        // These methods' greedy starts leave almost nothing to repair. With all queens on one
        // diagonal, every pair is in conflict.
        let diagonal = Placement::with_queens(film.size, (0..film.size).enumerate())?;
        return Ok((puzzle, diagonal));
    }
    let clash = |puzzle: &Puzzle| !puzzle.breaches(puzzle.given()).is_empty();
    let can_move = matches!(
        film.algorithm,
        Algorithm::MinConflicts | Algorithm::Annealing
    );
    if !(can_move && clash(&position)) || clash(&puzzle) {
        let board = position.given().clone();
        return Ok((position, board));
    }
    // These methods keep one queen to a row, so a row's others are left off.
    let mut board = puzzle.given().clone();
    for (row, col) in queens {
        if board.queens().all(|queen| queen.row != row) {
            board.place((row, col))?;
        }
    }
    Ok((puzzle, board))
}
