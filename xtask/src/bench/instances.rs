//! Solving a folder of puzzles, or generated ones, beside rival solvers.
//!
//! Nothing here uses the library, so that a fault in its reader or its rules cannot hide itself.

mod answer;
mod encode;
mod families;
mod instance;
mod table;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::peer::{self, Finished};
use answer::Verdict;
use instance::{Goal, Instance};
use table::Table;

const PLACEHOLDERS: [&str; 3] = ["file", "cnf", "lp"];

/// Times `nqueens solve` and each peer on the files that `folder/expected.tsv` names.
pub fn run(folder: &Path, nqueens: &Path, peers: &[(String, String)], cap: Duration) -> Result<()> {
    let unfinished = compare(read_cases(folder)?, nqueens, peers, cap)?.unfinished();
    ensure!(
        unfinished == 0,
        "nqueens reached the cap on {unfinished} of the files"
    );
    Ok(())
}

/// The same on the generated families. Their answers are not known, so the programs must agree.
pub fn run_families(
    seed: u64,
    nqueens: &Path,
    peers: &[(String, String)],
    cap: Duration,
) -> Result<()> {
    for (name, template) in peers {
        ensure!(
            !template.contains("{cnf}"),
            "{{cnf}} cannot ask {name} for the most queens: use {{lp}}"
        );
    }
    let folder = tempfile::tempdir()?;
    let mut cases = Vec::new();
    for families::Board {
        family,
        name,
        instance,
    } in families::boards(seed)
    {
        let file = folder.path().join(format!("{name}.txt"));
        fs::write(&file, encode::grid(&instance))?;
        cases.push(Case {
            family,
            name,
            file,
            instance,
            expected: None,
        });
    }
    compare(cases, nqueens, peers, cap).map(drop)
}

fn compare(
    cases: Vec<Case>,
    nqueens: &Path,
    peers: &[(String, String)],
    cap: Duration,
) -> Result<Table> {
    let is_used = |template: &str, placeholder| template.contains(&format!("{{{placeholder}}}"));
    for (name, template) in peers {
        ensure!(
            PLACEHOLDERS
                .iter()
                .any(|placeholder| is_used(template, placeholder)),
            "the command of {name} needs {{file}}, {{cnf}} or {{lp}}"
        );
    }
    let scratch = tempfile::tempdir()?;
    let (cnf, lp) = (scratch.path().join("q.cnf"), scratch.path().join("q.lp"));
    let mut table = Table::new(peers, cases.iter().map(|case| &case.name[..]), cap);
    println!("{}", table.header("seconds"));

    for mut case in cases {
        let mut solve = Command::new(nqueens);
        solve.args(["solve", "--format", "columns"]);
        if case.instance.goal == Goal::Most {
            solve.args(["--queens", "max"]);
        }
        solve.arg("--").arg(&case.file);
        let mut times = vec![case.time("nqueens", solve, cap, answer::exits_impossible)?];

        if peers.iter().any(|(_, template)| is_used(template, &"cnf")) {
            fs::write(&cnf, encode::dimacs(&case.instance))?;
        }
        if peers.iter().any(|(_, template)| is_used(template, &"lp")) {
            fs::write(&lp, encode::asp(&case.instance))?;
        }
        let paths = [&case.file, &cnf, &lp].map(|path| path.to_string_lossy().into_owned());
        let values: Vec<_> = (PLACEHOLDERS.into_iter())
            .zip(paths.iter().map(|path| &path[..]))
            .collect();
        for (name, template) in peers {
            let command = peer::shell(template, &values);
            times.push(case.time(name, command, cap, answer::prints_impossible)?);
        }
        println!("{}", table.add(&case.family, &case.name, &times));
    }
    println!("\n{}", table.summary());
    Ok(table)
}

struct Case {
    family: String,
    name: String,
    file: PathBuf,
    instance: Instance,
    /// From expected.tsv, or else from the first program that finishes.
    expected: Option<Verdict>,
}

