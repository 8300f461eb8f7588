use std::sync::Arc;

use super::endgame::{ENDGAME_ROWS, Endgame};
use super::grid::Grid;
use super::position::Position;
use super::quick::QuickSearch;
use super::setup::Setup;
use super::tree::Turn;
use crate::solve::meter::Meter;
use crate::{Solution, Square, Stopped};

/// The list of [`Exact::solutions`](crate::Exact::solutions).
pub(super) struct Completions {
    /// `None` once the list has ended.
    setup: Option<Arc<Setup>>,
    seed: Option<u64>,
    meter: Meter,
    /// `None` until the first solution is asked for.
    walk: Option<Box<Walk>>,
}

impl Completions {
    pub(super) fn new(setup: Option<Arc<Setup>>, seed: Option<u64>, meter: Meter) -> Self {
        Self {
            setup,
            seed,
            meter,
            walk: None,
        }
    }

    pub(super) fn advance(&mut self) -> Result<Option<Solution>, Stopped> {
        // Unless a solution is found, this is the end.
        let Some(setup) = self.setup.take() else {
            return Ok(None);
        };
        if setup.free_rows() == 0 {
            return Ok((setup.size() > 0).then(|| setup.solution([])));
        }
        self.meter.control().check()?;
        let mut walk = match self.walk.take() {
            Some(walk) => walk,
            None => Box::new(Walk::new(&setup, self.seed, &mut self.meter)?),
        };
        if !walk.advance(&mut self.meter)? {
            return Ok(None);
        }
        let solution = setup.solution(walk.queens());
        (self.setup, self.walk) = (Some(setup), Some(walk));
        Ok(Some(solution))
    }
}

/// Comes to each solution once: the search places the first queens, and the endgame the rest.
#[derive(Clone)]
pub(super) struct Walk {
    search: QuickSearch,
    endgame: Box<Endgame>,
    is_started: bool,
}

impl Walk {
    /// For a puzzle with a free row.
    pub(super) fn new(
        setup: &Setup,
        seed: Option<u64>,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let position = Position::new(Arc::new(Grid::new(setup, meter)?));
        Ok(Self {
            search: QuickSearch::new(position, setup.free_rows(), seed),
            endgame: Endgame::new(),
            is_started: false,
        })
    }

    /// False once there is no solution left.
    #[inline]
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        while !self.endgame.advance(meter)? {
            if self.is_started && !self.search.backtrack(meter)? {
                return Ok(false);
            }
            self.is_started = true;
            if self.search.run(ENDGAME_ROWS, u64::MAX, meter)? != Turn::Found {
                return Ok(false);
            }
            self.endgame.load(&self.search.position);
        }
        Ok(true)
    }

    /// The new queens of the solution that [`advance`](Self::advance) has just found.
    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        let position = &self.search.position;
        let last = self
            .endgame
            .queens()
            .map(|cell| position.grid().square(cell));
        position.queen_squares().chain(last)
    }
}
