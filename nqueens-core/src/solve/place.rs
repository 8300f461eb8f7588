//! Boards that need not be full: a number of queens, or as many as fit.

use super::exact::Unready;
use super::solver::is_for_exact_search;
use super::{
    Frame, GiveUpReason, Halt, LocalSearch, Meter, Method, Outcome, SolveError, Solver, construct,
};
use crate::{Exact, Placement, Puzzle, Square, Stopped};

/// What the heuristics have found.
struct Draft {
    /// Safe queens beside the given ones, top row first.
    added: Vec<Square>,
    /// It is proven that no more than this many can be added.
    room: usize,
}

impl Solver {
    /// Looks for a board with exactly `queens` safe queens, the given ones among them.
    ///
    /// It takes [`Method::Auto`], which serves any size, or [`Method::Exact`].
    ///
    /// ```
    /// use nqueens_core::{Outcome, Puzzle, Solver};
    ///
    /// let puzzle = Puzzle::new(100_000)?.with_queens([(0, 0)])?;
    /// let Outcome::Found(board) = Solver::new().place(&puzzle, 500)? else { panic!() };
    /// assert_eq!(puzzle.check(&board, 500), Ok(()));
    ///
    /// assert_eq!(Solver::new().place(&Puzzle::new(3)?, 3)?, Outcome::Impossible);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place(&self, puzzle: &Puzzle, queens: usize) -> Result<Outcome<Placement>, SolveError> {
        self.metered(|meter| self.place_exactly(puzzle, queens, meter))
    }

    fn place_exactly(
        &self,
        puzzle: &Puzzle,
        queens: usize,
        meter: &mut Meter,
    ) -> Result<Outcome<Placement>, SolveError> {
        let uses_heuristics = self.places_by_heuristics(puzzle)?;
        let more = queens.checked_sub(puzzle.given().queens().len());
        let Some(more) = more.filter(|_| queens <= puzzle.size()) else {
            return Ok(Outcome::Impossible);
        };
        if uses_heuristics {
            match self.draft(puzzle, more, meter) {
                Ok(draft) if draft.added.len() == more => {
                    return Ok(Outcome::Found(with_added(puzzle, draft.added)));
                }
                Ok(draft) if draft.room < more => return Ok(Outcome::Impossible),
                Ok(_) => {}
                Err(halt) => return Ok(self.halted(halt)),
            }
        }
        let placed = self.exact_or_halt(puzzle)?;
        let place = |exact: Exact| Ok(exact.place_in(queens, meter.begin(Method::Exact))?);
        Ok(match placed.and_then(place) {
            Ok(board) => board.map_or(Outcome::Impossible, Outcome::Found),
            Err(halt) => self.halted(halt),
        })
    }

    /// Looks for a board with as many safe queens as fit, the given ones among them.
    ///
    /// A board is [found](Outcome::Found) once it is proven that none is fuller. A search that
    /// gives up before that offers its best, if it has begun to place queens. Only given queens
    /// that attack each other make it impossible. It takes the methods that
    /// [`place`](Self::place) does.
    ///
    /// ```
    /// use nqueens_core::{Outcome, Puzzle, Solver};
    ///
    /// let puzzle = Puzzle::new(5000)?.with_blocked((0..5000).map(|col| (7, col)))?;
    /// let Outcome::Found(board) = Solver::new().place_most(&puzzle)? else { panic!() };
    /// assert_eq!(board.queens().len(), 4999);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place_most(&self, puzzle: &Puzzle) -> Result<Outcome<Placement>, SolveError> {
        self.metered(|meter| self.place_fullest(puzzle, meter))
    }

    fn place_fullest(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter,
    ) -> Result<Outcome<Placement>, SolveError> {
        let mut drafted = None;
        if self.places_by_heuristics(puzzle)? {
            match self.draft(puzzle, usize::MAX, meter) {
                Ok(draft) if draft.added.len() == draft.room => {
                    return Ok(Outcome::Found(with_added(puzzle, draft.added)));
                }
                Ok(draft) => drafted = Some(draft.added),
                Err(halt) => return Ok(self.halted(halt)),
            }
        }
        let (best, reason) = match self.exact_or_halt(puzzle)? {
            Ok(exact) => match exact
                .place_most_beyond(drafted.unwrap_or_default(), meter.begin(Method::Exact))
            {
                None => return Ok(Outcome::Impossible),
                Some(most) if most.proven => return Ok(Outcome::Found(most.best)),
                Some(most) => (Some(most.best), GiveUpReason::Stopped),
            },
            Err(halt) => (drafted.map(|added| with_added(puzzle, added)), halt.into()),
        };
        Ok(Outcome::GaveUp { best, reason })
    }

    fn places_by_heuristics(&self, puzzle: &Puzzle) -> Result<bool, SolveError> {
        match self.method {
            Method::Auto => Ok(!is_for_exact_search(puzzle)),
            Method::Exact => Ok(false),
            _ => Err(SolveError::FillsEveryRow),
        }
    }

    /// A puzzle past the limits is an error only where exact search was asked for by name.
    fn exact_or_halt(&self, puzzle: &Puzzle) -> Result<Result<Exact, Halt>, SolveError> {
        if self.method == Method::Auto && self.control.is_stopped() {
            return Ok(Err(Halt::Stopped));
        }
        match self.exact(puzzle) {
            Ok(exact) => Ok(Ok(exact)),
            Err(Unready::Stopped) => Ok(Err(Halt::Stopped)),
            Err(Unready::TooLarge(_)) if self.method == Method::Auto => Ok(Err(Halt::Stalled)),
            Err(Unready::TooLarge(error)) => Err(error.into()),
        }
    }

    /// Up to `wanted` more queens. Once the given ones are known to be safe, a stop leaves a draft.
    fn draft(&self, puzzle: &Puzzle, wanted: usize, meter: &mut Meter) -> Result<Draft, Halt> {
        let frame = Frame::new(puzzle, meter)?;
        let room = frame.slots();
        let wanted = wanted.min(room);
        let constructed = |meter: &mut Meter| -> Result<_, Stopped> {
            Ok(construct::fit(puzzle, meter)?.map(|solution| {
                let mut given = puzzle.given().queens().peekable();
                let free = solution
                    .queens()
                    .filter(|at| given.next_if_eq(at).is_none());
                let added = free.take(wanted).collect();
                Draft { added, room }
            }))
        };
        if self.seed.is_none()
            && let Some(draft) = constructed(meter)?
        {
            return Ok(draft);
        }
        let seed = self.seed.unwrap_or(0);
        let (added, room) = LocalSearch::pack(frame, seed, wanted, meter);
        if added.len() < wanted.min(room)
            && let Ok(Some(draft)) = constructed(meter)
        {
            return Ok(draft);
        }
        Ok(Draft { added, room })
    }
}

fn with_added(puzzle: &Puzzle, mut queens: Vec<Square>) -> Placement {
    queens.extend(puzzle.given().queens());
    // The stable sort merges the two sorted runs in linear time.
    queens.sort();
    Placement::from_sorted(puzzle.size(), queens)
}
