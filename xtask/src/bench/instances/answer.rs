//! Reading and judging what a solver printed.

use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::instance::{Instance, Square};
use crate::bench::peer::Finished;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Impossible,
    Queens(usize),
}

/// The time that a rival gives for its search alone, in a line `solve-seconds 0.25`.
pub fn own_time(output: &str) -> Option<Duration> {
    let seconds = output
        .lines()
        .find_map(|line| line.strip_prefix("solve-seconds "))?;
    Duration::try_from_secs_f64(seconds.trim().parse().ok()?).ok()
}

/// How `nqueens solve` says that there is no solution.
pub fn exits_impossible(run: &Finished) -> bool {
    run.status.code() == Some(1)
}

/// How a rival says it. An exit code would not tell that from a crash.
pub fn prints_impossible(run: &Finished) -> bool {
    run.output
        .split_whitespace()
        .any(|word| word == "UNSATISFIABLE")
}

/// Checks the board, if there is one, and the verdict, if one is `expected`.
pub fn check(
    instance: &Instance,
    expected: Option<Verdict>,
    output: &str,
    says_impossible: bool,
) -> Result<Verdict> {
    let verdict = if says_impossible {
        Verdict::Impossible
    } else {
        let boards = [atoms(output), model(instance, output), columns(output)];
        let queens = boards.iter().find(|queens| !queens.is_empty());
        let queens =
            queens.context("it gave neither a board nor the verdict that there is none")?;
        instance.check(queens)?;
        Verdict::Queens(queens.len())
    };
    match (verdict, expected) {
        (Verdict::Impossible, Some(Verdict::Queens(_))) => {
            bail!("it calls a solvable puzzle impossible")
        }
        (Verdict::Queens(_), Some(Verdict::Impossible)) => {
            bail!("its board is right, so the verdict `impossible` is wrong")
        }
        (Verdict::Queens(own), Some(Verdict::Queens(other))) if own != other => {
            bail!("its fullest board has {own} queens, and an earlier program's has {other}")
        }
        _ => Ok(verdict),
    }
}

/// The last answer set, which is the best: `q(0,1) q(1,3) …`.
fn atoms(output: &str) -> Vec<Square> {
    let square = |word: &str| {
        let (row, col) = word
            .strip_prefix("q(")?
            .strip_suffix(')')?
            .split_once(',')?;
        row.parse().ok().zip(col.parse().ok())
    };
    let queens = |line: &str| Vec::from_iter(line.split_whitespace().filter_map(square));
    let mut boards = output.lines().map(queens);
    boards
        .rfind(|queens| !queens.is_empty())
        .unwrap_or_default()
}

/// A DIMACS model: `v -1 2 …`.
fn model(instance: &Instance, output: &str) -> Vec<Square> {
    let usable = instance.usable_squares();
    let lines = output.lines().filter_map(|line| line.strip_prefix("v "));
    let true_variables = lines
        .flat_map(str::split_whitespace)
        .flat_map(str::parse::<usize>);
    true_variables
        .filter_map(|variable| usable.get(variable.checked_sub(1)?).copied())
        .collect()
}

/// The first line that is all numbers, or `-` for an empty row: `1 3 0 2`.
fn columns(output: &str) -> Vec<Square> {
    let queens = |line: &str| -> Option<Vec<Square>> {
        let words = line.split_whitespace().enumerate();
        words
            .filter(|&(_, col)| col != "-")
            .map(|(row, col)| Some((row, col.parse().ok()?)))
            .collect()
    };
    let mut boards = output.lines().filter_map(queens);
    boards.find(|queens| !queens.is_empty()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::super::instance::Goal;
    use super::*;

    #[test]
    fn fullest_boards_must_agree() {
        let instance = Instance::with_only(3, [(0, 0), (1, 2), (2, 2)].into_iter(), Goal::Most);
        let judge = |expected, output| check(&instance, expected, output, false).ok();
        let two = Some(Verdict::Queens(2));
        assert_eq!(judge(None, "0 2 -"), two);
        assert_eq!(judge(two, "q(2,2)\nq(0,0) q(1,2)\nOPTIMUM FOUND"), two);
        assert_eq!(judge(two, "- - 2"), None);
        assert_eq!(judge(None, "0 - 1"), None);
        assert_eq!(
            own_time("q(0,0)\nsolve-seconds 0.25"),
            Some(Duration::from_millis(250))
        );
    }

    #[test]
    fn boards_and_verdicts_are_judged() {
        let instance = Instance::parse("n = 4").unwrap();
        // Whether it passes for a solvable puzzle, and for an impossible one.
        let judge = |output, says_impossible| {
            [Verdict::Queens(4), Verdict::Impossible]
                .map(|expected| check(&instance, Some(expected), output, says_impossible).is_ok())
        };
        for board in [
            "\n1 3 0 2\n",
            "Answer: 1\nq(2,0) q(0,1) q(1,3) q(3,2)\nSATISFIABLE",
            "s SATISFIABLE\nv -1 2 -3 8\nv 9 15 -16 17 0",
        ] {
            assert_eq!(judge(board, false), [true, false]);
        }
        assert_eq!(judge("", true), [false, true]);
        for output in ["", "SATISFIABLE", "0 1 2 3"] {
            assert_eq!(judge(output, false), [false, false]);
        }
    }
}
