use std::sync::{Arc, Mutex};

use nqueens_core::solving::{Generation, GiveUpReason};
use nqueens_core::{Evolution, Method, Outcome, Solution, Solver};

use crate::oracle::{assert_solves, blank, conflicts, gave_up, solved, solver};

fn evolver(evolution: Evolution) -> Solver {
    solver(Method::Evolve).evolution(evolution)
}

fn history(evolution: Evolution, size: usize) -> (Vec<Generation>, Outcome) {
    let history = Arc::new(Mutex::new(Vec::new()));
    let sink = Arc::clone(&history);
    let solver = evolver(evolution).on_generation(move |now| sink.lock().unwrap().push(now));
    let outcome = solver.solve(&blank(size)).unwrap();
    (history.lock().unwrap().clone(), outcome)
}

#[test]
fn size_50_without_repair() {
    let solver = evolver(Evolution::new().repair(false));
    for seed in 0..20 {
        solved(&solver.clone().seed(seed), &blank(50));
    }
}

#[test]
fn size_1000_with_repair() {
    solved(&evolver(Evolution::new()), &blank(1000));
}

#[test]
fn clues_are_respected() {
    let puzzle = blank(40).with_queens([(0, 7), (20, 20), (39, 2)]).unwrap();
    let band = (1..20).flat_map(|row| (10..30).map(move |col| (row, col)));
    let puzzle = puzzle.with_blocked(band.filter(|(row, col)| (row + col) % 2 == 0));
    let puzzle = puzzle.unwrap();
    for repair in [false, true] {
        solved(&evolver(Evolution::new().repair(repair)), &puzzle);
    }
}

#[test]
fn out_of_budget_it_offers_its_best() {
    let (history, outcome) = history(Evolution::new().repair(false).generations(30), 100);
    let Outcome::GaveUp { best, reason, .. } = outcome else {
        panic!("30 generations solved size 100");
    };
    assert_eq!(reason, GiveUpReason::OutOfBudget);
    let best = conflicts(&blank(100), &best.unwrap());
    assert_eq!(history[30].best_conflicts, best);
    assert!(history.iter().map(|now| now.number).eq(0..=30));
    assert!(history.is_sorted_by_key(|now| now.best_fitness));
    assert!(
        history
            .iter()
            .all(|now| now.mean_fitness <= now.best_fitness)
    );
    assert!(history[30].mean_fitness > history[0].best_fitness);
}

#[test]
fn a_solution_of_size_8_has_fitness_28() {
    let (history, _) = history(Evolution::new(), 8);
    let last = history.last().unwrap();
    assert_eq!((last.best_fitness, last.best_conflicts), (28.0, 0));
    assert!((last.mean_fitness + last.mean_conflicts - 28.0).abs() < 1e-9);
}

#[test]
fn each_operator_improves_the_population_by_itself() {
    let selection_only = Evolution::new()
        .crossover_rate(0.0)
        .mutation_rate(0.0)
        .repair(false)
        .generations(50);
    let gain = |evolution| {
        let (history, _) = history(evolution, 60);
        history[0].best_conflicts - history.last().unwrap().best_conflicts
    };
    assert_eq!(gain(selection_only), 0);
    assert!(gain(selection_only.crossover_rate(1.0)) > 5);
    assert!(gain(selection_only.mutation_rate(1.0)) > 5);
    assert!(gain(selection_only.repair(true)) > 5);
}

#[test]
fn tiny_populations_on_tiny_boards() {
    for (population, size) in [(5, 5), (1, 1), (1, 4), (2, 2), (3, 3), (2, 6)] {
        for seed in 0..500 {
            let evolution = Evolution::new().population(population).generations(40);
            let solver = evolver(evolution.repair(seed % 2 == 0)).seed(seed);
            match solver.solve(&blank(size)).unwrap() {
                Outcome::Found(solution) => assert_solves(&blank(size), &solution),
                Outcome::GaveUp { best, .. } => assert!(Solution::try_from(best.unwrap()).is_err()),
                Outcome::Impossible => panic!("evolution proves nothing"),
            }
        }
    }
}

#[test]
fn attacking_givens_end_it_at_once() {
    let puzzle = blank(8).with_queens([(0, 0), (0, 5)]).unwrap();
    let ending = gave_up(&evolver(Evolution::new()), &puzzle);
    assert_eq!(ending, (GiveUpReason::Stalled, None));
}

#[test]
fn invalid_settings_are_named() {
    let new = Evolution::new();
    for (evolution, size, cause) in [
        (new.population(0), 8, "from 1 to 1000000, not 0"),
        (new.population(usize::MAX), 8, "population must be from 1"),
        (new.crossover_rate(1.5), 8, "crossover rate must be from 0"),
        (new.crossover_rate(f64::NAN), 8, "to 1, not NaN"),
        (new.mutation_rate(-0.1), 8, "mutation rate must be from 0"),
        (new.mutation_rate(f64::NAN), 8, "to 1, not NaN"),
        (new.population(1_000_000), 1_000_000, "too much memory"),
        (new, 1_000_001, "limit of 1000000 for evolution"),
    ] {
        let error = evolver(evolution).solve(&blank(size)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