impl Case {
    /// Runs one program and checks what it says. `None` if it reached the cap.
    fn time(
        &mut self,
        program: &str,
        mut command: Command,
        cap: Duration,
        says_impossible: fn(&Finished) -> bool,
    ) -> Result<Option<Duration>> {
        // Its remarks would break up the table, so they are shown only if it fails.
        let remarks = tempfile::NamedTempFile::new()?;
        command.stderr(remarks.reopen()?);
        let Some(run) = peer::time(command, Some(cap))? else {
            return Ok(None);
        };
        let verdict = answer::check(
            &self.instance,
            self.expected,
            &run.output,
            says_impossible(&run),
        )
        .inspect_err(|_| eprint!("{}", fs::read_to_string(&remarks).unwrap_or_default()))
        .with_context(|| format!("{program} failed on {} ({})", self.name, run.status))?;
        self.expected = Some(verdict);
        Ok(Some(answer::own_time(&run.output).unwrap_or(run.time)))
    }
}

/// Reads every file before anything is timed, so that a bad one costs no waiting.
fn read_cases(folder: &Path) -> Result<Vec<Case>> {
    let read = |name: &str| {
        let path = folder.join(name);
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
    };
    let mut cases = Vec::new();
    for (line, number) in read("expected.tsv")?.lines().zip(1..) {
        let (name, is_solvable) = match line.trim_end().split_once('\t') {
            Some((name, "solvable")) => (name, true),
            Some((name, "impossible")) => (name, false),
            Some(("file", _)) if number == 1 => continue,
            None if line.trim().is_empty() => continue,
            _ => bail!(
                "line {number} of expected.tsv is not a file name, a tab, and \
                 `solvable` or `impossible`"
            ),
        };
        let instance =
            Instance::parse(&read(name)?).with_context(|| format!("cannot use {name}"))?;
        cases.push(Case {
            family: name
                .chars()
                .take_while(|letter| letter.is_alphabetic())
                .collect(),
            name: name.to_owned(),
            file: folder.join(name),
            expected: Some(if is_solvable {
                Verdict::Queens(instance.size)
            } else {
                Verdict::Impossible
            }),
            instance,
        });
    }
    ensure!(!cases.is_empty(), "expected.tsv names no files");
    Ok(cases)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Runs the benchmark on one 4×4 puzzle, with a script in the place of nqueens.
    fn bench(expected: &str, script: &str, rival: &str) -> Result<(), String> {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("expected.tsv"), expected).unwrap();
        fs::write(path("a b.param"), "letting n = 4\nletting init = [[0, 1]]").unwrap();
        // Written by a child: a file that any fork of ours holds open cannot be run.
        let values = [
            ("text", script),
            ("to", &path("nqueens").display().to_string()),
        ];
        let write = "printf '#!/bin/sh\\n%s\\n' {text} > {to} && chmod +x {to}";
        assert!(peer::shell(write, &values).status().unwrap().success());
        let peers = [("rival".to_owned(), rival.to_owned())];
        run(
            folder.path(),
            &path("nqueens"),
            &peers,
            Duration::from_secs(60),
        )
        .map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn wrong_answers_and_bad_input_fail_the_run() {
        let (table, right) = ("file\tanswer\na b.param\tsolvable\n", "echo 1 3 0 2");
        let rival = "test -s {file} -a -s {cnf} -a -s {lp} && echo 1 3 0 2";
        assert_eq!(bench(table, right, rival), Ok(()));
        for (table, script, rival, cause) in [
            (table, "echo 2 0 3 1", rival, "nqueens failed on a b.param"),
            (
                table,
                right,
                "echo UNSATISFIABLE # {cnf}",
                "rival failed on a b.param",
            ),
            (table, "exit 1", rival, "calls a solvable puzzle impossible"),
            (table, right, "false {lp}", "gave neither a board nor"),
            (table, right, "true", "needs {file}"),
            ("a b.param\tmaybe", right, rival, "line 1 of expected.tsv"),
            ("gone\tsolvable", right, rival, "cannot read"),
            ("file\tanswer", right, rival, "names no files"),
        ] {
            let error = bench(table, script, rival).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
