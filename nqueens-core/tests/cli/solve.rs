use crate::harness::{run, run_on};
use crate::oracle::{BLOCKED, DEAD_END, TWO_WAYS, hopeless, safe_queens};

#[test]
fn every_method_solves_and_repeats_itself() {
    for method in ["auto", "exact", "construct", "local", "evolve"] {
        let command = format!("solve 30 --method {method} --format columns");
        let answer = run(&command).answer();
        assert_eq!(safe_queens(&answer).len(), 30, "{method}");
        assert_eq!(run(&command).answer(), answer, "{method}");
    }
}

#[test]
fn a_seed_picks_the_solution() {
    let solve = |seed| run(&format!("solve 100 --seed {seed}")).answer();
    assert_eq!(safe_queens(&solve(1)).len(), 100);
    assert_eq!(solve(1), solve(1));
    assert_ne!(solve(1), solve(u64::MAX));
}

#[test]
fn the_default_format_turns_to_columns_above_64() {
    assert_eq!(run("solve 64").answer().lines().count(), 64);
    assert_eq!(run("solve 65").answer().lines().count(), 1);
    assert!(run("solve 8 --format svg").answer().starts_with("<svg"));
}

#[test]
fn clues_are_kept() {
    let queens = safe_queens(&run_on(TWO_WAYS, "solve - --format columns").answer());
    assert!(queens.len() == 8 && queens[3..5] == [(3, 1), (4, 3)]);
    let answer = run_on(BLOCKED, "solve -").answer();
    assert_eq!(answer, ".#Q.\nQ...\n...Q\n.Q..\n");
}

#[test]
fn only_a_proof_exits_1() {
    assert_eq!(run("solve 3").exits(1, "no solution"), "");
    assert_eq!(run_on(DEAD_END, "solve -").exits(1, "no solution"), "");
    for method in ["construct", "local", "evolve --generations 5"] {
        let ended = run_on(DEAD_END, &format!("solve - --method {method}"));
        assert_eq!(ended.exits(3, "gave up"), "");
    }
    for flags in ["", "--method local", "--queens max", "--queens 2"] {
        run_on("0 - 2 -", &format!("solve - {flags}")).exits(1, "(0, 0) and (2, 2)");
    }
}

#[test]
fn fewer_queens_are_placed() {
    let squares: Vec<_> = (0..5000).map(|col| [7, col]).collect();
    let row_blocked = format!(r#"{{"size":5000,"blocked":{squares:?}}}"#);
    for (input, arguments, queens) in [
        ("", "2 --queens max", 1),
        ("", "3 --queens max", 2),
        ("", "8 --queens 0", 0),
        ("", "8 --queens 5", 5),
        ("", "8 --queens 8 --method local", 8),
        ("", "100000 --queens 70000", 70_000),
        ("", "100000 --queens max", 100_000),
        ("", "4000 --queens max --seed 1", 4000),
        (DEAD_END, "- --queens max", 7),
        (&row_blocked, "- --queens 10", 10),
        (&row_blocked, "- --queens max", 4999),
    ] {
        let board = run_on(input, &format!("solve {arguments} --format columns")).answer();
        assert_eq!(safe_queens(&board).len(), queens, "{arguments}");
    }
    run("solve 8 --queens 9").exits(1, "cannot fit");
    run_on(DEAD_END, "solve - --queens 1").exits(1, "gives more");
    run_on("##.\n##.\n##.\n", "solve - --queens 2").exits(1, "proven");
}

#[test]
fn evolution_reports_its_fitness_and_offers_its_best() {
    let flags = "--population 4 --crossover-rate 0.5 --mutation-rate 0.5 --no-repair";
    let ended = run(&format!(
        "solve 40 --method evolve {flags} --generations 3 --fitness"
    ));
    let lines: Vec<_> = ended.stderr.lines().collect();
    assert!(lines[0].starts_with("generation,best_fitness,mean_fitness"));
    for (number, line) in (0..).zip(&lines[1..=4]) {
        let fields: Vec<f64> = line.split(',').map(|x| x.parse().unwrap()).collect();
        assert!(fields[0] == f64::from(number) && fields[1] >= fields[2]);
    }
    let best = lines[6].strip_prefix("best board, not a solution: ");
    run_on(best.unwrap(), "check -").exits(1, "");
    assert_eq!(ended.exits(3, "budget"), "");
}

#[test]
fn each_setting_of_evolution_has_an_effect() {
    let history = |flag| {
        let command = format!("solve 60 --method evolve --generations 2 --fitness {flag}");
        run(&command).stderr
    };
    let usual = history("");
    for flag in [
        "--population 7",
        "--crossover-rate 0",
        "--mutation-rate 0",
        "--no-repair",
        "--seed 5",
    ] {
        assert_ne!(history(flag), usual, "{flag}");
    }
}

#[test]
fn every_method_times_out() {
    for method in ["auto", "exact", "evolve --generations 999999999"] {
        let command = format!("solve - --timeout 0.1 --method {method}");
        assert_eq!(run_on(&hopeless(), &command).exits(3, "time limit"), "");
    }
    for method in ["construct", "local"] {
        run(&format!(
            "solve 100000000 --timeout 0.001 --method {method}"
        ))
        .exits(3, "time limit");
    }
    assert_eq!(run("solve 1 --timeout 1e300").answer(), "Q\n");
}

#[test]
fn a_timed_out_maximum_prints_its_best() {
    let command = "solve - --queens max --timeout 0.5 --format columns";
    let ended = run_on(&hopeless(), command);
    let queens = safe_queens(&ended.stdout).len();
    assert_eq!(ended.stdout.split_whitespace().count(), 100);
    ended.exits(3, &format!("has {queens} queens"));
}
