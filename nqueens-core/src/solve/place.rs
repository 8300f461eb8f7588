//! Boards that need not be full: a number of queens, or as many as fit.

use super::exact::Exact;
use super::halt::Halt;
use super::local::LocalSearch;
use super::meter::Meter;
use super::method::Method;
use super::outcome::{GiveUpReason, Outcome};
use super::solver::{Exit, Solver, is_for_exact_search, remainder_with};
use super::{construct, matching, memory};
use crate::board::SparseLines;
use crate::random::Random;
use crate::{Error, Placement, Puzzle, Setting, Square, Stopped};

const BYTES_PER_QUEEN: u64 = size_of::<Square>() as u64;
/// The random squares that [`place_few`] may try for each queen. Nearly all are safe.
const TRIES_PER_QUEEN: usize = 64;

/// What the heuristics have found.
struct PartialBoard {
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
    /// assert_eq!(puzzle.check_placement(&board, 500), Ok(()));
    ///
    /// assert_eq!(Solver::new().place(&Puzzle::new(3)?, 3)?, Outcome::Impossible);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place(&self, puzzle: &Puzzle, queens: usize) -> Result<Outcome<Placement>, Error> {
        self.metered(|meter| self.place_exactly(puzzle, queens, meter))
    }

    fn place_exactly(
        &self,
        puzzle: &Puzzle,
        queens: usize,
        meter: &mut Meter,
    ) -> Result<Outcome<Placement>, Exit> {
        let uses_heuristics = self.places_by_heuristics(puzzle)?;
        let more = queens.checked_sub(puzzle.given().queens().len());
        let Some(more) = more.filter(|_| queens <= puzzle.size()) else {
            return Ok(Outcome::Impossible);
        };
        if uses_heuristics {
            let board = self.place_by_heuristics(puzzle, [more, more], meter)?;
            if board.added.len() == more {
                return Ok(Outcome::Found(with_added(puzzle, board.added)));
            } else if board.room < more {
                return Ok(Outcome::Impossible);
            }
        }
        let board = self
            .begin_exact(puzzle, meter)?
            .place_under(queens, meter)?;
        Ok(board.map_or(Outcome::Impossible, Outcome::Found))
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
    pub fn place_most(&self, puzzle: &Puzzle) -> Result<Outcome<Placement>, Error> {
        self.metered(|meter| self.place_fullest(puzzle, meter))
    }

    fn place_fullest(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter,
    ) -> Result<Outcome<Placement>, Exit> {
        let mut added = None;
        if self.places_by_heuristics(puzzle)? {
            let board = self.place_by_heuristics(puzzle, [0, usize::MAX], meter)?;
            if board.added.len() == board.room {
                return Ok(Outcome::Found(with_added(puzzle, board.added)));
            }
            added = Some(board.added);
        }
        let (best, reason) = match self.begin_exact(puzzle, meter) {
            Ok(exact) => match exact.place_most_beyond(added.unwrap_or_default(), meter) {
                None => return Ok(Outcome::Impossible),
                Some(most) if most.proven => return Ok(Outcome::Found(most.best)),
                Some(most) => (Some(most.best), GiveUpReason::Stopped),
            },
            Err(Exit::Halted(halt)) => {
                let reason = match halt {
                    Halt::Stopped => GiveUpReason::Stopped,
                    Halt::Stalled | Halt::Contradiction => GiveUpReason::Stalled,
                };
                (added.map(|added| with_added(puzzle, added)), reason)
            }
            Err(refusal) => return Err(refusal),
        };
        Ok(Outcome::GaveUp { best, reason })
    }

    fn places_by_heuristics(&self, puzzle: &Puzzle) -> Result<bool, Exit> {
        match self.method {
            Method::Auto => Ok(!is_for_exact_search(puzzle)),
            Method::Exact => Ok(false),
            _ => {
                let cause = "only the methods auto and exact can leave rows without a queen";
                Err(Error::invalid(cause).cured_by(Setting::Method).into())
            }
        }
    }

    /// A puzzle past the limits is an error only where exact search was asked for by name.
    fn begin_exact(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Exact, Exit> {
        if self.method == Method::Auto {
            self.control.check()?;
        }
        let exact = match self.method {
            Method::Auto => self.exact_within_limits(puzzle)?.ok_or(Halt::Stalled)?,
            _ => self.exact(puzzle)?,
        };
        memory::reserve((BYTES_PER_QUEEN + construct::BYTES_PER_ROW) * puzzle.size() as u64)?;
        meter.record(Method::Exact, 0);
        Ok(exact)
    }

    /// Up to `wanted` more queens, of which fewer than `least` are of no use. Once the given ones
    /// are known to be safe, a stop still leaves a board.
    fn place_by_heuristics(
        &self,
        puzzle: &Puzzle,
        [least, wanted]: [usize; 2],
        meter: &mut Meter,
    ) -> Result<PartialBoard, Exit> {
        let given = puzzle.given().queens().len();
        let free_rows = puzzle.size().saturating_sub(given);
        let wanted = wanted.min(free_rows);
        let in_full = |added| PartialBoard {
            added,
            room: free_rows,
        };
        // The list of new queens, and then the board, at half the bytes a queen.
        let board_bytes = BYTES_PER_QUEEN * (wanted + (wanted + given) / 2) as u64;
        if self.seed.is_none() && construct::fits(puzzle, meter)? {
            memory::reserve(board_bytes)?;
            return Ok(in_full(first_constructed(puzzle, wanted, meter)?));
        }
        let seed = self.seed.unwrap_or(0);
        if let Some(added) = place_few(puzzle, wanted, seed, meter)? {
            return Ok(in_full(added));
        }

        let mut bytes = LocalSearch::bytes(puzzle) + board_bytes;
        if !puzzle.is_blank() {
            bytes += matching::BYTES_PER_ROW * free_rows as u64;
        }
        let remainder = remainder_with(bytes + BYTES_PER_QUEEN * wanted as u64, puzzle, meter)?;
        let (added, room) = LocalSearch::place_safely(remainder, seed, [least, wanted], meter);
        if added.len() < wanted.min(room)
            && construct::fits(puzzle, meter) == Ok(true)
            && let Ok(added) = first_constructed(puzzle, wanted, meter)
        {
            return Ok(in_full(added));
        }
        Ok(PartialBoard { added, room })
    }
}

/// The top `wanted` queens of the constructed board, which fits the puzzle, that are not given.
fn first_constructed(
    puzzle: &Puzzle,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Square>, Stopped> {
    let (size, mut given) = (puzzle.size(), puzzle.given().queens().peekable());
    let queens = (0..size).map(|row| Square::new(row, construct::column(size, row)));
    let mut added = Vec::with_capacity(wanted);
    for queen in queens
        .filter(|at| given.next_if_eq(at).is_none())
        .take(wanted)
    {
        meter.tick(1)?;
        added.push(queen);
    }
    meter.record(Method::Construct, wanted as u64);
    Ok(added)
}

/// A few queens on a huge board, on random squares, at a cost that does not grow with the board.
/// `None` if the queens are not few, or the safe squares are.
fn place_few(
    puzzle: &Puzzle,
    wanted: usize,
    seed: u64,
    meter: &mut Meter,
) -> Result<Option<Vec<Square>>, Exit> {
    /// Four lines in a hash set that grows by doubling, and two lists.
    const BYTES_EACH: u64 = 256;
    let (size, mut given) = (puzzle.size(), puzzle.given().queens());
    let Some(mut lines) = SparseLines::for_queens(given.len() + wanted, size) else {
        return Ok(None);
    };
    memory::reserve(BYTES_EACH * (given.len() + wanted) as u64)?;
    if !given.all(|queen| lines.take_if_free(queen)) {
        return Err(Halt::Contradiction.into());
    }
    meter.record(Method::Local, 0);
    let (mut added, mut random) = (Vec::new(), Random::new(seed));
    for _ in 0..TRIES_PER_QUEEN * wanted {
        meter.tick(1)?;
        let square = Square::new(random.below(size), random.below(size));
        if !puzzle.is_blocked(square) && lines.take_if_free(square) {
            added.push(square);
        }
        if added.len() == wanted {
            break;
        }
    }
    added.sort_unstable();
    Ok((added.len() == wanted).then_some(added))
}

/// Merges the given queens with others that are in reading order.
fn with_added(puzzle: &Puzzle, added: Vec<Square>) -> Placement {
    let (mut given, mut added) = (
        puzzle.given().queens().peekable(),
        added.into_iter().peekable(),
    );
    let merged = (0..given.len() + added.len()).map(|_| {
        let earlier = given.next_if(|at| added.peek().is_none_or(|new| at < new));
        earlier
            .or_else(|| added.next())
            .expect("the two have so many")
    });
    Placement::from_sorted(puzzle.size(), merged)
}
