//! The flags of `solve --method evolve`.

use nqueens_core::{Evolution, Generation, Solver};

use crate::{stderr, values};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Evolution (these need --method evolve)")]
pub struct EvolutionArgs {
    /// The boards in each generation [default: 100]
    #[arg(long, value_name = "BOARDS", value_parser = values::positive)]
    population: Option<usize>,

    /// The chance, from 0 to 1, that a child has two parents [default: 0.7]
    #[arg(long, value_name = "RATE", value_parser = values::rate)]
    crossover_rate: Option<f64>,

    /// The chance, from 0 to 1, that a child mutates [default: 0.8]
    #[arg(long, value_name = "RATE", value_parser = values::rate)]
    mutation_rate: Option<f64>,

    /// Do not improve each child by local search
    #[arg(long)]
    no_repair: bool,

    /// Give up after this many generations [default: 10000]
    #[arg(long, value_name = "BUDGET", value_parser = values::amount)]
    generations: Option<usize>,

    /// Print each generation's best and mean fitness on standard error
    #[arg(long)]
    fitness: bool,
}

impl EvolutionArgs {
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn apply(&self, solver: Solver) -> Solver {
        let mut evolution = Evolution::new().repair(!self.no_repair);
        if let Some(boards) = self.population {
            evolution = evolution.population(boards);
        }
        if let Some(rate) = self.crossover_rate {
            evolution = evolution.crossover_rate(rate);
        }
        if let Some(rate) = self.mutation_rate {
            evolution = evolution.mutation_rate(rate);
        }
        if let Some(budget) = self.generations {
            evolution = evolution.generations(budget);
        }
        let solver = solver.evolution(evolution);
        if self.fitness {
            solver.on_generation(report)
        } else {
            solver
        }
    }
}

fn report(now: Generation) {
    if now.number == 0 {
        stderr::say("generation,best_fitness,mean_fitness,best_conflicts,mean_conflicts");
    }
    stderr::say(format_args!(
        "{},{},{:.2},{},{:.2}",
        now.number, now.best_fitness, now.mean_fitness, now.best_conflicts, now.mean_conflicts
    ));
}
