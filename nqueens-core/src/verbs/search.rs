//! Picks the engine that solves, lists or counts a puzzle of either game.

use std::iter;

use crate::any::Game;
use crate::count::Simd;
use crate::solve::GiveUpReason;
use crate::{
    Control, Counter, Error, Exact, Method, Outcome, Placement, Puzzle, Setting, Solutions, Solver,
    Stopped,
};

type Answers = Box<dyn Iterator<Item = Result<Placement, Error>> + Send>;

/// A count, and how it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counted {
    /// The number of answers.
    pub count: u128,
    /// The threads that it ran on. A search, as of a crowded board or a region puzzle, takes one.
    pub threads: usize,
    /// The instructions that it ran on. A search uses portable ones.
    pub simd: Simd,
}

impl Game<'_> {
    pub(super) fn solve(self, control: &Control) -> Result<Option<Placement>, Error> {
        match self.solve_with(&Solver::new().control(control.clone()))? {
            Outcome::Found(answer) => Ok(Some(answer)),
            Outcome::Impossible => Ok(None),
            Outcome::GaveUp {
                reason: GiveUpReason::Stopped,
                ..
            } => Err(Stopped.into()),
            Outcome::GaveUp { reason, .. } => Err(Error::limit(format_args!(
                "{reason}, and the puzzle is past the limits of exact search"
            ))),
        }
    }

    pub(super) fn solve_with(self, solver: &Solver) -> Result<Outcome<Placement>, Error> {
        let puzzle = match self {
            Self::Classic(puzzle) => return Ok(solver.solve(puzzle)?.map(Placement::from)),
            Self::Regions(puzzle) => puzzle,
        };
        if !matches!(solver.method, Method::Auto | Method::Exact) {
            let cause = format!(
                "the method {} needs a classic board, not a region puzzle",
                solver.method
            );
            return Err(Error::invalid(cause).cured_by(Setting::Method));
        }
        let mut answers = puzzle.answers(&[], solver.seed, &solver.control);
        let outcome = match answers.advance() {
            Ok(answer) => answer.map_or(Outcome::Impossible, Outcome::Found),
            Err(Stopped) => Outcome::gave_up(GiveUpReason::Stopped),
        };
        solver.report(Method::Exact, answers.nodes());
        Ok(outcome)
    }

    pub(super) fn solutions(self, control: &Control) -> Answers {
        match self {
            Self::Classic(puzzle) => classic_solutions(puzzle, control)
                .unwrap_or_else(|it| Box::new(iter::once(Err(it)))),
            Self::Regions(puzzle) => {
                let mut answers = puzzle.answers(&[], None, control);
                Box::new(crate::control::until_stopped(move || answers.advance()))
            }
        }
    }

    pub(super) fn count_with(self, counter: &Counter) -> Result<Counted, Error> {
        let (count, pieces) = match self {
            Self::Classic(puzzle) => counter.count_by_best_way(puzzle)?,
            Self::Regions(puzzle) => (puzzle.count_from(&[], &counter.control)?, None),
        };
        let (threads, simd) = pieces.unwrap_or((1, Simd::Portable));
        Ok(Counted {
            count,
            threads,
            simd,
        })
    }

    pub(super) fn per_square(self, counter: &Counter) -> Result<Vec<Vec<u128>>, Error> {
        match self {
            Self::Classic(puzzle) => counter.per_square(puzzle),
            Self::Regions(puzzle) => Ok(puzzle.count_per_square(&counter.control)?),
        }
    }

    pub(super) fn random_answer(
        self,
        seed: u64,
        control: &Control,
    ) -> Result<Option<Placement>, Error> {
        match self {
            Self::Classic(puzzle) => {
                let counter = Counter::new().control(control.clone());
                Ok(counter.random_solution(puzzle, seed)?.map(Placement::from))
            }
            Self::Regions(puzzle) => Ok(puzzle.draw(seed, control)?),
        }
    }
}

/// Exact search is far quicker among clues, and keeps no order.
fn classic_solutions(puzzle: &Puzzle, control: &Control) -> Result<Answers, Error> {
    let placement = |solution: Result<_, Error>| solution.map(crate::Solution::into);
    Ok(match puzzle.is_blank() {
        true => Box::new(
            Solutions::of(puzzle)?
                .control(control.clone())
                .map(placement),
        ),
        false => Box::new(Exact::under(puzzle, control)?.solutions().map(placement)),
    })
}
