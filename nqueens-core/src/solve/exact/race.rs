//! The search for one board, full or not.

use std::ops::RangeInclusive;

use super::grid::Grid;
use super::position::Position;
use super::search::Search;
use super::setup::Setup;
use crate::solve::matching;
use crate::solve::meter::Meter;
use crate::{Square, Stopped};

/// With more open squares than this, a matching costs less than the grid that it may save.
const MATCH_FIRST_FROM: usize = 1 << 16;

/// Replaces `best` with ever more new queens, until it has the most that are `wanted` or it is
/// proven that no more fit. Boards with fewer than the least that are wanted are not looked for.
pub(super) fn improve(
    setup: &Setup,
    best: &mut Vec<Square>,
    wanted: RangeInclusive<usize>,
    seed: Option<u64>,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let (least, mut most) = wanted.into_inner();
    let target = |best: &[Square]| least.max(best.len() + 1);
    if target(best) <= most && setup.most_open > MATCH_FIRST_FROM {
        most = most.min(matching::room(&setup.remainder, meter)?);
    }
    if target(best) > most {
        return Ok(());
    }
    let position = Position::new(Grid::new(setup, meter)?);
    let mut search = Search::new(position, target(best), seed).restarting();
    while target(best) <= most && search.descend(0, meter)? {
        *best = search.position.queen_squares().collect();
        search.raise_target(target(best));
    }
    Ok(())
}
