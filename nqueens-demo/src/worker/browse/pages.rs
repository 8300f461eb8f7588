//! Any page of a list of solutions: by a walk from a bookmark if one is near, or else by rank.
//!
//! The core's lists run only forwards. But a board's list, read backwards, is the mirror image of
//! the mirrored board's list.

use nqueens_core::{Control, Counter, Solution, Solutions, Symmetry, unique_solutions};

use super::messages::{Answer, Board, Bookmark, List, Page, PageQuery, columns_of, solution_of};
use crate::worker::protocol::{Reply, Result};

/// Walking past this many solutions takes a moment at any size.
const LONGEST_WALK: u64 = 50_000;
/// Solutions between two looks at the clock.
const STRIDE: u64 = 256;

/// The page that begins with `start`. Without one, the list has ended before the page.
pub fn fill(
    query: &PageQuery,
    start: Option<Solution>,
    counter: &Counter,
    control: &Control,
) -> Result<Page> {
    let (List { board, is_unique }, first) = (&query.list, query.first);
    let mut found = Vec::new();
    let total = match (start, is_unique) {
        (Some(start), _) => {
            // Stop at the known total: finding out that there is no further solution can be slow.
            let left = (query.total).map_or(u64::MAX, |total| total.saturating_sub(first));
            let length = left.min(query.length as u64) as usize;
            let list = solutions(&query.list)?.starting_at(&start);
            for solution in list.control(control.clone()).take(length) {
                found.push(columns_of(&solution?));
            }
            (found.len() < query.length).then_some(u128::from(first) + found.len() as u128)
        }
        (None, true) => Some(counter.count_unique(board.size)?),
        (None, false) => Some(counter.count_puzzle(&board.puzzle()?)?),
    };
    Ok(Page {
        first,
        solutions: found,
        total: total.map(u64::try_from).transpose()?,
    })
}

fn solutions(list: &List) -> Result<Solutions> {
    Ok(if list.is_unique {
        unique_solutions(list.board.size)?
    } else {
        Solutions::of(&list.board.puzzle()?)?
    })
}

/// The first solution of the page, unless the list ends before it.
pub fn find(query: &PageQuery, counter: &Counter, control: &Control) -> Result<Option<Solution>> {
    let (board, first) = (&query.list.board, query.first);
    let nearest = query.nearest.as_ref();
    let nearest = nearest.filter(|mark| mark.number.abs_diff(first) <= LONGEST_WALK);
    let from = nearest.and_then(|mark| solution_of(&mark.columns));
    let ahead = |board: &Board, from: Option<Solution>, steps: u64| -> Result<_> {
        let puzzle = board.puzzle()?;
        let list = Solutions::of(&puzzle)?;
        let walk = |list: Solutions| {
            list.control(control.clone())
                .nth(steps as usize)
                .transpose()
        };
        Ok(match from {
            Some(from) => walk(list.starting_at(&from))?,
            None if steps <= LONGEST_WALK => walk(list)?,
            None => counter.solution_at(&puzzle, steps.into())?,
        })
    };
    let back = |from: Option<Solution>, steps| -> Result<_> {
        let flip = |solution: Solution| solution.transformed(Symmetry::FlipLeftRight);
        Ok(ahead(&mirrored(board), from.map(flip), steps)?.map(flip))
    };
    let from_end = query.total.and_then(|total| total.checked_sub(first + 1));
    match (nearest, from_end) {
        (Some(mark), _) if mark.number <= first => ahead(board, from, first - mark.number),
        (Some(mark), _) => back(from, mark.number - first),
        (None, Some(steps)) if steps < first => back(None, steps),
        (None, _) => ahead(board, None, first),
    }
}

fn mirrored(board: &Board) -> Board {
    let flip = |&(row, col): &(usize, usize)| (row, board.size - 1 - col);
    Board {
        size: board.size,
        given: board.given.iter().map(flip).collect(),
    }
}

/// Unique solutions have no ranks, so the way to one passes all before it, and leaves bookmarks.
pub fn walk_unique(
    query: &PageQuery,
    is_report_due: &dyn Fn() -> bool,
    send: &dyn Fn(Reply),
) -> Result<Option<Solution>> {
    let (mut list, mut start) = (solutions(&query.list)?, 0);
    if let Some(mark) = query
        .nearest
        .as_ref()
        .filter(|mark| mark.number <= query.first)
        && let Some(from) = solution_of(&mark.columns)
    {
        (list, start) = (list.starting_at(&from), mark.number);
    }
    for (number, solution) in (start..).zip(list) {
        if number == query.first {
            return Ok(Some(solution));
        }
        if number % STRIDE == 0 && is_report_due() {
            let columns = columns_of(&solution);
            let permille = (1000 * number / query.first) as u32;
            send(Reply::Browse(Answer::Passed(Bookmark { number, columns })));
            send(Reply::Progress { permille });
        }
    }
    Ok(None)
}

/// The number of a solution among the unique ones, which takes a walk past all before it.
pub fn rank_unique(
    sought: &Solution,
    is_report_due: &dyn Fn() -> bool,
    send: &dyn Fn(Reply),
) -> Result<Option<u128>> {
    for (number, solution) in (0..).zip(unique_solutions(sought.size())?) {
        if solution == *sought {
            return Ok(Some(number.into()));
        }
        if number % STRIDE == 0 && is_report_due() {
            send(Reply::Progress { permille: 0 });
        }
    }
    Ok(None)
}
