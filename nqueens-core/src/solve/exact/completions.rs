use std::fmt;
use std::iter::FusedIterator;

use super::Exact;
use super::endgame::{ENDGAME_ROWS, Endgame};
use super::search::Search;
use crate::{Solution, Stopped};

/// The iterator of [`Exact::solutions`]. After an `Err` it ends.
#[derive(Clone)]
pub struct Completions {
    exact: Exact,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    Unstarted,
    Walking(Box<Walk>),
    Finished,
}

impl Completions {
    pub(super) fn new(exact: Exact) -> Self {
        Self {
            exact,
            stage: Stage::Unstarted,
        }
    }

    fn advance(&mut self) -> Result<Option<Solution>, Stopped> {
        // Unless a solution is found, this is the end.
        let mut walk = match std::mem::replace(&mut self.stage, Stage::Finished) {
            Stage::Finished => return Ok(None),
            Stage::Walking(walk) => walk,
            Stage::Unstarted if self.exact.free_rows() == 0 => return self.exact.first(),
            Stage::Unstarted => match Walk::new(&self.exact)? {
                Some(walk) => Box::new(walk),
                None => return Ok(None),
            },
        };
        self.exact.control.check()?;
        if !walk.advance()? {
            return Ok(None);
        }
        let position = &walk.search.position;
        let cells = position
            .queens()
            .iter()
            .copied()
            .chain(walk.endgame.queens());
        let solution = position.grid().solution(cells);
        self.stage = Stage::Walking(walk);
        Ok(Some(solution))
    }
}

impl Iterator for Completions {
    type Item = Result<Solution, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}

impl FusedIterator for Completions {}

impl fmt::Debug for Completions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Completions").finish_non_exhaustive()
    }
}

/// Comes to each solution once: the search places the first queens, and the endgame the rest.
#[derive(Clone)]
pub(super) struct Walk {
    search: Search,
    endgame: Box<Endgame>,
    is_started: bool,
}

impl Walk {
    /// For a puzzle with a free row. `None` if its given queens attack each other.
    pub(super) fn new(exact: &Exact) -> Result<Option<Self>, Stopped> {
        Ok(exact.search(exact.free_rows())?.map(|search| Self {
            search,
            endgame: Endgame::new(),
            is_started: false,
        }))
    }

    /// False once there is no solution left.
    #[inline]
    pub(super) fn advance(&mut self) -> Result<bool, Stopped> {
        while !self.endgame.advance(&mut self.search.meter)? {
            if self.is_started && !self.search.backtrack()? {
                return Ok(false);
            }
            self.is_started = true;
            if !self.search.descend(ENDGAME_ROWS)? {
                return Ok(false);
            }
            self.endgame.load(&self.search.position);
        }
        Ok(true)
    }
}
