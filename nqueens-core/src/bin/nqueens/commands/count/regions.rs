//! `count`, for a region puzzle.

use std::time::Instant;

use nqueens_core::Simd;
use nqueens_core::regions::RegionPuzzle;
use serde_json::json;

use super::Args;
use super::run::Run;
use crate::failure::{Failure, Result};
use crate::{progress, stderr};

pub fn print(args: &Args, puzzle: &RegionPuzzle) -> Result {
    Failure::only_for_classic(&[
        (args.queens.is_some(), "--queens"),
        (args.long.max_memory.is_some(), "--max-memory"),
        (
            args.long.need_pieces(),
            "each of --shard, --checkpoint, --scheme and --estimate",
        ),
    ])?;
    if args.threads > Some(1) || !matches!(args.simd, None | Some(Simd::Portable)) {
        stderr::say("note: a region puzzle is counted on one thread, with portable instructions");
    }
    let run = Run {
        threads: 1,
        simd: Simd::Portable,
        start: Instant::now(),
    };
    if args.per_square {
        let rows = progress::watch(|it| puzzle.per_square(&it).map_err(Failure::refused))?;
        return args.print_squares(&rows, puzzle.stars(), &run);
    }
    let count = progress::watch(|it| puzzle.count(&it).map_err(Failure::refused))?;
    let members = json!({ "stars": puzzle.stars() });
    args.print(count, puzzle.size(), &run, members)
}
