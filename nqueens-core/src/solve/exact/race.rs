//! The search for one board, full or not.
//!
//! The quick search settles most puzzles at once. If it does not, the dominated cells are taken
//! out, and what is left is split into parts that are solved each on its own.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::dominance;
use super::grid::Grid;
use super::part::Part;
use super::position::Position;
use super::quick::QuickSearch;
use super::setup::{MOST_CELLS_TO_SPLIT, Setup};
use super::tree::Turn;
use crate::solve::matching;
use crate::solve::meter::Meter;
use crate::{Square, Stopped};

/// With more open squares than this, a matching costs less than the grid that it may save.
const MATCH_FIRST_FROM: usize = 1 << 16;
/// The quick search has two nodes for each free row to itself, and this much work for each cell.
const HEAD_START: usize = 64;

/// Replaces `best` with ever more new queens, until it has the most that are `wanted` (or more) or
/// it is proven that no more fit. Boards with fewer than the least wanted are not looked for.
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
    let grid = Arc::new(Grid::new(setup, meter)?);
    let head_start = 2 * grid.side().pow(2) + HEAD_START * grid.cell_count();
    let deadline = match grid.cell_count() {
        0..=MOST_CELLS_TO_SPLIT => meter.work() + head_start as u64,
        _ => u64::MAX,
    };
    let position = Position::new(Arc::clone(&grid));
    let mut search = QuickSearch::new(position, target(best), seed).restarting();
    while target(best) <= most {
        search.raise_target(target(best));
        match search.run(0, deadline, meter)? {
            Turn::Found => *best = search.position.queen_squares().collect(),
            Turn::Exhausted => break,
            Turn::Paused => {
                drop(search);
                return improve_by_parts(Position::new(grid), best, least..=most, seed, meter);
            }
        }
    }
    Ok(())
}

/// [`improve`], from a position without queens.
pub(super) fn improve_by_parts(
    mut position: Position,
    best: &mut Vec<Square>,
    wanted: RangeInclusive<usize>,
    seed: Option<u64>,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    dominance::reduce(&mut position, meter)?;
    let mut parts = Vec::new();
    for cells in position.independent_groups() {
        parts.push(Part::new(position.grid().of_cells(&cells, meter)?, seed));
    }
    let mut queens: Vec<Square> = position.queen_squares().collect();
    drop(position);
    let [least, most] = [*wanted.start().max(&(best.len() + 1)), *wanted.end()]
        .map(|count| count.saturating_sub(queens.len()));
    let result = take_turns(&mut parts, least, most, meter);
    queens.extend(parts.iter().flat_map(Part::best));
    if queens.len() > best.len() {
        *best = queens;
    }
    result
}

/// Goes round the parts, so that a hard one does not hold up an answer that the others can give.
fn take_turns(
    parts: &mut [Part],
    least: usize,
    most: usize,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let mut room: usize = parts.iter().map(Part::room).sum();
    let mut found = 0;
    let mut unsettled: Vec<&mut Part> = parts.iter_mut().collect();
    while !unsettled.is_empty() {
        for part in &mut unsettled {
            if room < least || found >= most {
                return Ok(());
            }
            let (room_elsewhere, found_elsewhere) = (room - part.room(), found - part.best().len());
            part.take_turn(least.saturating_sub(room_elsewhere), meter)?;
            (room, found) = (
                room_elsewhere + part.room(),
                found_elsewhere + part.best().len(),
            );
        }
        unsettled.retain(|part| part.best().len() < part.room());
    }
    Ok(())
}
