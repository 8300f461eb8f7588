//! Deciding "one answer or not" for a table of region puzzles, beside SAT solvers.
//!
//! A level takes microseconds, so both sides are timed without their start-up and reading: ours by
//! its own clock, and a rival against a run on the same formula that needs no search.

mod encode;
mod level;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use super::peer;
use encode::{Formula, not_all_of};
use level::Level;

/// Each time is the best of this many.
const RUNS: usize = 3;

/// `ours` is the core's example `levels`.
pub fn run(table: &Path, ours: &Path, peers: &[(String, String)]) -> Result<()> {
    let levels = (fs::read_to_string(table).map_err(Into::into))
        .and_then(|text| level::parse_table(&text))
        .with_context(|| format!("cannot use {}", table.display()))?;
    for (name, template) in peers {
        ensure!(template.contains("{cnf}"), "{name} needs {{cnf}}");
    }
    let seconds = time_ours(&levels, ours)?;
    let total: f64 = seconds.iter().sum();
    println!("nqueens: {total:.4} s to decide {} levels", levels.len());
    print_spread(&levels, &seconds);
    for (name, template) in peers {
        let time = |level: &Level| {
            time_rival(level, template).with_context(|| format!("{name} failed on {}", level.name))
        };
        let seconds: Vec<f64> = levels.iter().map(time).collect::<Result<_>>()?;
        let rival: f64 = seconds.iter().sum();
        println!("{name}: {rival:.4} s of solving ({:.1}×)", rival / total);
        print_spread(&levels, &seconds);
    }
    Ok(())
}

fn print_spread(levels: &[Level], seconds: &[f64]) {
    let mut by_stars: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
    for (level, &time) in levels.iter().zip(seconds) {
        by_stars.entry(level.stars).or_default().push(time);
    }
    for (stars, mut times) in by_stars {
        times.sort_by(f64::total_cmp);
        let (count, total) = (times.len(), times.iter().sum::<f64>());
        let (median, slowest) = (times[count / 2], times[count - 1]);
        println!("  {count} of {stars}★: {total:.4} s, median {median:.4}, slowest {slowest:.4}");
    }
}

/// Checks every count and answer, prints the grades, and gives the seconds of each level.
fn time_ours(levels: &[Level], program: &Path) -> Result<Vec<f64>> {
    let lines = (levels.iter()).map(|level| format!("{} {}\n", level.stars, level.rows));
    let (sh, input) = (Shell::new()?, lines.collect::<String>());
    let (mut best, mut grades) = (vec![f64::MAX; levels.len()], BTreeMap::new());
    for _ in 0..RUNS {
        let output = cmd!(sh, "{program}").stdin(&input).read()?;
        ensure!(output.lines().count() == levels.len(), "levels are missing");
        grades.clear();
        for ((level, line), best) in levels.iter().zip(output.lines()).zip(&mut best) {
            let (time, grade) = check_ours(level, line)
                .with_context(|| format!("nqueens failed on {}", level.name))?;
            *best = best.min(time.as_secs_f64());
            *grades.entry(grade.to_owned()).or_insert(0) += 1;
        }
    }
    let grades = (grades.iter()).map(|(grade, levels)| format!("{levels} {grade}"));
    println!("grades: {}", grades.collect::<Vec<_>>().join(", "));
    Ok(best)
}

fn check_ours<'a>(level: &Level, line: &'a str) -> Result<(Duration, &'a str)> {
    let [nanoseconds, found, count, grade, queens] = line.split('\t').collect::<Vec<_>>()[..]
    else {
        bail!("it printed {line:?}");
    };
    let expected = (level.count.min(2), level.count);
    ensure!(
        (found.parse()?, count.parse()?) == expected,
        "it found {found} and counted {count}, but the table has {}",
        level.count
    );
    let queens: Vec<usize> = queens.split(' ').flat_map(str::parse).collect();
    ensure!(
        level.count == 0 || level.is_answer(&queens),
        "its answer breaks a rule"
    );
    Ok((Duration::from_nanos(nanoseconds.parse()?), grade))
}

/// The seconds to find an answer, and then to look for another.
fn time_rival(level: &Level, template: &str) -> Result<f64> {
    let mut formula = Formula::of(level);
    // An empty clause at the end leaves nothing to do but start, read and stop.
    formula.clauses.push(Vec::new());
    let (idle, _) = solve(level, &formula, template)?;
    formula.clauses.pop();
    let (mut seconds, mut found) = (0.0, 0);
    while found < 2 {
        let (time, answer) = solve(level, &formula, template)?;
        seconds += time - idle;
        let Some(queens) = answer else { break };
        ensure!(level.is_answer(&queens), "its answer breaks a rule");
        formula.clauses.push(not_all_of(&queens));
        found += 1;
    }
    ensure!(found == level.count.min(2), "it found {found} answers");
    Ok(seconds)
}

fn solve(level: &Level, formula: &Formula, template: &str) -> Result<(f64, Option<Vec<usize>>)> {
    let Formula { variables, clauses } = formula;
    let mut text = format!("p cnf {variables} {}\n", clauses.len());
    for clause in clauses {
        text.extend(clause.iter().map(|literal| format!("{literal} ")));
        text.push_str("0\n");
    }
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, text)?;
    let (mut best, mut output) = (Duration::MAX, String::new());
    for _ in 0..RUNS {
        let command = peer::shell(template, &[("cnf", &file.path().to_string_lossy())]);
        let run = peer::time(command, None)?.context("it did not finish")?;
        (best, output) = (best.min(run.time), run.output);
    }
    let values = output.lines().filter_map(|line| line.strip_prefix("v "));
    let variables = values.flat_map(str::split_whitespace);
    let queens = variables.filter_map(|word| word.parse::<usize>().ok()?.checked_sub(1));
    let queens = queens.filter(|&square| square < level.squares());
    let answer = (!output.contains("UNSATISFIABLE")).then(|| queens.collect());
    Ok((best.as_secs_f64(), answer))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level() -> Level {
        let table = "name\tstars\tregions\tsolutions\na\t1\tABCC/AACC/AADC/ADDD\t1";
        level::parse_table(table).unwrap().remove(0)
    }

    #[test]
    fn our_counts_and_answers_are_checked() {
        let passes = |line| check_ours(&level(), line).is_ok();
        assert!(passes("900\t1\t1\teasy\t1 7 8 14"));
        assert!(!passes("900\t2\t1\teasy\t1 7 8 14"));
        assert!(!passes("900\t1\t3\teasy\t1 7 8 14"));
        assert!(!passes("900\t1\t1\teasy\t2 4 11 13"));
    }

    #[test]
    #[cfg(unix)]
    fn a_rivals_verdicts_are_checked() {
        let honest =
            "grep -q -e '^0' -e '^-2 -8 -9' {cnf} && echo UNSATISFIABLE || echo v 2 8 9 15";
        assert!(time_rival(&level(), honest).is_ok());
        for wrong in ["echo UNSATISFIABLE", "echo v 2 8 9 15", "false"] {
            assert!(time_rival(&level(), wrong).is_err(), "{wrong}");
        }
    }
}
