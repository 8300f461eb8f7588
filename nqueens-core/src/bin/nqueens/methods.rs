//! The flags that `solve` and `trace` share: the method, and what applies to it.

use clap::builder::{PossibleValue, TypedValueParser};
use nqueens_core::{Evolution, Method};

use crate::failure::{Failure, Result};
use crate::values;

pub const EVOLUTION_HEADING: &str = "Evolution (these need --method evolve)";

/// Takes the name of one of these methods, and lists them in help and completions.
pub fn parser(methods: &[Method]) -> impl TypedValueParser<Value = Method> {
    let value = |&method: &Method| PossibleValue::new(method.name()).help(summary(method));
    values::one_of(Vec::from_iter(methods.iter().map(value)))
}

fn summary(method: Method) -> &'static str {
    match method {
        Method::Auto => "Picks a method, and turns to exact search if a heuristic stalls",
        Method::Exact => "Finds a solution, or proves that there is none",
        Method::Construct => "A formula: one board for each size",
        Method::Local => "Local search, for random solutions and huge puzzles",
        Method::Evolve => "A genetic algorithm",
        Method::Backtrack => "Textbook backtracking: rows from the top, squares from the left",
        Method::MinConflicts => "Moves an attacked queen to the least attacked square of her row",
        Method::Anneal => "Simulated annealing",
        _ => "",
    }
}

pub fn check_seed(method: Method, seed: Option<u64>) -> Result {
    if seed.is_some() && matches!(method, Method::Construct | Method::Backtrack) {
        let cause = format!("--seed cannot apply to --method {method}, which is not random");
        return Err(Failure::Refused(cause));
    }
    Ok(())
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = EVOLUTION_HEADING)]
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
}

impl EvolutionArgs {
    pub fn check(&self, method: Method) -> Result {
        if *self != Self::default() && method != Method::Evolve {
            return Err(Failure::refused(
                "the settings of evolution need --method evolve",
            ));
        }
        Ok(())
    }

    pub fn settings(&self) -> Evolution {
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
        evolution
    }
}
