//! The worker's jobs for the Solutions view.

pub(super) mod messages;
mod pages;

pub use messages::*;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use nqueens_core::counting::Scheme;
use nqueens_core::{Control, Counter, Method, Shard, Solver, Tally};

use super::protocol::{Outbox, Reply, Result};

/// Counting this size takes a few minutes on four cores, and the next about eight times as long.
pub const LARGEST_LISTED: usize = 22;

/// Each report redraws the page, which on a small machine takes time from the work.
const MS_BETWEEN_REPORTS: f64 = 150.0;
/// For one worker. There is a worker for each core, and a phone may have eight.
const MOST_MEMORY: u64 = 128 << 20;
/// The smallest count that runs all of the counter often enough: some tens of milliseconds.
const WARM_UP_SIZE: usize = 14;

pub(super) fn warm_up() -> Result<Reply> {
    Counter::new().count(WARM_UP_SIZE)?;
    Ok(Reply::Progress { permille: 0 })
}

pub(super) fn answer(query: Query, clock: fn() -> f64, send: impl Outbox) -> Result<Answer> {
    let start = clock();
    let (report, reports) = (send.clone(), Arc::new(AtomicU32::new(0)));
    let is_report_due = move || {
        let due = ((clock() - start) / MS_BETWEEN_REPORTS) as u32;
        reports.fetch_max(due, Ordering::Relaxed) < due
    };
    let is_due = is_report_due.clone();
    let control = Control::new().on_progress(move |progress| {
        if is_due() {
            let share = (1000 * progress.done).checked_div(progress.total.unwrap_or(0));
            let permille = share.unwrap_or(0) as u32;
            report(Reply::Progress { permille });
        }
    });
    let counter = (Counter::new().max_memory(MOST_MEMORY)).control(control.clone());
    Ok(match query {
        Query::Count {
            board,
            shard,
            shards,
        } => Answer::Counted {
            count: count(&counter, &board, Shard::new(shard, shards)?)?.try_into()?,
            milliseconds: (clock() - start) as u64,
        },
        Query::Unique { size, total } => {
            Answer::Unique(counter.unique(size, total.into())?.try_into()?)
        }
        Query::Heat(board) => {
            let squares = counter.per_square(&board.puzzle()?)?.concat();
            Answer::Heat(squares.into_iter().map(|count| count as u64).collect())
        }
        Query::Page(query) => {
            let first = if query.list.is_unique {
                pages::walk_unique(&query, &is_report_due, &send)?
            } else {
                pages::find(&query, &counter, &control)?
            };
            Answer::Page(pages::fill(&query, first, &counter, &control)?)
        }
        Query::Rank(list, columns) => {
            let solution = solution_of(&columns).ok_or("it is not a solution")?;
            let rank = match list.is_unique {
                true => pages::rank_unique(&solution, &is_report_due, &send)?,
                false => counter.rank(&list.board.puzzle()?, &solution)?,
            };
            Answer::Rank(rank.ok_or("it is not in this list")?.try_into()?)
        }
        Query::Random { board, seed } => Answer::Random(random(&counter, &board, seed.into())?),
    })
}

fn count(counter: &Counter, board: &Board, shard: Shard) -> Result<u128> {
    let puzzle = board.puzzle()?;
    Ok(if shard == Shard::WHOLE {
        counter.count_puzzle(&puzzle)?
    } else {
        counter.resume(&mut Tally::begin(&puzzle, Scheme::default(), shard)?)?
    })
}

/// With equal chances where the board can be counted, and otherwise by local search.
fn random(counter: &Counter, board: &Board, seed: u64) -> Result<Columns> {
    let puzzle = board.puzzle()?;
    let solution = if board.size <= LARGEST_LISTED {
        counter.random_solution(&puzzle, seed)?
    } else {
        let outcome = Solver::new()
            .method(Method::Local)
            .seed(seed)
            .solve(&puzzle)?;
        Some(
            outcome
                .into_solution()
                .ok_or("the search found no solution")?,
        )
    };
    Ok(solution.as_ref().map(columns_of).unwrap_or_default())
}
