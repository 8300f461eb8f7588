//! Reading and judging what a solver printed.

use anyhow::{Result, bail, ensure};

use super::instance::{Instance, Square};
use crate::bench::peer::Finished;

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

/// Checks the verdict and, for a solvable puzzle, the board.
pub fn check(
    instance: &Instance,
    is_solvable: bool,
    output: &str,
    says_impossible: bool,
) -> Result<()> {
    if says_impossible {
        ensure!(!is_solvable, "it calls a solvable puzzle impossible");
        return Ok(());
    }
    let boards = [atoms(output), model(instance, output), columns(output)];
    let Some(queens) = boards.iter().find(|queens| !queens.is_empty()) else {
        bail!("it gave neither a board nor the verdict that there is none");
    };
    instance.check(queens)?;
    ensure!(is_solvable, "its board is right, so expected.tsv is wrong");
    Ok(())
}

/// An answer set: `q(0,1) q(1,3) …`.
fn atoms(output: &str) -> Vec<Square> {
    let square = |word: &str| {
        let (row, col) = word
            .strip_prefix("q(")?
            .strip_suffix(')')?
            .split_once(',')?;
        row.parse().ok().zip(col.parse().ok())
    };
    output.split_whitespace().filter_map(square).collect()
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

/// The first line that is all numbers: `1 3 0 2`.
fn columns(output: &str) -> Vec<Square> {
    let queens = |line: &str| -> Option<Vec<Square>> {
        let words = line.split_whitespace().enumerate();
        words
            .map(|(row, col)| Some((row, col.parse().ok()?)))
            .collect()
    };
    let mut boards = output.lines().filter_map(queens);
    boards.find(|queens| !queens.is_empty()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_and_verdicts_are_judged() {
        let instance = Instance::parse("n = 4").unwrap();
        // Whether it passes for a solvable puzzle, and for an impossible one.
        let judge = |output, says_impossible| {
            [true, false]
                .map(|solvable| check(&instance, solvable, output, says_impossible).is_ok())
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
